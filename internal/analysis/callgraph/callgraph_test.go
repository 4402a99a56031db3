package callgraph_test

import (
	"testing"

	"github.com/gopt/gopt/internal/analysis/callgraph"
	"github.com/gopt/gopt/irtext"
)

func TestLevels(t *testing.T) {
	m, err := irtext.ParseString("in.ll", `
		declare void @outside(ptr)
		define void @main() { call void @small()  call void @outside(ptr @self)  ret void }
		define void @small() { call void @large()  ret void }
		define void @large() { call void @leaf()  call void @leaf()  call void @small()  ret void }
		define void @self() { call void @self()  ret void }
		define void @leaf() { ret void }`)
	if err != nil {
		t.Fatal(err)
	}
	g, got := callgraph.New(m), ""
	for _, level := range g.Levels() {
		for _, f := range level {
			got += f.Name + " "
		}
		got += "| "
	}
	if want := "small self leaf | large main | "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
