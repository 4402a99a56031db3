package cli

import (
	"flag"

	"github.com/gopt/gopt/passes"
	"github.com/gopt/gopt/passes/dot"
)

// graphOptions are opt's options for the dot passes, which take them as parameters.
type graphOptions struct{ funcName, cfgPrefix, callGraphPrefix string }

func (o *graphOptions) addFlags(set *flag.FlagSet) {
	set.StringVar(&o.funcName, "cfg-func-name", "", "let dot-cfg draw only the functions whose names contain `TEXT`")
	set.StringVar(&o.cfgPrefix, "cfg-dot-filename-prefix", "", "let dot-cfg write to `PREFIX`.NAME.dot")
	set.StringVar(&o.callGraphPrefix, "callgraph-dot-filename-prefix", "", "let dot-callgraph write to `PREFIX`.callgraph.dot")
}

func (o *graphOptions) applyTo(p passes.Pipeline) passes.Pipeline {
	for _, name := range []string{dot.CFG.Name, dot.CFGOnly.Name} {
		p = p.WithDefault(name, dot.FuncName, o.funcName).WithDefault(name, dot.Prefix, o.cfgPrefix)
	}
	return p.WithDefault(dot.CallGraph.Name, dot.Prefix, o.callGraphPrefix)
}
