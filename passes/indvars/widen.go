package indvars

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// family is a narrow counter with the arithmetic on it that can't wrap. An extension passes through each of those, as in
// sext(i +nsw k) = sext(i) +nsw sext(k), and so ends up on the counter's start and the invariants, outside the loop.
type family struct {
	*rewriter
	isSigned   bool
	members    []*ir.Inst // the counter first, and each after its operands
	extensions []*ir.Inst // of members, which their wide twins can stand for
	wideType   *ir.Type
	twins      map[ir.Value]ir.Value
}

func (r *rewriter) widenCounters() {
	hasWidened := false
	for _, phi := range r.counters() {
		if phi.Parent == nil || !phi.Typ.IsInt() || phi.Typ.Bits() >= 64 {
			continue
		}
		for _, isSigned := range [...]bool{true, false} {
			f := family{rewriter: r, isSigned: isSigned, members: []*ir.Inst{phi}}
			if next := r.increment(phi); f.admits(next) && f.gather(next) {
				r.remark(widened, phi, "%s is as wide as its users now")
				f.widen(phi, next)
				hasWidened = true
				break
			}
		}
	}
	if hasWidened {
		r.mergeCounters()
	}
}

func (f *family) has(v ir.Value) bool {
	inst, ok := v.(*ir.Inst)
	return ok && slices.Contains(f.members, inst)
}

// canWiden reports whether all operands of an instruction in the loop are members or invariant.
func (f *family) canWiden(inst *ir.Inst) bool {
	return f.Contains(inst.Parent) &&
		!slices.ContainsFunc(inst.Args, func(v ir.Value) bool { return f.Defines(v) && !f.has(v) || defined.MayTrap(v) })
}

func (f *family) admits(inst *ir.Inst) bool {
	switch inst.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
		return inst.Flags.Has(induction.NoWrapFlag(f.isSigned)) && f.canWiden(inst)
	case ir.OpOr:
		return inst.Flags.Has(ir.Disjoint) && f.canWiden(inst)
	}
	return false
}

// gather finds the other members, and reports whether widening would remove an extension.
func (f *family) gather(increment *ir.Inst) bool {
	f.members = append(f.members, increment)
	for i := 0; i < len(f.members); i++ {
		for use := range f.e.Users(f.members[i]) {
			switch user := use.Inst; {
			case user.Op == ir.OpSExt || user.Op == ir.OpZExt:
				if (user.Typ == f.wideType || f.wideType == nil && f.ctx.Layout.IsNativeInt(user.Typ)) && f.agreesWith(user) {
					f.extensions, f.wideType = append(f.extensions, user), user.Typ
				}
			case len(f.members) < maxDerived && f.admits(user) && !f.has(user):
				f.members = append(f.members, user)
			}
		}
	}
	return f.wideType != nil
}

// agreesWith reports whether an extension gives what the family's own kind would.
func (f *family) agreesWith(extension *ir.Inst) bool {
	if (extension.Op == ir.OpSExt) == f.isSigned || extension.Flags.Has(ir.NNeg) {
		return true
	}
	member, at := extension.Args[0].(*ir.Inst), extension.Parent
	if !f.Contains(at) {
		at = member.Parent
	}
	return f.Range(member, at).IsNonNegative()
}

func (f *family) widen(phi, increment *ir.Inst) {
	e := f.e
	b := e.Builder(ir.Before(phi))
	wide := b.Phi(f.wideType).WithName(wideName(phi))
	f.twins = map[ir.Value]ir.Value{phi: wide}
	e.AddIncoming(wide, f.twin(phi.Incoming(f.Preheader)), f.Preheader)
	e.AddIncoming(wide, f.twin(increment), f.Latch)
	for _, extension := range f.extensions {
		e.Replace(extension, f.twin(extension.Args[0]))
	}
	for _, member := range f.members {
		if f.twins[member] != nil {
			f.widenComparisons(member)
		}
	}
	for _, member := range slices.Backward(f.members[2:]) {
		if f.twins[member] != nil && member.Parent != nil && e.NumUses(member) == 0 {
			f.narrow(member, ir.Before(member))
		}
	}
	e.SetArg(phi, slices.Index(phi.Blocks, f.Latch), ir.Poison(phi.Typ))
	f.narrow(increment, ir.Before(increment))
	f.narrow(phi, ir.AfterPhis(f.Header))
}

func wideName(inst *ir.Inst) string {
	if inst.Name == "" {
		return ""
	}
	return inst.Name + ".wide"
}

// twin returns the extension of a member or an invariant.
func (f *family) twin(v ir.Value) ir.Value {
	if known := f.twins[v]; known != nil {
		return known
	}
	op := ir.OpZExt
	if f.isSigned {
		op = ir.OpSExt
	}
	switch inst, _ := v.(*ir.Inst); {
	case f.has(v):
		x, y := f.twin(inst.Args[0]), f.twin(inst.Args[1])
		wide := f.e.Builder(ir.Before(inst)).Binary(inst.Op, x, y).WithName(wideName(inst)).WithFlags(inst.Flags)
		if inst.Op != ir.OpOr {
			wide.Flags |= ir.NSW
		}
		f.twins[v] = wide
	default:
		f.twins[v] = f.extend(op, v)
	}
	return f.twins[v]
}

func (f *family) extend(op ir.Opcode, v ir.Value) ir.Value {
	c, isConst := v.(*ir.ConstInt)
	switch {
	case !isConst:
		return f.Builder().Cast(op, v, f.wideType)
	case f.isSigned:
		return ir.NewBigInt(f.wideType, c.Big())
	}
	value, _ := c.Uint64()
	return ir.NewInt(f.wideType, int64(value))
}

// widenComparisons relies on sext keeping both orders, and zext the unsigned one.
func (f *family) widenComparisons(member *ir.Inst) {
	for use := range f.e.Users(member) {
		if compare := use.Inst; compare.Op == ir.OpICmp && (f.isSigned || !compare.Pred.IsSigned()) && f.canWiden(compare) {
			x, y := f.twin(compare.Args[0]), f.twin(compare.Args[1])
			f.e.Update(compare, func() { compare.Args[0], compare.Args[1] = x, y })
		}
	}
}

// narrow replaces a member by a truncation of its twin, for the users and the variables that are left.
func (f *family) narrow(member *ir.Inst, at ir.Point) {
	truncated := f.e.Builder(at).Trunc(f.twins[member], member.Typ).WithName(member.Name)
	f.e.Replace(member, truncated)
	transform.EraseDeadAmong(f.e, truncated)
}
