// Package lowerconstant answers llvm.is.constant and llvm.objectsize, and removes the code that they guarded.
//
// It is sound because is.constant may always say no, and objectsize may always say that it doesn't know. A size that
// LLVM may still work out is left to it, so that _FORTIFY_SOURCE loses no check.
package lowerconstant

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform/sparse"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is lower-constant-intrinsics.
var Pass = pass.Pass{
	Name:    "lower-constant-intrinsics",
	Summary: "answer llvm.is.constant and llvm.objectsize, and fold what follows",
	New:     pass.Editing(run),
}

var lowered = &pass.Event{Name: "Lowered", Counts: "calls to llvm.is.constant and llvm.objectsize answered"}

func run(ctx *pass.Context, e *irutil.Editor) error {
	var sizes, tests []*ir.Inst
	for inst := range e.Func().Insts() {
		switch {
		case inst.Op != ir.OpCall || inst.Flags.Has(ir.MustTail):
		case inst.Intrinsic() == ir.IntrObjectSize:
			sizes = append(sizes, inst)
		case inst.Intrinsic() == ir.IntrIsConstant:
			tests = append(tests, inst)
		}
	}
	// Sizes come first, because glibc asks whether they are constant.
	isSizeLeft := false
	answerAll(ctx, e, sizes, func(call *ir.Inst) ir.Constant {
		size := objectSize(ctx, e, call)
		isSizeLeft = isSizeLeft || size == nil
		return size
	})
	if !isSizeLeft {
		answerAll(ctx, e, tests, func(call *ir.Inst) ir.Constant {
			if c := ctx.Fold(call); c != nil {
				return c
			}
			return ir.False
		})
	}
	return nil
}

func answerAll(ctx *pass.Context, e *irutil.Editor, calls []*ir.Inst, answer func(*ir.Inst) ir.Constant) {
	before := e.Changes()
	for _, call := range calls {
		if call.Parent == nil || call.Parent.Parent == nil {
			continue
		}
		if c := answer(call); c != nil {
			if ctx.Wants(lowered) {
				ctx.Remarkf(lowered, call, "answered %s with %s", call.Ref(), irtext.FormatValue(c))
			}
			e.Replace(call, c)
		}
	}
	if e.Changes() != before {
		sparse.Fold(ctx, e) // the code that goes may not compile, or call a function that doesn't exist
	}
}

// objectSize returns the bytes from the pointer to the end of its object, the answer for "unknown", or nil.
func objectSize(ctx *pass.Context, e *irutil.Editor, call *ir.Inst) ir.Constant {
	q := alias.New(e, ctx.Layout)
	defer q.Release()
	address := q.Address(call.Args[0])
	if size, isKnown := q.Size(address.Base); isKnown && address.IsFixed() && address.Offset >= 0 {
		if bits := call.Typ.Bits(); bits >= 64 || size>>bits == 0 {
			return ir.NewInt(call.Typ, max(0, size-address.Offset))
		}
	}
	if param, ok := address.Base.(*ir.Param); !ok || param.Attrs.Is(ir.ByVal|ir.ByRef|ir.StructRet|ir.InAllocaArg|ir.Preallocated) {
		return nil
	}
	if ir.Identical(call.Args[1], ir.True) { // the least size is wanted
		return ir.Zero(call.Typ)
	}
	return ir.NewInt(call.Typ, -1)
}
