package dot

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// CallGraph is dot-callgraph.
var CallGraph = pass.Pass{
	Name: "dot-callgraph", Summary: "write the graph of direct calls to INPUT.callgraph.dot", Required: true,
	Params: []pass.Param{{Name: Prefix, Takes: pass.Text, Summary: "write to TEXT.callgraph.dot"}},
	New: func(params []string) (pass.Runner, error) {
		prefix, _ := pass.TextOf(params, Prefix)
		return pass.Runner{Module: func(ctx *pass.Context) error {
			const suffix = ".callgraph.dot"
			input, path := ctx.Module.Source.Name, prefix+suffix
			if prefix == "" {
				folder, name := filepath.Split(input)
				path = fileName(folder, name, suffix)
			}
			return writeGraph(ctx, path, "Call graph: "+input, callGraphBody(ctx.Module))
		}}, nil
	},
}

func callGraphBody(m *ir.Module) string {
	index := make(map[*ir.Function]int, len(m.Funcs))
	for i, f := range m.Funcs {
		if !strings.HasPrefix(f.Name, "llvm.dbg.") { // so that -g doesn't change the graph
			index[f] = i
		}
	}
	var out strings.Builder
	for i, f := range m.Funcs {
		if _, isShown := index[f]; !isShown {
			continue
		}
		fmt.Fprintf(&out, "\tNode%#x [shape=record,label=\"{%s}\"];\n", i, field(nameOf(f)))
		drawn := map[int]bool{}
		for inst := range f.Insts() {
			if inst.Call == nil {
				continue
			}
			callee, _ := inst.Callee().(*ir.Function)
			if to, isShown := index[callee]; isShown && !drawn[to] {
				drawn[to] = true
				fmt.Fprintf(&out, "\tNode%#x -> Node%#x;\n", i, to)
			}
		}
	}
	return out.String()
}
