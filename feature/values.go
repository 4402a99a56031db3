package feature

// Types holds the types that not every release has.
var Types = Kind{Title: "Types", Rows: []Row{
	{"x86_mmx", 0, 20, Refuse},
	{"<vscale x ...>", 9, 0, Refuse},
	{"bfloat", 11, 0, Refuse},
	{"x86_amx", 12, 0, Refuse},
	{"{ <vscale x ...> }", 12, 0, Refuse},
	{"target(...)", 16, 0, Refuse},
	{"[n x <vscale x ...>]", 18, 0, Refuse},
}}

// Constants holds the keywords of constants. An expression that went becomes instructions, where code uses it.
var Constants = Kind{Title: "Constants", Rows: []Row{
	{"udiv", 0, 15, Rewrite},
	{"sdiv", 0, 15, Rewrite},
	{"urem", 0, 15, Rewrite},
	{"srem", 0, 15, Rewrite},
	{"fadd", 0, 15, Rewrite},
	{"fsub", 0, 15, Rewrite},
	{"fmul", 0, 15, Rewrite},
	{"fdiv", 0, 15, Rewrite},
	{"frem", 0, 15, Rewrite},
	{"extractvalue", 0, 15, Rewrite},
	{"insertvalue", 0, 15, Rewrite},
	{"fneg", 8, 16, Rewrite},
	{"select", 0, 17, Rewrite},
	{"and", 0, 18, Rewrite},
	{"or", 0, 18, Rewrite},
	{"lshr", 0, 18, Rewrite},
	{"ashr", 0, 18, Rewrite},
	{"zext", 0, 18, Rewrite},
	{"sext", 0, 18, Rewrite},
	{"fptrunc", 0, 18, Rewrite},
	{"fpext", 0, 18, Rewrite},
	{"fptoui", 0, 18, Rewrite},
	{"fptosi", 0, 18, Rewrite},
	{"uitofp", 0, 18, Rewrite},
	{"sitofp", 0, 18, Rewrite},
	{"shl", 0, 19, Rewrite},
	{"icmp", 0, 19, Rewrite},
	{"fcmp", 0, 19, Rewrite},
	{"mul", 0, 21, Rewrite},

	{"no_cfi", 14, 0, Refuse},
	{"dso_local_equivalent", 16, 0, Rewrite}, // from 13, but not before the function's own line
	{"ptrauth", 19, 0, Refuse},
}}

// AtomicOperators holds the operators of atomicrmw. One that is missing becomes a loop around cmpxchg.
var AtomicOperators = Kind{Title: "Operators of atomicrmw", Rows: []Row{
	{"fadd", 9, 0, Rewrite},
	{"fsub", 9, 0, Rewrite},
	{"fmax", 15, 0, Rewrite},
	{"fmin", 15, 0, Rewrite},
	{"uinc_wrap", 16, 0, Rewrite},
	{"udec_wrap", 16, 0, Rewrite},
	{"usub_cond", 20, 0, Rewrite},
	{"usub_sat", 20, 0, Rewrite},
	{"fmaximum", 21, 0, Rewrite},
	{"fminimum", 21, 0, Rewrite},
	{"fmaximumnum", 23, 0, Rewrite},
	{"fminimumnum", 23, 0, Rewrite},
}}

// Bundles holds the operand bundles that change what a call does. An older release reads them, and ignores them.
var Bundles = Kind{Title: "Operand bundles", Rows: []Row{
	{"cfguardtarget", 10, 0, Refuse},
	{"gc-live", 11, 0, Refuse},
	{"preallocated", 11, 0, Refuse},
	{"clang.arc.attachedcall", 13, 0, Refuse},
	{"ptrauth", 15, 0, Refuse},
	{"kcfi", 16, 0, Refuse},
	{"convergencectrl", 17, 0, Refuse},
	{"deactivation-symbol", 22, 0, Refuse},
}}
