package verify

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// attrSummary is what is left to check of a list of attributes at each use, once the list itself has passed.
type attrSummary struct {
	passed    place
	types     typeClass // that all of the attributes apply to
	bits      attrBits
	rangeBits int32 // the width that range names, or 0
	allocates bool  // it has allocsize
}

// summarize checks attrs for a place. Modules share a few lists among many calls, so it remembers them.
func (v *verifier) summarize(attrs *ir.AttrSet, where place) (attrSummary, error) {
	known := v.attrs[attrs]
	if known.passed&where != 0 {
		return known, nil
	}
	return v.summarizeAnew(attrs, where, known)
}

func (v *verifier) summarizeAnew(attrs *ir.AttrSet, where place, known attrSummary) (attrSummary, error) {
	s := attrSummary{passed: known.passed | where, types: anyType}
	for a := range attrs.All() {
		if err := v.checkAttr(a, where); err != nil {
			return s, err
		}
		rule, isKnown := attrRules[a.Name]
		if a.Quoted || !isKnown {
			continue
		}
		s.types &= rule.types
		if i := slices.Index(attrBitNames, a.Name); i >= 0 {
			s.bits |= 1 << i
		}
		s.allocates = s.allocates || a.Name == "allocsize"
		if a.Name == "range" {
			typeName, _, _ := strings.Cut(a.Value, " ")
			s.rangeBits = int32(ir.Attr{Value: strings.TrimPrefix(typeName, "i")}.Uint())
		}
	}
	if err := checkAttrConflicts(attrs, where); err != nil {
		return s, err
	}
	v.attrs[attrs] = s
	return s, nil
}

func (v *verifier) checkAttr(a ir.Attr, where place) error {
	if a.Quoted {
		if where == onFunction && !isValidSetting(a) {
			return fmt.Errorf("the attribute %q can't have the value %q", a.Name, a.Value)
		}
		return nil
	}
	if rule, isKnown := attrRules[a.Name]; isKnown && rule.places&where == 0 {
		return fmt.Errorf("the attribute %s doesn't apply to %s", a.Name, where)
	}
	if _, hasPointee := feature.TypedAttribute(a.Name); hasPointee && a.Type == nil && !v.module.Dialect.TypedPointers {
		return fmt.Errorf("with opaque pointers, %s needs a type", a.Name)
	}
	switch a.Name {
	case "align", "alignstack":
		if n := a.Uint(); n&(n-1) != 0 || n > ir.MaxAlign {
			return fmt.Errorf("%s needs a power of two up to 2^32, not %d", a.Name, n)
		}
	case "byval", "byref", "inalloca", "preallocated":
		if where == onParam && a.Type != nil && !v.layout.Shape(a.Type).IsSized {
			return fmt.Errorf("%s needs a type with a size, not %s", a.Name, a.Type)
		}
	case "vscale_range":
		if least, most, ok := numberPair(a.Value); ok && (least == 0 || most != 0 && most < least) {
			return fmt.Errorf("vscale_range(%s) needs a minimum from 1 up to its maximum", a.Value)
		}
	}
	return v.checkTypeListed(a.Type)
}

// numberPair reads "1, 2", and "1" as "1, 1".
func numberPair(text string) (first, second uint64, ok bool) {
	a, b, isPair := strings.Cut(text, ",")
	if !isPair {
		b = a
	}
	first, errA := strconv.ParseUint(strings.TrimSpace(a), 10, 64)
	second, errB := strconv.ParseUint(strings.TrimSpace(b), 10, 64)
	return first, second, errA == nil && errB == nil
}

func isValidSetting(a ir.Attr) bool {
	switch a.Name {
	case "frame-pointer":
		return slices.Contains([]string{"all", "non-leaf", "non-leaf-no-reserve", "none", "reserved"}, a.Value)
	case "patchable-function-entry", "patchable-function-prefix", "warn-stack-size":
		_, err := strconv.ParseUint(a.Value, 10, 32)
		return err == nil
	case "less-precise-fpmad", "no-infs-fp-math", "no-inline-line-tables", "no-jump-tables", "no-nans-fp-math",
		"no-signed-zeros-fp-math", "profile-sample-accurate", "use-sample-profile":
		return a.Value == "" || a.Value == "true" || a.Value == "false"
	}
	return true
}

func checkAttrConflicts(attrs *ir.AttrSet, where place) error {
	lists := exclusiveOnValues
	if where == onFunction {
		if attrs.Has("optnone") && !attrs.Has("noinline") {
			return errors.New("the attribute optnone needs noinline beside it")
		}
		lists = exclusiveOnFunctions
	}
	for _, list := range lists {
		first := slices.IndexFunc(list, attrs.Has)
		if rest := list[first+1:]; first >= 0 && slices.ContainsFunc(rest, attrs.Has) {
			return fmt.Errorf("the attributes %s and %s exclude each other",
				list[first], rest[slices.IndexFunc(rest, attrs.Has)])
		}
	}
	return nil
}

// checkValueAttrs checks the attributes of a parameter or result of type t.
func (v *verifier) checkValueAttrs(attrs *ir.AttrSet, where place, t *ir.Type) (attrBits, error) {
	s, err := v.summarize(attrs, where)
	switch class := classOf(t); {
	case err != nil:
		return 0, err
	case s.types&class == 0:
		for a := range attrs.All() {
			if rule, isKnown := attrRules[a.Name]; isKnown && !a.Quoted && rule.types&class == 0 {
				return 0, fmt.Errorf("the attribute %s doesn't apply to the type %s", a.Name, t)
			}
		}
	case s.rangeBits != 0 && int(s.rangeBits) != t.Scalar().Bits():
		return 0, fmt.Errorf("a range of i%d doesn't apply to the type %s", s.rangeBits, t)
	}
	return s.bits, nil
}

// checkOuterAttrs checks the attributes of a function or call that are on no parameter.
func (v *verifier) checkOuterAttrs(funcAttrs, resultAttrs *ir.AttrSet, signature *ir.Type) (err error) {
	if funcAttrs != nil {
		var s attrSummary
		if s, err = v.summarize(funcAttrs, onFunction); err == nil && s.allocates {
			err = checkAllocSize(funcAttrs, signature.Params())
		}
	}
	if resultAttrs != nil && err == nil {
		_, err = v.checkValueAttrs(resultAttrs, onResult, signature.Result())
	}
	return err
}

func checkAllocSize(attrs *ir.AttrSet, params []*ir.Type) error {
	a, _ := attrs.Get("allocsize")
	isInteger := func(i uint64) bool { return i < uint64(len(params)) && params[i].IsInt() }
	if size, count, ok := numberPair(a.Value); !ok || !isInteger(size) || !isInteger(count) {
		return fmt.Errorf("allocsize(%s) must give the places of integer parameters, counted from 0", a.Value)
	}
	return nil
}

// paramList is the state of a walk over the parameters of a function or the arguments of a call.
type paramList struct {
	signature *ir.Type
	seen      attrBits
}

func (v *verifier) checkParamAttrs(list *paramList, i int, attrs *ir.AttrSet, t *ir.Type) error {
	has, err := v.checkValueAttrs(attrs, onParam, t)
	if has == 0 || i >= len(list.signature.Params()) { // a statepoint passes on the arguments of another call
		return err
	}
	switch result, repeated := list.signature.Result(), has&list.seen&attrsUsedOnce; {
	case repeated != 0:
		return fmt.Errorf("only one parameter can be %s", repeated)
	case has&attrSRet != 0 && i > 1:
		return errors.New("only the first or second parameter can be sret")
	case has&attrInAlloca != 0 && i < len(list.signature.Params())-1:
		return errors.New("only the last parameter can be inalloca")
	case has&attrReturned != 0 && t != result && !canBitCast(t, result):
		return fmt.Errorf("a parameter of type %s can't be returned as %s", t, result)
	}
	list.seen |= has
	return nil
}
