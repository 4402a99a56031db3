package retyped

import "github.com/gopt/gopt/ir"

// maxChain bounds a walk over getelementptrs, which in unreachable code may form a cycle.
const maxChain = 32

// locals marks, by ID, the allocas of a function that SROA may leave in memory. The others lose their tags with their
// loads and stores.
type locals map[*ir.Function][]bool

// inMemory returns the alloca that an address lies in, if it may stay in memory, and otherwise nil.
func (l locals) inMemory(address ir.Value) *ir.Inst {
	slot := allocaOf(address)
	if slot == nil {
		return nil
	}
	f := slot.Parent.Parent
	if l[f] == nil {
		l[f] = make([]bool, f.NumIDs())
		for inst := range f.Insts() {
			for _, arg := range pinnedBy(inst) {
				if pinned := allocaOf(arg); pinned != nil {
					l[f][pinned.ID] = true
				}
			}
		}
	}
	if !l[f][slot.ID] {
		return nil
	}
	return slot
}

// pinnedBy returns the operands that inst uses in a way that SROA can't rewrite.
func pinnedBy(inst *ir.Inst) []ir.Value {
	switch {
	case inst.Op == ir.OpLoad, inst.Op == ir.OpBitCast, inst.Intrinsic().IsLifetime():
		return nil
	case inst.Op == ir.OpStore:
		return inst.Args[:1]
	case inst.Op == ir.OpGetElementPtr, isCopy(inst), inst.Intrinsic().IsMemset():
		for _, arg := range inst.Args {
			if arg.Type().IsInt() && ir.LocalID(arg) >= 0 { // an index or a length that is not constant
				return inst.Args
			}
		}
		return nil
	}
	return inst.Args
}

func allocaOf(address ir.Value) *ir.Inst {
	for range maxChain {
		inst, ok := address.(*ir.Inst)
		switch {
		case ok && inst.Op == ir.OpAlloca:
			return inst
		case !ok || inst.Op != ir.OpGetElementPtr && inst.Op != ir.OpBitCast:
			return nil
		}
		address = inst.Args[0]
	}
	return nil
}

func isCopy(inst *ir.Inst) bool {
	if inst.Op != ir.OpCall || inst.CalledFunc() == nil || len(inst.CallArgs()) < 3 {
		return false
	}
	id := ir.IntrinsicNamed(inst.CalledFunc().Name)
	return id.IsMemTransfer() || id == ir.IntrMemcpyAtomic || id == ir.IntrMemmoveAtomic
}
