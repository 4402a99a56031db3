package spelling_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func inBody(lines string) string { return "define void @f(i8* %p) {\n" + lines + "\nret void\n}" }

var samples = map[feature.Syntax]string{
	feature.NumberedLabels:    inBody("br label %1\n1:"),
	feature.NumberedParams:    "define void @f(i8 %0) { ret void }",
	feature.TypedByVal:        "declare void @f(i8* byval(i8))",
	feature.UntypedByVal:      "declare void @f(i8* byval)",
	feature.TypedSRet:         "declare void @f(i8* sret(i8))",
	feature.TypedInAlloca:     "declare void @f(i8* inalloca(i8))",
	feature.AsmElementType:    inBody(`call void asm "", "*m"(i8* elementtype(i8) %p)`),
	feature.AtomicAlign:       inBody("atomicrmw add i8* %p, i8 1 seq_cst, align 1"),
	feature.HugeAlign:         inBody("store i8 0, i8* %p, align 1073741824"),
	feature.FunctionAddrSpace: "declare void @f() addrspace(0)",
	feature.DepLibs:           `deplibs = ["m"]`,
	feature.ShortStructors: "declare void @f()\n" +
		"@llvm.global_dtors = appending global [1 x { i32, void ()* }] [{ i32, void ()* } { i32 1, void ()* @f }]",
}

// A release reads a sample exactly if its row says so, and always reads what the sample is converted to.
func TestRowsAndConversions(t *testing.T) {
	testtool.Require(t, "opt-7", "opt-14")
	for release := feature.Oldest; release <= ir.DefaultLLVM; release++ {
		opt := fmt.Sprint("opt-", release)
		if !testtool.Installed(opt) {
			continue
		}
		for syntax, text := range samples {
			probe := exec.CommandContext(t.Context(), opt, "-disable-output")
			probe.Stdin = strings.NewReader(text)
			if row := syntax.Row(); (probe.Run() == nil) != row.In(release) {
				t.Errorf("%s disagrees with the row %+v", opt, row)
			}
			m, err := irtext.ParseString("sample", text)
			if err == nil {
				_, err = convert.To(m, release)
			}
			if err != nil {
				t.Fatal(err)
			}
			testtool.Run(t, irtext.FormatModule(m), opt, "-disable-output")
		}
	}
}
