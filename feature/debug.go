package feature

// DebugForm is a way to write debug info that is more than one name.
type DebugForm uint8

// The rows of [DebugForms].
const (
	DbgAddr DebugForm = iota
	DbgValueOffset
	DbgAssign
	DbgDeclareValue
	DebugArgLists
	DeclaredSubprograms
	UntypedSubprograms
	UnnamedDebugGlobals
	UntypedDebugGlobals
	ClassesWithoutFile
	RValueAddressSpaces
	WideEnumerators
	VariableLowerBounds
	ComputedCounts
	UnboundedSubranges
	VariableSizes
	RetainedImports
	RetainedTypes
	RetainedGlobals
	MixedSources
	DiscriminantLists
	WrappedExtraData
	Dwarf5
	Dwarf6
	numDebugForms
)

var debugForms = [numDebugForms]Row{
	DbgAddr:             {"llvm.dbg.addr", 0, 17, Rewrite},
	DbgValueOffset:      {"llvm.dbg.value with an offset", 0, Oldest, Rewrite},
	DbgAssign:           {"assignment tracking", 16, 0, Rewrite},
	DbgDeclareValue:     {"#dbg_declare_value", 22, 0, Rewrite},
	DebugArgLists:       {"DIArgList", 13, 0, Rewrite},
	DeclaredSubprograms: {"!dbg on a function declaration", 9, 0, Drop},
	UntypedSubprograms:  {"a DISubprogram without a type", 0, 23, Rewrite},
	UnnamedDebugGlobals: {"a DIGlobalVariable without a name", 15, 0, Drop},
	UntypedDebugGlobals: {"a declared DIGlobalVariable without a type", 11, 0, Rewrite},
	ClassesWithoutFile:  {"a class or union without a file", 12, 0, Rewrite},
	RValueAddressSpaces: {"dwarfAddressSpace on an rvalue reference", 9, 0, Drop},
	WideEnumerators:     {"a DIEnumerator of more than 64 bits", 11, 0, Drop},
	VariableLowerBounds: {"a lowerBound that is not a constant", 11, 0, Drop},
	ComputedCounts:      {"a count that is an expression", 13, 0, Drop},
	UnboundedSubranges:  {"a DISubrange without a count or upperBound", 19, 0, Rewrite},
	VariableSizes:       {"a size or offset that is metadata", 21, 0, Drop},
	RetainedImports:     {"local imports in retainedNodes", 17, 0, Rewrite},
	RetainedTypes:       {"local types in retainedNodes", 23, 0, Rewrite},
	RetainedGlobals:     {"static locals in retainedNodes", 23, 0, Rewrite},
	MixedSources:        {"a unit that embeds the source of only some files", 18, 0, Drop},
	DiscriminantLists:   {"a variant with a list of discriminants", 21, 0, Drop},
	WrappedExtraData:    {"a constant in a tuple as a member's extraData", 22, 0, Rewrite},
	Dwarf5:              {"DWARF 5", 8, 0, Rewrite},
	Dwarf6:              {"DWARF 6", 22, 0, Rewrite},
}

// DebugForms holds the debug intrinsics, and the rules of what debug nodes may hold.
var DebugForms = Kind{Title: "Forms of debug info", Rows: debugForms[:]}

// Row returns the form's row.
func (f DebugForm) Row() Row { return debugForms[f] }
