package transform

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Replacements collects instructions to replace, so that each use is moved only once. One by one, replacing a with b, b
// with c and so on would move a's uses at every step. The zero value is empty.
type Replacements struct {
	insts  []*ir.Inst
	with   []ir.Value // for each of insts
	places []int32    // by ID: the index in insts, plus one. It is kept only past maxSearched
}

// maxSearched spares a few replacements a table as large as their function.
const maxSearched = 8

// Add notes that inst is to be replaced. Only unreachable code can feed on itself, and that gives undef.
func (r *Replacements) Add(inst *ir.Inst, with ir.Value) {
	if with = r.Resolve(with); with == inst {
		with = ir.Undef(inst.Typ)
	}
	r.insts, r.with = append(r.insts, inst), append(r.with, with)
	first := len(r.insts) - 1
	switch {
	case first < maxSearched:
		return
	case first == maxSearched:
		first = 0
	}
	if missing := inst.Parent.Parent.NumIDs() - len(r.places); missing > 0 {
		r.places = append(r.places, make([]int32, missing)...)
	}
	for i := first; i < len(r.insts); i++ {
		r.places[r.insts[i].ID] = int32(i + 1)
	}
}

func (r *Replacements) entry(v ir.Value) *ir.Value {
	at := -1
	switch inst, ok := v.(*ir.Inst); {
	case !ok:
	case len(r.insts) <= maxSearched:
		at = slices.Index(r.insts, inst)
	case int(inst.ID) < len(r.places):
		at = int(r.places[inst.ID]) - 1
	}
	if at < 0 {
		return nil
	}
	return &r.with[at]
}

// Resolve returns the value at the end of v's chain of replacements, which is v if it has none.
func (r *Replacements) Resolve(v ir.Value) ir.Value {
	end := v
	for entry := r.entry(end); entry != nil; entry = r.entry(end) {
		end = *entry
	}
	for v != end { // path compression
		entry := r.entry(v)
		v, *entry = *entry, end
	}
	return end
}

// Apply replaces and erases the instructions, and leaves r empty.
func (r *Replacements) Apply(e *irutil.Editor) {
	for _, inst := range r.insts {
		e.Replace(inst, r.Resolve(inst))
	}
	for _, inst := range r.insts {
		if int(inst.ID) < len(r.places) {
			r.places[inst.ID] = 0
		}
	}
	clear(r.insts)
	clear(r.with)
	r.insts, r.with = r.insts[:0], r.with[:0]
}
