package irtest

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

// LLVM is a second opinion on whether the programs are valid, and on what the interpreter takes them to mean.
func TestOptRefinesRandomPrograms(t *testing.T) {
	testtool.Require(t, "opt-22")
	for seed := range uint64(25) {
		text := Generate(seed)
		output := testtool.Run(t, text, "opt-22", "-S", "-passes=sccp,instsimplify,correlated-propagation")
		before, err := parse(text)
		if err != nil {
			t.Fatal(err)
		}
		after, err := parse(output)
		if err != nil {
			t.Fatal(err)
		}
		if err := CheckRefines(before.Func("f"), after.Func("f")); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}
