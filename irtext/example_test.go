package irtext_test

import (
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func Example() {
	m, err := irtext.ParseString("in.ll", "@answer = global i32 42 ; a comment")
	if err != nil {
		log.Fatal(err)
	}
	m.Vars[0].IsConstant = true
	if err := irtext.Print(os.Stdout, m); err != nil {
		log.Fatal(err)
	}
	// Output: @answer = constant i32 42
}

func ExampleParseString_error() {
	_, err := irtext.ParseString("in.ll", "define i32 @f() {\n  ret i32 %missing\n}")
	if fault, ok := errors.AsType[*ir.Error](err); ok {
		fmt.Println(fault.Line, fault.Column, fault.Message)
	}
	// Output: 2 11 use of undefined value %missing
}
