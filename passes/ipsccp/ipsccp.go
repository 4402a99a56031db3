// Package ipsccp carries constants across calls: into a function whose callers all pass the same one, and out of a
// function that always returns the same one.
//
// It is sound because a parameter is replaced only where every call is in sight, and a result only where the body in
// sight is the one that runs. Only a function that has learnt something is solved again.
package ipsccp

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/sparse"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is ipsccp.
var Pass = pass.Pass{
	Name:    "ipsccp",
	Summary: "propagate constant arguments and results across calls",
	Params:  []pass.Param{{Name: "calls-only", Summary: "fold only the functions that a call tells something new"}},
	New: func(params []string) (pass.Runner, error) {
		return pass.Runner{Module: func(ctx *pass.Context) error {
			if !slices.Contains(params, "calls-only") {
				foldAll(ctx)
			}
			propagate(ctx)
			return nil
		}}, nil
	},
}

var (
	constantArgument = &pass.Event{Name: "ConstantArgument", Counts: "parameters replaced by a constant"}
	constantResult   = &pass.Event{Name: "ConstantResult", Counts: "results of calls replaced by a constant"}
)

// maxRounds bounds how many calls a constant is followed through.
const maxRounds = 8

// fact says that a parameter, or the result of a call, is a constant.
type fact struct {
	of ir.Value
	is ir.Constant
}

type facts map[*ir.Function][]fact

// callee is a function whose body is the one that runs.
type callee struct {
	*ir.Function
	calls         []*ir.Inst
	isOpen        []bool // by parameter: all calls are in sight, and it has not been replaced yet
	isResultKnown bool
}

func foldAll(ctx *pass.Context) {
	all := facts{}
	for _, f := range ctx.Module.Funcs {
		if !f.IsDeclaration() && !ctx.Skips(f) && sparse.MayGain(f) {
			all[f] = nil
		}
	}
	transform.EditEach(ctx.Module, all, func(e *irutil.Editor, _ []fact) { sparse.Fold(ctx, e) })
}

func propagate(ctx *pass.Context) {
	callees := findCallees(ctx)
	for range maxRounds {
		found := facts{}
		for _, c := range callees {
			c.calls = slices.DeleteFunc(c.calls, func(call *ir.Inst) bool { return call.Parent == nil || call.Parent.Parent == nil })
			c.addArguments(found)
			c.addResult(ctx, found)
		}
		if transform.EditEach(ctx.Module, found, func(e *irutil.Editor, list []fact) { apply(ctx, e, list) }) == nil {
			return
		}
	}
}

func findCallees(ctx *pass.Context) (callees []*callee) {
	boundary := linkage.BoundaryOf(ctx.Module)
	index := usage.Find(ctx.Module, func(g ir.Global) bool {
		f, ok := g.(*ir.Function)
		return ok && boundary.RunsAsWritten(f) && !ctx.Skips(f)
	})
	for _, f := range ctx.Module.Funcs {
		uses := index[f]
		if uses == nil || uses.Operands == nil {
			continue
		}
		c := &callee{Function: f, calls: uses.Calls()}
		if uses.AreAllCalls() && boundary.Hides(&f.Symbol) {
			for _, param := range f.Params {
				c.isOpen = append(c.isOpen, isReplaceable(param.Typ) && !param.Attrs.Is(notAValue))
			}
		}
		callees = append(callees, c)
	}
	return callees
}

// notAValue marks the parameters that are not simply what the caller passes.
const notAValue = ir.ByVal | ir.InAllocaArg | ir.Preallocated | ir.SwiftErrorArg | ir.SwiftAsync

func isReplaceable(t *ir.Type) bool {
	return t.Scalar().IsInt() || t.Scalar().IsFloat() || t.Scalar().IsPointer() || t.IsAggregate()
}

func (c *callee) addArguments(found facts) {
	for i, isOpen := range c.isOpen {
		if !isOpen {
			continue
		}
		var common agreement
		for _, call := range c.calls {
			if call.Args[i] != c.Params[i] && !common.add(call.Args[i]) || call.ArgIs(i, notAValue) {
				common.fail()
				break
			}
		}
		if value := common.value(); value != nil && (!namesMemory(value) || c.mayTouchOtherMemory()) {
			c.isOpen[i], found[c.Function] = false, append(found[c.Function], fact{c.Params[i], value})
		}
	}
}

// namesMemory reports whether a constant has an address in it.
func namesMemory(c ir.Constant) bool {
	switch c.(type) {
	case *ir.ConstInt, *ir.ConstFloat, *ir.ConstZero, *ir.Function:
		return false
	}
	return true
}

// mayTouchOtherMemory reports whether the attributes stay true once an argument's memory is reached by name.
func (c *callee) mayTouchOtherMemory() bool {
	isLimited := func(attrs *ir.AttrSet) bool {
		effects := attrs.Memory()
		return effects.At(ir.ArgumentMemory)&^effects.At(ir.OtherMemory) != 0
	}
	return !isLimited(c.FuncAttrs) && !slices.ContainsFunc(c.calls, func(call *ir.Inst) bool { return isLimited(call.Call.FuncAttrs) })
}

func (c *callee) addResult(ctx *pass.Context, found facts) {
	if c.isResultKnown || !isReplaceable(c.ValueType.Result()) || c.FuncAttrs.Is(ir.ReturnsTwice) {
		return
	}
	var common agreement
	for _, b := range c.Blocks {
		ret := b.Terminator()
		if ret.Op != ir.OpRet {
			continue
		}
		if call, ok := ret.Args[0].(*ir.Inst); (!ok || call.Call == nil || call.CalledFunc() != c.Function) && !common.add(ret.Args[0]) {
			return
		}
	}
	value := common.value()
	if c.isResultKnown = value != nil; value == nil {
		return
	}
	for _, call := range c.calls {
		if caller := call.Parent.Parent; !ctx.Skips(caller) && !call.Flags.Has(ir.MustTail) && len(call.Call.Bundles) == 0 {
			found[caller] = append(found[caller], fact{call, value})
		}
	}
}

// agreement finds the one constant that several values are.
type agreement struct {
	constant         ir.Constant
	hasUndef, varies bool
}

func (a *agreement) fail() { a.varies = true }

// add reports whether the values still agree.
func (a *agreement) add(v ir.Value) bool {
	switch c, isConstant := v.(ir.Constant); {
	case !isConstant:
		a.fail()
	case ir.IsPoison(c):
	case ir.IsUndef(c):
		a.hasUndef = true
	case a.constant == nil:
		a.constant = c
	case !ir.Identical(a.constant, c):
		a.fail()
	}
	return !a.varies
}

// value returns the constant if it may be written in another function, or nil.
func (a *agreement) value() ir.Constant {
	if a.varies || a.constant == nil || a.hasUndef && !defined.Fully(a.constant) || !usage.IsPortable(a.constant) {
		return nil
	}
	return a.constant
}

func apply(ctx *pass.Context, e *irutil.Editor, list []fact) {
	isUsed := false
	for _, f := range list {
		if e.NumUses(f.of) > 0 {
			isUsed = true
			remark(ctx, e.Func(), f)
		}
		e.ReplaceAllUses(f.of, f.is)
	}
	if isUsed {
		sparse.Fold(ctx, e)
	}
}

func remark(ctx *pass.Context, in *ir.Function, f fact) {
	if !ctx.Wants(constantArgument) {
		return
	}
	switch of := f.of.(type) {
	case *ir.Param:
		ctx.RemarkOn(constantArgument, in, "always gets "+irtext.FormatValue(f.is)+" as "+of.Ref())
	case *ir.Inst:
		ctx.Remarkf(constantResult, of, "%s always returns %s", of.CalledFunc().Ref(), irtext.FormatValue(f.is))
	}
}
