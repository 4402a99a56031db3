package irtest

import (
	"errors"
	"fmt"
	"math"
	"os"
	"testing"

	"github.com/gopt/gopt/internal/testing/interp"
	"github.com/gopt/gopt/internal/testing/progen"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// seedsVariable names the environment variable that asks for a longer run.
const seedsVariable = "GOPT_SEEDS"

// Transform changes a module in place.
type Transform func(*ir.Module) error

// suite is a kind of random program, and the way to compare two of them.
type suite struct {
	generate func(seed uint64) string
	refines  func(before, after *ir.Module) error
}

var smallFunctions = suite{Generate, func(before, after *ir.Module) error {
	return CheckRefines(before.Func("f"), after.Func("f"))
}}

func wholePrograms(tally *interp.Tally) suite {
	const runs = 6
	return suite{progen.Generate, func(before, after *ir.Module) error {
		return interp.CheckRefines(before, after, runs, tally)
	}}
}

// CheckRandom fails the test unless transform refines, on every input, the small functions of the first count seeds,
// or of those that GOPT_SEEDS=FIRST:LAST names. It shows a failing program cut down. It also fails if no program
// changes. Under -short it stops early, once a few programs have changed.
func CheckRandom(t testing.TB, count uint64, transform Transform) {
	t.Helper()
	smallFunctions.check(t, count, transform)
}

// CheckRandomPrograms is [CheckRandom] for whole programs with memory, calls, loops and exceptions, on sampled inputs.
func CheckRandomPrograms(t testing.TB, count uint64, transform Transform) {
	t.Helper()
	CheckGenerated(t, count, progen.Generate, transform)
}

// CheckGenerated is [CheckRandomPrograms] for the programs of another generator, such as one aimed at a pass.
func CheckGenerated(t testing.TB, count uint64, generate func(seed uint64) string, transform Transform) {
	t.Helper()
	var tally interp.Tally
	programs := wholePrograms(&tally)
	programs.generate = generate
	programs.check(t, count, transform)
	t.Logf("runs: %+v", tally)
}

// CheckProgram fails the test unless transform changes the module in text, and refines it as
// [interp.CheckRefines] sees it. The module needs a data layout.
func CheckProgram(t testing.TB, text string, transform Transform) {
	t.Helper()
	var tally interp.Tally
	switch changed, err := wholePrograms(&tally).checkText(text, transform); {
	case err != nil:
		t.Error(err)
	case !changed || tally.Finished+tally.NeverReturned == 0:
		t.Errorf("nothing was tested: changed is %v, and the runs are %+v", changed, tally)
	}
}

// Seeds returns the seeds that GOPT_SEEDS=FIRST:LAST names, or else the first count.
func Seeds(t testing.TB, count uint64) (first, last uint64) {
	t.Helper()
	seeds := os.Getenv(seedsVariable)
	if seeds == "" {
		return 1, count
	}
	if _, err := fmt.Sscanf(seeds, "%d:%d", &first, &last); err != nil {
		t.Fatalf("%s=%q is not FIRST:LAST: %v", seedsVariable, seeds, err)
	}
	return first, last
}

func (s suite) check(t testing.TB, count uint64, transform Transform) {
	t.Helper()
	enough := testtool.Scaled(math.MaxInt, 5)
	first, last := Seeds(t, count)
	if os.Getenv(seedsVariable) != "" {
		enough = math.MaxInt
	}
	const maxFailures = 3
	changed, failures := 0, 0
	for seed := first; seed <= last && failures < maxFailures && changed < enough; seed++ {
		text := s.generate(seed)
		differs, err := s.checkText(text, transform)
		if errors.Is(err, errBadInput) {
			t.Fatalf("seed %d: %v\n%s", seed, err, text)
		}
		if err != nil {
			text, err = s.shrink(text, err, transform)
			t.Errorf("seed %d: %v\nfrom:\n%s", seed, err, text)
			failures++
		}
		if differs {
			changed++
		}
	}
	t.Logf("%d programs changed, of seeds %d to %d", changed, first, last)
	if changed == 0 {
		t.Error("no program changed, so nothing was tested")
	}
}

var errBadInput = errors.New("the program is invalid")

func (s suite) checkText(text string, transform Transform) (changed bool, err error) {
	before, err := parse(text)
	if err != nil {
		return false, err
	}
	after, err := parse(text)
	if err != nil {
		return false, err
	}
	if err := transform(after); err != nil {
		return true, err
	}
	output := irtext.FormatModule(after)
	if output == irtext.FormatModule(before) {
		return false, nil
	}
	if err = irutil.Verify(after); err == nil {
		err = s.refines(before, after)
	}
	if err != nil {
		return true, fmt.Errorf("%w\nin:\n%s", err, output)
	}
	return true, nil
}

func parse(text string) (*ir.Module, error) {
	m, err := irtext.ParseString("random.ll", text)
	if err == nil {
		err = irutil.Verify(m)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errBadInput, err)
	}
	return m, nil
}
