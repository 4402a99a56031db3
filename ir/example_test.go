package ir_test

import (
	"fmt"
	"log"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func Example_walk() {
	m, err := irtext.ParseString("in.ll", `declare void @g(i32)
define void @f(i32 %x) {
  call void @g(i32 %x)
  ret void
}`)
	if err != nil {
		log.Fatal(err)
	}
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			if callee := inst.CalledFunc(); callee != nil {
				fmt.Println(f.Ref(), "calls", callee.Ref())
			}
		}
	}
	// Output: @f calls @g
}

func Example_build() {
	m := &ir.Module{Dialect: ir.Dialect{Version: ir.NewestLLVM}}
	f := m.NewFunction("twice", ir.FuncOf(ir.I32, false, ir.I32))
	m.Funcs = append(m.Funcs, f)
	sum := f.NewInst(ir.OpAdd, ir.I32, f.Params[0], f.Params[0])
	f.NewBlock("entry").Append(sum, f.NewInst(ir.OpRet, ir.Void, sum))
	fmt.Print(irtext.FormatModule(m))
	// Output:
	// define i32 @twice(i32 %0) {
	// entry:
	//   %1 = add i32 %0, %0
	//   ret i32 %1
	// }
}
