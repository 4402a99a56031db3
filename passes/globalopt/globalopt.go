// Package globalopt makes the most of the globals whose uses are all in sight.
//
// It is sound because it changes only what no other module, assembly text or section can reach, and gives a variable up
// as soon as its address goes anywhere that it doesn't follow.
package globalopt

import (
	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is globalopt.
var Pass = pass.Pass{
	Name:    "globalopt",
	Summary: "make internal variables constant or remove them, and simplify aliases, constructors and calls",
	New:     pass.OnModule(run),
}

var (
	madeConstant = &pass.Event{Name: "MadeConstant", Counts: "variables made constant"}
	neverRead    = &pass.Event{Name: "NeverRead", Counts: "variables whose stores were removed"}
	madeFast     = &pass.Event{Name: "MadeFast", Counts: "functions given fastcc"}
	resolved     = &pass.Event{Name: "Resolved", Counts: "aliases resolved"}
	droppedCtor  = &pass.Event{Name: "DroppedConstructor", Counts: "empty constructors dropped"}
	removed      = &pass.Event{Name: "Removed", Counts: "unused globals removed"}
	escaped      = &pass.Event{Name: "Escaped", Counts: "variables whose address is not followed", Missed: true}
)

// maxRounds bounds how often one variable's constant may reveal that of another.
const maxRounds = 3

type optimizer struct {
	*pass.Context
	boundary   *linkage.Boundary
	hasOrphans bool // some global may have lost its last use
}

func run(ctx *pass.Context) error {
	o := optimizer{Context: ctx, boundary: linkage.BoundaryOf(ctx.Module)}
	o.resolveAliases()
	var index usage.Index
	for round, isStale := 0, true; isStale; round++ {
		index = usage.Find(o.Module, o.isCandidate)
		isStale = round < maxRounds && o.optimizeVariables(index, round == 0)
	}
	o.optimizeFunctions(index)
	o.dropEmptyConstructors()
	if o.hasOrphans {
		usage.RemoveDead(o.Module, func(g ir.Global) { o.RemarkOn(removed, g, "is removed: nothing uses it") })
	}
	return nil
}

func (o *optimizer) isCandidate(g ir.Global) bool {
	switch g := g.(type) {
	case *ir.Variable:
		return (!g.IsConstant || g.UnnamedAddr != unnamedAddr) && !g.ExternallyInitialized && g.Typ.AddrSpace() == 0 &&
			o.boundary.Hides(&g.Symbol)
	case *ir.Function:
		return g.CallingConv == "" && o.boundary.Hides(&g.Symbol) && o.boundary.RunsAsWritten(g) && !o.Skips(g)
	}
	return false
}

const unnamedAddr = "unnamed_addr"
