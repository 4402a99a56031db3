package ir_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func ExampleBuilder() {
	m := &ir.Module{Dialect: ir.Dialect{Version: ir.NewestLLVM}}
	b := ir.Builder{Module: m}
	printf := b.Declare("printf", ir.FuncOf(ir.I32, true, b.PointerTo(ir.I8)))

	n := b.Define("countdown", ir.FuncOf(ir.Void, false, ir.I32), "n").Params[0]
	entry, loop, done := b.At.Block, b.NewBlock("loop"), b.NewBlock("done")
	b.Br(loop)

	b.At = ir.AtEnd(loop)
	i := b.Phi(ir.I32).WithName("i")
	b.Call(printf, b.CString("%d\n"), i)
	next := b.Sub(i, b.Const(ir.I32, 1)).WithFlags(ir.NSW)
	b.AddIncoming(i, n, entry)
	b.AddIncoming(i, next, loop)
	b.CondBr(b.ICmp(ir.SGT, next, ir.Zero(ir.I32)), loop, done)

	b.At = ir.AtEnd(done)
	b.RetVoid()
	if err := m.Err(); err != nil {
		log.Fatal(err)
	}
	fmt.Print(irtext.FormatModule(m))
	// Output:
	// @.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
	//
	// declare i32 @printf(ptr, ...)
	//
	// define void @countdown(i32 %n) {
	// entry:
	//   br label %loop
	//
	// loop:                                             ; preds = %loop, %entry
	//   %i = phi i32 [ %n, %entry ], [ %1, %loop ]
	//   %0 = call i32 (ptr, ...) @printf(ptr @.str, i32 %i)
	//   %1 = sub nsw i32 %i, 1
	//   %2 = icmp sgt i32 %1, 0
	//   br i1 %2, label %loop, label %done
	//
	// done:                                             ; preds = %loop
	//   ret void
	// }
}

func ExampleModule_Err() {
	m := new(ir.Module)
	b := ir.Builder{Module: m}
	f := b.Define("f", ir.FuncOf(ir.I32, false, ir.I32, ir.I64))
	b.Ret(b.Add(f.Params[0], f.Params[1]))

	if err, ok := errors.AsType[*ir.BuildError](m.Err()); ok {
		fmt.Printf("%s: %s\n", err.Call, err.Message)
	}
	// Output: ir.Builder.Add: add can't work on i32 and i64
}
