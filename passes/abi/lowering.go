package abi

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

// lowering is how one signature changes.
type lowering struct {
	result value
	args   []value

	next     convention.Signature
	funcType *ir.Type
	// isFragile says that the new signature looks like one that is still to be lowered.
	isFragile bool
}

// value is a result or an argument, and the way it travels.
type value struct {
	convention.Value
	convention.Passing
	first int // the place, among the new arguments, of the first that carries it
}

// doneMark is the attribute that keeps a second run away from a fragile signature.
const (
	doneMark       = "gopt-abi-lowered"
	quotedDoneMark = `"` + doneMark + `"`
)

// lower returns nil for a signature that stays as it is.
func (l *lowerer) lower(callingConv string, features convention.Features, s convention.Signature) (*lowering, error) {
	rules := l.rules(callingConv, features)
	if rules == nil {
		return nil, nil
	}
	for _, v := range s.Values() {
		if err := l.checkLayout(v.Type); err != nil {
			return nil, err
		}
		if v.Type.IsVector() && v.Type.Elem().Kind() == ir.TargetKind {
			return nil, fmt.Errorf("%v has no known size", v.Type)
		}
		key := laidOut{rules, v.Type}
		if !l.agreesWithC[key] && !convention.IsLaidOutAsInC(rules, l.layout, v.Type) {
			return nil, fmt.Errorf("on this target, C aligns the members of %v differently; spell its padding out",
				v.Type)
		}
		l.agreesWithC[key] = true
	}
	if err := convention.Check(rules, l.layout, s); err != nil {
		return nil, err
	}
	change := l.classify(rules, s)
	if !change.alters(s) {
		return nil, nil
	}
	change.isFragile = l.classify(rules, change.next).alters(change.next)
	return change, l.check(change)
}

// alters reports whether anything, even an attribute, differs from the signature that c was made from.
func (c *lowering) alters(s convention.Signature) bool {
	return c.movesValues() || c.next.Result != s.Result || !slices.Equal(c.next.Args, s.Args)
}

// check refuses a change that an attribute of the front end's can't survive, or that takes too much code.
func (l *lowerer) check(c *lowering) error {
	for _, v := range c.values() {
		switch align, _ := l.layout.ABIAlign(v.Type); {
		case !v.isDirect() && (v.Type == ir.X86AMX || align > ir.MaxAlign):
			return fmt.Errorf("%v can't be put on the stack", v.Type)
		case !v.isDirect() && v.Value.Attrs.Has("inreg"):
			return fmt.Errorf("inreg on %v is no part of the C convention", v.Type)
		case !v.isDirect() && l.countNarrow(v.Type) > maxNarrowMembers:
			return fmt.Errorf("%v has over %d members that don't fill their bytes; use i8 for i1",
				v.Type, maxNarrowMembers)
		case v.first > 1 && v.Value.Attrs.Has("sret"):
			return errors.New("sret would no longer be on the first or second parameter")
		}
	}
	return nil
}

func (l *lowerer) classify(rules convention.Convention, s convention.Signature) *lowering {
	result, args := rules.Classify(l.layout, s)
	change := &lowering{result: newValue(s.Result, result, true), next: s}
	next := &change.next
	next.Result, next.Args = convention.Value{Type: ir.Void}, nil
	switch carriers := l.carriers(change.result, true); result.Kind {
	case convention.Indirect:
		next.Args = carriers
	case convention.Ignored:
	default:
		next.Result = carriers[0]
	}
	next.Fixed = len(next.Args)
	for i, passing := range args {
		arg := newValue(s.Args[i], passing, false)
		if arg.Padding != nil {
			next.Args = append(next.Args, convention.Value{Type: arg.Padding})
		}
		arg.first = len(next.Args)
		change.args, next.Args = append(change.args, arg), append(next.Args, l.carriers(arg, false)...)
		if i < s.Fixed {
			next.Fixed = len(next.Args)
		}
	}
	params := make([]*ir.Type, next.Fixed)
	for i := range params {
		params[i] = next.Args[i].Type
	}
	change.funcType = ir.FuncOf(next.Result.Type, s.Variadic, params...)
	return change
}

// newValue takes a value that would be its own carrier to be Direct.
func newValue(v convention.Value, passing convention.Passing, isResult bool) value {
	if v.Type == ir.Void {
		passing = convention.Passing{}
	}
	if passing.Kind == convention.Coerced || passing.Kind == convention.Expanded {
		if carrier := resultType(passing); carrier == v.Type && (isResult || passing.Kind == convention.Coerced) {
			passing = convention.Passing{Attrs: passing.Attrs, Padding: passing.Padding}
		}
	}
	return value{Value: v, Passing: passing}
}

func resultType(passing convention.Passing) *ir.Type {
	if passing.Kind == convention.Coerced {
		return passing.Parts[0].Type
	}
	var fields []*ir.Type
	for _, part := range passing.Parts {
		fields = append(fields, part.Type)
	}
	return ir.StructOf(passing.IsPacked, fields...)
}

// carriers returns the arguments, or the one result, that stand for a value.
func (l *lowerer) carriers(v value, isResult bool) (carriers []convention.Value) {
	switch v.Kind {
	case convention.Direct:
		attrs := v.Value.Attrs
		if v.IsUnextended {
			attrs = attrs.Without("signext").Without("zeroext")
		}
		return []convention.Value{{Type: v.Type, Attrs: merged(attrs, v.Passing.Attrs)}}
	case convention.ByVal, convention.Indirect:
		var attrs []ir.Attr
		if v.Kind == convention.ByVal {
			attrs = []ir.Attr{{Name: "byval", Type: v.Type}}
		} else if isResult {
			attrs = []ir.Attr{{Name: "noalias"}, {Name: "sret", Type: v.Type}}
		}
		if attrs != nil {
			attrs = append(attrs, ir.Attr{Name: "align", Value: fmt.Sprint(l.pointerAlign(v))})
		}
		pointer := l.Module.Dialect.PointerTo(v.Type, v.AddrSpace)
		return []convention.Value{{Type: pointer, Attrs: ir.NewAttrSet(slices.Concat(v.Passing.Attrs, attrs)...)}}
	case convention.Ignored:
		return nil
	}
	attrs := ir.NewAttrSet(v.Passing.Attrs...)
	if isResult {
		return []convention.Value{{Type: resultType(v.Passing), Attrs: attrs}}
	}
	for _, part := range v.Parts {
		carriers = append(carriers, convention.Value{Type: part.Type, Attrs: attrs})
	}
	return carriers
}

func (l *lowerer) pointerAlign(v value) uint64 {
	if v.Align != 0 {
		return v.Align
	}
	align, _ := l.layout.ABIAlign(v.Type)
	return align
}

func (c *lowering) values() []value { return append([]value{c.result}, c.args...) }

// movesValues reports whether more than attributes change. It takes nil for no change.
func (c *lowering) movesValues() bool {
	isMoved := func(v value) bool { return !v.isDirect() || v.Padding != nil }
	return c != nil && (isMoved(c.result) || slices.ContainsFunc(c.args, isMoved))
}

func (v value) isDirect() bool { return v.Kind == convention.Direct }

func (v value) isInMemory() bool { return v.Kind == convention.ByVal || v.Kind == convention.Indirect }
