package update

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/lit/internal/runner"
)

func load(t *testing.T, name, text string) *runner.Script {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o750); err != nil {
		t.Fatal(err)
	}
	script, err := runner.Load(path, runner.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return script
}

func read(t *testing.T, script *runner.Script) (string, os.FileMode) {
	t.Helper()
	text, err := os.ReadFile(script.Path)
	if err != nil {
		t.Fatal(err)
	}
	info, err := os.Stat(script.Path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text), info.Mode()
}

// mustSettle sees that one update makes the test pass, and keeps its permissions.
func mustSettle(t *testing.T, script *runner.Script) string {
	t.Helper()
	_, oldMode := read(t, script)
	for _, want := range []bool{true, false} {
		if changed, err := File(t.Context(), script); err != nil || changed != want {
			t.Fatalf("got changed = %v, %v; want %v", changed, err, want)
		}
	}
	if err := script.Run(t.Context()); err != nil {
		t.Error(err)
	}
	text, mode := read(t, script)
	if mode != oldMode {
		t.Errorf("the mode went from %v to %v", oldMode, mode)
	}
	return text
}

const echoIR = "; RUN: echo '@g = global i8 0'"

func TestFile(t *testing.T) {
	text := mustSettle(t, load(t, "t.ll", echoIR+" > %t\n; RUN: FileCheck --input-file %t %s\n"+
		"; RUN: not FileCheck --check-prefix=NO %s < %t\n; NO: absent\n"))
	if want := "; NO: absent\n; CHECK:       @g = global i8 0{{$}}\n"; !strings.Contains(text, want) {
		t.Errorf("got\n%s\nwant it to have\n%s", text, want)
	}
}

func TestErrorLeavesFile(t *testing.T) {
	for want, rest := range map[string]string{
		"exit status 1":     "; RUN: false\n",
		"only checks of IR": "; RUN: echo a | FileCheck --check-prefix=R %s\n; R: b\n",
		"moved its lines":   "; RUN: count 2 < %s\n",
		"from run to run":   "; RUN: echo \"@t = global i8 0, section \\\"%t\\\"\" | FileCheck --check-prefix=T %s\n",
	} {
		t.Run(want, func(t *testing.T) {
			original := echoIR + " | FileCheck %s\n" + rest
			script := load(t, "t.ll", original)
			if changed, err := File(t.Context(), script); changed || err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got changed = %v, %v", changed, err)
			}
			if text, _ := read(t, script); text != original {
				t.Errorf("the file became\n%s", text)
			}
		})
	}
}

func TestCompiled(t *testing.T) {
	testtool.Require(t, "clang-22")
	script := load(t, "t.c", `// RUN: clang-22 -g -O1 -S -emit-llvm %s -o - | FileCheck %s
const char *file(void) { return __FILE__; }
int line(void) __asm__("found_by_debug_info");
int line(void) { return __LINE__; }
int last(void) { __asm__ volatile(""); return 0; }
`)
	text := mustSettle(t, script)
	label, definition := strings.Index(text, "found_by_debug_info("), strings.Index(text, "int line(void) {")
	if label < strings.Index(text, "__asm__") || label > definition {
		t.Errorf("the checks of line are not above it:\n%s", text)
	}
	if err := load(t, "moved.c", text).Run(t.Context()); err != nil {
		t.Errorf("the checks depend on the test's path: %v", err)
	}
}
