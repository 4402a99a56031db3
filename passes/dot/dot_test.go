package dot_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes"
)

// draw runs a pipeline on functions with these names, in an empty folder, and returns the files that it leaves there.
func draw(t *testing.T, pipeline string, names ...string) []string {
	t.Helper()
	t.Chdir(t.TempDir())
	var text strings.Builder
	for _, name := range names {
		text.WriteString(strings.ReplaceAll("define void @NAME() {\nNAME:\n  call void @NAME()\n  ret void\n}\n", "NAME", `"`+name+`"`))
	}
	m, err := irtext.ParseString("in.ll", text.String())
	if err == nil {
		err = passes.Run(m, pipeline)
	}
	if err != nil {
		t.Fatal(err)
	}
	files, _ := filepath.Glob("*")
	return files
}

func TestEachNameGetsItsOwnFileInTheFolder(t *testing.T) {
	long := strings.Repeat("é", 300)
	names := []string{"./../up", "/root", `a\5Cb`, "a/b", "a_b", `line\0A`, `\FF`, long + "1", long + "2"}
	files := draw(t, "dot-cfg", names...)
	if len(files) != len(names) || !slices.Contains(files, ".a_b.dot") {
		t.Errorf("for %d functions, got the files %q", len(names), files)
	}
	if outside, _ := os.ReadDir(".."); len(outside) != 1 {
		t.Errorf("the folder above holds %v", outside)
	}
}

func TestNewEntryHasTheNumberThatPhisGiveIt(t *testing.T) {
	t.Chdir(t.TempDir())
	m, err := irtext.ParseString("in.ll", `define void @f(i8 %0) {
		%2 = add i8 %0, 1
		call void @f(i8 %2)
		ret void
	}`)
	if err == nil {
		err = passes.Run(m, "tailcallelim,dot-cfg")
	}
	graph, _ := os.ReadFile(".f.dot")
	if err != nil || !strings.Contains(string(graph), `"{1:`) || !strings.Contains(string(graph), "[ %0, %1 ]") {
		t.Errorf("got %v and\n%s", err, graph)
	}
}

func TestGraphvizShowsNamesAsTheyAre(t *testing.T) {
	testtool.Require(t, "dot")
	draw(t, "dot-callgraph,dot-cfg<prefix=cfg>", `{a|<b>}&lt;\22\5CN\5C`)
	cfg, _ := filepath.Glob("cfg.*")
	const want = `{a|&lt;b&gt;}&amp;lt;&quot;\N\`
	if svg := testtool.Run(t, "", "dot", "-Tsvg", "in.ll.callgraph.dot"); !strings.Contains(svg, ">"+want+"</text>") {
		t.Errorf("the call graph lacks %s:\n%s", want, svg)
	}
	if svg := testtool.Run(t, "", "dot", "-Tsvg", cfg[0]); !strings.Contains(svg, want+"&#39; function</text>") {
		t.Errorf("the control-flow graph lacks %s:\n%s", want, svg)
	}
}
