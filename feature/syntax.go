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
}

// Grammar holds the instructions, constants and types, and the rules of their meaning.
var Grammar = Kind{Title: "Grammar", Rows: syntax[:]}

// Row returns the feature's row.
func (s Syntax) Row() Row { return syntax[s] }
