package intrinsics

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// rewriter changes one call. It builds before that.
type rewriter struct {
	*converter
	ir.Builder
	editor *irutil.Editor
	call   *ir.Inst
	name   string     // of the intrinsic, without type suffixes
	args   []ir.Value // as they were
}

// rule rewrites a call of an intrinsic, in any form that some release has, and reports whether it could.
type rule func(*rewriter) bool

// declare returns the release's intrinsic of a name for a result and arguments, or nil.
func (r *rewriter) declare(name string, result *ir.Type, args []ir.Value) *ir.Function {
	signature := r.signature(result, args)
	fit := readingsOf(name).fit(signature, r.Release)
	if fit == nil || !fit.takes(args) {
		return nil
	}
	if f := r.Job.Module.Declare(fit.name, signature); f != nil && f.ValueType == signature {
		return f
	}
	return nil
}

// signature is variadic if the call is, and the arguments can stand for its own.
func (r *rewriter) signature(result *ir.Type, args []ir.Value) *ir.Type {
	if old := r.call.Elem; old.IsVariadic() && len(args) >= len(old.Params()) {
		return ir.FuncOf(result, true, old.Params()...)
	}
	params := make([]*ir.Type, len(args))
	for i, arg := range args {
		params[i] = arg.Type()
	}
	return ir.FuncOf(result, false, params...)
}

// become makes it a call of another intrinsic, if the release has that for the same result and these arguments.
func (r *rewriter) become(name string, args ...ir.Value) bool {
	f := r.declare(name, r.call.Typ, args)
	if f != nil {
		r.redirect(f, f.ValueType, args)
	}
	return f != nil
}

// redirect changes the callee and the arguments. Those that stay keep their attributes.
func (r *rewriter) redirect(callee ir.Value, signature *ir.Type, args []ir.Value) {
	site := *r.call.Call
	site.ArgAttrs = make([]*ir.AttrSet, len(args))
	for i, arg := range args {
		old := i
		if i >= len(r.args) || r.args[i] != arg {
			old = slices.Index(r.args, arg)
		}
		if old >= 0 {
			site.ArgAttrs[i] = r.call.Call.ArgAttrs[old].Without("immarg")
		}
	}
	bundled := r.call.Args[len(r.args) : len(r.call.Args)-1]
	r.editor.Update(r.call, func() {
		r.call.Args, r.call.Elem, r.call.Call = slices.Concat(args, bundled, []ir.Value{callee}), signature, &site
	})
}

// replaceByCall replaces the call with what finish makes of a new one, if the release has that.
func (r *rewriter) replaceByCall(finish func(ir.Value) ir.Value, name string, result *ir.Type, args ...ir.Value) bool {
	f := r.declare(name, result, args)
	return f != nil && r.call.Op == ir.OpCall && r.replace(finish(r.Call(f, args...)))
}

// replace puts a value in the place of the call. It is nil for a call without a result.
func (r *rewriter) replace(v ir.Value) bool {
	if r.call.Op != ir.OpCall {
		return false
	}
	if r.call.Typ == ir.Void {
		r.editor.Erase(r.call)
		return true
	}
	if inst, ok := v.(*ir.Inst); ok && inst == r.call.Prev() && inst.Pos == ir.NoPos && inst.Name == "" {
		inst.Name = r.call.Name
	}
	r.editor.Replace(r.call, v)
	return true
}

// castResult and resizeResult finish a call that [rewriter.replaceByCall] makes, by giving it the old one's type.
func (r *rewriter) castResult(v ir.Value) ir.Value {
	return transform.BitCast(r.Builder, v, r.call.Typ)
}

func (r *rewriter) resizeResult(v ir.Value) ir.Value {
	return transform.ZExtOrTrunc(r.Builder, v, r.call.Typ)
}

// pair returns a value of the call's type, which is a struct of two fields.
func (r *rewriter) pair(first, second ir.Value) ir.Value {
	return r.InsertValue(r.InsertValue(ir.Undef(r.call.Typ), first, 0), second, 1)
}

// literal returns the value of an integer literal.
func literal(v ir.Value) (int64, bool) {
	if n, ok := v.(*ir.ConstInt); ok {
		return n.Int64()
	}
	_, isZero := v.(*ir.ConstZero)
	return 0, isZero
}

func drop(r *rewriter) bool          { return r.replace(nil) }
func firstArgument(r *rewriter) bool { return r.replace(r.args[0]) }
func alwaysTrue(r *rewriter) bool    { return r.replace(ir.Bool(true)) }
