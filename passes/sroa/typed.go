package sroa

import "github.com/gopt/gopt/ir"

// checkTypes refuses an object unless each access is to a member of the alloca's type, under every layout.
func (o *object) checkTypes() {
	selected := map[ir.Value]*ir.Type{o.alloca: o.alloca.Elem} // nil where the pointer follows no type
	for _, pointer := range o.pointers[1:] {
		if selected[pointer] = selected[pointer.Args[0]]; pointer.Op == ir.OpGetElementPtr {
			selected[pointer] = selectedBy(pointer, selected[pointer])
		}
	}
	for _, u := range o.users {
		pointer, t := u.Inst.Access()
		if in := u.Inst.Intrinsic(); in.IsMemset() || in.IsMemTransfer() || t != nil && !startsWith(selected[pointer], t) {
			o.refuse(needsLayout, u.Inst)
		}
	}
}

// selectedBy returns the type of the member that a getelementptr selects within one of type outer, or nil.
func selectedBy(gep *ir.Inst, outer *ir.Type) *ir.Type {
	indices := gep.Args[1:]
	if len(indices) == 0 {
		return outer
	}
	t := gep.Elem
	if indices[0].(*ir.ConstInt).IsZero() {
		if indices = indices[1:]; !startsWith(outer, t) {
			return nil
		}
	} else { // it steps along the array that outer starts with
		for t = outer; t != nil && (t.Kind() != ir.ArrayKind || t.Elem() != gep.Elem); {
			t = firstMember(t)
		}
	}
	for _, index := range indices {
		i, fits := index.(*ir.ConstInt).Int64()
		if t == nil || !fits || !t.IsAggregate() {
			return nil
		}
		t = t.Member(uint64(i))
	}
	return t
}

func startsWith(outer, t *ir.Type) bool {
	for outer != nil && outer != t {
		outer = firstMember(outer)
	}
	return outer != nil
}

func firstMember(t *ir.Type) *ir.Type {
	if !t.IsAggregate() {
		return nil
	}
	return t.Member(0)
}
