package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/passes"
)

func TestOutputIsTheSameForAnyThreadsAndRun(t *testing.T) {
	testtool.Slow(t)
	t.Setenv("GOGC", "100") // keeps the command from tuning the collector of this process
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	paths, err := filepath.Glob("../testdata/*/*.ll")
	if err != nil {
		t.Fatal(err)
	}
	more, err := filepath.Glob("../testdata/*/Inputs/*.ll")
	if err != nil {
		t.Fatal(err)
	}
	table := passes.Builtin()
	commands := []string{
		"-passes=default",
		"-passes=tbaa<strip>,default -pass-remarks=. -pass-remarks-missed=. -stats",
		"-passes=tbaa<strip>,tbaa<strict>,flags<fast-math>,mem2reg",
		"-passes=tbaa<strip>,tbaa<typed>,constfold<no-libm>,flags<strip>",
		"-passes=tbaa<strip>,tbaa<whole-program>,flags",
		"-passes=abi,default -mtriple=x86_64-linux-gnu",
	}
	covered := strings.Join(commands, " ")
	for _, level := range table.Levels {
		if level.Name == "O1" || level.Name == "O2" {
			commands, covered = append(commands, "-"+level.Name), covered+" "+level.Pipeline
		}
	}
	var others []string
	for _, p := range table.Passes {
		if !strings.Contains(covered, p.Name) && !strings.HasPrefix(p.Name, "dot-") { // those only write files
			others = append(others, p.Name)
		}
	}
	commands = append(commands, "-passes="+strings.Join(others, ","))
	for _, args := range commands {
		accepted := 0
		for _, path := range append(paths, more...) {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			run := func(threads int) (status int, output string) {
				var stdout, stderr strings.Builder
				c := command{table, strings.NewReader(string(text)), &stdout, &stderr}
				status = c.main(strings.Fields(fmt.Sprintf("%s -ignore-optnone -j%d", args, threads)))
				return status, stdout.String() + stderr.String()
			}
			status, want := run(1)
			if status == 0 {
				accepted++
			}
			for _, threads := range []int{2, 7} {
				if _, got := run(threads); got != want {
					t.Errorf("%s %s: the output of -j%d differs from that of -j1", args, path, threads)
				}
			}
		}
		if accepted <= len(paths)/2 {
			t.Errorf("%s accepted only %d inputs", args, accepted)
		}
	}
}
