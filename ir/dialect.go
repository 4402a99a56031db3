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

// HasIntrinsic reports whether the module may call an intrinsic.
func (d Dialect) HasIntrinsic(in Intrinsic) bool { return in.FirstRelease() <= d.Release() }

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
	for _, late := range lateFlags[op] {
		if !d.Has(late.syntax) {
			flags &^= late.flags
		}
	}
	return flags
}

// FirstRelease returns the oldest LLVM that reads op with these flags.
func FirstRelease(op Opcode, flags Flags) int {
	for _, late := range lateFlags[op] {
		if flags&late.flags != 0 {
			return late.syntax.Row().Came
		}
	}
	switch {
	case op == OpFNeg:
		return feature.FNeg.Row().Came
	case op == OpFreeze:
		return feature.Freeze.Row().Came
	case op == OpCallBr:
		return feature.CallBr.Row().Came
	case op == OpPtrToAddr:
		return feature.PtrToAddr.Row().Came
	case op == OpDbgDeclareValue:
		return feature.DbgDeclareValue.Row().Came
	case op.IsDebugRecord():
		return feature.DebugRecords.Row().Came
	}
	return feature.Oldest
}

// lateFlags are the flags that an opcode didn't always have, the newest first.
var lateFlags = [NumOpcodes][]struct {
	flags  Flags
	syntax feature.Syntax
}{
	OpSelect:        {{FastMath, feature.SelectFastMath}},
	OpPhi:           {{FastMath, feature.PhiFastMath}},
	OpOr:            {{Disjoint, feature.Disjoint}},
	OpZExt:          {{NNeg, feature.ZExtNNeg}},
	OpUIToFP:        {{FastMath, feature.IntToFloatFastMath}, {NNeg, feature.UIToFPNNeg}},
	OpSIToFP:        {{FastMath, feature.IntToFloatFastMath}},
	OpTrunc:         {{NUW | NSW, feature.TruncNoWrap}},
	OpGetElementPtr: {{NUSW | NUW, feature.GEPNoWrap}},
	OpICmp:          {{SameSign, feature.SameSign}},
	OpFPTrunc:       {{FastMath, feature.CastFastMath}},
	OpFPExt:         {{FastMath, feature.CastFastMath}},
}
