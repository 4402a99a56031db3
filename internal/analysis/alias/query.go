// Package alias answers what passes ask about memory: where a pointer points, whether two accesses overlap, and what
// an instruction may do to a location.
//
//	q := alias.New(e, ctx.Layout)
//	defer q.Release()
//	if q.ModRef(call, q.LocationOf(load), alias.Across(loop))&ir.Writes == 0 { ... }
//
// The answers are about accesses that happen, and say nothing of whether two pointers are equal: noalias parameters may
// be equal if nothing is written through them, and an access that breaks its tags overlaps nothing.
package alias

import (
	"sync"

	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Query answers for one function. It remembers its findings until the editor reports a change.
type Query struct {
	e      *irutil.Editor
	layout *irutil.Layout

	// Of the module. They last from one function to the next.
	module      *ir.Module
	linkage     linkage.Rules
	types       typeTable
	pointerType *ir.Type // the last that SizeOf was asked about
	pointerSize int64
	constants   map[ir.Value]*Address

	changes      int
	keepsAnswers bool
	epoch        uint32
	slots        []slot // by ID
	addresses    []Address
	objectLists  []ir.Value
	escapes      []escape
	sites        []*ir.Inst
	blockSets    []uint64
	survey       survey

	// These outlast edits, or each would cost a sweep over the function.
	isSurveyed  bool
	isReentered bool // control comes back along no edge, after longjmp or a coroutine's suspension
	flooded     int  // blocks

	values []ir.Value // scratch
	blocks []*ir.Block
}

// slot says where the findings about a value are. Each place counts from 1, and holds only in its epoch.
type slot struct {
	epoch                    uint32
	address, objects, escape int32
}

var queries = sync.Pool{New: func() any { return new(Query) }}

// New returns a query for the editor's function, in constant time. End with [Query.Release].
func New(e *irutil.Editor, layout *irutil.Layout) *Query {
	q := queries.Get().(*Query)
	if m := e.Func().Module; q.module != m || q.layout != layout {
		q.module, q.layout, q.linkage, q.types, q.constants = m, layout, linkage.Of(m), typeTable{}, nil
		q.pointerType = nil
	}
	q.e, q.keepsAnswers, q.isSurveyed, q.flooded = e, false, false, 0
	q.Forget()
	return q
}

// Release gives the query's memory to the next one.
func (q *Query) Release() {
	q.e = nil
	queries.Put(q)
}

// KeepAnswers makes findings outlast edits. The pass may then erase instructions, add loads and replace values by equal
// ones. After any other edit, such as dropping a flag or merging two objects, it must call [Query.Forget].
func (q *Query) KeepAnswers() { q.keepsAnswers = true }

// Forget drops all findings about the function, in constant time.
func (q *Query) Forget() {
	if q.epoch++; q.epoch == 0 {
		clear(q.slots)
		q.epoch++
	}
	q.changes, q.survey = q.e.Changes(), survey{loopScopes: q.survey.loopScopes[:0]}
	q.addresses, q.objectLists, q.escapes = q.addresses[:0], q.objectLists[:0], q.escapes[:0]
	q.sites, q.blockSets = q.sites[:0], q.blockSets[:0]
}

func (q *Query) refresh() {
	if !q.keepsAnswers && q.changes != q.e.Changes() {
		q.Forget()
	}
}

func (q *Query) slot(id int32) *slot {
	q.refresh()
	if int(id) >= len(q.slots) {
		grown := make([]slot, 2*q.e.Func().NumIDs())
		copy(grown, q.slots)
		q.slots = grown
	}
	s := &q.slots[id]
	if s.epoch != q.epoch {
		*s = slot{epoch: q.epoch}
	}
	return s
}

// survey holds what takes a sweep over the function to find.
type survey struct {
	isDone     bool
	loopScopes []*ir.Inst // the declarations of alias scopes outside the entry block
}

func (q *Query) surveyed() *survey {
	q.refresh()
	if s, f := &q.survey, q.e.Func(); !s.isDone {
		s.isDone, q.isSurveyed, q.isReentered = true, true, f.FuncAttrs.Is(ir.PresplitCoroutine)
		for inst := range f.Insts() {
			if inst.Call == nil {
				continue
			}
			in := inst.Intrinsic()
			if in == ir.IntrNoAliasScopeDecl && inst.Parent.ID != 0 {
				s.loopScopes = append(s.loopScopes, inst)
			}
			q.isReentered = q.isReentered || in == ir.IntrEHSjLjSetjmp || inst.CallIs(ir.ReturnsTwice)
		}
	}
	return &q.survey
}

func (q *Query) mayBeReentered() bool {
	if !q.isSurveyed {
		q.surveyed()
	}
	return q.isReentered
}

// When says how far apart in time two accesses are. In a loop one SSA value has many values: a[i] and a[i+1] are
// disjoint within an iteration, and not across two.
type When struct {
	valuesVary, scopesVary bool
	loop                   *irutil.Loop // where they vary; nil for every cycle
}

var (
	// SameIteration is for accesses with no back edge taken between them.
	SameIteration = When{}
	// AnyIteration is always right.
	AnyIteration = When{valuesVary: true, scopesVary: true}
	// Translated is for a location that was carried over a back edge, and restated in the values on its other side.
	Translated = When{scopesVary: true}
)

// Across is for accesses in any two iterations of one run of a loop.
func Across(loop *irutil.Loop) When { return When{true, true, loop} }

// repeats reports whether an instruction may run again between the two accesses.
func (q *Query) repeats(inst *ir.Inst, when When) bool {
	switch {
	case when.loop != nil:
		return when.loop.Defines(inst)
	case inst.Parent == nil:
		return true
	case inst.Parent.ID == 0:
		return false
	}
	loops := q.e.Loops()
	return loops.IsIrreducible() || loops.Of(inst.Parent) != nil
}

func (q *Query) varies(v ir.Value, when When) bool {
	inst, ok := v.(*ir.Inst)
	return ok && when.valuesVary && q.repeats(inst, when)
}
