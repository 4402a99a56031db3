package ir

import (
	"cmp"

	"github.com/gopt/gopt/feature"
)

const (
	// DefaultLLVM is the release of a module that shows no sign of another.
	DefaultLLVM = 14
	// NewestLLVM is the newest release that gopt is tested against. [feature.Newest] may be later.
	NewestLLVM = 22
)

// Dialect says which LLVM must be able to read a module. No pass writes syntax newer than that.
// The zero value is LLVM 14 with opaque pointers.
type Dialect struct {
	// Version is the oldest LLVM release that may read the module's text.
	Version       int
	TypedPointers bool
}

// Release returns Version, or [DefaultLLVM] if that is not set.
func (d Dialect) Release() int { return cmp.Or(d.Version, DefaultLLVM) }

// Has reports whether the module may use a piece of syntax.
func (d Dialect) Has(s feature.Syntax) bool { return s.Row().In(d.Release()) }

// PointerTo returns the dialect's type for a pointer to pointee.
func (d Dialect) PointerTo(pointee *Type, addrSpace uint32) *Type {
	if d.TypedPointers {
		return TypedPointer(pointee, addrSpace)
	}
	return PointerType(addrSpace)
}

// ValueFlags returns the flags that op can carry in this dialect.
func (d Dialect) ValueFlags(op Opcode) Flags {
	flags := op.ValueFlags()
	if late, since := lateFlags(op); d.Version < since {
		flags &^= late
	}
	return flags
}

// FirstRelease returns the oldest LLVM that reads op with these flags.
func FirstRelease(op Opcode, flags Flags) int {
	switch late, since := lateFlags(op); {
	case flags&late != 0:
		return since
	case op == OpPtrToAddr, op == OpDbgDeclareValue:
		return 22
	case op.IsDebugRecord():
		return feature.DebugRecords.Row().Came
	}
	return DefaultLLVM
}

// lateFlags returns the flags that op gained after LLVM 14, and in which release.
func lateFlags(op Opcode) (late Flags, since int) {
	switch op {
	case OpOr:
		return Disjoint, 18
	case OpZExt:
		return NNeg, 18
	case OpUIToFP:
		return NNeg, 19
	case OpTrunc:
		return NUW | NSW, 19
	case OpGetElementPtr:
		return NUSW | NUW, 19
	case OpICmp:
		return SameSign, 20
	case OpFPTrunc, OpFPExt:
		return FastMath, 20
	}
	return 0, DefaultLLVM
}
