package irtest

import (
	"slices"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func TestGenerateRepeatsItself(t *testing.T) {
	for seed := range uint64(50) {
		if text := Generate(seed); text != Generate(seed) || text == Generate(seed+1) {
			t.Errorf("the program doesn't follow from seed %d", seed)
		}
	}
}

// A run that soon has undefined behaviour tests little.
func TestMostRunsOnNumbersReturn(t *testing.T) {
	testtool.Slow(t)
	endings, runs := map[ending]int{}, 0
	for seed := range uint64(200) {
		m, err := parse(Generate(seed))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		inputs, err := inputsOf(m.Func("f"))
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		machine := newMachine(m.Func("f"), stepsPerRun)
		for _, input := range inputs {
			if slices.ContainsFunc(input, func(v value) bool { return !v.lanes[0].isDefined() }) {
				continue
			}
			machine.start(input)
			endings[machine.next().ending]++
			runs++
		}
	}
	t.Log(endings)
	if endings[returned] < runs/3 || endings[unsupported] > 0 {
		t.Errorf("%d runs ended so: %v", runs, endings)
	}
}
