// Package prove checks that the result of a rule refines its pattern: [Exhaustively] by trying every input at small
// widths, and [Queries] by asking an SMT solver at real ones. The two share no arithmetic with each other, or with the
// matcher.
package prove

import (
	"fmt"
	"iter"
	"maps"

	"github.com/gopt/gopt/internal/simplify/internal/rule"
	"github.com/gopt/gopt/ir"
)

// Instance is a rule with its widths, its predicate and the flags that it carries all chosen.
type Instance struct {
	*rule.Rule
	widths  map[*rule.Type]int
	P       ir.Predicate
	Carried ir.Flags
}

// Width returns the bits of a term.
func (in *Instance) Width(t *rule.Term) int { return in.widths[t.Type()] }

// Flags returns the flags of an instruction.
func (in *Instance) Flags(t *rule.Term) ir.Flags { return t.Flags | t.Carried&in.Carried }

// Inputs returns the variables and named constants.
func (in *Instance) Inputs() (inputs []*rule.Term) {
	for t := range in.Pattern.All() {
		if (t.Kind == rule.Variable || t.Kind == rule.Constant) && t.Target == nil {
			inputs = append(inputs, t)
		}
	}
	return inputs
}

func (in *Instance) String() string {
	text := fmt.Sprintf("%s, giving %d bits", in.Name, in.Width(in.Pattern))
	for _, t := range in.Inputs() {
		text += fmt.Sprintf(", %s of %d", t.Name, in.Width(t))
	}
	return fmt.Sprintf("%s, P %v, carrying [%v]", text, in.P, in.Carried)
}

// Instances yields the instances whose integers and floats have some of these widths.
func Instances(r *rule.Rule, intWidths, floatWidths []int) iter.Seq[*Instance] {
	choices := []map[*rule.Type]int{{}}
	for _, class := range r.Types() {
		widths := intWidths
		if class.IsBool {
			widths = []int{1}
		} else if class.IsFloat {
			widths = floatWidths
		}
		var longer []map[*rule.Type]int
		for _, choice := range choices {
			for _, choice[class] = range widths {
				longer = append(longer, maps.Clone(choice))
			}
		}
		choices = longer
	}
	first, last, carried := variations(r)
	return func(yield func(*Instance) bool) {
		for _, widths := range choices {
			for p := first; p <= last; p++ {
				for flags := carried; ; flags = (flags - 1) & carried { // each subset
					if in := (&Instance{r, widths, p, flags}); in.isWellTyped() && !yield(in) {
						return
					}
					if flags == 0 {
						break
					}
				}
			}
		}
	}
}

// variations returns the range of P, and the carried flags that say something of values. The other fast-math flags
// permit rewrites, and no rule relies on them.
func variations(r *rule.Rule) (first, last ir.Predicate, carried ir.Flags) {
	for t := range r.Pattern.All() {
		carried |= t.Carried &^ (ir.Reassoc | ir.ARcp | ir.Contract | ir.AFn)
		if t.Pred.OfP != "" && t.Op == ir.OpICmp {
			first, last = ir.EQ, ir.SLE
		} else if t.Pred.OfP != "" {
			first, last = ir.FloatFalse, ir.FloatTrue
		}
	}
	return first, last, carried
}

func (in *Instance) isWellTyped() bool {
	for t := range in.All() {
		switch {
		case t.IsConstant():
		case t.Op == ir.OpTrunc && in.Width(t) >= in.Width(t.Args[0]),
			(t.Op == ir.OpZExt || t.Op == ir.OpSExt) && in.Width(t) <= in.Width(t.Args[0]),
			(t.Intrinsic == ir.IntrSCmp || t.Intrinsic == ir.IntrUCmp) && in.Width(t) < 2:
			return false
		}
	}
	return true
}

// holdsOfP evaluates isSigned, isUnsigned or isEquality.
func (in *Instance) holdsOfP(t *rule.Term) bool {
	switch p := t.Pred.Given(in.P); {
	case p.IsSigned():
		return t.Name == "isSigned"
	case p >= ir.UGT:
		return t.Name == "isUnsigned"
	}
	return t.Name == "isEquality"
}

// Literal returns the bits of an integer literal.
func (in *Instance) Literal(t *rule.Term) uint64 {
	mask := ^uint64(0) >> (64 - in.Width(t))
	switch t.Name {
	case "smallest":
		return mask>>1 + 1
	case "largest":
		return mask >> 1
	}
	return uint64(int64(t.Number)) & mask
}
