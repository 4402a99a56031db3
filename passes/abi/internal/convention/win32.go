package convention

import (
	"errors"
	"slices"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// win32 is the conventions of 32-bit x86 on Windows. Structs go on the stack as on Linux, but small ones come back in
// registers. The back end sees to who pops the arguments, to thiscall's register, and to the @N after a name.
type win32 struct {
	shapes
	isMSVC      bool // or else MinGW
	callingConv string
}

const (
	stdcall  = "x86_stdcallcc"
	fastcall = "x86_fastcallcc"
	thiscall = "x86_thiscallcc"
)

// x86For returns the conventions of 32-bit x86.
func x86For(m *ir.Module, t triple.Triple) map[string]Convention {
	if !t.IsWindows() {
		return only(i386For(m, t))
	}
	if !isMSVCOrMinGW(t) || t.Has("elf") && !t.Has("msvc", "gnu") ||
		m.Flag("NumRegisterParameters") != 0 { // clang's -mregparm
		return nil
	}
	conventions := map[string]Convention{"x86_vectorcallcc": scalarsOnly{}, "x86_regcallcc": scalarsOnly{}}
	for _, name := range []string{"", stdcall, fastcall, thiscall} {
		conventions[name] = win32{isMSVC: !t.Has("gnu", "mingw"), callingConv: name}
	}
	return conventions
}

func isMSVCOrMinGW(t triple.Triple) bool {
	return t.IsWindows() && !t.Has("cyg", "itanium", "uefi", "macho")
}

// win32Registers counts those that are still free for arguments.
type win32Registers struct{ ints, vectors int }

// takeInt returns the attribute that asks for an integer register, if one is left.
func (free *win32Registers) takeInt() []ir.Attr {
	if free.ints == 0 {
		return nil
	}
	free.ints--
	return inReg
}

func (c win32) Classify(layout *irutil.Layout, s Signature) (Passing, []Passing) {
	c.layout = layout
	free := win32Registers{vectors: 3}
	if c.callingConv == fastcall {
		free.ints = 2
	}
	args := make([]Passing, len(s.Args))
	for i, arg := range s.Args {
		if !slices.ContainsFunc([]string{"byval", "sret", "inalloca", "preallocated", "nest"}, arg.Attrs.Has) {
			args[i] = c.arg(arg.Type, &free)
		}
	}
	return c.result(s.Result.Type), args
}

func (c win32) result(t *ir.Type) Passing {
	part, isComplex := complexOf(t)
	switch only := c.singleElement(t); {
	case isWiderThanI64(t):
		return c.indirect(t).alignedAtMost(8)
	case !t.IsAggregate():
		return direct(t)
	case c.isEmpty(t):
		return Passing{Kind: Ignored}
	case isComplex && part == ir.Half:
		return coerced(ir.VectorOf(2, ir.Half))
	case !c.fitsResultRegisters(t, map[*ir.Type]bool{}):
		return c.indirect(t)
	case only != nil && (only.IsPointer() || only.IsFloat() && !c.isMSVC):
		return coerced(only)
	}
	return coerced(intOfSize(c.size(t)))
}

// fitsResultRegisters reports whether t and all in it have 1, 2, 4 or 8 bytes, and no vector has 8. It skips the types
// that it has seen.
func (c win32) fitsResultRegisters(t *ir.Type, seen map[*ir.Type]bool) bool {
	size := c.size(t)
	if size == 0 || seen[t] {
		return true
	}
	seen[t] = true
	if !isPowerOfTwo(size) || size > 8 || t.IsVector() && size == 8 {
		return false
	}
	members, isUnion := unionOf(t)
	if !isUnion && t.IsAggregate() {
		for member := range c.members(t) {
			members = append(members, member.Type)
		}
	}
	return !slices.ContainsFunc(members, func(member *ir.Type) bool { return !c.fitsResultRegisters(member, seen) })
}

func (c win32) arg(t *ir.Type, free *win32Registers) Passing {
	isMSVCVector := c.isMSVC && c.isFixedVector(t)
	switch {
	case isMSVCVector && c.size(t) <= 64 && free.vectors > 0:
		free.vectors--
		return Passing{Attrs: inReg}
	case isMSVCVector, isWiderThanI64(t):
		return Passing{Kind: Indirect, Align: c.align(t), Attrs: free.takeInt()}
	case c.isMSVC && c.isEmpty(t): // there, an empty struct has four bytes
		return coerced(ir.I32)
	case (t.IsInt() || t.IsPointer()) && c.size(t) <= 4:
		return Passing{Attrs: append(direct(t).Attrs, free.takeInt()...)}
	}
	return i386{shapes: c.shapes}.arg(t)
}

func (c win32) check(layout *irutil.Layout, s Signature) error {
	if c.callingConv == "" {
		return nil
	}
	_, args := c.Classify(layout, s)
	isIndirect := func(p Passing) bool { return p.Kind == Indirect }
	switch {
	case s.Variadic:
		return errors.New("in C, a variadic function has the default convention; remove " + c.callingConv)
	case c.callingConv == fastcall && !c.isMSVC && slices.ContainsFunc(s.Args, isAggregate):
		return errors.New("on MinGW, the rules of " + fastcall + " for a struct argument are not known; pass a pointer")
	case c.callingConv != thiscall && slices.ContainsFunc(args, isIndirect):
		return errors.New("an argument goes by its address, so the @N after the name would not be C's; pass a pointer")
	}
	return nil
}

// scalarsOnly is a C convention whose rules for aggregates are not known here.
type scalarsOnly struct{}

func (scalarsOnly) Classify(_ *irutil.Layout, s Signature) (Passing, []Passing) {
	return Passing{}, make([]Passing, len(s.Args))
}

func (scalarsOnly) check(_ *irutil.Layout, s Signature) error {
	if slices.ContainsFunc(s.Values(), isAggregate) {
		return errors.New("the rules of its calling convention for a struct are not known; pass a pointer")
	}
	return nil
}

func isAggregate(v Value) bool { return v.Type.IsAggregate() }

// isWiderThanI64 reports whether t is a _BitInt that goes through memory on a target without __int128.
func isWiderThanI64(t *ir.Type) bool { return t.IsInt() && t.Bits() > 64 }
