// Toy compiles a small numeric language to LLVM IR. It builds naive IR with llir/llvm, and leaves the rest to gopt:
//
//	go run ./examples/toy examples/toy/sample.toy | clang -O2 -x ir - -o sample
//
// The language has 64-bit ints that wrap, floats, and arrays of floats whose indices are checked:
//
//	program    = { "func" name "(" [ name type { "," name type } ] ")" [ type ] block }
//	type       = "int" | "float" | "array"
//	block      = "{" { statement } "}"
//	statement  = "var" name "=" expression | place "=" expression | call | "print" expression
//	           | "while" expression block | "if" expression block [ "else" block ] | "return" [ expression ]
//	expression = operand { ( "<" | ">" | "==" | "+" | "-" | "*" | "/" ) operand }
//	operand    = number | place | call | "(" expression ")"
//	place      = name [ "[" expression "]" ]
//	call       = name "(" [ expression { "," expression } ] ")"
//
// A function is defined before it is called, and the program starts at main. array(n) makes n zeros, len(a) counts
// them, and float(i) converts an int. Only floats divide. Comments are as in Go.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"

	"github.com/gopt/gopt/llirpass"
)

// A toy program can't reach memory through the wrong type, which is the promise that tbaa<typed> asks for.
const defaultPipeline = "tbaa<typed>,default"

func main() {
	log.SetFlags(0)
	pipeline := flag.String("passes", defaultPipeline, "gopt's `pipeline`; leave it empty to see the naive IR")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: toy [-passes=PIPELINE] FILE")
	}
	source, err := os.ReadFile(flag.Arg(0))
	if err != nil {
		log.Fatal(err)
	}
	module, err := compile(flag.Arg(0), string(source))
	if err != nil {
		log.Fatal(err)
	}
	if *pipeline != "" {
		if module, err = llirpass.Run(module, *pipeline); err != nil {
			log.Fatal(err)
		}
	}
	if _, err := fmt.Print(module); err != nil {
		log.Fatal(err)
	}
}
