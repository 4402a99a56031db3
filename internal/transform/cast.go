package transform

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// BitCast casts v unless it has the type already.
func BitCast(b ir.Builder, v ir.Value, t *ir.Type) ir.Value {
	if v.Type() == t {
		return v
	}
	return b.BitCast(v, t)
}

// ZExtOrTrunc gives integers the width of t, unless they have it already.
func ZExtOrTrunc(b ir.Builder, v ir.Value, t *ir.Type) ir.Value {
	switch from, to := v.Type().Scalar().Bits(), t.Scalar().Bits(); {
	case from < to:
		return b.ZExt(v, t)
	case from > to:
		return b.Trunc(v, t)
	}
	return v
}

// IsIdleCast reports whether an operation is a bitcast of opaque pointers to their own type.
func IsIdleCast(o *ir.Operation, operand ir.Value) bool {
	return o.Op == ir.OpBitCast && o.Typ == operand.Type() && o.Typ.Scalar().IsPointer()
}

// DropIdleCasts removes the casts that opaque pointers make pointless.
func DropIdleCasts(f *ir.Function) {
	var idle []*ir.Inst
	for inst := range f.Insts() {
		if inst.Op == ir.OpBitCast && IsIdleCast(&inst.Operation, inst.Args[0]) {
			idle = append(idle, inst)
		}
	}
	if idle == nil {
		return
	}
	e := irutil.NewEditor(f)
	defer e.Close()
	for _, cast := range idle {
		if cast.Args[0] == cast { // in unreachable code
			e.Replace(cast, ir.Undef(cast.Typ))
		} else {
			e.Replace(cast, cast.Args[0])
		}
	}
}
