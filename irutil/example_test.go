package irutil_test

import (
	"fmt"
	"log"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

func mustParse(text string) *ir.Module {
	m, err := irtext.ParseString("in.ll", text)
	if err != nil {
		log.Fatal(err)
	}
	return m
}

const square = `define i32 @square(i32 %x) {
  %r = mul i32 %x, %x
  ret i32 %r
}`

func ExampleUses() {
	f := mustParse(square).Func("square")
	for _, use := range irutil.NewUses(f).Of(f.Params[0]) {
		fmt.Println("operand", use.Index, "of", irtext.FormatInst(use.Inst))
	}
	// Output:
	// operand 0 of %r = mul i32 %x, %x
	// operand 1 of %r = mul i32 %x, %x
}

func ExampleReplaceAllUses() {
	f := mustParse(square).Func("square")
	irutil.ReplaceAllUses(f, f.Params[0], ir.NewInt(ir.I32, 7))
	fmt.Print(irtext.FormatFunc(f))
	// Output:
	// define i32 @square(i32 %x) {
	//   %r = mul i32 7, 7
	//   ret i32 %r
	// }
}

func ExampleReplaceGlobals() {
	m := mustParse(`@table = global [1 x ptr] [ptr getelementptr (i8, ptr @slow, i64 1)]
declare void @slow()
define void @fast() {
  call void @slow()
  ret void
}`)
	irutil.ReplaceGlobals(m, map[ir.Global]ir.Constant{m.Func("slow"): m.Func("fast")})
	fmt.Println(irtext.FormatValue(m.Vars[0].Init))
	fmt.Println(irtext.FormatInst(m.Func("fast").Blocks[0].Insts[0]))
	// Output:
	// [ptr getelementptr (i8, ptr @fast, i64 1)]
	// call void @fast()
}

func ExampleVerify() {
	fmt.Println(irutil.Verify(mustParse(`define i32 @f() {
  %a = add i32 %b, 1
  %b = add i32 1, 1
  ret i32 %a
}`)))
	// Output:
	// in.ll:2:3: error: %b is used before it is defined
	//   %a = add i32 %b, 1
	//   ^
}

func ExampleLayoutOf() {
	layout, err := irutil.LayoutOf(mustParse(`target triple = "i386-linux-gnu"`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(layout.AllocSize(ir.StructOf(false, ir.I8, ir.Double)))
	// Output: 12 true
}
