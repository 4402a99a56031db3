// Package abi lowers values that are passed or returned under the C calling convention to what clang emits for them.
//
// It is sound because a definition and every call are rewritten by the same rule, which depends only on the signature
// and on the callee's processor features. Each side takes a value apart, or puts it together, through memory of its
// own, so the callee sees the bytes that the caller had. Nothing is changed until all is known to be possible.
package abi

import (
	"fmt"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/internal/transform/aggregate"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/abi/internal/convention"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is abi.
var Pass = pass.Pass{
	Name:     "abi",
	Summary:  "lower structs that are passed by value to the target's C calling convention",
	Required: true,
	New:      pass.OnModule(run),
}

var lowered = &pass.Event{Name: "Lowered", Counts: "calls lowered"}

// lowerer holds the work on one module.
type lowerer struct {
	*pass.Context
	layout       *irutil.Layout // the newest LLVM's, which is C's
	anyRelease   *irutil.Layout // certain only of what all releases that may read the module agree on
	conventions  map[convention.Features]map[string]convention.Convention
	features     map[*ir.Function]convention.Features
	variants     map[*ir.Type][]*ir.Function // of each type, a function for each set of features
	producers    map[*ir.Function]producer   // of the functions that are lowered already
	compilers    []producer                  // whose code the module may hold, also inlined
	funcs        map[*ir.Function]*lowering
	calls        map[*ir.Inst]*lowering
	vaArgs       map[*ir.Inst]*convention.VAArg
	narrowCounts map[*ir.Type]uint64
	agreesWithC  map[laidOut]bool
	wellSpelled  map[*ir.Type]bool
	settled      map[*ir.Type]bool
}

// laidOut is a type under a calling convention.
type laidOut struct {
	rules convention.Convention
	t     *ir.Type
}

// run normalises the triple, or llc would compile x86_64-w64-mingw32 as System V.
func run(ctx *pass.Context) error {
	written := ctx.Module.Triple
	ctx.Module.Triple = triple.Normalize(written)
	err := lowerModule(ctx)
	if err != nil {
		ctx.Module.Triple = written
	}
	return err
}

func lowerModule(ctx *pass.Context) error {
	m := ctx.Module
	l := lowerer{
		Context: ctx, conventions: map[convention.Features]map[string]convention.Convention{},
		funcs: map[*ir.Function]*lowering{}, calls: map[*ir.Inst]*lowering{}, narrowCounts: map[*ir.Type]uint64{},
		agreesWithC: map[laidOut]bool{}, settled: map[*ir.Type]bool{},
		wellSpelled: map[*ir.Type]bool{}, vaArgs: map[*ir.Inst]*convention.VAArg{},
	}
	if convention.For(m, convention.Features{}) == nil {
		problem := fmt.Sprintf("the calling convention of %q is not known", m.Triple)
		if m.Triple == "" {
			problem = "the module has no target triple"
		}
		return fmt.Errorf("%s; with -mtriple, name one for %s", problem, convention.Targets)
	}
	dataLayout, err := l.chooseLayout()
	if err != nil {
		return err
	}
	l.findProducers()
	l.findFeatures()
	for _, f := range m.Funcs {
		if err := l.plan(f); err != nil {
			return err
		}
	}
	m.DataLayout = dataLayout
	l.retypeFunctions()
	for _, f := range m.Funcs {
		l.rewrite(f)
	}
	withLayout := *ctx // the module may only now have got one
	if withLayout.Layout, err = irutil.LayoutOf(m); err != nil {
		return err
	}
	aggregate.Lower(&withLayout, aggregate.MaxMembers)
	return nil
}

// retypeFunctions gives functions their new types. With typed pointers, their users go on seeing the old ones.
func (l *lowerer) retypeFunctions() {
	casts := map[ir.Global]ir.Constant{}
	for f, lowering := range l.funcs {
		old := f.Typ
		f.ValueType, f.Typ = lowering.funcType, l.Module.Dialect.PointerTo(lowering.funcType, old.AddrSpace())
		if f.Typ != old {
			casts[f] = irutil.BitCast(f, old)
		}
	}
	for _, alias := range l.Module.Aliases {
		if f, ok := alias.Target.(*ir.Function); ok && !alias.IsIFunc && l.funcs[f] != nil && casts[f] == nil {
			alias.ValueType = f.ValueType
		}
	}
	if len(casts) > 0 {
		irutil.ReplaceGlobals(l.Module, casts)
	}
}
