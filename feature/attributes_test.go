package feature_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/testing/testtool"
)

// attributeSample returns a declaration, named @f, that has a keyword attribute.
func attributeSample(keyword string) string {
	arguments := map[string]string{
		"allockind": `("free")`, "byref": "(i8)", "captures": "(none)", "initializes": "((0, 1))", "memory": "(none)",
		"nofpclass": "(nan)", "preallocated": "(i8)", "range": "(i8 0, 4)", "vscale_range": "(1, 2)",
	}
	text := keyword + arguments[keyword]
	switch keyword {
	case "allocalign", "noext", "noundef", "range":
		return "declare void @f(i8 " + text + ")"
	case "nofpclass":
		return "declare void @f(float " + text + ")"
	case "allocptr", "byref", "captures", "dead_on_return", "dead_on_unwind", "initializes", "preallocated",
		"swiftasync", "writable":
		return "declare void @f(i8* " + text + ")"
	}
	return "declare void @f() " + text
}

// TestAttributesCame has each installed release read the attributes that it has, and refuse those of the next one.
func TestAttributesCame(t *testing.T) {
	testtool.Require(t, "opt-22")
	samples := map[feature.Row]string{
		feature.AlignedVectors:      "declare void @f(<2 x i8*> align 8)",
		feature.AlignStackParameter: "declare void @f(i8 alignstack(8))",
		feature.NoFreeParameter:     "declare void @f(i8* nofree)",
		feature.UnwindTableKinds:    "declare void @f() uwtable(sync)",
	}
	for _, row := range feature.Attributes.Rows {
		isForIntrinsics := row.Name == "immarg" || row.Name == "elementtype"
		if row.Came > feature.Oldest && !isForIntrinsics {
			samples[row] = attributeSample(row.Name)
		}
	}
	for release := feature.Oldest; release <= feature.Newest; release++ {
		opt := fmt.Sprint("opt-", release)
		if !testtool.Installed(opt) {
			continue
		}
		read := func(text string) ([]byte, error) {
			cmd := exec.CommandContext(t.Context(), opt, "-disable-output")
			cmd.Stdin = strings.NewReader(text)
			return cmd.CombinedOutput()
		}
		var known []string
		for row, text := range samples {
			if row.Came <= release {
				known = append(known, strings.Replace(text, "@f", fmt.Sprint("@f", len(known)), 1))
			} else if row.Came == release+1 {
				if _, err := read(text); err == nil {
					t.Errorf("%s already reads %s", opt, text)
				}
			}
		}
		if out, err := read(strings.Join(known, "\n")); err != nil {
			t.Errorf("%s: %s", opt, out)
		}
	}
}
