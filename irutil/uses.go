package irutil

import "github.com/gopt/gopt/ir"

// Use is the operand Inst.Args[Index].
type Use struct {
	Inst  *ir.Inst
	Index int
}

// Value returns the operand.
func (u Use) Value() ir.Value { return u.Inst.Args[u.Index] }

// Point returns where the operand is needed: before its instruction or, for a phi, at the end of the predecessor.
func (u Use) Point() ir.Point {
	if u.Inst.Op == ir.OpPhi {
		return ir.Before(u.Inst.Blocks[u.Index].Terminator())
	}
	return ir.Before(u.Inst)
}

// Uses lists the uses of a function's instructions and parameters. Being named in metadata is not a use.
// It is for code that only reads, and doesn't follow edits as an [Editor] does.
type Uses struct {
	byID groups[Use]
}

// NewUses finds all uses in f.
func NewUses(f *ir.Function) *Uses {
	u := new(Uses)
	u.byID.reset(f.NumIDs())
	for inst := range f.Insts() {
		for _, arg := range inst.Args {
			if id := ir.LocalID(arg); id >= 0 {
				u.byID.count(id)
			}
		}
	}
	u.byID.allocate()
	for inst := range f.Insts() {
		for i, arg := range inst.Args {
			if id := ir.LocalID(arg); id >= 0 {
				u.byID.add(id, Use{inst, i})
			}
		}
	}
	return u
}

// Of returns the uses of v in the order of the text. The caller must not change them. It returns none for a
// constant, or for an instruction made after [NewUses].
func (u *Uses) Of(v ir.Value) []Use {
	if id := ir.LocalID(v); id >= 0 && int(id)+1 < len(u.byID.bounds) {
		return u.byID.of(id)
	}
	return nil
}
