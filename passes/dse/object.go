package dse

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func isRemovableObject(inst *ir.Inst) bool {
	return inst.Op == ir.OpAlloca && !inst.Flags.Has(ir.InAlloca) ||
		inst.Op == ir.OpCall && inst.Typ.IsPointer() && libc.Allocator(inst).Role == libc.Allocates
}

// removeIfNeverRead removes an object that is only written and freed. An allocation that isn't made doesn't fail.
func (d *eliminator) removeIfNeverRead(object *ir.Inst) {
	if object.Parent == nil {
		return
	}
	d.users = append(d.users[:0], object)
	for i := 0; i < len(d.users); i++ {
		if !d.users[i].Typ.IsPointer() {
			continue
		}
		for use := range d.e.Users(d.users[i]) {
			if !readsNothing(use) && (i > 0 || !testsForFailure(use, object)) {
				return
			}
			d.users = append(d.users, use.Inst)
		}
	}
	if d.ctx.Wants(neverRead) {
		d.ctx.Remarkf(neverRead, object, "removed %s: nothing reads it", object.Ref())
	}
	for _, user := range slices.Backward(d.users) {
		switch {
		case user.Parent == nil:
		case user.Op == ir.OpICmp:
			d.e.Replace(user, ir.Bool(user.Pred == ir.NE))
		default:
			d.erase(user)
		}
	}
}

func readsNothing(use irutil.Use) bool {
	switch user := use.Inst; {
	case user.Op == ir.OpGetElementPtr || user.Op == ir.OpBitCast:
		return user.Typ.IsPointer()
	case isPlainWrite(user):
		return use.Index == destinationArg(user)
	case user.Op == ir.OpCall && !user.Flags.Has(ir.MustTail):
		return user.Intrinsic().IsLifetime() || use.Index == 0 && libc.Allocator(user).Role == libc.Frees
	}
	return false
}

// testsForFailure reports whether a use compares with null an allocation that can fail only for want of memory.
func testsForFailure(use irutil.Use, object *ir.Inst) bool {
	user := use.Inst
	if user.Op != ir.OpICmp || user.Pred != ir.EQ && user.Pred != ir.NE || object.Call == nil {
		return false
	}
	_, isNull := user.Args[1-use.Index].(*ir.ConstZero)
	return isNull && !libc.Allocator(object).RefusesSome
}
