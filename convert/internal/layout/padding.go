package layout

import (
	"slices"

	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/ir"
)

// pad gives { i128, i32 } the twelve bytes at its end that it has only while i128 is aligned to 16. Members come first,
// since the layouts remember what they have measured.
func (k *keeper) pad(t *ir.Type) {
	if _, seen := k.padded[t]; seen || !t.IsAggregate() {
		return
	}
	k.padded[t] = false
	for _, member := range retype.Parts(t) {
		k.pad(member)
	}
	if !t.IsIdentified() || t.Len() == 0 {
		return
	}
	literal := ir.StructOf(t.IsPacked(), t.Fields()...)
	was, is := k.sizes(literal)
	if is >= was || k.movedMember(literal) != "" || k.isInRegisters(t) {
		return
	}
	last := len(t.Fields()) - 1
	offset, _ := k.from.FieldOffset(literal, last)
	size, _ := k.from.AllocSize(t.Fields()[last])
	t.SetBody(t.IsPacked(), append(slices.Clip(t.Fields()), ir.ArrayOf(was-offset-size, ir.I8))...)
	k.padded[t], k.hasPadded = true, true
}

// isInRegisters reports whether a value has or holds a struct, which another field would then pass differently.
func (k *keeper) isInRegisters(t *ir.Type) bool {
	if k.inRegisters != nil {
		return k.inRegisters[t]
	}
	k.inRegisters = map[*ir.Type]bool{}
	var note func(*ir.Type)
	note = func(t *ir.Type) {
		if t != nil && t.IsAggregate() && !k.inRegisters[t] {
			k.inRegisters[t] = true
			for _, member := range retype.Parts(t) {
				note(member)
			}
		}
	}
	for _, f := range k.Module.Funcs {
		note(f.ValueType.Result())
		for _, p := range f.Params {
			note(p.Typ)
		}
	}
	eachInst(k.Module, func(inst *ir.Inst) {
		note(inst.Typ)
		for _, arg := range inst.Args {
			if arg != nil {
				note(arg.Type())
			}
		}
	})
	return k.inRegisters[t]
}

// constant checks the addresses in c, and returns it with zeros for the padding that its structs have gained.
func (k *keeper) constant(c ir.Constant, pos ir.Pos) ir.Constant {
	parts := ir.Parts(c)
	if len(parts) == 0 {
		return c
	}
	if done, ok := k.constants[c]; ok {
		return done
	}
	if e, ok := c.(*ir.ConstExpr); ok && e.Op == ir.OpGetElementPtr {
		checkAddress(k, e.Elem, parts[1:], pos)
	}
	converted, t := c, c.Type()
	var kept []ir.Constant
	for _, part := range parts {
		if part = k.constant(part, pos); k.hasPadded {
			kept = append(kept, part)
		}
	}
	if k.padded[t] {
		kept = append(kept, ir.Zero(t.Member(t.Len()-1)))
	}
	if _, ok := c.(*ir.ConstAggregate); ok && k.hasPadded && !slices.Equal(kept, parts) {
		converted = ir.NewAggregate(t, kept...)
	}
	k.constants[c] = converted
	return converted
}
