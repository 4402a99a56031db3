package irtest

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// seedsVariable names the environment variable that asks for a longer run.
const seedsVariable = "GOPT_SEEDS"

// Transform changes a module in place.
type Transform func(*ir.Module) error

// CheckRandom fails the test unless transform refines the programs of the first count seeds, or of those that
// GOPT_SEEDS=FIRST:LAST names. It shows a failing program cut down. It also fails if no program changes.
func CheckRandom(t testing.TB, count uint64, transform Transform) {
	t.Helper()
	first, last := uint64(1), count
	if seeds := os.Getenv(seedsVariable); seeds != "" {
		if _, err := fmt.Sscanf(seeds, "%d:%d", &first, &last); err != nil {
			t.Fatalf("%s=%q is not FIRST:LAST: %v", seedsVariable, seeds, err)
		}
	}
	const maxFailures = 5
	changed, failures := 0, 0
	for seed := first; seed <= last && failures < maxFailures; seed++ {
		text := Generate(seed)
		differs, err := checkText(text, transform)
		if errors.Is(err, errBadInput) {
			t.Fatalf("seed %d: %v\n%s", seed, err, text)
		}
		if err != nil {
			text, err = shrink(text, err, transform)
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

func checkText(text string, transform Transform) (changed bool, err error) {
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
		err = CheckRefines(before.Func("f"), after.Func("f"))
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

// shrink drops each line that a failure doesn't need. Uses follow definitions, so it goes backward.
func shrink(text string, failure error, transform Transform) (string, error) {
	lines := slices.Collect(strings.Lines(text))
	for progress := true; progress; {
		progress = false
		for i := len(lines) - 1; i >= 0; i-- {
			shorter := slices.Concat(lines[:i], lines[i+1:])
			if _, err := checkText(strings.Join(shorter, ""), transform); err != nil && !errors.Is(err, errBadInput) {
				lines, failure, progress = shorter, err, true
			}
		}
	}
	return strings.Join(lines, ""), failure
}
