package ir

import (
	"fmt"
	"strings"
	"sync"
)

// Intrinsic says which of LLVM's intrinsics a function is. A known one has a valid signature, so its calls have the
// arguments that the LangRef gives them. Those of lifetime and masked intrinsics differ between releases.
type Intrinsic uint16

const (
	intrinsicPrefix    = "llvm."
	experimentalPrefix = "experimental."
)

// IsIntrinsicName reports whether a name is one that LLVM reserves, for intrinsics and for special variables.
func IsIntrinsicName(name string) bool { return strings.HasPrefix(name, intrinsicPrefix) }

// IsKnown reports whether in is neither [NotIntrinsic] nor [UnknownIntrinsic].
func (in Intrinsic) IsKnown() bool { return in != NotIntrinsic && in != UnknownIntrinsic }

// String returns the intrinsic's name without type suffixes, such as llvm.memcpy.
func (in Intrinsic) String() string {
	switch in {
	case NotIntrinsic:
		return "not an intrinsic"
	case UnknownIntrinsic:
		return "an unknown intrinsic"
	}
	return intrinsicPrefix + intrinsics[in].name
}

// Memory returns what a call may do to memory, unless an argument makes it volatile.
func (in Intrinsic) Memory() MemoryEffects { return intrinsics[in].memory }

// IsSpeculatable reports whether a call has no effect and no undefined behavior, whatever its arguments.
func (in Intrinsic) IsSpeculatable() bool { return intrinsics[in].keywords&Speculatable != 0 }

// IsConstrained reports whether in is a floating-point operation whose last arguments describe its environment.
func (in Intrinsic) IsConstrained() bool { return intrinsics[in].isConstrained }

// IsMemTransfer reports whether in is a memcpy or memmove: destination, source, length, volatile.
func (in Intrinsic) IsMemTransfer() bool {
	return in == IntrMemcpy || in == IntrMemcpyInline || in == IntrMemmove
}

// IsMemset reports whether in is a memset: destination, byte, length, volatile.
func (in Intrinsic) IsMemset() bool { return in == IntrMemset || in == IntrMemsetInline }

// IsLifetime reports whether in is lifetime.start or lifetime.end. The pointer is the last argument.
func (in Intrinsic) IsLifetime() bool { return in == IntrLifetimeStart || in == IntrLifetimeEnd }

// IsDebugInfo reports whether in is one of the llvm.dbg intrinsics.
func (in Intrinsic) IsDebugInfo() bool { return intrinsics[in].behavior == debugInfo }

// IsCoroID reports whether in is one of the coro.id intrinsics, which make their caller a coroutine.
func (in Intrinsic) IsCoroID() bool {
	return in == IntrCoroID || in == IntrCoroIDRetcon || in == IntrCoroIDRetconOnce || in == IntrCoroIDAsync
}

// CheckedOp returns the operation of a with.overflow intrinsic and which overflow it reports, or OpInvalid.
func (in Intrinsic) CheckedOp() (op Opcode, isSigned bool) {
	switch in {
	case IntrSAddWithOverflow, IntrUAddWithOverflow:
		return OpAdd, in == IntrSAddWithOverflow
	case IntrSSubWithOverflow, IntrUSubWithOverflow:
		return OpSub, in == IntrSSubWithOverflow
	case IntrSMulWithOverflow, IntrUMulWithOverflow:
		return OpMul, in == IntrSMulWithOverflow
	}
	return OpInvalid, false
}

// intrinsicsByName is built on first use, to keep start-up short.
var intrinsicsByName = sync.OnceValue(func() map[string]Intrinsic {
	byName := make(map[string]Intrinsic, NumIntrinsics)
	for in := UnknownIntrinsic + 1; in < NumIntrinsics; in++ {
		byName[intrinsics[in].name] = in
	}
	return byName
})

// IntrinsicNamed returns the intrinsic of a name such as llvm.smax, with or without type suffixes.
func IntrinsicNamed(name string) Intrinsic {
	name, isIntrinsic := strings.CutPrefix(name, intrinsicPrefix)
	if !isIntrinsic {
		return NotIntrinsic
	}
	base := withoutTypeSuffixes(name)
	in, ok := intrinsicsByName()[base]
	if newName, mayBeOld := strings.CutPrefix(base, experimentalPrefix); !ok && mayBeOld {
		in, ok = intrinsicsByName()[newName]
		ok = ok && in.dates().renamed != 0
	}
	if ok && (base == name || intrinsics[in].signature.isOverloaded()) {
		return in
	}
	return UnknownIntrinsic
}

// decodedIntrinsic is the answer of [Function.Intrinsic] for one name and type.
type decodedIntrinsic struct {
	name      string
	typ       *Type
	intrinsic Intrinsic
}

// Intrinsic returns which intrinsic f is. Several goroutines may ask at once.
func (f *Function) Intrinsic() Intrinsic {
	if !IsIntrinsicName(f.Name) {
		return NotIntrinsic
	}
	if !f.IsDeclaration() {
		return UnknownIntrinsic
	}
	if known := f.intrinsic.Load(); known != nil && known.name == f.Name && known.typ == f.ValueType {
		return known.intrinsic
	}
	in := IntrinsicNamed(f.Name)
	if !intrinsics[in].signature.matches(f.ValueType, exactly) {
		in = UnknownIntrinsic
	}
	f.intrinsic.Store(&decodedIntrinsic{f.Name, f.ValueType, in})
	return in
}

// Intrinsic returns the intrinsic that i calls. It is [NotIntrinsic] for any other instruction.
func (i *Inst) Intrinsic() Intrinsic {
	if i.Call == nil { // short enough to be inlined
		return NotIntrinsic
	}
	return i.calledIntrinsic()
}

func (i *Inst) calledIntrinsic() Intrinsic {
	if f := i.CalledFunc(); f != nil && IsIntrinsicName(f.Name) {
		return f.Intrinsic()
	}
	return NotIntrinsic
}

// HasWrongSignature reports whether f is named like an intrinsic and has a type with which no LLVM that reads the
// dialect accepts a call to it. A declaration that nothing calls may have any type.
func (f *Function) HasWrongSignature(d Dialect) bool {
	in := IntrinsicNamed(f.Name)
	if !in.IsKnown() || d.Release() < max(in.FirstRelease(), in.dates().renamed) {
		return false // to an older release it is a function like any other
	}
	return !mayBeUpgraded(in, f) && !intrinsics[in].signature.matches(f.ValueType, loosely)
}

// mayBeUpgraded reports whether LLVM's reader may rewrite calls to f before it checks them.
func mayBeUpgraded(in Intrinsic, f *Function) bool {
	switch params := len(f.ValueType.Params()); {
	case in == IntrCtlz, in == IntrCttz:
		return params == 1
	case in.IsMemTransfer(), in.IsMemset():
		return params == 5
	case in == IntrObjectSize:
		return params == 2 || params == 3
	case in.IsLifetime():
		return params == 2
	}
	family, _, _ := strings.Cut(intrinsics[in].name, ".")
	switch family {
	case "dbg", "x86", "arm", "aarch64", "amdgcn", "wasm":
		return true
	}
	return !strings.HasPrefix(f.Name, in.String()) // it has an old name
}

// NumOverloads returns how many types [Intrinsic.Signature] takes in a dialect.
func (in Intrinsic) NumOverloads(d Dialect) int { return len(in.formIn(d).overloads) }

// Signature returns the name and the type with which a dialect declares the intrinsic. The overloads are the types
// that its name lists: ptr, ptr and i64 give llvm.memcpy.p0.p0.i64. The one pointer type that some intrinsics take
// only in later releases, such as llvm.va_start.p0, may be given in any dialect.
func (in Intrinsic) Signature(d Dialect, overloads ...*Type) (name string, t *Type, err error) {
	if !in.IsKnown() {
		return "", nil, fmt.Errorf("%v has no signature", in)
	}
	facts := &intrinsics[in]
	if d.Release() < in.FirstRelease() {
		return "", nil, fmt.Errorf("%v needs LLVM %d", in, in.FirstRelease())
	}
	form := in.formIn(d)
	if form.overloads == "" && facts.signature.isOverloaded() && len(overloads) == 1 &&
		overloads[0] == d.PointerTo(I8, 0) {
		overloads = nil
	}
	if len(overloads) != len(form.overloads) {
		return "", nil, fmt.Errorf("%v takes %d types, not %d", in, len(form.overloads), len(overloads))
	}
	if t = form.instantiate(d, overloads); t == nil {
		return "", nil, fmt.Errorf("%v can't take the types %v", in, overloads)
	}
	text := []byte(intrinsicPrefix)
	if d.Release() < in.dates().renamed {
		text = append(text, experimentalPrefix...)
	}
	text = append(text, facts.name...)
	for _, overload := range overloads {
		text = appendMangled(append(text, '.'), overload)
	}
	return string(text), t, nil
}
