package passes_test

import (
	"fmt"
	"log"
	"time"

	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
	"github.com/gopt/gopt/passes/pass"
)

const input = `define i32 @f(i8 %byte) {
  %k = mul i32 6, 7
  %w = zext i8 %byte to i32
  %sum = add i32 %w, %k
  ret i32 %sum
}`

func ExampleRun() {
	m, err := irtext.ParseString("in.ll", input)
	if err == nil {
		err = irutil.Verify(m)
	}
	if err == nil {
		err = passes.Run(m, "default")
	}
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(irtext.FormatModule(m))
	// Output:
	// define i32 @f(i8 %byte) {
	//   %w = zext i8 %byte to i32
	//   %sum = add nuw nsw i32 %w, 42
	//   ret i32 %sum
	// }
}

func ExampleWatcher() {
	m, err := irtext.ParseString("in.ll", input)
	if err != nil {
		log.Fatal(err)
	}
	pipeline, err := passes.Builtin().Parse("flags")
	if err != nil {
		log.Fatal(err)
	}
	_, err = pipeline.Run(m, passes.Options{Watcher: &passes.Watcher{
		WantsRemarks: func(_ string, missed bool) bool { return !missed },
		After: func(_ string, _ time.Duration, remarks []pass.Remark) {
			fmt.Println(remarks[2].Message)
		},
	}})
	if err != nil {
		log.Fatal(err)
	}
	// Output: nuw: %w is in [0, 255] and %k is 42
}
