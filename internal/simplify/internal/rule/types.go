package rule

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// Type is a class of terms that have one type.
type Type struct {
	IsBool, IsFloat bool
	// Witness is a term of the pattern that has the type. Only i1 may lack one.
	Witness *Term
	merged  *Type
}

// Type returns the class of t.
func (t *Term) Type() *Type {
	if t.typ == nil {
		t.typ = new(Type)
	}
	for t.typ.merged != nil {
		t.typ = t.typ.merged
	}
	return t.typ
}

// Types returns the classes of the rule's terms.
func (r *Rule) Types() (types []*Type) {
	for t := range r.All() {
		if !slices.Contains(types, t.Type()) {
			types = append(types, t.Type())
		}
	}
	return types
}

func (r *Rule) inferTypes() error {
	if r.Pattern.Kind != Instruction {
		return errors.New("the pattern is no instruction")
	}
	for t := range r.Pattern.All() {
		r.constrain(t)
	}
	for t := range r.Pattern.All() {
		if t.Type().Witness == nil {
			t.Type().Witness = t
		}
	}
	r.unify(r.Pattern, r.Result)
	for _, part := range []*Term{r.Result, r.Condition} {
		for t := range part.All() {
			r.constrain(t)
		}
	}
	for t := range r.All() {
		if class := t.Type(); class.IsBool && class.IsFloat || class.Witness == nil && !class.IsBool {
			return fmt.Errorf("the type of %s is unclear", t.Name)
		}
	}
	return nil
}

func (r *Rule) unify(first *Term, others ...*Term) {
	for _, other := range others {
		a, b := first.Type(), other.Type()
		if a == b {
			continue
		}
		if a.Witness == nil {
			a.Witness = b.Witness
		} else if b.Witness != nil {
			r.SameTypes = append(r.SameTypes, [2]*Term{a.Witness, b.Witness})
		}
		a.IsBool, a.IsFloat, b.merged = a.IsBool || b.IsBool, a.IsFloat || b.IsFloat, a
	}
}

func (r *Rule) constrain(t *Term) {
	if t.Target != nil && t.Target.Target != nil { // the name that a cast or bits is given
		r.unify(t.Target, t.Target.Target)
	}
	if t.Target != nil && t.Kind != Function {
		r.unify(t, t.Target)
	}
	switch {
	case t.Kind == Variable && strings.ContainsAny(t.Name, "bcd"), t.Name == "true", t.Name == "false":
		t.Type().IsBool = true
	case t.Kind == Function && t.Name != "bits" && t.Name != "log2":
		t.Type().IsBool = true
	case len(t.Args) == 0, t.Op.IsCast():
	case t.Op == ir.OpICmp, t.Op == ir.OpFCmp:
		r.unify(t.Args[0], t.Args[1])
		t.Type().IsBool, t.Args[0].Type().IsFloat = true, t.Op == ir.OpFCmp
	case t.Intrinsic == ir.IntrSCmp, t.Intrinsic == ir.IntrUCmp:
		r.unify(t.Args[0], t.Args[1])
	case t.Op == ir.OpSelect:
		r.unify(t, t.Args[1:]...)
		t.Args[0].Type().IsBool = true
	case t.Intrinsic == ir.IntrAbs:
		r.unify(t, t.Args[0])
		t.Args[1].Type().IsBool = true
	default:
		r.unify(t, t.Args...)
		t.Type().IsFloat = t.Op == ir.OpFNeg || t.Intrinsic == ir.IntrFAbs || t.Op.IsBinary() && !t.Op.IsIntBinary()
	}
}
