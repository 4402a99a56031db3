// Package passes lists gopt's passes, reads pipelines that name them, and runs those on modules.
package passes

import (
	"fmt"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/abi"
	"github.com/gopt/gopt/passes/constfold"
	"github.com/gopt/gopt/passes/dce"
	"github.com/gopt/gopt/passes/deadargelim"
	"github.com/gopt/gopt/passes/dot"
	"github.com/gopt/gopt/passes/dse"
	"github.com/gopt/gopt/passes/flags"
	"github.com/gopt/gopt/passes/functionattrs"
	"github.com/gopt/gopt/passes/globaldce"
	"github.com/gopt/gopt/passes/globalopt"
	"github.com/gopt/gopt/passes/gvn"
	"github.com/gopt/gopt/passes/indvars"
	"github.com/gopt/gopt/passes/inline"
	"github.com/gopt/gopt/passes/instcombine"
	"github.com/gopt/gopt/passes/internalize"
	"github.com/gopt/gopt/passes/ipsccp"
	"github.com/gopt/gopt/passes/jumpthreading"
	"github.com/gopt/gopt/passes/licm"
	"github.com/gopt/gopt/passes/loopdeletion"
	"github.com/gopt/gopt/passes/loopidiom"
	"github.com/gopt/gopt/passes/looprotate"
	"github.com/gopt/gopt/passes/loopsimplify"
	"github.com/gopt/gopt/passes/loweraggregates"
	"github.com/gopt/gopt/passes/lowerconstant"
	"github.com/gopt/gopt/passes/lowerexpect"
	"github.com/gopt/gopt/passes/mem2reg"
	"github.com/gopt/gopt/passes/memcpyopt"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/sccp"
	"github.com/gopt/gopt/passes/simplifycfg"
	"github.com/gopt/gopt/passes/sroa"
	"github.com/gopt/gopt/passes/strip"
	"github.com/gopt/gopt/passes/tailcallelim"
	"github.com/gopt/gopt/passes/tbaa"
	"github.com/gopt/gopt/passes/unroll"
	"github.com/gopt/gopt/passes/unswitch"
	"github.com/gopt/gopt/passes/verify"
)

// Table holds the passes that a pipeline can name.
type Table struct {
	Passes []pass.Pass
	// Default is the pipeline that "default" stands for.
	Default string
	Levels  []Level
}

// Builtin returns a new table of gopt's own passes.
func Builtin() Table {
	return Table{
		Passes: []pass.Pass{
			// The default pipeline.
			inline.AlwaysPass, mem2reg.Pass, constfold.Pass, flags.Pass, tbaa.Pass,

			// The optimiser: calls and globals,
			inline.Pass, functionattrs.Pass, functionattrs.LibraryPass, tailcallelim.Pass, deadargelim.Pass, ipsccp.Pass,
			globalopt.Pass, globaldce.Pass, globaldce.ElimAvailExtern, internalize.Pass,
			// memory,
			sroa.Pass, memcpyopt.Pass, dse.Pass,
			// values,
			instcombine.Pass, instcombine.SimplifyPass, gvn.EarlyCSE, gvn.Pass, sccp.Pass, sccp.Correlated,
			dce.Pass, dce.Aggressive,
			// control flow
			simplifycfg.Pass, jumpthreading.Pass,
			// and loops.
			loopsimplify.Pass, loopsimplify.LCSSA, looprotate.Pass, licm.Pass, unswitch.Pass,
			indvars.Pass, loopidiom.Pass, loopdeletion.Pass, unroll.Full, unroll.Runtime,

			// Lowering.
			lowerexpect.Pass, lowerconstant.Pass, loweraggregates.Pass, abi.Pass,

			// Utilities.
			strip.Pass, verify.Pass, dot.CFG, dot.CFGOnly, dot.CallGraph,
		},
		Levels:  builtinLevels(),
		Default: "always-inline,mem2reg,constfold,flags,tbaa",
	}
}

// Lookup returns the first pass with this name, or an error that suggests the nearest one.
func (t Table) Lookup(name string) (pass.Pass, error) {
	at := slices.IndexFunc(t.Passes, func(known pass.Pass) bool { return known.Name == name })
	if at < 0 && isOptPass(name) {
		return pass.Pass{}, fmt.Errorf("gopt doesn't have opt's pass %q; -print-passes lists those that it has", name)
	}
	if at < 0 {
		return pass.Pass{}, fmt.Errorf("unknown pass %q%s", name, suggest(name, t.names()))
	}
	return t.Passes[at], nil
}

// Run transforms a valid module with a pipeline of gopt's own passes, such as "default". For options and notes, use
// [Table.Parse] and [Pipeline.Run].
func Run(m *ir.Module, pipeline string) error {
	parsed, err := Builtin().Parse(pipeline)
	if err == nil {
		_, err = parsed.Run(m, Options{})
	}
	return err
}
