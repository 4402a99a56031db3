// Package libc recognises calls to the C and C++ libraries.
package libc

import (
	"math/bits"
	"strings"

	"github.com/gopt/gopt/ir"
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
		return attrs != nil && (attrs.Has(`"no-builtins"`) || attrs.Has(`"no-builtin-`+callee.Name+`"`) ||
			otherName != "" && attrs.Has(`"no-builtin-`+otherName+`"`))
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
	Copies   // as many bytes as its third argument says, from its second to its first, which it returns
	Fills    // as many bytes as its third argument says, at its first, which it returns
	Reads    // any part of what its arguments point to
	Searches // reads like that, and returns null or a pointer into its first argument
	Computes // takes and returns numbers, and may set errno
)

// Func describes a library function.
type Func struct {
	Role Role
	// signature has a letter for the result and one for each parameter: pointer, integer, float or void.
	signature string
	// SizeArgs are the arguments whose product is the size of an allocation.
	SizeArgs []int
	Zeroes   bool // the memory that it allocates
	// RefusesSome says that an allocation may fail for its arguments, however much memory there is.
	RefusesSome bool
	// IsOperator marks new and delete, and their like in other languages. A program may replace them with code that
	// does anything, and new may throw.
	IsOperator bool
}

var funcs = map[string]Func{
	"malloc":        {Role: Allocates, signature: "pi", SizeArgs: []int{0}},
	"calloc":        {Role: Allocates, signature: "pii", SizeArgs: []int{0, 1}, Zeroes: true, RefusesSome: true},
	"aligned_alloc": {Role: Allocates, signature: "pii", SizeArgs: []int{1}, RefusesSome: true},
	"_Znwm":         {Role: Allocates, signature: "pi", SizeArgs: []int{0}, IsOperator: true},
	"_Znam":         {Role: Allocates, signature: "pi", SizeArgs: []int{0}, IsOperator: true},
	"_Znwj":         {Role: Allocates, signature: "pi", SizeArgs: []int{0}, IsOperator: true},
	"_Znaj":         {Role: Allocates, signature: "pi", SizeArgs: []int{0}, IsOperator: true},
	"realloc":       {Role: Reallocates, signature: "ppi", SizeArgs: []int{1}},
	"free":          {Role: Frees, signature: "vp"},
	"_ZdlPv":        {Role: Frees, signature: "vp", IsOperator: true},
	"_ZdaPv":        {Role: Frees, signature: "vp", IsOperator: true},
	"_ZdlPvm":       {Role: Frees, signature: "vpi", IsOperator: true},
	"_ZdaPvm":       {Role: Frees, signature: "vpi", IsOperator: true},
	"memcpy":        {Role: Copies, signature: "pppi"},
	"memmove":       {Role: Copies, signature: "pppi"},
	"memset":        {Role: Fills, signature: "ppii"},
	"memcmp":        {Role: Reads, signature: "ippi"},
	"bcmp":          {Role: Reads, signature: "ippi"},
	"strcmp":        {Role: Reads, signature: "ipp"},
	"strncmp":       {Role: Reads, signature: "ippi"},
	"strlen":        {Role: Reads, signature: "ip"},
	"strnlen":       {Role: Reads, signature: "ipi"},
	"strspn":        {Role: Reads, signature: "ipp"},
	"strcspn":       {Role: Reads, signature: "ipp"},
	"memchr":        {Role: Searches, signature: "ppii"},
	"strchr":        {Role: Searches, signature: "ppi"},
	"strrchr":       {Role: Searches, signature: "ppi"},
	"strstr":        {Role: Searches, signature: "ppp"},
	"strpbrk":       {Role: Searches, signature: "ppp"},
}

func init() {
	for signature, names := range map[string]string{
		"ff":  "sqrt cbrt sin cos tan asin acos atan sinh cosh tanh exp exp2 expm1 log log2 log10 log1p",
		"fff": "pow atan2 fmod hypot",
		"ffi": "ldexp",
	} {
		for name := range strings.FieldsSeq(names) {
			for _, suffix := range [...]string{"", "f", "l"} {
				funcs[name+suffix] = Func{Role: Computes, signature: signature}
			}
		}
	}
}

// Called returns the memory function that an instruction in a function calls, or one whose role is Unknown.
func Called(call *ir.Inst) Func {
	callee := call.CalledFunc()
	if callee == nil || call.Parent == nil || !callee.IsDeclaration() || callee.ValueType.IsVariadic() {
		return Func{}
	}
	f, ok := funcs[callee.Name]
	params := callee.ValueType.Params()
	if !ok || len(f.signature) != 1+len(params) || !isSpelt(f.signature[0], call.Typ) {
		return Func{}
	}
	for i, t := range params {
		if !isSpelt(f.signature[1+i], t) {
			return Func{}
		}
	}
	if !IsBuiltin(call, call.Parent.Parent, callee.Name) || f.Role == Computes && call.CallIs(ir.StrictFP) {
		return Func{}
	}
	return f
}

// Allocator is [Called], and also knows the functions that allockind marks as allocating or freeing, such as Rust's.
func Allocator(call *ir.Inst) Func {
	if f := Called(call); f.Role != Unknown || call.CalledFunc() == nil || len(call.Call.Bundles) > 0 {
		return f
	}
	mayFree := call.Typ == ir.Void && len(call.Args) > 1
	if !mayFree && !call.ResultIs(ir.NoAlias) || call.CallIs(ir.NoBuiltin) && !call.Call.FuncAttrs.Is(ir.Builtin) {
		return Func{}
	}
	attr, _ := call.FuncAttr("allockind")
	switch strings.TrimSuffix(strings.Trim(attr.Value, `"`), ",aligned") {
	case "alloc,uninitialized":
		return Func{Role: Allocates, IsOperator: true, RefusesSome: !hasValidAlignment(call)}
	case "alloc,zeroed":
		return Func{Role: Allocates, IsOperator: true, RefusesSome: !hasValidAlignment(call), Zeroes: true}
	case "free":
		if _, ok := call.ArgAttr(0, "allocptr"); ok {
			return Func{Role: Frees, IsOperator: true}
		}
	}
	return Func{}
}

func hasValidAlignment(call *ir.Inst) bool {
	for n, arg := range call.CallArgs() {
		if _, ok := call.ArgAttr(n, "allocalign"); ok {
			c, ok := arg.(*ir.ConstInt)
			if !ok {
				return false
			}
			align, _ := c.Uint64()
			return bits.OnesCount64(align) == 1
		}
	}
	return true
}

func isSpelt(letter byte, t *ir.Type) bool {
	return letter == 'p' && t.IsPointer() || letter == 'i' && t.IsInt() || letter == 'f' && t.IsFloat() ||
		letter == 'v' && t == ir.Void
}
