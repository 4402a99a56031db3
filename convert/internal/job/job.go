// Package job holds what the steps of one conversion share.
package job

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Job is the conversion of one module. Its methods may be called from several threads.
//
// A step goes by what it finds, since passes may have mixed the syntax of two releases. From matters only where the
// same text changed its meaning.
type Job struct {
	// Module has Release as the version of its dialect. TypedPointers says how its pointers are at the moment.
	Module  *ir.Module
	Release int
	// Origin holds the releases that may have written the module. It is for what they take the same text to mean.
	Origin Span
	From   int // the release that the module was dated to
	// KeepsUnknown lets the intrinsics pass that no known release has.
	KeepsUnknown bool

	mutex    sync.Mutex
	notes    map[string]bool
	refusals map[string]ir.Pos // the first place of each message
}

// Span is the releases from First to Last.
type Span struct{ First, Last int }

// Has reports whether a release is in the span.
func (s Span) Has(release int) bool { return s.First <= release && release <= s.Last }

// New starts the conversion of m.
func New(m *ir.Module, release int) *Job {
	j := &Job{Module: m, Release: release, From: m.Dialect.Release(), notes: map[string]bool{}, refusals: map[string]ir.Pos{}}
	m.Dialect.Version = release
	return j
}

// Has reports whether the release has a piece of syntax.
func (j *Job) Has(s feature.Syntax) bool { return s.Row().In(j.Release) }

// Notef tells the user of a loss that they would want to know of. Equal notes are given once.
func (j *Job) Notef(format string, args ...any) {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.notes[fmt.Sprintf(format, args...)] = true
}

// Refusef makes the conversion fail. The step goes on, to find what else stands in the way.
func (j *Job) Refusef(pos ir.Pos, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if first, seen := j.refusals[message]; !seen || pos-1 < first-1 { // NoPos wraps around, and so comes last
		j.refusals[message] = pos
	}
}

// Lacks refuses a use of a feature, with the release that has it. what names the use, such as "the type bfloat".
func (j *Job) Lacks(pos ir.Pos, what string, row feature.Row) {
	if j.Release < row.Came {
		j.Refusef(pos, "LLVM %d can't express %s, which needs LLVM %d", j.Release, what, row.Came)
	} else {
		j.Refusef(pos, "LLVM %d can't express %s, which was last in LLVM %d", j.Release, what, row.Went-1)
	}
}

// Require refuses a use of a piece of syntax if the release lacks it, and reports whether it has it.
func (j *Job) Require(pos ir.Pos, s feature.Syntax) bool {
	if !j.Has(s) {
		j.Lacks(pos, s.Row().Name, s.Row())
	}
	return j.Has(s)
}

// Missing returns the row of a name, if the table has one and the release lacks the feature.
func (j *Job) Missing(kind *feature.Kind, name string) (feature.Row, bool) {
	row, isListed := kind.Find(name)
	return row, isListed && !row.In(j.Release)
}

// Layout returns the module's layout. If that is malformed, it refuses the module and returns nil.
func (j *Job) Layout() *irutil.Layout {
	layout, err := irutil.LayoutOf(j.Module)
	if fault, ok := errors.AsType[*ir.Error](err); ok {
		j.Refusef(ir.NoPos, "%s", fault.Message)
	}
	return layout
}

// Notes returns the notes, sorted.
func (j *Job) Notes() []string { return slices.Sorted(maps.Keys(j.notes)) }

// maxRefusals is how many errors a conversion reports.
const maxRefusals = 10

// Err joins the first refusals, in the order of the text. Each is an [*ir.Error].
func (j *Job) Err() error {
	messages := slices.SortedFunc(maps.Keys(j.refusals), func(a, b string) int {
		return cmp.Or(cmp.Compare(j.refusals[a]-1, j.refusals[b]-1), cmp.Compare(a, b))
	})
	var errs []error
	for _, message := range messages[:min(len(messages), maxRefusals)] {
		errs = append(errs, j.Module.Source.ErrorAt(j.refusals[message], message))
	}
	return errors.Join(errs...)
}
