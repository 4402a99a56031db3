// Package reduce shrinks a module for as long as a test still passes on it.
//
// Each step lists the things of one kind that could go, such as function bodies. Delta debugging tries them all at
// once, then by halves, and so on down to single ones. The steps are repeated until none of them gains anything.
package reduce

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"math"
	"slices"
	"sync"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// Options say what to keep, and who hears of it.
type Options struct {
	// Test reports whether a valid module still shows what is wanted. An error ends the reduction.
	Test func(ctx context.Context, text string) (bool, error)
	// Jobs is how many tests may run at once. The result doesn't depend on it.
	Jobs int
	// Report, if set, is called after each candidate, and never twice at once. An error ends the reduction.
	Report func(Progress) error
}

// Progress is the state of a reduction.
type Progress struct {
	Best string // the last module that passed the test
	Step string // what is being removed
}

// ErrLostInPrinting says that a module fails the test as soon as it is printed, before anything is removed.
var ErrLostInPrinting = errors.New("the test fails on the module as it is printed, without comments and uselistorder")

// Module returns the smallest text that it finds for a valid module. With an error, that is the best so far, or "".
func Module(ctx context.Context, m *ir.Module, options Options) (string, error) {
	text := irtext.FormatModule(m)
	if passes, err := options.Test(ctx, text); err != nil {
		return "", err
	} else if !passes {
		return "", ErrLostInPrinting
	}
	r := &reducer{Options: options, dialect: m.Dialect, rules: rulesOf(m), best: text, needed: map[string]int{}}
	r.ruleOut(text)
	err := r.run(ctx)
	return r.best, err
}

type reducer struct {
	Options
	dialect  ir.Dialect // of the input: a part of it may look older or newer
	rules    []rule
	best     string
	needed   map[string]int // how many items each step had to leave the last time
	ruledOut sync.Map       // the hashes of what failed, and of what was the best once, so that no steps go in circles
}

func (r *reducer) ruleOut(text string) { r.ruledOut.Store(sha256.Sum256([]byte(text)), true) }

func (r *reducer) isRuledOut(text string) bool {
	_, found := r.ruledOut.Load(sha256.Sum256([]byte(text)))
	return found
}

func (r *reducer) run(ctx context.Context) error {
	if err := r.report("input"); err != nil {
		return err
	}
	sweeps, err := r.sweep(ctx)
	for before := ""; err == nil && before != r.best; {
		before = r.best
		for _, s := range steps {
			if err := r.minimize(ctx, s, sweeps); err != nil {
				return err
			}
		}
		sweeps, err = r.sweep(ctx)
	}
	if err != nil {
		return err
	}
	return r.minimize(ctx, step{"gaps in numbers", renumber}, nil)
}

// sweep removes what nothing uses, and returns the steps of which the test needs no item. Those can go with every
// candidate, at no cost in runs.
func (r *reducer) sweep(ctx context.Context) (free []step, err error) {
	for _, s := range sweepSteps {
		if err := r.minimize(ctx, s, nil); err != nil {
			return nil, err
		}
		if r.candidate(r.best, s, 0, math.MaxInt, nil) == r.best {
			free = append(free, s)
		}
	}
	return free, nil
}

// minimize removes as many of a step's items as it can.
func (r *reducer) minimize(ctx context.Context, s step, sweeps []step) error {
	count, err := r.count(s)
	// Items that were all needed before seldom go in groups now, and trying groups would double the runs.
	isSettled := count <= r.needed[s.name]
	for size := count; err == nil && count > 0; size = (min(size, count) + 1) / 2 {
		// Backward, since uses follow definitions, and so that the items still to try keep their numbers.
		for end := count; err == nil && end > 0; end = min(end, count) {
			before := r.best
			if end, err = r.tryChunks(ctx, s, sweeps, end, size); err == nil && r.best != before {
				count, err = r.count(s)
			}
		}
		if size == 1 {
			break
		} else if isSettled {
			size = 1
		}
	}
	r.needed[s.name] = count
	return err
}

type outcome struct {
	from   int    // the first item of the chunk
	passed string // the candidate, if it did
	err    error
}

// tryChunks goes down from the item end, accepts the first chunk that can go, and returns where that starts. Further
// jobs work ahead on the guess that the chunks before theirs must stay.
func (r *reducer) tryChunks(ctx context.Context, s step, sweeps []step, end, size int) (int, error) {
	var jobs sync.WaitGroup
	defer jobs.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var queue []chan outcome
	for best := r.best; end > 0 || len(queue) > 0; queue = queue[1:] {
		for ; end > 0 && len(queue) < max(r.Jobs, 1); end -= size {
			from, to, done := max(end-size, 0), end, make(chan outcome, 1)
			queue = append(queue, done)
			jobs.Go(func() {
				passed, err := r.try(ctx, r.candidate(best, s, from, to, sweeps))
				done <- outcome{from, passed, err}
			})
		}
		first := <-queue[0]
		if first.err != nil {
			return 0, first.err
		}
		if first.passed != "" {
			r.best = first.passed
			r.ruleOut(r.best)
			return first.from, r.report(s.name)
		}
		if err := r.report(s.name); err != nil {
			return 0, err
		}
	}
	return 0, nil
}

// try returns a candidate if it is new and valid, and passes the test.
func (r *reducer) try(ctx context.Context, text string) (passed string, err error) {
	if ctx.Err() != nil || r.isRuledOut(text) || !r.isValid(text) {
		return "", ctx.Err()
	}
	passes, err := r.Test(ctx, text)
	switch {
	case err != nil:
		return "", err
	case passes:
		return text, nil
	case ctx.Err() == nil:
		r.ruleOut(text)
	}
	return "", ctx.Err()
}

func (r *reducer) report(step string) error {
	if r.Report == nil {
		return nil
	}
	return r.Report(Progress{Best: r.best, Step: step})
}

// count returns how many items a step finds in the best module.
func (r *reducer) count(s step) (count int, err error) {
	m, err := r.parse(r.best)
	if err == nil {
		s.remove(m, func() bool { count++; return false })
	}
	return count, err
}

// candidate returns a text, which count has read before, without some of a step's items.
func (r *reducer) candidate(text string, s step, from, to int, sweeps []step) string {
	m, err := r.parse(text)
	if err != nil {
		return text
	}
	item := -1
	s.remove(m, func() bool { item++; return from <= item && item < to })
	eraseStrayMarkers(m)
	for _, s := range sweeps {
		s.remove(m, func() bool { return true })
	}
	// An empty text would be taken for no result.
	return cmp.Or(irtext.FormatModule(m), "\n")
}

// isValid judges the very text that the test would get, so a step may be hopeful.
func (r *reducer) isValid(text string) bool {
	m, err := r.parse(text)
	return err == nil && irutil.Verify(m) == nil && !slices.ContainsFunc(r.rules, func(holds rule) bool { return !holds(m) })
}

func (r *reducer) parse(text string) (*ir.Module, error) {
	parse := irtext.ParseString
	if r.dialect.TypedPointers {
		parse = irtext.ParseWithCasts
	}
	m, err := parse("candidate", text)
	if err == nil {
		m.Dialect = r.dialect
	}
	return m, err
}
