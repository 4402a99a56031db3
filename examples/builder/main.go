// Builder compiles a small language with structs and calls to C. It makes LLVM IR with ir.Builder, describes it with
// package debuginfo, and leaves C's calling convention to the pass abi:
//
//	go run ./examples/builder | clang -x ir - -o sample
//
// Without a file, it compiles sample.mini. The language has C's int and double, and strings to hand to C:
//
//	program    = { "struct" name "{" [ fields ] "}" | "extern" signature | "func" signature block }
//	signature  = name "(" [ fields ] ")" type
//	fields     = name type { "," name type } [ "," "..." ]
//	type       = "int" | "float" | "string" | name
//	block      = "{" { statement } "}"
//	statement  = "var" name "=" expression | place "=" expression | call
//	           | "while" expression block | "if" expression block | "return" expression
//	expression = operand { ( "<" | ">" | "+" | "-" | "*" ) operand }
//	operand    = number | string | place | call | "(" expression ")"
//	place      = name { "." name }
//	call       = name "(" [ expression { "," expression } ] ")"
//
// A name is declared before it is used. Calling a struct makes one. A comparison gives 0 or 1, ints wrap, and a
// function that reaches its end returns zero. Comments are as in Go.
package main

import (
	_ "embed"
	"flag"
	"log"
	"os"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
)

//go:embed sample.mini
var sample []byte

var (
	triple   = flag.String("mtriple", "x86_64-unknown-linux-gnu", "the `triple` of the target")
	release  = flag.Int("llvm", 15, "the oldest LLVM `release` that must read the IR")
	pipeline = flag.String("passes", "abi,default", "gopt's `pipeline`; leave it empty to see the naive IR")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() > 1 || *release < ir.DefaultLLVM || *release > ir.NewestLLVM {
		log.Fatal("usage: builder [-mtriple=TRIPLE] [-llvm=14..22] [-passes=PIPELINE] [FILE]")
	}
	if err := run(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

func run(filename string) (err error) {
	source := sample
	if filename == "" {
		filename = "examples/builder/sample.mini"
	} else if source, err = os.ReadFile(filename); err != nil {
		return err
	}
	m := &ir.Module{SourceFilename: filename, Triple: *triple, Dialect: ir.Dialect{Version: *release}}
	m.Dialect.TypedPointers = !m.Dialect.Has(feature.OpaquePointers)
	if err := compile(m, string(source)); err != nil {
		return err
	}
	if err := irutil.Verify(m); err != nil {
		return err
	}
	if *pipeline != "" {
		if err := passes.Run(m, *pipeline); err != nil {
			return err
		}
	}
	return irtext.Print(os.Stdout, m)
}
