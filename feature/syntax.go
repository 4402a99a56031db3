package feature

// Syntax is a piece of grammar, or a rule of meaning, that code asks for by name.
type Syntax uint8

// The rows of [Grammar].
const (
	OpaquePointers Syntax = iota
	TypedPointers
	NumberingGaps
	ImplicitIntrinsics
	AssumeBundles
	AssumeSeparateStorage
	AssumeVariableSize
	ExactPointerMasks
	DirectThreadLocals
	Splat
	Poison
	Freeze
	FNeg
	PtrToAddr
	DebugRecords
	MemoryAttribute
	ErrnoMemory
	Captures
	PoisonMetadata
	PoisonMasks
	ZeroOffsetsInBounds
	NumberedLabels
	NumberedParams
	DoubledBackslash
	TypedByVal
	UntypedByVal
	TypedSRet
	TypedInAlloca
	AsmElementType
	AtomicAlign
	HugeAlign
	FunctionAddrSpace
	TypedResolvers
	ShortStructors
	DepLibs
	SizelessLifetimes
	SelectFastMath
	PhiFastMath
	ArrayFastMath
	StructFastMath
	CastFastMath
	Disjoint
	ZExtNNeg
	UIToFPNNeg
	TruncNoWrap
	GEPNoWrap
	SameSign
	InRangeIndex
	InRangeOffsets
	AtomicFloatExchange
	AtomicPointerExchange
	AtomicVectorUpdate
	AtomicVectorAccess
	StrongerFailureOrdering
	CallBr
	CallBrOutputs
	CallBrLabels
	CallBrIndirectOutputs
	CallBrIntrinsics
	UnwindingAsm
	AsmFlagOutputs
	AllocaInAnySpace
	WideDivision
	WideFloatCasts
	WasmCmpXchg
	StoredScalableStructs
	TypedFloatLiterals
	ByteTypes
	DenormalEnv
	IntToFloatFastMath
	ModuleAsmBlocks
	PrefAlign
	ElementwiseAtomics
	PointDereferenceable
	IntVectorAtomics
	SizedDeadOnReturn
	AnyAssumeBundle
	NullLayout
	LaneAlignedVectors
	AMDGPUTriples
	numSyntax
)

var syntax = [numSyntax]Row{
	AssumeBundles:         {"operand bundles on llvm.assume", 12, 0, Drop},
	AssumeSeparateStorage: {"assuming separate_storage", 16, 0, Drop},
	AssumeVariableSize:    {"assuming dereferenceable with a variable size", 21, 0, Drop},
	ExactPointerMasks:     {"the mask of llvm.ptrmask must be as wide as an index", 18, 0, Rewrite},
	DirectThreadLocals:    {"llvm.threadlocal.address must name a global", 19, 0, Rewrite},

	OpaquePointers:     {"ptr", 15, 0, Rewrite},
	TypedPointers:      {"typed pointers", 0, 17, Rewrite},
	NumberingGaps:      {"gaps in the numbering", 18, 0, Rewrite},
	ImplicitIntrinsics: {"undeclared intrinsics", 18, 0, Rewrite},
	Splat:              {"splat", 18, 0, Rewrite},
	Poison:             {"poison", 12, 0, Rewrite},
	Freeze:             {"freeze", 10, 0, Rewrite},
	FNeg:               {"fneg", 8, 0, Rewrite},
	PtrToAddr:          {"ptrtoaddr", 22, 0, Rewrite},
	DebugRecords:       {"debug records", 19, 0, Rewrite},
	MemoryAttribute:    {"memory(...)", 16, 0, Rewrite},
	ErrnoMemory:        {"errnomem in memory(...)", 21, 0, Rewrite},
	Captures:           {"captures(...) in place of nocapture", 21, 0, Rewrite},
	PoisonMetadata:     {"a value that breaks !range, !nonnull or !align is only poison", 17, 0, Drop},
	PoisonMasks:        {"an undef lane in a shuffle mask gives poison", 17, 0, Rewrite},

	NumberedLabels:      {"numbered labels", 9, 0, Rewrite},
	NumberedParams:      {"numbered parameters in a header", 10, 0, Rewrite},
	DoubledBackslash:    {"\\\\ for \\5C, as LLVM prints it", 10, 0, Rewrite},
	TypedByVal:          {"byval with a type", 9, 0, Rewrite},
	UntypedByVal:        {"byval without a type", 0, 12, Rewrite},
	TypedSRet:           {"sret with a type, which it then needs", 12, 0, Rewrite},
	TypedInAlloca:       {"inalloca with a type, which it then needs", 13, 0, Rewrite},
	AsmElementType:      {"elementtype on an indirect operand of inline assembly, which then needs it", 14, 0, Rewrite},
	AtomicAlign:         {"align on atomicrmw and cmpxchg", 13, 0, Rewrite},
	HugeAlign:           {"alignments above 2^29", 14, 0, Rewrite},
	FunctionAddrSpace:   {"addrspace on functions and calls", 8, 0, Refuse},
	TypedResolvers:      {"an ifunc's resolver must return a pointer to the ifunc's type", 14, 0, Rewrite},
	ShortStructors:      {"llvm.global_ctors and llvm.global_dtors with two fields", 0, 9, Rewrite},
	DepLibs:             {"deplibs", 0, 13, Drop},
	SizelessLifetimes:   {"lifetime markers without a size", 22, 0, Rewrite},
	ZeroOffsetsInBounds: {"a getelementptr with zero offsets is in bounds on any pointer", 18, 0, Keep},

	SelectFastMath: {"fast-math flags on select", 9, 0, Drop},
	PhiFastMath:    {"fast-math flags on phi", 10, 0, Drop},
	ArrayFastMath:  {"fast-math flags on an array", 10, 0, Drop},
	StructFastMath: {"fast-math flags on a struct", 20, 0, Drop},
	CastFastMath:   {"fast-math flags on fpext and fptrunc", 20, 0, Drop},
	Disjoint:       {"disjoint on or", 18, 0, Drop},
	ZExtNNeg:       {"nneg on zext", 18, 0, Drop},
	UIToFPNNeg:     {"nneg on uitofp", 19, 0, Drop},
	TruncNoWrap:    {"nuw and nsw on trunc", 19, 0, Drop},
	GEPNoWrap:      {"nuw and nusw on getelementptr", 19, 0, Drop},
	SameSign:       {"samesign on icmp", 20, 0, Drop},
	InRangeIndex:   {"inrange on an index", 0, 19, Drop},
	InRangeOffsets: {"inrange(start, end)", 19, 0, Drop},

	AtomicFloatExchange:     {"atomicrmw xchg of a float", 9, 0, Rewrite},
	AtomicPointerExchange:   {"atomicrmw xchg of a pointer", 15, 0, Rewrite},
	AtomicVectorUpdate:      {"atomicrmw on a vector", 19, 0, Rewrite},
	AtomicVectorAccess:      {"an atomic load or store of a vector", 22, 0, Rewrite},
	StrongerFailureOrdering: {"cmpxchg with a stronger ordering for failure", 13, 0, Rewrite},

	CallBr:                {"callbr", 9, 0, Refuse},
	CallBrOutputs:         {"callbr with outputs", 11, 0, Refuse},
	CallBrLabels:          {"label constraints of callbr, in place of blockaddress arguments", 15, 0, Rewrite},
	CallBrIndirectOutputs: {"outputs of callbr on its indirect edges", 17, 0, Refuse},
	CallBrIntrinsics:      {"callbr of an intrinsic", 22, 0, Refuse},
	UnwindingAsm:          {"inline assembly that unwinds", 13, 0, Refuse},
	AsmFlagOutputs:        {"flag outputs of inline assembly", 9, 0, Refuse},
	AllocaInAnySpace:      {"an alloca outside the address space of the stack", 13, 0, Refuse},
	WideDivision:          {"division of integers wider than 128 bits", 16, 0, Rewrite},
	WideFloatCasts:        {"a cast between a float and an integer wider than 128 bits", 16, 0, Refuse},
	WasmCmpXchg:           {"cmpxchg on WebAssembly", 8, 0, Refuse},
	StoredScalableStructs: {"a struct of scalable vectors in memory", 17, 0, Refuse},

	TypedFloatLiterals:   {"floats such as float 0.1, 0x1.8p3, f0x3C00, +inf and -qnan", 23, 0, Rewrite},
	ByteTypes:            {"byte types, such as b8", 23, 0, Rewrite},
	DenormalEnv:          {`denormal_fpenv in place of "denormal-fp-math"`, 23, 0, Rewrite},
	IntToFloatFastMath:   {"fast-math flags on sitofp and uitofp", 23, 0, Drop},
	ModuleAsmBlocks:      {"module asm with several lines, or with a target", 23, 0, Rewrite},
	PrefAlign:            {"prefalign", 23, 0, Drop},
	ElementwiseAtomics:   {"atomicrmw elementwise", 23, 0, Rewrite},
	IntVectorAtomics:     {"atomicrmw on a vector of integers", 23, 0, Rewrite},
	SizedDeadOnReturn:    {"dead_on_return with a size", 23, 0, Drop},
	AnyAssumeBundle:      {"any attribute as a bundle of llvm.assume", 0, 23, Drop},
	PointDereferenceable: {"dereferenceable holds only where the pointer is defined", 23, 0, Drop},
	NullLayout:           {"the bits of null in the data layout", 23, 0, Refuse},
	LaneAlignedVectors:   {"ve in the data layout", 23, 0, Rewrite},
	AMDGPUTriples:        {"amdgpu in place of amdgcn in the triple", 23, 0, Rewrite},
}

// Grammar holds the instructions, constants and types, and the rules of their meaning.
var Grammar = Kind{Title: "Grammar", Rows: syntax[:]}

// Row returns the feature's row.
func (s Syntax) Row() Row { return syntax[s] }
