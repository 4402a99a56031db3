// Package abi lowers values that are passed or returned under the C calling convention to what clang emits for them.
//
// It is sound because a definition and every call are rewritten by the same rule, which depends only on the signature.
// Each side takes a value apart, or puts it together, through memory of its own, so the callee sees the bytes that the
// caller had. Nothing is changed until all is known to be possible.
package abi

import (
	"fmt"
	"strings"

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
	layout      *irutil.Layout
	conventions map[string]convention.Convention
	funcs       map[*ir.Function]*lowering
	calls       map[*ir.Inst]*lowering
}

func run(ctx *pass.Context) (err error) {
	m := ctx.Module
	l := lowerer{ctx, nil, convention.For(m), map[*ir.Function]*lowering{}, map[*ir.Inst]*lowering{}}
	if l.conventions == nil {
		problem := fmt.Sprintf("the calling convention of %q is not known", m.Triple)
		if m.Triple == "" {
			problem = "the module has no target triple"
		}
		return fmt.Errorf("%s; with -mtriple, name one for %s", problem, convention.Targets)
	}
	if m.DataLayout == "" {
		m.DataLayout, _ = irutil.TripleLayout(m.Triple)
	}
	if l.layout, err = irutil.LayoutOf(m); err != nil {
		return err
	}
	for _, f := range m.Funcs {
		if err := l.plan(f); err != nil {
			return err
		}
	}
	l.retypeFunctions()
	for _, f := range m.Funcs {
		l.rewrite(f)
	}
	return nil
}

func isIntrinsic(f *ir.Function) bool { return f != nil && strings.HasPrefix(f.Name, "llvm.") }

// plan decides on a function and the calls in it.
func (l *lowerer) plan(f *ir.Function) error {
	fail := func(pos ir.Pos, problem string) error {
		return l.Module.Source.ErrorAt(pos, fmt.Sprintf("can't lower %s: %s", f.Ref(), problem))
	}
	own, err := l.lower(f.CallingConv, f.FuncAttrs, signatureOf(f))
	switch {
	case isIntrinsic(f):
	case err != nil:
		return fail(f.Pos, err.Error())
	case own.movesValues() && !f.IsDeclaration() && f.FuncAttrs.Has("naked"):
		return fail(f.Pos, "a naked function can't take its values apart")
	case own != nil:
		l.funcs[f] = own
	}
	for inst := range f.Insts() {
		if inst.Op == ir.OpVAArg && inst.Typ.IsAggregate() {
			return fail(inst.Pos, "va_arg of an aggregate needs code for the target's va_list")
		}
		if inst.Call == nil || isIntrinsic(inst.CalledFunc()) {
			continue
		}
		if _, isAssembly := inst.Callee().(*ir.InlineAsm); isAssembly {
			continue
		}
		switch call, err := l.lower(inst.Call.CallingConv, inst.Call.FuncAttrs, signatureAt(inst)); {
		case err != nil:
			return fail(inst.Pos, err.Error())
		case inst.Flags.Has(ir.MustTail) && (call.movesValues() || own.movesValues()):
			return fail(inst.Pos, "a musttail call leaves no room to convert its values")
		case call != nil:
			l.calls[inst] = call
		}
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
			casts[f] = constantCast(f, old)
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

func constantCast(c ir.Constant, t *ir.Type) ir.Constant {
	if cast, ok := c.(*ir.ConstExpr); ok && cast.Op == ir.OpBitCast {
		c = cast.Args[0]
	}
	if c.Type() == t {
		return c
	}
	return &ir.ConstExpr{Operation: ir.Operation{Op: ir.OpBitCast, Typ: t}, Args: []ir.Constant{c}}
}
