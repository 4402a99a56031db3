package aggregate

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// address is where a value of some type lies.
type address struct {
	pointer ir.Value
	t       *ir.Type
	align   ir.Align
}

// addressOf returns what a load or store accesses.
func (m *module) addressOf(access *ir.Inst) address {
	pointer, t := access.Access()
	if access.Align == 0 {
		return address{pointer, t, m.naturalAlign(t)}
	}
	return address{pointer, t, access.Align}
}

func (m *module) naturalAlign(t *ir.Type) ir.Align {
	if bytes, isCertain := m.Layout.ABIAlign(t); isCertain {
		return ir.AlignOf(bytes)
	}
	return ir.AlignOf(1)
}

// stackSpaceOf asks the triple if there is no data layout, since LLVM will: AMDGPU rejects a slot anywhere else.
func stackSpaceOf(m *ir.Module) uint32 {
	layout := m.DataLayout
	if layout == "" {
		layout, _ = irutil.TripleLayout(m.Triple, m.Dialect.Version)
	}
	return ir.LayoutAddrSpace(layout, "A")
}

func (m *module) newSlot(b ir.Builder, t *ir.Type) address {
	slot := b.Local(t)
	slot.Typ = m.Module.Dialect.PointerTo(t, m.stackSpace)
	return address{slot, t, m.naturalAlign(t)}
}

// mayCallOn reports whether memcpy and its like may be given these addresses. They reach only address space 0: llc
// crashes on an x86 segment, and would read AVR's data in place of its program memory.
func (l *function) mayCallOn(addresses ...address) bool {
	return l.mayCall && !slices.ContainsFunc(addresses, func(a address) bool { return a.pointer.Type().AddrSpace() != 0 })
}

// member returns the address that a path of indices leads to. Only an array's may be variable.
func (m *module) member(b ir.Builder, whole address, path ...ir.Value) address {
	indices := append([]ir.Value{ir.NewInt(ir.I32, 0)}, path...)
	part := address{pointer: b.InBoundsGEP(whole.t, whole.pointer, indices...), align: whole.align}
	for i, step := range irutil.Steps(m.Layout, whole.t, indices) {
		offset := step.Bytes
		if index, isConstant := indices[i].(*ir.ConstInt); isConstant && !step.IsField {
			n, _ := index.Uint64()
			offset *= n
		}
		if !step.IsKnown {
			offset = 1
		}
		part.t, part.align = step.To, transform.AlignAt(part.align, offset)
	}
	return part
}

func (a address) load(b ir.Builder) *ir.Inst {
	return b.Load(a.t, a.pointer).WithAlign(a.align.Bytes())
}

func (a address) store(b ir.Builder, v ir.Value) *ir.Inst {
	return b.Store(v, a.pointer).WithAlign(a.align.Bytes())
}

func (l *function) before(inst *ir.Inst) ir.Builder { return l.e.Builder(ir.Before(inst)) }

// put stores a value, and notes if that store is still to be lowered.
func (l *function) put(b ir.Builder, v ir.Value, to address) *ir.Inst {
	store := to.store(b, v)
	l.lowered[store] = l.isLowered(v)
	return store
}

// get makes a load that is still to be lowered.
func (l *function) get(b ir.Builder, from address, isStable bool) *ir.Inst {
	load := from.load(b)
	l.lowered[load], l.stable[load] = true, isStable
	return load
}
