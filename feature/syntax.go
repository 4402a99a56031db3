package feature

// Syntax is a piece of grammar, or a rule of meaning, that code asks for by name.
type Syntax uint8

// The rows of [Grammar].
const (
	OpaquePointers Syntax = iota
	TypedPointers
	NumberingGaps
	ImplicitIntrinsics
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
	numSyntax
)

var syntax = [numSyntax]Row{
	OpaquePointers:      {"ptr", 15, 0, Rewrite},
	TypedPointers:       {"typed pointers", 0, 17, Rewrite},
	NumberingGaps:       {"gaps in the numbering", 18, 0, Rewrite},
	ImplicitIntrinsics:  {"undeclared intrinsics", 18, 0, Rewrite},
	Splat:               {"splat", 18, 0, Rewrite},
	Poison:              {"poison", 12, 0, Rewrite},
	Freeze:              {"freeze", 10, 0, Rewrite},
	FNeg:                {"fneg", 8, 0, Rewrite},
	PtrToAddr:           {"ptrtoaddr", 22, 0, Rewrite},
	DebugRecords:        {"debug records", 19, 0, Rewrite},
	MemoryAttribute:     {"memory(...)", 16, 0, Rewrite},
	ErrnoMemory:         {"errnomem in memory(...)", 21, 0, Rewrite},
	Captures:            {"captures(...) in place of nocapture", 21, 0, Rewrite},
	PoisonMetadata:      {"a value that breaks !range, !nonnull or !align is only poison", 17, 0, Drop},
	PoisonMasks:         {"an undef lane in a shuffle mask gives poison", 17, 0, Rewrite},
	ZeroOffsetsInBounds: {"a getelementptr with zero offsets is in bounds on any pointer", 18, 0, Drop},

	NumberedLabels:    {"numbered labels", 9, 0, Rewrite},
	NumberedParams:    {"numbered parameters in a header", 10, 0, Rewrite},
	DoubledBackslash:  {"\\\\ for \\5C, as LLVM prints it", 10, 0, Rewrite},
	TypedByVal:        {"byval with a type", 9, 0, Rewrite},
	UntypedByVal:      {"byval without a type", 0, 12, Rewrite},
	TypedSRet:         {"sret with a type, which it then needs", 12, 0, Rewrite},
	TypedInAlloca:     {"inalloca with a type, which it then needs", 13, 0, Rewrite},
	AsmElementType:    {"elementtype on an indirect operand of inline assembly, which then needs it", 14, 0, Rewrite},
	AtomicAlign:       {"align on atomicrmw and cmpxchg", 13, 0, Rewrite},
	HugeAlign:         {"alignments above 2^29", 14, 0, Rewrite},
	FunctionAddrSpace: {"addrspace on functions and calls", 8, 0, Refuse},
	TypedResolvers:    {"an ifunc's resolver must return a pointer to the ifunc's type", 14, 0, Rewrite},
	ShortStructors:    {"llvm.global_ctors and llvm.global_dtors with two fields", 0, 9, Rewrite},
	DepLibs:           {"deplibs", 0, 13, Drop},
}

// Grammar holds the instructions, constants and types, and the rules of their meaning.
var Grammar = Kind{Title: "Grammar", Rows: syntax[:]}

// Row returns the feature's row.
func (s Syntax) Row() Row { return syntax[s] }
