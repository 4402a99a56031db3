package feature

// Attributes holds every keyword attribute. A later release still reads those that went, and respells them.
var Attributes = Kind{Title: "Attributes", Rows: []Row{
	{"argmemonly", 0, 16, Rewrite},
	{"inaccessiblemem_or_argmemonly", 0, 16, Rewrite},
	{"inaccessiblememonly", 0, 16, Rewrite},
	{"nocapture", 0, 21, Rewrite},
	{"speculative_load_hardening", 8, 0, Refuse},
	{"immarg", 9, 0, Drop},
	{"nofree", 9, 0, Drop},
	{"nosync", 9, 0, Drop},
	{"willreturn", 9, 0, Drop},
	{"sanitize_memtag", 9, 0, Refuse},
	{"nomerge", 11, 0, Drop},
	{"noundef", 11, 0, Drop},
	{"null_pointer_is_valid", 11, 0, Rewrite},
	{"preallocated", 11, 0, Refuse},
	{"byref", 12, 0, Refuse},
	{"hot", 12, 0, Drop},
	{"mustprogress", 12, 0, Drop},
	{"nocallback", 12, 0, Drop},
	{"noprofile", 12, 0, Drop},
	{"elementtype", 13, 0, Drop},
	{"nosanitize_coverage", 13, 0, Drop},
	{"vscale_range", 13, 0, Drop},
	{"swiftasync", 13, 0, Refuse},
	{"disable_sanitizer_instrumentation", 14, 0, Rewrite},
	{"allocalign", 15, 0, Drop},
	{"allockind", 15, 0, Drop},
	{"allocptr", 15, 0, Drop},
	{"nosanitize_bounds", 15, 0, Drop},
	{"fn_ret_thunk_extern", 15, 0, Refuse},
	{"presplitcoroutine", 15, 0, Rewrite},
	{"memory", 16, 0, Rewrite},
	{"skipprofile", 16, 0, Drop},
	{"nofpclass", 17, 0, Drop},
	{"coro_only_destroy_when_complete", 18, 0, Drop},
	{"dead_on_unwind", 18, 0, Drop},
	{"optdebug", 18, 0, Drop},
	{"writable", 18, 0, Drop},
	{"hybrid_patchable", 19, 0, Refuse},
	{"sanitize_numerical_stability", 19, 0, Refuse},
	{"initializes", 19, 0, Drop},
	{"range", 19, 0, Rewrite},
	{"captures", 20, 0, Rewrite},
	{"coro_elide_safe", 20, 0, Drop},
	{"nodivergencesource", 20, 0, Drop},
	{"noext", 20, 0, Drop}, // says what holds without it
	{"sanitize_realtime", 20, 0, Refuse},
	{"sanitize_realtime_blocking", 20, 0, Refuse},
	{"sanitize_type", 20, 0, Refuse},
	{"dead_on_return", 21, 0, Drop},
	{"nocreateundeforpoison", 22, 0, Drop},
	{"sanitize_alloc_token", 22, 0, Refuse},
	{"denormal_fpenv", 23, 0, Rewrite},
	{"flatten", 23, 0, Drop},
	{"noipa", 23, 0, Drop},
	{"nooutline", 23, 0, Rewrite},

	{Name: "align"}, {Name: "alignstack"}, {Name: "allocsize"}, {Name: "alwaysinline"}, {Name: "builtin"},
	{Name: "byval"}, {Name: "cold"}, {Name: "convergent"}, {Name: "dereferenceable"},
	{Name: "dereferenceable_or_null"}, {Name: "inalloca"}, {Name: "inlinehint"}, {Name: "inreg"},
	{Name: "jumptable"}, {Name: "minsize"}, {Name: "naked"}, {Name: "nest"}, {Name: "noalias"}, {Name: "nobuiltin"},
	{Name: "nocf_check"}, {Name: "noduplicate"}, {Name: "noimplicitfloat"}, {Name: "noinline"},
	{Name: "nonlazybind"}, {Name: "nonnull"}, {Name: "norecurse"}, {Name: "noredzone"}, {Name: "noreturn"},
	{Name: "nounwind"}, {Name: "optforfuzzing"}, {Name: "optnone"}, {Name: "optsize"}, {Name: "readnone"},
	{Name: "readonly"}, {Name: "returned"}, {Name: "returns_twice"}, {Name: "safestack"}, {Name: "sanitize_address"},
	{Name: "sanitize_hwaddress"}, {Name: "sanitize_memory"}, {Name: "sanitize_thread"}, {Name: "shadowcallstack"},
	{Name: "signext"}, {Name: "speculatable"}, {Name: "sret"}, {Name: "ssp"}, {Name: "sspreq"}, {Name: "sspstrong"},
	{Name: "strictfp"}, {Name: "swifterror"}, {Name: "swiftself"}, {Name: "uwtable"}, {Name: "writeonly"},
	{Name: "zeroext"},
}}

// The rows of [AttributeForms].
var (
	NoFreeParameter      = Row{"nofree on a parameter", 10, 0, Drop}
	AlignStackParameter  = Row{"alignstack on a parameter", 13, 0, Refuse}
	AlignedVectors       = Row{"align on a vector of pointers", 14, 0, Drop}
	NoFPClassStruct      = Row{"nofpclass on a struct", 20, 0, Drop}
	EmptyRange           = Row{"an empty range(...)", 20, 0, Drop}
	UnwindTableKinds     = Row{"uwtable(sync)", 15, 0, Rewrite}
	TargetMemory         = Row{"target_mem0 and target_mem1 in memory(...)", 22, 0, Rewrite}
	PoisonAttributes     = Row{"a value that breaks nonnull or align is only poison", 12, 0, Drop}
	EndlessCalls         = Row{"a call that only reads memory stays if it may never return", 13, 0, Rewrite}
	InaccessibleBodies   = Row{"inaccessiblememonly on a function that is found to be readnone", 8, 0, Drop}
	FramePointer         = Row{`"frame-pointer"`, 8, 0, Rewrite}
	NoFramePointerElim   = Row{`"no-frame-pointer-elim"`, 0, 10, Rewrite}
	FramePointerReserved = Row{`"frame-pointer"="reserved"`, 19, 0, Rewrite}
	FramePointerFree     = Row{`"frame-pointer"="non-leaf-no-reserve"`, 22, 0, Rewrite}
	DenormalPairs        = Row{`two modes in "denormal-fp-math", and "denormal-fp-math-f32"`, 11, 0, Rewrite}
	DynamicDenormals     = Row{`dynamic in "denormal-fp-math"`, 17, 0, Refuse}
	InlineStackProbes    = Row{`"probe-stack"="inline-asm"`, 11, 0, Drop}
	BranchProtectionBool = Row{`"true" and "false" for "branch-target-enforcement"`, 12, 19, Rewrite}
	SpelledOutProtection = Row{`the value 2 of the module flag "sign-return-address" and its kin`, 22, 0, Rewrite}
	ARMBranchProtection  = Row{"branch protection on 32-bit ARM", 14, 0, Refuse}
	NoBuiltins           = Row{`"no-builtins" and "no-builtin-..."`, 10, 0, Keep}
	Optional512Bits      = Row{`"+avx512f" needs "+evex512" for vectors of 512 bits`, 18, 22, Rewrite}
)

// AttributeForms holds the places, arguments and meanings of attributes, and the quoted attributes.
var AttributeForms = Kind{Title: "Forms of attributes", Rows: []Row{
	NoFreeParameter, AlignStackParameter, AlignedVectors, NoFPClassStruct, EmptyRange, UnwindTableKinds, TargetMemory,
	PoisonAttributes, EndlessCalls, InaccessibleBodies, FramePointer, NoFramePointerElim, FramePointerReserved,
	FramePointerFree,
	DenormalPairs, DynamicDenormals, InlineStackProbes, BranchProtectionBool, SpelledOutProtection,
	ARMBranchProtection, NoBuiltins, Optional512Bits,
}}

// QuotedAttributes holds those that change the ABI or harden the code. A release that lacks one would ignore it.
var QuotedAttributes = Kind{Title: "Quoted attributes", Rows: []Row{
	{"branch-target-enforcement", 8, 0, Refuse},
	{"sign-return-address", 8, 0, Refuse},
	{"wasm-import-name", 8, 0, Refuse},
	{"patchable-function-entry", 10, 0, Refuse},
	{"patchable-function-prefix", 10, 0, Refuse},
	{"wasm-export-name", 10, 0, Refuse},
	{"cmse_nonsecure_call", 11, 0, Refuse},
	{"cmse_nonsecure_entry", 11, 0, Refuse},
	{"no_callee_saved_registers", 13, 0, Refuse},
	{"zero-call-used-regs", 15, 0, Refuse},
	{"aarch64_pstate_sm_body", 16, 0, Refuse},
	{"aarch64_pstate_sm_compatible", 16, 0, Refuse},
	{"aarch64_pstate_sm_enabled", 16, 0, Refuse},
	{"aarch64_pstate_za_new", 16, 19, Refuse},
	{"aarch64_pstate_za_preserved", 16, 19, Refuse},
	{"aarch64_pstate_za_shared", 16, 19, Refuse},
	{"aarch64_in_zt0", 18, 0, Refuse},
	{"aarch64_inout_zt0", 18, 0, Refuse},
	{"aarch64_new_zt0", 18, 0, Refuse},
	{"aarch64_out_zt0", 18, 0, Refuse},
	{"aarch64_preserves_zt0", 18, 0, Refuse},
	{"branch-protection-pauth-lr", 18, 0, Refuse},
	{"aarch64_in_za", 19, 0, Refuse},
	{"aarch64_inout_za", 19, 0, Refuse},
	{"aarch64_new_za", 19, 0, Refuse},
	{"aarch64_out_za", 19, 0, Refuse},
	{"aarch64_preserves_za", 19, 0, Refuse},
	{"ptrauth-calls", 19, 0, Refuse},
	{"ptrauth-indirect-gotos", 19, 0, Refuse},
	{"ptrauth-returns", 19, 0, Refuse},
	{"aarch64_za_state_agnostic", 20, 0, Refuse},
}}
