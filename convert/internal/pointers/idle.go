package pointers

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// isIdleCast reports whether an operation is a bitcast of opaque pointers to their own type.
func isIdleCast(o *ir.Operation, operand ir.Value) bool {
	return o.Op == ir.OpBitCast && o.Typ == operand.Type() && o.Typ.Scalar().IsPointer()
}

// dropIdleCasts removes the casts that opaque pointers make pointless.
func dropIdleCasts(f *ir.Function) {
	var idle []*ir.Inst
	for inst := range f.Insts() {
		if inst.Op == ir.OpBitCast && isIdleCast(&inst.Operation, inst.Args[0]) {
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
