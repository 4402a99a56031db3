// Cabi builds a program with llir/llvm that passes structs to C by value, and leaves the calling convention to gopt:
//
//	go run ./examples/cabi | clang -x ir - -x c examples/cabi/c/vec3.c -o demo
//
// With -passes= it prints the naive IR, which links just as well and computes nonsense.
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/gopt/gopt/llirpass"
)

func main() {
	log.SetFlags(0)
	triple := flag.String("mtriple", "x86_64-unknown-linux-gnu", "the `triple` of the target")
	pipeline := flag.String("passes", "abi", "gopt's `pipeline`; leave it empty to see the naive IR")
	flag.Parse()

	module := build()
	module.TargetTriple = *triple
	if *pipeline != "" {
		var err error
		if module, err = llirpass.Run(module, *pipeline); err != nil {
			log.Fatal(err)
		}
	}
	if _, err := fmt.Print(module); err != nil {
		log.Fatal(err)
	}
}

// build declares each C function just as its prototype reads.
func build() *ir.Module {
	m := ir.NewModule()
	divT := m.NewTypeDef("div_t", types.NewStruct(types.I32, types.I32))
	div := m.NewFunc("div", divT, ir.NewParam("", types.I32), ir.NewParam("", types.I32))
	vec3 := types.NewStruct(types.Float, types.Float, types.Float)
	m.NewTypeDef("vec3", vec3)
	scale := m.NewFunc("scale", vec3, ir.NewParam("", vec3), ir.NewParam("", types.Float))
	printf := m.NewFunc("printf", types.I32, ir.NewParam("", types.I8Ptr))
	printf.Sig.Variadic = true

	b := m.NewFunc("main", types.I32).NewBlock("")
	show := func(format string, args ...value.Value) {
		text := m.NewGlobalDef(fmt.Sprint("format", len(m.Globals)), constant.NewCharArrayFromString(format+"\n\x00"))
		text.Linkage, text.Immutable = enum.LinkagePrivate, true
		b.NewCall(printf, append([]value.Value{constant.NewBitCast(text, types.I8Ptr)}, args...)...)
	}
	integer := func(n int64) constant.Constant { return constant.NewInt(types.I32, n) }
	float := func(x float64) constant.Constant { return constant.NewFloat(types.Float, x) }

	divided := b.NewCall(div, integer(47), integer(5))
	show("div(47, 5) = {%d, %d}", b.NewExtractValue(divided, 0), b.NewExtractValue(divided, 1))

	scaled := b.NewCall(scale, constant.NewStruct(vec3, float(1), float(2), float(3)), float(1.5))
	member := func(i uint64) value.Value { return b.NewFPExt(b.NewExtractValue(scaled, i), types.Double) }
	show("scale({1, 2, 3}, 1.5) = {%g, %g, %g}", member(0), member(1), member(2))

	b.NewRet(integer(0))
	return m
}
