package feature

// Attachments holds the kinds of metadata, other than debug info, that came after the oldest release. Every release
// reads a kind that it doesn't know, and ignores it.
var Attachments = Kind{Title: "Metadata attachments", Rows: []Row{
	{"llvm.access.group", 8, 0, Drop},
	{"callback", 9, 0, Drop},
	{"vcall_visibility", 10, 0, Drop},
	{"annotation", 12, 0, Drop},
	{"noundef", 12, 0, Drop},
	{"callsite", 15, 0, Drop},
	{"exclude", 15, 0, Refuse},
	{"func_sanitize", 15, 0, Drop},
	{"memprof", 15, 0, Drop},
	{"kcfi_type", 16, 0, Refuse},
	{"pcsections", 16, 0, Refuse},
	{"coro.outside.frame", 18, 0, Refuse},
	{"mmra", 19, 0, Drop},
	{"noalias.addrspace", 20, 0, Drop},
	{"alloc_token", 22, 0, Drop},
	{"callee_type", 22, 0, Drop},
	{"captures", 22, 0, Drop},
	{"implicit.ref", 22, 0, Refuse},
	{"nofree", 22, 0, Drop},
}}

// The rows of [MetadataForms].
var (
	DereferenceableCasts = Row{"!dereferenceable on inttoptr", 10, 0, Drop}
	InvokeWeights        = Row{"two branch weights on an invoke", 11, 0, Drop}
	MinBehavior          = Row{"the behaviour Min of a module flag", 15, 0, Rewrite}
	VectorRanges         = Row{"!range on a vector", 17, 0, Drop}
	AnnotationTuples     = Row{"a tuple in !annotation", 17, 0, Drop}
	ExpectedWeights      = Row{`"expected" in !prof`, 19, 0, Drop}
	UnknownProfile       = Row{`"unknown" in !prof`, 22, 0, Drop}
)

// MetadataForms holds the places and operands of metadata.
var MetadataForms = Kind{Title: "Forms of metadata", Rows: []Row{
	DereferenceableCasts, InvokeWeights, MinBehavior, VectorRanges, AnnotationTuples, ExpectedWeights, UnknownProfile,
}}

// ModuleFlags holds the flags that change how code must be generated. An older release would ignore them.
var ModuleFlags = Kind{Title: "Module flags", Rows: []Row{
	{"override-stack-alignment", 13, 0, Refuse},
	{"stack-protector-guard", 13, 0, Refuse},
	{"stack-protector-guard-offset", 13, 0, Refuse},
	{"stack-protector-guard-reg", 13, 0, Refuse},
	{"stack-protector-guard-symbol", 15, 0, Refuse},
}}
