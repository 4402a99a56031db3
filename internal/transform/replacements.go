package transform

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Replacements collects instructions to replace, so that each use is moved only once. One by one, replacing a with b, b
// with c and so on would move a's uses at every step. The zero value is empty.
type Replacements struct {
	with  []ir.Value // by ID
	insts []*ir.Inst
}

// Add notes that inst is to be replaced. Only unreachable code can feed on itself, and that gives undef.
func (r *Replacements) Add(inst *ir.Inst, with ir.Value) {
	if with = r.Resolve(with); with == inst {
		with = ir.Undef(inst.Typ)
	}
	if int(inst.ID) >= len(r.with) {
		r.with = append(r.with, make([]ir.Value, inst.Parent.Parent.NumIDs()-len(r.with))...)
	}
	r.with[inst.ID], r.insts = with, append(r.insts, inst)
}

func (r *Replacements) entry(v ir.Value) *ir.Value {
	if inst, ok := v.(*ir.Inst); ok && int(inst.ID) < len(r.with) && r.with[inst.ID] != nil {
		return &r.with[inst.ID]
	}
	return nil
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
		r.with[inst.ID] = nil
	}
	clear(r.insts)
	r.insts = r.insts[:0]
}
