package feature_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/testing/testtool"
)

// debugProbe is a module that uses a row's feature. A release lacks the feature if it says one of the complaints, or
// without those, anything at all.
type debugProbe struct {
	text       string
	complaints []string
}

// checkDebugRows probes the two installed releases on either side of each row's coming and going.
func checkDebugRows(t *testing.T, kind *feature.Kind, probeFor func(name string) debugProbe) {
	testtool.Require(t, "opt-14")
	var installed []int
	for release := feature.Oldest; release <= feature.Newest; release++ {
		if testtool.Installed(fmt.Sprint("opt-", release)) {
			installed = append(installed, release)
		}
	}
	for _, row := range kind.Rows {
		probe := probeFor(row.Name)
		for i, release := range installed {
			before, after := installed[max(i-1, 0)], installed[min(i+1, len(installed)-1)]
			if row.In(before) == row.In(release) && row.In(after) == row.In(release) {
				continue
			}
			opt := exec.Command(fmt.Sprint("opt-", release), "-disable-output")
			opt.Stdin = strings.NewReader(probe.text)
			said, _ := opt.CombinedOutput() // the complaint decides
			reads := probe.complaints != nil || len(said) == 0
			for _, complaint := range probe.complaints {
				reads = reads && !strings.Contains(string(said), complaint)
			}
			if reads != row.In(release) {
				t.Errorf("LLVM %d reads %s: %v, against the table\n%s", release, row.Name, reads, said)
			}
		}
	}
}

const unknownDebugNode = "expected metadata type"

func TestDebugNodes(t *testing.T) {
	t.Parallel()
	checkDebugRows(t, &feature.DebugNodes, func(name string) debugProbe {
		return debugProbe{"!0 = distinct !" + name + "()", []string{unknownDebugNode}}
	})
}

func TestDebugFields(t *testing.T) {
	t.Parallel()
	checkDebugRows(t, &feature.DebugFields, func(name string) debugProbe {
		kind, field, _ := strings.Cut(name, " ")
		return debugProbe{"!0 = distinct !" + kind + "(" + field + ": 0)", []string{unknownDebugNode, "invalid field"}}
	})
}

func TestDebugEnumerators(t *testing.T) {
	t.Parallel()
	const unit = `distinct !DICompileUnit(file: !DIFile(filename: "a", directory: ""), language: `
	nodes := []struct{ prefix, format string }{
		{"DIFlag", "!DISubroutineType(types: null, flags: %s)"},
		{"DISPFlag", "!DISubprogram(spFlags: %s)"},
		{"DW_CC_", "!DISubroutineType(types: null, cc: %s)"},
		{"DW_ATE_", "!DIBasicType(encoding: %s)"},
		{"DW_LANG_", "!DICompositeType(tag: DW_TAG_structure_type, runtimeLang: %s)"},
		{"DW_TAG_string_type", "!DIBasicType(tag: %s)"},
		{"DW_TAG_namelist", "!DICompositeType(tag: %s)"},
		{"DW_TAG_variant", "!DICompositeType(tag: %s)"},
		{"DW_TAG_", "!DIDerivedType(tag: %s, baseType: null, flags: DIFlagStaticMember)"},
		{"CSK_", `!DIFile(filename: "a", directory: "", checksumkind: %s, checksum: "` + strings.Repeat("0", 64) + `")`},
		{"Apple", unit + "DW_LANG_C, nameTableKind: %s)\n!llvm.dbg.cu = !{!0}"},
		{"DebugDirectivesOnly", unit + "DW_LANG_C, emissionKind: %s)\n!llvm.dbg.cu = !{!0}"},
	}
	const rest = `
!named = !{!0}
!llvm.module.flags = !{!1}
!1 = !{i32 2, !"Debug Info Version", i32 3}`
	checkDebugRows(t, &feature.DebugEnumerators, func(name string) debugProbe {
		for _, node := range nodes {
			if strings.HasPrefix(name, node.prefix) {
				return debugProbe{text: "!0 = " + fmt.Sprintf(node.format, name) + rest}
			}
		}
		t.Fatalf("no probe for %s", name)
		return debugProbe{}
	})
}

func TestDebugOperators(t *testing.T) {
	t.Parallel()
	operands := map[string]string{
		"LLVM_convert": ", 8, 5", "LLVM_extract_bits_sext": ", 0, 1", "LLVM_extract_bits_zext": ", 0, 1", "bregx": ", 0, 0",
		"deref_size": ", 1", "LLVM_tag_offset": ", 1", "LLVM_entry_value": ", 1", "consts": ", 1", "LLVM_arg": ", 0",
		"reg": "0", "breg": "0, 0", "regx": ", 0",
	}
	checkDebugRows(t, &feature.DebugOperators, func(name string) debugProbe {
		return debugProbe{text: "!named = !{!DIExpression(" + name + operands[strings.TrimPrefix(name, "DW_OP_")] + ")}"}
	})
}
