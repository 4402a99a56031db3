package runner

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// load loads text from a folder whose name needs quoting.
func load(t *testing.T, text string) (*Script, error) {
	path := filepath.Join(t.TempDir(), "it's here", "test.ll")
	if err := os.Mkdir(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Load(path, Config{})
}

func TestRun(t *testing.T) {
	for _, test := range []struct{ name, text, wantError string }{
		{"check", "; RUN: echo a | FileCheck %s\n; CHECK: a", ""},
		{"check fails", "; RUN: echo b | FileCheck %s\n; CHECK: a", "test.ll:2: CHECK: a"},
		{"no checks", "RUN: echo a | FileCheck %s", "no check has the prefix"},
		{"no input", "RUN: FileCheck %s --allow-empty\nCHECK-NOT: a", "nothing is connected"},
		{"input file", "RUN: echo a > out\nRUN: FileCheck --input-file out %s\nCHECK: a", ""},
		{"no RUN line", "CHECK: a", "no RUN line"},
		{"empty RUN line", "RUN:", "is empty"},
		{"early failure", "RUN: true\nRUN: false\nRUN: true", "test.ll:2: exit status 1"},
		{"exit hides nothing", "RUN: exit 0\nRUN: false", "test.ll:2: exit status 1"},
		{"pipefail", "RUN: false | cat | count 0", "exit status 1"},
		{"continuation", "RUN: echo a \\\r\nRUN: | count 1\r\n", ""},
		{"continuation fails", "RUN: echo a \\\nRUN: | count 2", "got 1 lines, want 2"},
		{"continuation unfinished", "RUN: echo a \\", "ends in a backslash"},
		{"syntax", "RUN: echo 'a", "closing quote"},
		{"program", "RUN: go version | count 1", ""},
		{"missing program", "RUN: no-such-program", "exit status 127"},

		{"not", "RUN: not go no-such-verb 2>&1 | FileCheck %s\nCHECK: unknown command", ""},
		{"not fails", "RUN: not go version", "exit status 1"},
		{"not not", "RUN: not not go version", ""},
		{"not mismatch", "RUN: echo b | not FileCheck %s\nCHECK: a", ""},
		{"not missing program", "RUN: not no-such-program", "exit status 127"},
		{"not misuse", "RUN: echo b | not FileCheck %s --what\nCHECK: a", "-what"},
		{"not missing file", "RUN: not diff %s missing | cat", "missing"},
		{"not shell builtin", "RUN: not test -e x", "part of the shell"},
		{"not alone", "RUN: not", "no command"},

		{"paths", "RUN: cp %s %t.copy\nRUN: diff -u %S/test.ll %t.copy\nRUN: cmp %p/test.ll - < %s", ""},
		{"percent", "RUN: echo %%s %x | FileCheck %s\nCHECK: {{^}}%s %x", ""},
		{"unsupported substitution", "RUN: echo %{x}", "unsupported substitution %{x}"},
		{"unsupported keyword", "XFAIL: *\nRUN: true", "XFAIL: is unsupported"},
		{"feature expression", "REQUIRES: a || b\nRUN: true", "unsupported feature"},
		{"unknown system", "REQUIRES: system-linus\nRUN: true", "unsupported feature"},

		{"diff", "RUN: echo a > %t\nRUN: echo b | diff %t -", "-a\n+b"},
		{"cmp", "RUN: echo a | not cmp %s -", ""},
		{"cat", "RUN: echo a > %t\nRUN: echo b | cat %t - %t | count 3", ""},
		{"folders", "RUN: mkdir -p a/b && cp %s a/b && cd a\nRUN: cmp %s b/test.ll && rm -rf b && ! test -e b", ""},
		{"rm", "RUN: echo > %t && rm %t && rm -f %t\nRUN: rm %t", "test.ll:2: rm:"},
		{"rm empty name", "RUN: rm -r ''", "a name is empty"},
		{"unsupported option", "RUN: diff -w %s %s", "unsupported option -w"},
		{"operands", "RUN: diff %s", "got 1 operands, want 2"},
	} {
		t.Run(test.name, func(t *testing.T) {
			script, err := load(t, test.text)
			if err == nil {
				err = script.Run(t.Context())
			}
			if (err == nil) != (test.wantError == "") || err != nil && !strings.Contains(err.Error(), test.wantError) {
				t.Errorf("got error %v, want %q", err, test.wantError)
			}
		})
	}
}

func TestFeatures(t *testing.T) {
	here, elsewhere := "system-"+runtime.GOOS, "system-windows"
	if here == elsewhere {
		elsewhere = "system-linux"
	}
	for _, test := range []struct {
		text     string
		programs []string
		skips    bool
	}{
		{"REQUIRES: opt-22, clang++-14\nREQUIRES: go", []string{"opt-22", "clang++-14", "go"}, false},
		{"REQUIRES: " + here, nil, false},
		{"REQUIRES: " + elsewhere, nil, true},
		{"UNSUPPORTED: no-such-program, " + elsewhere, nil, false},
		{"UNSUPPORTED: no-such-program, go", nil, true},
		{"UNSUPPORTED: " + here, nil, true},
	} {
		script, err := load(t, test.text+"\nRUN: true")
		if err != nil {
			t.Fatal(err)
		}
		if !slices.Equal(script.Programs, test.programs) || (script.SkipReason != "") != test.skips {
			t.Errorf("%q: got programs %q and skip reason %q", test.text, script.Programs, script.SkipReason)
		}
	}
}
