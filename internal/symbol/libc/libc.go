// Package libc recognises calls to the C and C++ libraries.
package libc

import (
	"github.com/gopt/gopt/ir"
	"slices"
)

// IsBuiltin reports whether a direct call and its caller, if there is one, let the callee's name stand for the
// library's function. -fno-builtin may know that function by another name as well.
func IsBuiltin(call *ir.Inst, caller *ir.Function, otherName string) bool {
	callee := call.CalledFunc()
	if !isCConvention(call.Call.CallingConv) || !isCConvention(callee.CallingConv) || len(call.Call.Bundles) > 0 ||
		call.CallIs(ir.NoBuiltin) && !call.Call.FuncAttrs.Is(ir.Builtin) {
		return false
	}
	optsOut := func(attrs *ir.AttrSet) bool {
		return attrs.Has(`"no-builtins"`) || attrs.Has(`"no-builtin-`+callee.Name+`"`) ||
			attrs.Has(`"no-builtin-`+otherName+`"`)
	}
	return !optsOut(call.Call.FuncAttrs) && (caller == nil || !optsOut(caller.FuncAttrs))
}

func isCConvention(name string) bool { return name == "" || name == "ccc" }

// Role is what a library function does with the memory that it is given.
type Role uint8

// The roles. No function that has one keeps a pointer or calls back with it.
const (
	Unknown     Role = iota
	Allocates        // returns a new object, or null
	Reallocates      // returns a new object with the contents of its first argument, or null
	Frees
	Copies // as many bytes as its third argument says, from its second to its first, which it returns
	Fills  // as many bytes as its third argument says, at its first, which it returns
	Reads  // any part of what its arguments point to
)

// Func describes a library function.
type Func struct {
	Role Role
	// signature has a letter for the result and one for each parameter: pointer, integer or void.
	signature string
	// SizeArgs are the arguments whose product is the size of an allocation.
	SizeArgs []int
}

var funcs = map[string]Func{
	"malloc":        {Allocates, "pi", []int{0}},
	"calloc":        {Allocates, "pii", []int{0, 1}},
	"aligned_alloc": {Allocates, "pii", []int{1}},
	"_Znwm":         {Allocates, "pi", []int{0}},
	"_Znam":         {Allocates, "pi", []int{0}},
	"_Znwj":         {Allocates, "pi", []int{0}},
	"_Znaj":         {Allocates, "pi", []int{0}},
	"realloc":       {Reallocates, "ppi", []int{1}},
	"free":          {Frees, "vp", nil},
	"_ZdlPv":        {Frees, "vp", nil},
	"_ZdaPv":        {Frees, "vp", nil},
	"_ZdlPvm":       {Frees, "vpi", nil},
	"_ZdaPvm":       {Frees, "vpi", nil},
	"memcpy":        {Copies, "pppi", nil},
	"memmove":       {Copies, "pppi", nil},
	"memset":        {Fills, "ppii", nil},
	"memcmp":        {Reads, "ippi", nil},
	"bcmp":          {Reads, "ippi", nil},
	"strcmp":        {Reads, "ipp", nil},
	"strncmp":       {Reads, "ippi", nil},
	"strlen":        {Reads, "ip", nil},
}

// Called returns the memory function that an instruction in a function calls, or one whose role is Unknown.
func Called(call *ir.Inst) Func {
	callee := call.CalledFunc()
	if callee == nil || !callee.IsDeclaration() || callee.ValueType.IsVariadic() {
		return Func{}
	}
	f, ok := funcs[callee.Name]
	if !ok || !IsBuiltin(call, call.Parent.Parent, callee.Name) {
		return Func{}
	}
	types := append([]*ir.Type{call.Typ}, callee.ValueType.Params()...)
	if !slices.EqualFunc([]byte(f.signature), types, isSpelt) {
		return Func{}
	}
	return f
}

func isSpelt(letter byte, t *ir.Type) bool {
	return letter == 'p' && t.IsPointer() || letter == 'i' && t.IsInt() || letter == 'v' && t == ir.Void
}
