// Package abi lowers values that are passed or returned under the C calling convention to what clang emits for them.
//
// It is sound because a definition and every call are rewritten by the same rule, which depends only on the signature.
// Each side takes a value apart, or puts it together, through memory of its own, so the callee sees the bytes that the
// caller had. Nothing is changed until all is known to be possible.
package abi

import (
	"fmt"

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
	New:      func([]string) (pass.Runner, error) { return pass.Runner{Module: run}, nil },
}

var lowered = &pass.Event{Name: "Lowered", Counts: "calls lowered"}

// lowerer holds the work on one module.
type lowerer struct {
	*pass.Context
	layout       *irutil.Layout
	conventions  map[string]convention.Convention
	funcs        map[*ir.Function]*lowering
	calls        map[*ir.Inst]*lowering
	narrowCounts map[*ir.Type]uint64
	agreesWithC  map[laidOut]bool
}

// laidOut is a type under a calling convention.
type laidOut struct {
	callingConv string
	t           *ir.Type
}

func run(ctx *pass.Context) (err error) {
	m := ctx.Module
	l := lowerer{
		Context: ctx, conventions: convention.For(m),
		funcs: map[*ir.Function]*lowering{}, calls: map[*ir.Inst]*lowering{}, narrowCounts: map[*ir.Type]uint64{},
		agreesWithC: map[laidOut]bool{},
	}
	if l.conventions == nil {
		problem := fmt.Sprintf("the calling convention of %q is not known", m.Triple)
		if m.Triple == "" {
			problem = "the module has no target triple"
		}
		return fmt.Errorf("%s; with -mtriple, name one for %s", problem, convention.Targets)
	}
	target := ir.Module{Triple: m.Triple, DataLayout: m.DataLayout, Dialect: m.Dialect, Source: m.Source}
	if target.DataLayout == "" {
		var isKnown bool
		if target.DataLayout, isKnown = irutil.TripleLayout(m.Triple); !isKnown {
			return fmt.Errorf("the data layout of %q is not known; name it with -data-layout", m.Triple)
		}
	}
	if l.layout, err = irutil.LayoutOf(&target); err != nil {
		return err
	}
	for _, f := range m.Funcs {
		if err := l.plan(f); err != nil {
			return err
		}
	}
	m.DataLayout = target.DataLayout
	l.retypeFunctions()
	for _, f := range m.Funcs {
		l.rewrite(f)
	}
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
