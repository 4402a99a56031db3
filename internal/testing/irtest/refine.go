// Package irtest tests passes on random input, by running it before and after. Whole programs come from package
// progen and run in package interp. Small functions are made here, and run on every input.
//
// Their interpreter follows the LangRef, and shares no code with the evaluator or the analyses. It knows integers of up
// to 6 bits, and vectors and aggregates of up to 4 of them. It knows no memory and no floats.
package irtest

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// ErrUnsupported says that a function is beyond the interpreter.
var ErrUnsupported = errors.New("the interpreter can't run this")

const (
	maxInputs = 1 << 16
	// stepsPerRun is for the original. The transformed function gets twice as many.
	stepsPerRun = 500
	// After so many steps on one input, no more choices of freeze are tried.
	stepsPerInputAfter, stepsPerInputBefore = 1000, 5000
)

// CheckRefines returns an error that shows an input on which after does something that before can't do. It tries
// every input, poison and undef included, and follows calls. A declared function sees its arguments, and may never
// return. Long runs are compared as far as they get, and so are the choices of freeze where there are very many.
func CheckRefines(before, after *ir.Function) error {
	inputs, err := inputsOf(before)
	if err != nil {
		return err
	}
	if before.ValueType != after.ValueType {
		return fmt.Errorf("the type %v became %v", before.ValueType, after.ValueType)
	}
	if err := errors.Join(checkTypes(before.Module), checkTypes(after.Module)); err != nil {
		return err
	}
	source, target := newMachine(before, stepsPerRun), newMachine(after, 2*stepsPerRun)
	for _, input := range inputs {
		source.start(input)
		target.start(input)
		mismatch := compareRuns(source, target)
		if err := errors.Join(source.err, target.err); err != nil {
			return err
		}
		if mismatch != nil {
			return fmt.Errorf("@%s on %v:\n%w", before.Name, input, mismatch)
		}
	}
	return nil
}

// compareRuns finds a run of source for each run of target.
func compareRuns(source, target *machine) error {
	var allowed []outcome
	for !target.exhausted && target.spent < stepsPerInputAfter {
		got := target.next()
		found := slices.ContainsFunc(allowed, got.refines)
		for !found {
			if source.exhausted {
				return fmt.Errorf("before: %v (run 1 of %d)\nafter:  %v", allowed[0], len(allowed), got)
			}
			if source.spent >= stepsPerInputBefore {
				return nil
			}
			allowed = append(allowed, source.next())
			found = got.refines(allowed[len(allowed)-1])
		}
	}
	return nil
}

// refines lets undefined behaviour excuse only what comes after it, since an earlier call might not have returned.
func (o outcome) refines(source outcome) bool {
	for i := range min(len(o.seen), len(source.seen)) {
		if o.seen[i].callee != source.seen[i].callee || !source.seen[i].value.allows(o.seen[i].value) {
			return false
		}
	}
	switch source.ending {
	case returned:
		return o.ending == returned && len(o.seen) == len(source.seen) && source.result.allows(o.result)
	case outOfSteps:
		return o.ending == outOfSteps || len(o.seen) >= len(source.seen)
	}
	return len(o.seen) >= len(source.seen)
}

// isBeyond reports whether the interpreter can't hold v.
func isBeyond(v ir.Value) bool {
	widths := laneWidths(v.Type())
	return len(widths) > maxLanes || slices.ContainsFunc(widths, func(w int) bool { return w == 0 || w > maxWidth })
}

// checkTypes lets wide constants pass where they are indices.
func checkTypes(m *ir.Module) error {
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			values := inst.Args
			switch inst.Op {
			case ir.OpCall:
				values = inst.CallArgs()
			case ir.OpExtractValue, ir.OpExtractElement, ir.OpInsertValue, ir.OpInsertElement, ir.OpShuffleVector:
				values = values[:1]
			}
			if isBeyond(inst) || slices.ContainsFunc(values, isBeyond) {
				return fmt.Errorf("%w: %s", ErrUnsupported, irtext.FormatInst(inst))
			}
		}
	}
	return nil
}

func inputsOf(f *ir.Function) ([][]value, error) {
	inputs := [][]value{make([]value, len(f.Params))}
	for p, param := range f.Params {
		if isBeyond(param) {
			return nil, fmt.Errorf("%w: a parameter of type %v", ErrUnsupported, param.Typ)
		}
		for _, w := range laneWidths(param.Typ) {
			lanes := inputLanes(w, param.Attrs.Has("noundef"))
			if len(inputs)*len(lanes) > maxInputs {
				return nil, fmt.Errorf("%w: more than %d inputs", ErrUnsupported, maxInputs)
			}
			var longer [][]value
			for _, input := range inputs {
				for _, l := range lanes {
					longer = append(longer, slices.Clone(input))
					longer[len(longer)-1][p].push(l)
				}
			}
			inputs = longer
		}
	}
	return inputs, nil
}

func inputLanes(w int, noundef bool) (lanes []lane) {
	for n := range 1 << w {
		lanes = append(lanes, only(n))
	}
	if noundef {
		return lanes
	}
	if w > 1 {
		// With one undef bit, a comparison can be defined although two uses of its operand differ.
		lanes = append(lanes, only(0)|only(1), only(1)|only(1|1<<(w-1)))
	}
	return append(lanes, undef(w), poison)
}
