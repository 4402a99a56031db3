// Package interp runs whole modules, to check on sampled inputs that one refines another.
//
// It follows the LangRef, and shares no code with the evaluator or the analyses. It knows integers of up to 128 bits,
// float, double, 64-bit pointers with provenance, vectors and aggregates, memory, calls and exceptions. A broken
// promise, whether a flag, an attribute or metadata, gives poison or undefined behaviour.
//
// Where the LangRef allows many results, the original is given all of them or more, and the transformed module one.
// So an alarm is a real fault, unless the program shows the world an object's address as a number.
package interp

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// ErrUnsupported says that a module is beyond the interpreter.
var ErrUnsupported = errors.New("the interpreter can't run this")

const (
	// stepsPerRun is for the original. The transformed module gets slack times as many.
	stepsPerRun, slack = 20000, 10
	// rounds is how often a run calls each public function. The second round shows what the first left behind.
	rounds = 2
)

// Tally counts the original's runs. Those that finish, exit or provably loop for ever are compared in full.
type Tally struct{ Finished, NeverReturned, Undefined, TooLong int }

// Runs returns the number of all runs.
func (t Tally) Runs() int { return t.Finished + t.NeverReturned + t.Undefined + t.TooLong }

func (t *Tally) count(e ending) {
	switch e {
	case finished:
		t.Finished++
	case undefinedBehaviour:
		t.Undefined++
	case outOfSteps:
		t.TooLong++
	default:
		t.NeverReturned++
	}
}

// CheckRefines returns an error if, in one of so many runs, after does something that before can't do. A run calls
// each function that the module must export, with made-up arguments: a pointer has at least 48 bytes, aligned to 8.
// It compares results, calls to declared functions, volatile accesses, and the memory that each of them can see.
// The inputs follow from before's source_filename, so they stay while a program is cut down. The runs go in tally.
func CheckRefines(before, after *ir.Module, runs int, tally *Tally) error {
	source, err := newProgram(before)
	if err != nil {
		return err
	}
	target, err := newProgram(after)
	if err != nil {
		return err
	}
	for run := range uint64(runs) {
		w := world{original: before, seed: hashText(before.SourceFilename) + run, trace: &trace{}}
		if err := compareRuns(source, target, w, tally); err != nil {
			return err
		}
	}
	return nil
}

func compareRuns(source, target *program, w world, tally *Tally) error {
	original := &machine{program: source, world: w, isOriginal: true, stepsLeft: stepsPerRun}
	want, _ := original.runAll()
	if want.ending == unsupported {
		return fmt.Errorf("%w: %s", ErrUnsupported, want.reason)
	}
	tally.count(want.ending)
	t := w.trace
	if t.ending = want.ending; t.isCutShort() {
		for len(t.events) > 0 && t.events[len(t.events)-1].continues {
			t.events = t.events[:len(t.events)-1]
		}
		if len(t.events) == 0 {
			return nil
		}
	}
	m := &machine{program: target, world: w, stepsLeft: slack * (stepsPerRun - original.stepsLeft + 100)}
	got, call := m.runAll()
	switch isEndless := want.ending == diverged && got.ending == outOfSteps; {
	case got.ending == unsupported:
		return fmt.Errorf("%w: %s", ErrUnsupported, got.reason)
	case got.ending == excused, (got.ending == want.ending || isEndless) && !t.isCutShort() && m.events == len(t.events):
		return nil
	case got.reason == "":
		got.reason = fmt.Sprintf("the original %s after %d events, not %d", want.ending, len(t.events), m.events)
	}
	place := ""
	if m.current != nil {
		place = fmt.Sprintf("\nin %s at: %s", m.current.Parent.Parent.Ref(), strings.TrimSpace(irtext.FormatInst(m.current)))
	}
	return fmt.Errorf("%s %s: %s%s", call, got.ending, got.reason, place)
}

// runAll makes one run. It returns how that ended, and the last call from outside.
func (m *machine) runAll() (end halt, call string) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case halt:
			end = r
		default:
			panic(r)
		}
	}()
	m.globals = map[string]*object{}
	m.choices.Seed(m.seed, 0)
	for _, v := range m.original.Vars {
		if !isPublic(v) {
			continue
		}
		if i := slices.IndexFunc(m.module.Vars, func(own *ir.Variable) bool { return own.Name == v.Name }); i >= 0 {
			v = m.module.Vars[i]
		} else if v.Init != nil && isExported(v) {
			mismatch("%s is gone", v.Ref())
		}
		m.share(m.global(v))
	}
	dice := m.diceFor(hashText("arguments"))
	for range rounds {
		for _, f := range slices.Backward(m.original.Funcs) {
			if f.IsDeclaration() || !isExported(f) {
				continue
			}
			own, args := m.module.Func(f.Name), m.arguments(f, dice)
			if call = fmt.Sprint(f.Ref(), args); own == nil || own.ValueType != f.ValueType || !isExported(own) {
				mismatch("it is gone, or has another type or linkage")
			}
			result, unwinds := m.call(own, nil, &ir.CallSite{}, args)
			what := "the return"
			if unwinds {
				what = "the unwinding"
			}
			m.checkStores(m.observe(what, result, true, false))
		}
	}
	return halt{ending: finished}, call
}

func isExported(g ir.Global) bool {
	return g.Sym().Linkage == ir.External || g.Sym().Linkage == ir.WeakODR
}
