package ir

// The LLVM releases whose IR this package holds.
const (
	OldestLLVM = 14
	NewestLLVM = 22
)

// Dialect says which LLVM must be able to read a module. No pass writes syntax newer than that.
// The zero value is LLVM 14 with opaque pointers.
type Dialect struct {
	// Version is the oldest LLVM release that may read the module's text.
	Version       int
	TypedPointers bool
}

// Feature is a piece of syntax that not every release has. Its value is the first release that reads it.
type Feature int

// The syntax that gopt writes only where the dialect has it.
const (
	OpaquePointers Feature = 15
	NumberingGaps  Feature = 18
	SplatSyntax    Feature = 18
	DebugRecords   Feature = 19
	NoExtAttribute Feature = 20
	// ZeroOffsetsInBounds is the rule that a getelementptr whose indices are all 0 is in bounds on any pointer.
	ZeroOffsetsInBounds Feature = 18
)

// Has reports whether the module may use a feature.
func (d Dialect) Has(feature Feature) bool { return d.Version >= int(feature) }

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
		return int(DebugRecords)
	}
	return OldestLLVM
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
	return 0, OldestLLVM
}
