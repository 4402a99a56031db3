package feature

// Lowering is a use of an intrinsic that some releases read, but whose back ends stop at it or get it wrong.
type Lowering uint8

// The rows of [Lowerings].
const (
	OddFunnelShifts Lowering = iota
	VectorOverflow
	WideUnsignedOverflow
	WideSignedOverflow
	WideSignedOverflowElsewhere
	OddFixedPoint
	MinimumX86
	Minimum
	MinimumNum
	RoundNVPTX
	RoundEven
	RoundToInteger
	Exponents
	CanonicalizeX86
	CanonicalizeNVPTX
	Canonicalize
	LaneMaskBound
	FixedSubvectors
	LastActiveLane
	numLowerings
)

var lowerings = [numLowerings]Row{
	OddFunnelShifts:             {"fshl and fshr on a width that is no power of two", 12, 0, Rewrite},
	VectorOverflow:              {"the with.overflow intrinsics on vectors", 9, 0, Rewrite},
	WideUnsignedOverflow:        {"umul.with.overflow above 64 bits", 8, 0, Rewrite},
	WideSignedOverflow:          {"wide smul.with.overflow without compiler-rt, on x86 and 32-bit targets", 14, 0, Rewrite},
	WideSignedOverflowElsewhere: {"wide smul.with.overflow without compiler-rt, elsewhere", 20, 0, Rewrite},
	OddFixedPoint:               {"fixed-point multiplication on widths other than 32 and 64", 19, 0, Rewrite},
	MinimumX86:                  {"minimum and maximum on x86", 17, 0, Rewrite},
	Minimum:                     {"minimum and maximum on other targets that have no such instruction", 19, 0, Rewrite},
	MinimumNum:                  {"minimumnum and maximumnum", 22, 0, Rewrite},
	RoundNVPTX:                  {"round on NVPTX", 9, 0, Rewrite},
	RoundEven:                   {"roundeven on 16-bit floats and on NVPTX", 16, 0, Rewrite},
	RoundToInteger:              {"lround, lrint and their like on vectors, on 16-bit floats and on NVPTX", 22, 0, Rewrite},
	Exponents:                   {"ldexp and frexp on vectors, on 16-bit floats and on NVPTX", 20, 0, Rewrite},
	CanonicalizeX86:             {"canonicalize on x86 and AArch64", 20, 0, Rewrite},
	CanonicalizeNVPTX:           {"canonicalize on NVPTX", 21, 0, Rewrite},
	Canonicalize:                {"canonicalize on other targets than these and AMD GPUs", 22, 0, Rewrite},
	LaneMaskBound:               {"get.active.lane.mask that stops before its bound", 12, 0, Rewrite},
	FixedSubvectors:             {"vector.insert and vector.extract on any fixed vectors", 20, 0, Rewrite},
	LastActiveLane:              {"extract.last.active on fixed vectors", 22, 0, Rewrite},
}

// Lowerings holds what back ends learnt later than the readers.
var Lowerings = Kind{Title: "Intrinsics that back ends compile", Rows: lowerings[:]}

// Row returns the feature's row.
func (l Lowering) Row() Row { return lowerings[l] }
