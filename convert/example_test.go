package convert_test

import (
	"fmt"
	"log"
	"os"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/irtext"
)

func ExampleTo() {
	m, err := irtext.ParseString("in.ll", `
define i64 @widen(ptr captures(none) %p) memory(argmem: read) willreturn {
  %x = load i32, ptr %p, align 4
  %wide = zext nneg i32 %x to i64
  ret i64 %wide
}`)
	if err != nil {
		log.Fatal(err)
	}
	if _, err := convert.To(m, 14); err != nil {
		log.Fatal(err)
	}
	if err := irtext.Print(os.Stdout, m); err != nil {
		log.Fatal(err)
	}
	// Output:
	// define i64 @widen(i32* nocapture %p) readonly argmemonly willreturn {
	//   %x = load i32, i32* %p, align 4
	//   %wide = zext i32 %x to i64
	//   ret i64 %wide
	// }
}

func ExampleTo_refused() {
	m, err := irtext.ParseString("in.ll", "@half = global bfloat 0.5")
	if err != nil {
		log.Fatal(err)
	}
	_, err = convert.To(m, 7)
	fmt.Println(err)
	// Output:
	// in.ll:1:1: error: LLVM 7 can't express the type bfloat, which needs LLVM 11
	// @half = global bfloat 0.5
	// ^
}
