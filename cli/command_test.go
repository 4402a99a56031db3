package cli

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
	"github.com/gopt/gopt/passes/pass"
)

func TestSetFlags(t *testing.T) {
	for args, want := range map[string]string{
		"-passes=a --S - -j4 -h": "S=true help=true j=4 passes=a -",
		"-o -S -passes -x in.ll": "o=-S passes=-x in.ll",
		"in.ll -o=-x -S":         "S=true o=-x in.ll",
		"-j 2 -- -S":             "j=2 -S",
	} {
		set := new(options).flags()
		files, err := cmdline.Parse(set, strings.Fields(args))
		var got []string
		set.Visit(func(f *flag.Flag) { got = append(got, f.Name+"="+f.Value.String()) })
		if got = append(got, files...); err != nil || !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s: got %q (%v), want %s", args, got, err, want)
		}
	}
}

// TestWhatPassesSeeAndSay covers what no built-in pass can show in a lit test.
func TestWhatPassesSeeAndSay(t *testing.T) {
	steps := map[string]func(*pass.Context, *ir.Function) error{
		"crash": func(*pass.Context, *ir.Function) error { panic("boom") },
		"break": func(_ *pass.Context, f *ir.Function) error {
			f.Blocks[0].Insts[0].Args = nil
			return nil
		},
		"tell": func(c *pass.Context, _ *ir.Function) error {
			c.Notef("LLVM %d", c.Module.Dialect.Version)
			return nil
		},
	}
	var table passes.Table
	for name, step := range steps {
		table.Passes = append(table.Passes, pass.Pass{
			Name: name,
			New:  func([]string) (pass.Runner, error) { return pass.Runner{Function: step}, nil },
		})
	}
	for _, test := range []struct {
		args, stderr string
		status       int
	}{
		{"-passes=crash", "gopt: internal error in crash on @f: boom\nThis is a bug. Please report it", 1},
		{"-passes=break -verify-each", "<stdin>:2:3: error: invalid IR after break on @f: ", 1},
		{"-passes=tell", "gopt: note: tell: LLVM 14\n", 0},
		{"-passes=tell -llvm-version=20", "gopt: note: tell: LLVM 20\n", 0},
	} {
		var stdout, stderr strings.Builder
		stdin := strings.NewReader("define i32 @f() {\n  ret i32 0\n}\n")
		status := command{table, stdin, &stdout, &stderr}.main(strings.Fields(test.args))
		if status != test.status || !strings.HasPrefix(stderr.String(), test.stderr) ||
			(stdout.Len() > 0) != (status == 0) {
			t.Errorf("got status %d, output %q and errors %q; want %+v", status, &stdout, &stderr, test)
		}
	}
}

func TestEveryOptionIsDocumented(t *testing.T) {
	manual, err := os.ReadFile(filepath.Join("..", "docs", "command-line.md"))
	if err != nil {
		t.Fatal(err)
	}
	new(options).flags().VisitAll(func(f *flag.Flag) {
		if !strings.Contains(string(manual), "`-"+f.Name) {
			t.Errorf("docs/command-line.md lacks -%s", f.Name)
		}
	})
}
