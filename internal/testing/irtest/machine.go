package irtest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

type ending string

const (
	running            ending = ""
	returned           ending = "return"
	undefinedBehaviour ending = "undefined behaviour"
	outOfSteps         ending = "still running"
	unsupported        ending = "unsupported"
)

// observation is an argument that a declared function was given. A call without arguments makes an empty one.
type observation struct {
	callee string
	value  value
}

// outcome is all that a run shows to the world.
type outcome struct {
	seen   []observation
	ending ending
	result value
}

func (o outcome) String() string {
	var text strings.Builder
	for _, seen := range o.seen {
		fmt.Fprintf(&text, "%s(%v), ", seen.callee, seen.value)
	}
	if o.ending == returned {
		return fmt.Sprint(text.String(), "return ", o.result)
	}
	return text.String() + string(o.ending)
}

// machine runs a function on one input, once for each way in which its freeze instructions can choose.
type machine struct {
	entry     *ir.Function
	input     []value
	stepLimit int // of one run
	constants map[ir.Constant]value
	err       error

	spent int // steps, in all runs on this input
	// choices holds the numbers that each freeze so far has yet to try. The current run takes the least.
	choices   []lane
	exhausted bool

	outcome
	steps, chosen int
}

func newMachine(entry *ir.Function, stepLimit int) *machine {
	return &machine{entry: entry, stepLimit: stepLimit, constants: map[ir.Constant]value{}}
}

func (m *machine) start(input []value) {
	m.input, m.spent, m.choices, m.exhausted = input, 0, m.choices[:0], false
}

// next makes a run with choices that no run since start has made.
func (m *machine) next() outcome {
	m.outcome, m.steps, m.chosen = outcome{}, 0, 0
	m.result = m.run(m.entry, m.input)
	m.stop(returned)
	m.spent += m.steps
	for len(m.choices) > 0 {
		last := &m.choices[len(m.choices)-1]
		if *last &= *last - 1; *last != 0 {
			break
		}
		m.choices = m.choices[:len(m.choices)-1]
	}
	m.exhausted = len(m.choices) == 0
	return m.outcome
}

func (m *machine) choose(among lane) lane {
	if among.isDefined() {
		return among
	}
	if m.chosen == len(m.choices) {
		m.choices = append(m.choices, among)
	}
	m.chosen++
	return only(m.choices[m.chosen-1].least())
}

// stop ends the run, unless it has ended. It returns a value for its caller to return.
func (m *machine) stop(why ending) value {
	if m.ending == running {
		m.ending = why
	}
	return value{}
}

func (m *machine) refuse(what string) value {
	m.err = fmt.Errorf("%w: %s", ErrUnsupported, what)
	return m.stop(unsupported)
}

func (m *machine) read(locals []value, v ir.Value) value {
	if id := ir.LocalID(v); id >= 0 {
		return locals[id]
	}
	c, ok := v.(ir.Constant)
	if !ok {
		return m.refuse(irtext.FormatValue(v))
	}
	known, ok := m.constants[c]
	if !ok {
		if known, ok = constantValue(c); !ok {
			return m.refuse(irtext.FormatValue(v))
		}
		m.constants[c] = known
	}
	return known
}

func (m *machine) run(f *ir.Function, input []value) value {
	locals := make([]value, f.NumIDs())
	for i, param := range f.Params {
		locals[param.ID] = m.promise(param.Attrs, input[i])
	}
	var args []value
	for block := f.Blocks[0]; ; {
		for _, inst := range block.Insts[len(block.Phis()):] {
			operands := inst.Args
			if inst.Op == ir.OpCall {
				operands = inst.CallArgs()
			}
			args = args[:0]
			for _, operand := range operands {
				args = append(args, m.read(locals, operand))
			}
			if m.steps++; m.steps > m.stepLimit {
				m.stop(outOfSteps)
			}
			switch {
			case m.ending != running, inst.Op == ir.OpRet && len(args) == 0:
				return value{}
			case inst.Op == ir.OpRet:
				return m.promise(f.ResultAttrs, args[0])
			case inst.Op.IsTerminator():
				if next := m.successor(inst, args); next != nil {
					m.enter(locals, block, next)
					block = next
				}
			default:
				locals[inst.ID] = m.compute(inst, args)
			}
		}
	}
}

// successor returns nil if the run ends here.
func (m *machine) successor(inst *ir.Inst, args []value) *ir.Block {
	switch {
	case inst.Op == ir.OpUnreachable, len(args) > 0 && !args[0].lanes[0].isDefined():
		m.stop(undefinedBehaviour)
	case inst.Op == ir.OpSwitch:
		return inst.Blocks[1+slices.Index(args[1:], args[0])]
	case inst.Op != ir.OpBr:
		m.refuse(irtext.FormatInst(inst))
	case len(args) > 0 && args[0].lanes[0] == truth(false):
		return inst.Blocks[1]
	default:
		return inst.Blocks[0]
	}
	return nil
}

// enter sets the phis of a block, all at the same time.
func (m *machine) enter(locals []value, from, to *ir.Block) {
	incoming := make([]value, 0, 4)
	for _, phi := range to.Phis() {
		incoming = append(incoming, m.read(locals, phi.Args[slices.Index(phi.Blocks, from)]))
	}
	for i, phi := range to.Phis() {
		locals[phi.ID] = incoming[i]
	}
}

// call takes a declared function to look at its arguments, and to have no result.
func (m *machine) call(call *ir.Inst, args []value) (result value) {
	callee := call.CalledFunc()
	for i, attrs := range call.Call.ArgAttrs {
		args[i] = m.promise(attrs, args[i])
	}
	switch name, isIntrinsic := strings.CutPrefix(callee.Name, "llvm."); {
	case m.ending != running:
	case isIntrinsic:
		result = m.intrinsic(call, name, args)
	case !callee.IsDeclaration():
		result = m.run(callee, args)
	case call.Typ != ir.Void || len(args) != len(callee.Params):
		m.refuse(irtext.FormatInst(call))
	default:
		m.observe(callee, args)
	}
	return m.promise(call.Call.ResultAttrs, result)
}

func (m *machine) observe(callee *ir.Function, args []value) {
	for i, param := range callee.Params {
		args[i] = m.promise(param.Attrs, args[i])
	}
	if m.ending != running {
		return
	}
	if len(args) == 0 {
		args = []value{{}}
	}
	for _, arg := range args {
		m.seen = append(m.seen, observation{callee.Name, arg})
	}
}

// promise applies the attributes range and noundef.
func (m *machine) promise(attrs *ir.AttrSet, v value) value {
	if attrs == nil {
		return v
	}
	if attr, ok := attrs.Get("range"); ok {
		allowed, ok := rangeSet(attr.Value)
		if !ok {
			return m.refuse(attrs.String())
		}
		for i, l := range v.all() {
			v.lanes[i] = poisonIf(l&^allowed != 0, l)
		}
	}
	if attrs.Has("noundef") && slices.ContainsFunc(v.all(), func(l lane) bool { return !l.isDefined() }) {
		m.stop(undefinedBehaviour)
	}
	return v
}

// rangeSet returns the numbers in a range such as "i4 -2, 3".
func rangeSet(text string) (set lane, ok bool) {
	var numbers []int
	for word := range strings.FieldsSeq(text) {
		if n, err := strconv.Atoi(strings.Trim(word, "i,")); err == nil {
			numbers = append(numbers, n)
		}
	}
	if len(numbers) != 3 {
		return 0, false
	}
	w, lo, hi := width(numbers[0]), numbers[1], numbers[2]
	for n := lo; w.wrap(n) != w.wrap(hi); n++ {
		set |= w.wrap(n)
	}
	return set, true
}
