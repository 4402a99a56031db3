package intrinsics

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
)

// fit is an intrinsic with a function type that its signature allows.
type fit struct {
	base, name string // without and with type suffixes
	literals   []int  // the arguments that must be literals
}

// split returns the patterns of a [feature.IntrinsicForm]'s signature.
func split(signature string) (results, params []string, isVariadic bool) {
	signature, isVariadic = strings.CutSuffix(signature, "...")
	before, after, _ := strings.Cut(signature, ":")
	isComma := func(r rune) bool { return r == ',' }
	return strings.FieldsFunc(before, isComma), strings.FieldsFunc(after, isComma), isVariadic
}

// match returns nil if the signature doesn't allow the function type.
func match(base, signature string, function *ir.Type) *fit {
	results, params, isVariadic := split(signature)
	types := []*ir.Type{function.Result()}
	if len(results) == 0 && function.Result() == ir.Void {
		types = nil
	} else if len(results) > 1 {
		types = function.Result().Fields()
	}
	if len(types) != len(results) || len(function.Params()) != len(params) || function.IsVariadic() != isVariadic {
		return nil
	}
	found := &fit{base: base, name: base}
	for i, pattern := range params {
		if pattern, isLiteral := strings.CutSuffix(pattern, "!"); isLiteral {
			params[i], found.literals = pattern, append(found.literals, i)
		}
	}
	patterns, types := slices.Concat(results, params), slices.Concat(types, function.Params())
	var overloads []*ir.Type
	for i, pattern := range patterns {
		if len(pattern) == 1 && pattern != "?" {
			overloads = append(overloads, types[i])
			found.name += "." + types[i].Mangled()
		}
	}
	for i, pattern := range patterns {
		if !allows(pattern, types[i], overloads) {
			return nil
		}
	}
	return found
}

func allows(pattern string, t *ir.Type, overloads []*ir.Type) bool {
	if pointer, pointee, ok := strings.Cut(pattern, ">"); ok {
		return t.IsPointer() && ir.PointerType(t.AddrSpace()).Mangled() == pointer &&
			(t.Elem() == nil || allows(pointee, t.Elem(), overloads))
	}
	switch pattern[0] {
	case 'I':
		return t.Scalar().IsInt()
	case 'F':
		return t.Scalar().IsFloat()
	case 'V':
		return t.IsVector()
	case 'P':
		return t.IsPointer()
	case 'W':
		return t.IsVector() && t.Elem().IsPointer()
	case 'A', '?':
		return true
	case '=', 'e':
		n, _ := strconv.Atoi(pattern[1:])
		return n < len(overloads) && (pattern[0] == '=' && t == overloads[n] || pattern[0] == 'e' && t == overloads[n].Scalar())
	}
	if t.IsPointer() { // of a release that knows no pointees
		t = ir.PointerType(t.AddrSpace())
	}
	return t.Mangled() == pattern
}

// isCalled reports whether a name is the right one. LLVM adds a number where a type has no name to put in it.
func (f *fit) isCalled(name string) bool {
	return name == f.name || strings.Contains(f.name, "s_s") && strings.HasPrefix(name, f.name+".")
}

// takes reports whether the arguments are literals where they must be.
func (f *fit) takes(args []ir.Value) bool {
	return !slices.ContainsFunc(f.literals, func(i int) bool {
		if i >= len(args) {
			return false
		}
		_, isConstant := args[i].(ir.Constant)
		return !isConstant
	})
}

// fixedType returns the number or vector type that a pattern spells, or nil.
func fixedType(pattern string) *ir.Type {
	pattern = strings.TrimSuffix(pattern, "!")
	if rest, isVector := strings.CutPrefix(pattern, "v"); isVector {
		element := strings.TrimLeft(rest, "0123456789")
		lanes, _ := strconv.ParseUint(strings.TrimSuffix(rest, element), 10, 64)
		if t := fixedType(element); t != nil {
			return ir.VectorOf(lanes, t)
		}
	}
	for _, t := range [...]*ir.Type{ir.I1, ir.I8, ir.I16, ir.I32, ir.I64, ir.IntType(128), ir.Half, ir.BFloat, ir.Float, ir.Double, ir.X86MMX} {
		if t.Mangled() == pattern {
			return t
		}
	}
	return nil
}
