package ir

import (
	"math/bits"
	"strings"
	"sync"
)

// Keyword is a set of the well-known attributes. Asking for one costs no search.
type Keyword uint64

// The keywords of functions, then those of memory, then those of parameters and results.
const (
	NoUnwind Keyword = 1 << iota
	WillReturn
	NoReturn
	MustProgress
	NoFree
	NoSync
	NoRecurse
	NoCallback
	Speculatable
	Convergent
	NoDuplicate
	NoMerge
	ReturnsTwice
	StrictFP
	Naked
	Builtin
	NoBuiltin
	NullPointerIsValid
	PresplitCoroutine
	NoImplicitFloat
	NoIPA
	NoInline
	AlwaysInline
	InlineHint
	OptNone
	OptSize
	MinSize
	Cold
	Hot
	ReadNone
	ReadOnly
	WriteOnly
	ArgMemOnly
	InaccessibleMemOnly
	InaccessibleMemOrArgMemOnly
	NoUndef
	NonNull
	NoAlias
	NoCapture // also captures(none)
	Returned
	Writable
	DeadOnUnwind
	DeadOnReturn
	ByVal
	ByRef
	StructRet
	InAllocaArg // inalloca; InAlloca is the flag of an alloca
	Preallocated
	SwiftErrorArg // swifterror; SwiftError is the flag of an alloca
	SwiftSelf
	SwiftAsync
	Nest
	InReg
	SignExt
	ZeroExt
	ImmArg
)

var keywordNames = [...]string{
	"nounwind", "willreturn", "noreturn", "mustprogress", "nofree", "nosync", "norecurse", "nocallback",
	"speculatable", "convergent", "noduplicate", "nomerge", "returns_twice", "strictfp", "naked", "builtin",
	"nobuiltin", "null_pointer_is_valid", "presplitcoroutine", "noimplicitfloat", "noipa", "noinline",
	"alwaysinline",
	"inlinehint", "optnone", "optsize", "minsize", "cold", "hot", "readnone", "readonly", "writeonly", "argmemonly",
	"inaccessiblememonly", "inaccessiblemem_or_argmemonly", "noundef", "nonnull", "noalias", "nocapture",
	"returned", "writable", "dead_on_unwind", "dead_on_return", "byval", "byref", "sret", "inalloca",
	"preallocated", "swifterror", "swiftself", "swiftasync", "nest", "inreg", "signext", "zeroext", "immarg",
}

var keywordsByName = sync.OnceValue(func() map[string]Keyword {
	byName := make(map[string]Keyword, len(keywordNames))
	for i, name := range keywordNames {
		byName[name] = 1 << i
	}
	return byName
})

// Has reports whether every keyword of want is in k.
func (k Keyword) Has(want Keyword) bool { return k&want == want }

// Attrs returns the keywords as attributes. Those that take a type, such as byval, still lack it.
func (k Keyword) Attrs() []Attr {
	var attrs []Attr
	for ; k != 0; k &= k - 1 {
		attrs = append(attrs, Attr{Name: keywordNames[bits.TrailingZeros64(uint64(k))]})
	}
	return attrs
}

// String returns the keywords as the IR spells them.
func (k Keyword) String() string { return NewAttrSet(k.Attrs()...).String() }

// decodedAttrs is what passes often ask of a set of attributes.
type decodedAttrs struct {
	keywords  Keyword
	memory    MemoryEffects // what any memory(...) allows
	hasMemory bool
}

func (d *decodedAttrs) add(a Attr) {
	switch {
	case a.Quoted && a.Name == "coroutine.presplit": // LLVM 14's spelling
		d.keywords |= PresplitCoroutine
	case a.Quoted && a.Name == "null-pointer-is-valid" && a.Value == "true": // an old spelling that LLVM still reads
		d.keywords |= NullPointerIsValid
	case a.Quoted:
	case a.Name == "memory":
		d.memory, d.hasMemory = d.memory|parseMemory(a.Value), true
	case a.Name == "captures" && strings.TrimSpace(a.Value) == "none":
		d.keywords |= NoCapture
	case a.Name == "dead_on_return" && a.Value != "": // of only so many bytes
	default:
		d.keywords |= keywordsByName()[a.Name]
	}
}

func (s *AttrSet) decoded() decodedAttrs {
	if s == nil {
		return decodedAttrs{}
	}
	d := s.own
	for _, group := range s.groups {
		if members := group.Attrs; members != nil {
			d.keywords |= members.own.keywords
			d.memory |= members.own.memory
			d.hasMemory = d.hasMemory || members.own.hasMemory
		}
	}
	return d
}

// Keywords returns the well-known attributes of the set and of its groups.
func (s *AttrSet) Keywords() Keyword { return s.decoded().keywords }

// Is reports whether the set has any of the keywords k. To ask for all of them, use [Keyword.Has].
func (s *AttrSet) Is(k Keyword) bool { return s.Keywords()&k != 0 }

// CallIs reports whether a call, or the function that it calls, has any of the keywords k.
// For memory, unwinding and returning, ask [Inst.Effects].
func (i *Inst) CallIs(k Keyword) bool {
	if i.Call.FuncAttrs.Is(k) {
		return true
	}
	f := i.CalledFunc()
	return f != nil && (f.FuncAttrs.Is(k) || intrinsics[f.Intrinsic()].keywords&k != 0)
}

// ResultIs reports whether the result of a call has any of the keywords k, there or on the function that it calls.
func (i *Inst) ResultIs(k Keyword) bool {
	f := i.CalledFunc()
	return i.Call.ResultAttrs.Is(k) || f != nil && f.ResultAttrs.Is(k)
}

// argAttrs returns the attributes of operand n of a call, there and on the callee's parameter.
func (i *Inst) argAttrs(n int) (site, param *AttrSet) {
	if n >= len(i.Call.ArgAttrs) {
		return nil, nil
	}
	if f := i.CalledFunc(); f != nil && n < len(f.Params) {
		param = f.Params[n].Attrs
	}
	return i.Call.ArgAttrs[n], param
}

// ArgIs reports whether argument n of a call, or the callee's parameter, has any of the keywords k.
func (i *Inst) ArgIs(n int, k Keyword) bool {
	site, param := i.argAttrs(n)
	return site.Is(k) || param.Is(k)
}

// ArgAttr looks an attribute up on argument n of a call, and then on the callee's parameter.
func (i *Inst) ArgAttr(n int, name string) (Attr, bool) {
	site, param := i.argAttrs(n)
	if attr, ok := site.Get(name); ok {
		return attr, true
	}
	return param.Get(name)
}
