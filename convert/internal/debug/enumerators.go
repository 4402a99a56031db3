package debug

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// substitutes gives the nearest enumerator, for a release that lacks one. The release may lack that too.
var substitutes = map[string]string{
	"DIFlagEnumClass":          "DIFlagFixedEnum",
	"DIFlagFixedEnum":          "DIFlagEnumClass",
	"DebugDirectivesOnly":      "LineTablesOnly",
	"DW_CC_LLVM_DeviceKernel":  "DW_CC_LLVM_OpenCLKernel",
	"DW_CC_LLVM_OpenCLKernel":  "DW_CC_LLVM_DeviceKernel",
	"DW_TAG_immutable_type":    "DW_TAG_const_type",
	"DW_TAG_variable":          "DW_TAG_member",
	"DW_TAG_template_alias":    "DW_TAG_typedef",
	"DW_TAG_LLVM_ptrauth_type": "DW_TAG_typedef",
	"DW_TAG_variant":           "DW_TAG_structure_type",
	"DW_LANG_C17":              "DW_LANG_C11",
	"DW_LANG_C_plus_plus_17":   "DW_LANG_C_plus_plus_14",
	"DW_LANG_C_plus_plus_20":   "DW_LANG_C_plus_plus_14",
	"DW_LANG_Fortran18":        "DW_LANG_Fortran08",
	"DW_LANG_Ada2005":          "DW_LANG_Ada95",
	"DW_LANG_Ada2012":          "DW_LANG_Ada95",
	"DW_LANG_Assembly":         "DW_LANG_Mips_Assembler",
	"DW_LANG_HIP":              "DW_LANG_C_plus_plus_14",
	"DW_LANG_HLSL":             "DW_LANG_C_plus_plus_14",
	"DW_LANG_Metal":            "DW_LANG_C_plus_plus_14",
	"DW_LANG_SYCL":             "DW_LANG_C_plus_plus_14",
	"DW_LANG_OpenCL_CPP":       "DW_LANG_C_plus_plus_14",
	"DW_LANG_CPP_for_OpenCL":   "DW_LANG_C_plus_plus_14",
}

// anyLanguage stands for a language without a relative. A number would be read too, but llc switches on it.
const anyLanguage = "DW_LANG_C99"

func (c *converter) lacksEnumerator(word string) bool {
	return c.lacks(&feature.DebugEnumerators, word)
}

// convertEnumerators converts a field that holds an enumerator, or a set of flags.
func (c *converter) convertEnumerators(d *draft, name string) {
	words := d.flags(name)
	if !slices.ContainsFunc(words, c.lacksEnumerator) || d.kind == "GenericDINode" { // which takes any tag
		return
	}
	var kept []string
	for _, word := range words {
		switch {
		case !c.lacksEnumerator(word):
			kept = append(kept, word)
		case substitutes[word] != "":
			kept = append(kept, substitutes[word])
		case strings.HasPrefix(word, "DW_LANG_"):
			kept = append(kept, anyLanguage)
			c.lose(word)
		default:
			c.lose(word)
		}
	}
	switch {
	case kept != nil || name == "spFlags":
		d.setFlags(name, kept)
	case name == "checksumkind":
		d.drop(name, "checksum")
	default:
		d.drop(name)
	}
}

// standard is a language code of DWARF 5, and the last sourceLanguageVersion that it covers.
type standard struct {
	version uint64
	code    string
}

// standards holds the languages of DWARF 6 whose older code is not simply their name.
var standards = map[string][]standard{
	"Ada":     {{1983, "Ada83"}, {1995, "Ada95"}, {2005, "Ada2005"}, {2012, "Ada2012"}},
	"C":       {{0, "C"}, {198912, "C89"}, {199901, "C99"}, {201112, "C11"}, {201710, "C17"}},
	"Cobol":   {{1974, "Cobol74"}, {1985, "Cobol85"}},
	"Fortran": {{1977, "Fortran77"}, {1990, "Fortran90"}, {1995, "Fortran95"}, {2003, "Fortran03"}, {2008, "Fortran08"}, {2018, "Fortran18"}},
	"C_plus_plus": {
		{199711, "C_plus_plus"}, {200310, "C_plus_plus_03"}, {201103, "C_plus_plus_11"},
		{201402, "C_plus_plus_14"}, {201703, "C_plus_plus_17"}, {202002, "C_plus_plus_20"},
	},
	"OpenCL_C": {{0, "OpenCL"}},
	"Pascal":   {{0, "Pascal83"}},
}

// languageCode returns the language field that says what a unit's sourceLanguageName and sourceLanguageVersion do.
func languageCode(unit *ir.MDNode) string {
	code, ok := strings.CutPrefix(unit.LiteralField("sourceLanguageName"), "DW_LNAME_")
	if !ok {
		return anyLanguage
	}
	for _, s := range standards[code] {
		if code = s.code; unit.UintField("sourceLanguageVersion") <= s.version {
			break
		}
	}
	return "DW_LANG_" + code
}
