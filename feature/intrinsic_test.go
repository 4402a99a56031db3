package feature_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/testing/testtool"
)

func TestFindIntrinsic(t *testing.T) {
	barrier, _ := feature.TargetIntrinsic("llvm.nvvm.barrier0")
	if _, has := barrier.In(21); has || len(barrier.Forms) != 1 || !barrier.Forms[0].In(20) ||
		!barrier.Forms[0].IsUpgradedBy(feature.Newest) || barrier.Forms[0].IsUpgradedBy(20) {
		t.Errorf("got %v", barrier)
	}
	for name, want := range map[string]bool{
		"llvm.abs": true, "llvm.xray.typedevent": true, "": false, "llvm.ab": false, "llvm.abs.i8": false, "z": false,
	} {
		if _, found := feature.GeneralIntrinsic(name); found != want {
			t.Errorf("%q is found: %v", name, found)
		}
	}
}

// A release gives attributes to the declarations of the intrinsics that it knows. After LLVM 20 it does so only for
// the right type, as in the test of package ir.
func TestIntrinsicRowsAgreeWithLLVM(t *testing.T) {
	testtool.Require(t, "opt-14")
	for release := feature.Oldest; release <= 20; release++ {
		opt := fmt.Sprint("opt-", release)
		if !testtool.Installed(opt) {
			continue
		}
		var text strings.Builder
		var rows []feature.Row
		for _, row := range feature.Intrinsics.Rows {
			// Those that went may be upgraded, and the others here have no attributes, or need their real type.
			if (row.Went == 0 || release < row.Went) && !extendsAnother(row.Name, release) &&
				!slices.ContainsFunc([]string{".dbg.", ".objc.", ".coro.", ".patchpoint", ".seh.", ".hwasan.", ".asan.", ".instrprof."},
					func(family string) bool { return strings.Contains(row.Name, family) }) {
				rows = append(rows, row)
				fmt.Fprintf(&text, "declare void @%s()\n", row.Name)
			}
		}
		out := testtool.Run(t, text.String(), opt, "-S", "-disable-verify")
		for _, row := range rows {
			if isKnown := !strings.Contains(out, "@"+row.Name+"()\n"); isKnown != row.In(release) {
				t.Errorf("LLVM %d knows %s: %v", release, row.Name, isKnown)
			}
		}
	}
}

// extendsAnother reports whether a release may take the end of a name for a type suffix.
func extendsAnother(name string, release int) bool {
	for i := range name {
		if in, ok := feature.GeneralIntrinsic(name[:i]); ok && name[i] == '.' && in.Forms[0].Came <= release {
			return true
		}
	}
	return false
}
