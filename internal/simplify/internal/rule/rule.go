// Package rule reads the table of rewrite rules, whose notation is described at the top of rules.txt. The generator
// and the provers all work from what it returns.
package rule

import (
	"iter"
	"slices"

	"github.com/gopt/gopt/ir"
)

// Rule says that Result refines Pattern wherever Condition holds.
type Rule struct {
	Name            string
	Pattern, Result *Term
	Condition       *Term // nil if there is none
	// ProvedTo is the greatest width at which z3 finishes, or 0 if it does at all of them.
	ProvedTo int
	// SameTypes pairs terms of the pattern whose types only the result or the condition needs to be equal.
	SameTypes [][2]*Term
}

// Kind is what a term is.
type Kind uint8

// The kinds of term.
const (
	Variable    Kind = iota // any value
	Constant                // any integer constant, or a splat of one
	Literal                 // a number, or smallest or largest as signed
	Undef                   // undef itself
	Instruction             // Op, or a call to Intrinsic
	Reference               // the instruction that as(name, ...) matched
	Function                // what no instruction computes, such as bits(x) and the connectives of conditions
)

// Term is a node of a pattern, a result or a condition.
type Term struct {
	Kind      Kind
	Name      string // as it is written
	Op        ir.Opcode
	Intrinsic ir.Intrinsic
	Pred      Predicate
	Args      []*Term
	Number    float64 // of a literal
	// Flags are required in a pattern and set in a result. One of Carried is set in a result if every instruction of
	// the pattern that carries it has it.
	Flags, Carried ir.Flags
	Once           bool  // the instruction must have one use
	IsShared       bool  // a Reference stands for it
	Target         *Term // of a Reference, and what bits or a cast takes its type from
	typ            *Type
}

// Predicate is a fixed predicate, or a function of the rule's variable P.
type Predicate struct {
	Fixed ir.Predicate
	OfP   string // "P", "swapped", "inverse" or "unsigned"; empty if it is fixed
}

// Given returns the predicate for one value of P.
func (p Predicate) Given(variable ir.Predicate) ir.Predicate {
	switch p.OfP {
	case "":
		return p.Fixed
	case "swapped":
		return variable.Swapped()
	case "inverse":
		return variable.Inverse()
	case "unsigned":
		if variable.IsSigned() {
			return variable - ir.SGT + ir.UGT
		}
	}
	return variable
}

// All yields t and the terms inside it, parents first. It doesn't follow a [Reference].
func (t *Term) All() iter.Seq[*Term] { return func(yield func(*Term) bool) { t.walk(yield) } }

func (t *Term) walk(yield func(*Term) bool) bool {
	return t == nil || yield(t) && !slices.ContainsFunc(t.Args, func(arg *Term) bool { return !arg.walk(yield) })
}

// Has reports whether any of [Term.All] passes a test.
func (t *Term) Has(test func(*Term) bool) bool {
	return !t.walk(func(part *Term) bool { return !test(part) })
}

// IsConstant reports whether t is computed when the rule is applied. Such arithmetic is total, as in SMT-LIB: too
// large a shift gives 0 or the sign, x udiv 0 is -1, and x urem 0 is x.
func (t *Term) IsConstant() bool {
	return !t.Has(func(part *Term) bool { return part.Kind == Variable || part.Kind == Reference || part.Kind == Undef })
}

// All yields the terms of the pattern, the result and the condition.
func (r *Rule) All() iter.Seq[*Term] {
	return func(yield func(*Term) bool) {
		_ = r.Pattern.walk(yield) && r.Result.walk(yield) && r.Condition.walk(yield)
	}
}

// Creates reports whether the result needs a new instruction.
func (r *Rule) Creates() bool { return r.Result.Kind == Instruction && !r.Result.IsConstant() }
