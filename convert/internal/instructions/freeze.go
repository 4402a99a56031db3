package instructions

import (
	"math/bits"
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// lowerFreeze passes the value through a volatile stack slot. No pass sees through that, so all users get the same bits.
func lowerFreeze(j *job.Job, e *irutil.Editor, freeze *ir.Inst) {
	switch x := freeze.Args[0]; {
	case defined.Fully(x):
		e.Replace(freeze, x)
	case ir.IsUndef(x) || ir.IsPoison(x):
		e.Replace(freeze, ir.Zero(x.Type()))
	default:
		j.Notef("LLVM %d has no freeze, so frozen values go through volatile stack slots", j.Release)
		replace(e, freeze, frozen(e.Builder(ir.Before(freeze)), x))
	}
}

// frozen widens an integer such as i1 to whole bytes: a store of undef may leave any byte in the slot, while a load of
// i1 counts on a byte that is 0 or 1.
func frozen(b ir.Builder, x ir.Value) ir.Value {
	t := x.Type()
	switch {
	case !hasOddInteger(t):
		slot := b.Local(t)
		b.Store(x, slot).Flags |= ir.Volatile
		load := b.Load(t, slot)
		load.Flags |= ir.Volatile
		return load
	case !t.IsAggregate():
		wide := ir.IntType(max(8, 1<<bits.Len(uint(t.Scalar().Bits()-1))))
		return b.Trunc(frozen(b, b.ZExt(x, t.WithScalar(wide))), t)
	}
	var whole ir.Value = ir.Undef(t)
	for i := range int(t.Len()) {
		whole = b.InsertValue(whole, frozen(b, b.ExtractValue(x, i)), i)
	}
	return whole
}

func hasOddInteger(t *ir.Type) bool {
	switch t.Kind() {
	case ir.IntKind:
		return t.Bits()%8 != 0
	case ir.ArrayKind, ir.VectorKind:
		return t.Len() > 0 && hasOddInteger(t.Elem())
	case ir.StructKind:
		return slices.ContainsFunc(t.Fields(), hasOddInteger)
	}
	return false
}
