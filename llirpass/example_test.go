package llirpass_test

import (
	"fmt"
	"log"

	"github.com/llir/llvm/asm"
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/llirpass"
)

func ExampleRun() {
	m := ir.NewModule()
	entry := m.NewFunc("answer", types.I32).NewBlock("entry")
	slot := entry.NewAlloca(types.I32)
	entry.NewStore(constant.NewInt(types.I32, 6), slot)
	entry.NewRet(entry.NewMul(entry.NewLoad(types.I32, slot), constant.NewInt(types.I32, 7)))

	folded, err := llirpass.Run(m, "default")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(folded)
	// Output:
	// define i32 @answer() {
	// entry:
	// 	ret i32 42
	// }
}

func ExampleConvert() {
	m, err := asm.ParseString("one.ll", "@one = constant double 1.0")
	if err != nil {
		log.Fatal(err)
	}
	own, err := llirpass.Convert(m)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(irtext.FormatModule(own))
	// Output: @one = constant double 1.000000e+00
}
