package inline_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes"
)

const branchingLeaf = `declare void @work()
define void @f0(i1 %c) {
  br i1 %c, label %yes, label %no
yes:
  call void @work()
  br label %no
no:
  ret void
}
`

func inlinedModule(t testing.TB, text, pipeline string) *ir.Module {
	m, err := irtext.Parse("growth.ll", []byte(text))
	if err == nil {
		err = passes.Run(m, pipeline)
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Inlined in full, the last function would have 4^20 leaves.
func TestGrowthIsBounded(t *testing.T) {
	const freeLeaf = `declare void @llvm.assume(i1)
define void @f0(i1 %c) {
  call void @llvm.assume(i1 %c)
  ret void
}
`
	for _, text := range []string{branchingLeaf, freeLeaf} {
		for i := range 20 {
			call := fmt.Sprintf("  call void @f%d(i1 %%c)\n", i)
			text += fmt.Sprintf("define void @f%d(i1 %%c) {\n%s  ret void\n}\n", i+1, strings.Repeat(call, 4))
		}
		for _, f := range inlinedModule(t, text, "inline<threshold=100000>").Funcs {
			if size := len(slices.Collect(f.Insts())); size > 20_000 {
				t.Errorf("%s has %d instructions", f.Ref(), size)
			}
		}
	}
}

func TestChainOfOnlyCallsEnds(t *testing.T) {
	const length = 200
	text := "declare void @work()\ndefine internal void @f0() {\n  ret void\n}\n"
	for i := range length {
		text += fmt.Sprintf("define internal void @f%d() {\n  call void @f%d()\n  call void @work()\n  ret void\n}\n", i+1, i)
	}
	text += fmt.Sprintf("@last = global ptr @f%d\n", length)
	if left := len(inlinedModule(t, text, "inline").Funcs); left < 6 || left > 10 {
		t.Errorf("%d functions are left, and not about one for each 32", left)
	}
}

func BenchmarkCallsInOneBlock(b *testing.B) {
	for _, n := range []int{1000, 10_000} {
		text := branchingLeaf + "define void @many(i1 %c) {\n" + strings.Repeat("  call void @f0(i1 %c)\n", n) + "  ret void\n}\n"
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				inlinedModule(b, text, "inline")
			}
		})
	}
}
