package feature

// CallingConventions holds those that came or went. One that a release lacks is also refused by its number.
var CallingConventions = Kind{Title: "Calling conventions", Rows: []Row{
	{"hhvmcc", 0, 17, Refuse},
	{"hhvm_ccc", 0, 17, Refuse},
	{"webkit_jscc", 0, 18, Refuse},
	{"aarch64_vector_pcs", 8, 0, Refuse},
	{"aarch64_sve_vector_pcs", 10, 0, Refuse},
	{"cfguard_checkcc", 10, 0, Refuse},
	{"tailcc", 10, 0, Refuse},
	{"amdgpu_gfx", 12, 0, Refuse},
	{"swifttailcc", 13, 0, Refuse},
	{"aarch64_sme_preservemost_from_x0", 16, 0, Refuse},
	{"aarch64_sme_preservemost_from_x2", 16, 0, Refuse},
	{"amdgpu_cs_chain", 17, 0, Refuse},
	{"amdgpu_cs_chain_preserve", 17, 0, Refuse},
	{"graalcc", 18, 0, Refuse},
	{"m68k_rtdcc", 18, 0, Refuse},
	{"aarch64_sme_preservemost_from_x1", 19, 0, Refuse},
	{"preserve_nonecc", 19, 0, Refuse},
	{"riscv_vector_cc", 19, 0, Refuse},
	{"riscv_vls_cc", 21, 0, Refuse},
	{"amdgpu_gfx_whole_wave", 22, 0, Refuse},
	{"cheriot_compartmentcallcc", 22, 0, Refuse},
	{"cheriot_compartmentcalleecc", 22, 0, Refuse},
	{"cheriot_librarycallcc", 22, 0, Refuse},
}}

// VariableProperties holds the keywords that may follow a variable's initializer.
var VariableProperties = Kind{Title: "Properties of variables", Rows: []Row{
	{"no_sanitize_address", 15, 0, Drop},
	{"no_sanitize_hwaddress", 15, 0, Drop},
	{"sanitize_address_dyninit", 15, 0, Drop},
	{"sanitize_memtag", 15, 0, Refuse},
	{"code_model", 18, 0, Refuse},
}}

// The rows of [Symbols].
var (
	Partitions       = Row{"partition", 9, 0, Refuse}
	NoDeduplicate    = Row{"comdat nodeduplicate in place of noduplicates", 13, 0, Rewrite}
	AvailableAliases = Row{"an available_externally alias", 16, 0, Refuse}
	KernelConvention = Row{"ptx_kernel in place of !nvvm.annotations", 20, 0, Rewrite}
	KernelClusters   = Row{"the dimensions of a kernel's cluster", 20, 0, Refuse}
	KernelAttributes = Row{`"nvvm.maxntid" and its kin in place of !nvvm.annotations`, 21, 0, Rewrite}
)

// Symbols holds the rest of what can be said of globals.
var Symbols = Kind{Title: "Symbols", Rows: []Row{
	Partitions, NoDeduplicate, AvailableAliases, KernelConvention, KernelClusters, KernelAttributes,
}}
