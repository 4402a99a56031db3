package irtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/interp"
	"github.com/gopt/gopt/internal/testing/progen"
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

// Some pipelines get no byval, since opt-22 breaks promises about it: function-attrs calls a pointer unread although a
// byval argument is copied from it, and tailcallelim accesses a byval parameter against its attributes.
func TestOptRefinesWholePrograms(t *testing.T) {
	testtool.Require(t, "opt-22")
	var seed uint64
	for _, pipeline := range []string{
		"default<O2>", "default<O2>", "sroa", "inline", "function-attrs", "ipsccp,globalopt", "sroa,tailcallelim",
		"sroa,simplifycfg,jump-threading", "gvn", "dse", "memcpyopt", "instcombine<no-verify-fixpoint>",
		"sroa,loop-mssa(loop-rotate,licm)", "sroa,loop(loop-rotate,indvars,loop-idiom,loop-deletion,loop-unroll-full)",
	} {
		for range 10 {
			seed++
			text := progen.Generate(seed)
			if slices.Contains([]string{"default<O2>", "function-attrs"}, pipeline) {
				text = strings.ReplaceAll(text, "byval(%nest)", "")
			}
			before, errBefore := parse(text)
			after, errAfter := parse(testtool.Run(t, text, "opt-22", "-S", "-passes="+pipeline))
			if errBefore != nil || errAfter != nil {
				t.Fatal(errBefore, errAfter)
			}
			if err := interp.CheckRefines(before, after, 6, new(interp.Tally)); err != nil {
				t.Errorf("%s, seed %d: %v", pipeline, seed, err)
			}
		}
	}
}
