package prove

import (
	"errors"
	"fmt"
	"math/bits"

	"github.com/gopt/gopt/internal/simplify/internal/rule"
	"github.com/gopt/gopt/ir"
)

// Outcome is all that a term may do. Each use of undef chooses anew, so a term's outcome follows from its operands'.
type Outcome struct {
	Values        uint64 // a bit for each number
	Poison, Traps bool
}

func only(v uint64) Outcome     { return Outcome{Values: 1 << v} }
func anything(w int) Outcome    { return Outcome{Values: ^uint64(0) >> (64 - 1<<w)} }
func (o Outcome) first() uint64 { return uint64(bits.TrailingZeros64(o.Values)) }

func (o *Outcome) add(other Outcome) {
	o.Values, o.Poison, o.Traps = o.Values|other.Values, o.Poison || other.Poison, o.Traps || other.Traps
}

func (o Outcome) String() string {
	switch {
	case o.Traps:
		return "undefined behaviour"
	case o.Poison:
		return "poison"
	case bits.OnesCount64(o.Values) == 1:
		return fmt.Sprint(o.first())
	}
	return fmt.Sprintf("any of the set %#b", o.Values)
}

// Every instance of up to alwaysWidth bits is tried, and a wider one if its inputs have up to maxInputBits in all.
const alwaysWidth, maxInputBits = 3, 10

// Exhaustively tries a rule on all inputs, poison and undef included, with integers of up to 5 bits and floats of 6.
func Exhaustively(r *rule.Rule) error {
	applies := false
	for in := range Instances(r, []int{1, 2, 3, 4, 5}, []int{floatWidth}) {
		total, widest := 0, 0
		for _, t := range in.Inputs() {
			if total += in.Width(t); !t.Type().IsFloat {
				widest = max(widest, in.Width(t))
			}
		}
		if widest > alwaysWidth && total > maxInputBits {
			continue
		}
		var err error
		in.EachInput(func(run *Run) bool {
			before, after := run.Eval(r.Pattern), run.Eval(r.Result)
			applies = applies || before.Values != 0
			if !before.Traps && (after.Traps || !before.Poison && (after.Poison || after.Values&^before.Values != 0)) {
				err = fmt.Errorf("%v: with %v the pattern gives %v, and the result %v", in, run, before, after)
			}
			return err == nil
		})
		if err != nil {
			return err
		}
	}
	if !applies {
		return errors.New(r.Name + ": no input meets the condition")
	}
	return nil
}

// Run is an instance with a value for each input.
type Run struct {
	*Instance
	inputs   []*rule.Term
	given    ['z' + 1]Outcome // by name
	poisoned bool             // the instructions that the result shares have further flags, which made them poison
	nodes    map[*rule.Term]*node
}

// node is a term with what evaluating it would otherwise look up again and again.
type node struct {
	*rule.Term
	args         []*node
	target       *node
	width        int
	isArithmetic bool // it is constant, and so total
}

func (run *Run) node(t *rule.Term) *node {
	n := run.nodes[t]
	if n == nil && t != nil {
		n = &node{Term: t, target: run.node(t.Target), width: run.Width(t), isArithmetic: t.IsConstant()}
		for _, arg := range t.Args {
			n.args = append(n.args, run.node(arg))
		}
		run.nodes[t] = n
	}
	return n
}

func (run *Run) String() (text string) {
	for _, t := range run.inputs {
		text += fmt.Sprintf("%s = %v; ", t.Name, run.given[t.Name[0]])
	}
	return text
}

// EachInput calls visit for each input that meets the condition, until it returns false.
func (in *Instance) EachInput(visit func(*Run) bool) {
	run := &Run{Instance: in, inputs: in.Inputs(), nodes: map[*rule.Term]*node{}}
	condition, shares := run.node(in.Condition), in.Pattern.Has(func(t *rule.Term) bool { return t.IsShared })
	choices := make([][]Outcome, len(run.inputs))
	for i, t := range run.inputs {
		all := run.undef(run.node(t))
		for left := all; left.Values != 0; left.Values &= left.Values - 1 {
			choices[i] = append(choices[i], only(left.first()))
		}
		if t.Kind == rule.Variable {
			choices[i] = append(choices[i], Outcome{Poison: true}, all)
		}
	}
	var choose func(i int) bool
	choose = func(i int) bool {
		if i == len(choices) {
			return condition != nil && !run.holds(condition) || visit(run)
		}
		for _, run.given[run.inputs[i].Name[0]] = range choices[i] {
			if !choose(i + 1) {
				return false
			}
		}
		return true
	}
	if choose(0) && shares {
		run.poisoned = true
		choose(0)
	}
}

func (run *Run) undef(n *node) Outcome {
	if n.Type().IsFloat {
		return anyFloat
	}
	return anything(n.width)
}

// holds evaluates a condition. What is known of a value says nothing of whether it is poison.
func (run *Run) holds(n *node) bool {
	switch n.Name {
	case "&&":
		return run.holds(n.args[0]) && run.holds(n.args[1])
	case "||":
		return run.holds(n.args[0]) || run.holds(n.args[1])
	case "!":
		return !n.args[0].isArithmetic || !run.holds(n.args[0])
	case "isSigned", "isUnsigned", "isEquality":
		return run.holdsOfP(n.Term)
	case "native":
		return true
	case "defined":
		o := run.eval(n.args[0])
		return !o.Poison && bits.OnesCount64(o.Values) == 1
	case "fits":
		op := n.args[0]
		return !run.combine(op, op.Flags, false).Poison || run.combine(op, 0, false).Poison
	}
	return run.eval(n).Values&only(0).Values == 0
}

// Eval returns the outcome of a term of the pattern or the result.
func (run *Run) Eval(t *rule.Term) Outcome { return run.eval(run.node(t)) }

func (run *Run) eval(n *node) Outcome {
	switch {
	case n.Kind == rule.Variable, n.Kind == rule.Constant:
		return run.given[n.Name[0]]
	case n.Kind == rule.Reference:
		return run.eval(n.target)
	case n.Kind == rule.Undef:
		return run.undef(n)
	case n.Kind == rule.Literal && n.Type().IsFloat:
		return only(encode(n.Number))
	case n.Kind == rule.Literal:
		return only(run.Literal(n.Term))
	case n.Kind == rule.Function && n.Name == "bits":
		return only(uint64(n.target.width) % (1 << n.width))
	case n.IsShared && run.poisoned:
		return Outcome{Poison: true}
	}
	return run.combine(n, run.Flags(n.Term), n.isArithmetic)
}

// combine applies an operation to every choice of its operands.
func (run *Run) combine(n *node, flags ir.Flags, isTotal bool) (result Outcome) {
	operands := [3]Outcome{only(0), only(0), only(0)}
	for i, arg := range n.args {
		operands[i] = run.eval(arg)
		result.Traps = result.Traps || operands[i].Traps
		result.Poison = result.Poison || operands[i].Poison && (i == 0 || n.Op != ir.OpSelect)
	}
	x, y, z := operands[0], operands[1], operands[2]
	if n.Op == ir.OpSelect {
		for condition, arm := range []Outcome{z, y} {
			if x.Values>>condition&1 != 0 {
				result.add(arm)
			}
		}
		return result
	}
	if n.Op.IsDivision() {
		result.Traps = result.Traps || y.Poison
		if x.Poison { // which may be the dividend that overflows
			for divisors := y; divisors.Values != 0; divisors.Values &= divisors.Values - 1 {
				result.Traps = result.Traps || run.integer(n, 0, false, 1<<(n.width-1), divisors.first(), 0).Traps
			}
		}
	}
	isFloat := n.args[0].Type().IsFloat
	for ; x.Values != 0; x.Values &= x.Values - 1 {
		for y := y; y.Values != 0; y.Values &= y.Values - 1 {
			for z := z; z.Values != 0; z.Values &= z.Values - 1 {
				if isFloat {
					result.add(run.float(n, flags, x.first(), y.first()))
				} else {
					result.add(run.integer(n, flags, isTotal, x.first(), y.first(), z.first()))
				}
			}
		}
	}
	return result
}
