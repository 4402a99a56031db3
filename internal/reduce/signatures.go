package reduce

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// eachSignature calls change for each function whose type may change, with its direct calls, and then gives them all
// the type that the function's parameters and the returned result make.
func eachSignature(m *ir.Module, change func(f *ir.Function, calls []*ir.Inst) (result *ir.Type)) {
	uses, calls := allUses(m), map[*ir.Function][]*ir.Inst{}
	for _, f := range m.Funcs {
		calls[f] = uses[f].Calls()
	}
	for _, f := range m.Funcs {
		if ir.IsIntrinsicName(f.Name) || m.Dialect.TypedPointers && !uses[f].AreAllCalls() {
			continue
		}
		result := change(f, calls[f])
		types := make([]*ir.Type, len(f.Params))
		for i, p := range f.Params {
			types[i] = p.Typ
		}
		f.ValueType = ir.FuncOf(result, f.ValueType.IsVariadic(), types...)
		f.Typ = m.Dialect.PointerTo(f.ValueType, f.Typ.AddrSpace())
		for _, call := range calls[f] {
			call.Elem, call.Typ = f.ValueType, result
		}
	}
}

// substitute gives the uses of a function's values, also those in debug info, other values.
func substitute(f *ir.Function, with map[ir.Value]ir.Value) {
	if len(with) == 0 || f.IsDeclaration() {
		return
	}
	e := irutil.NewEditor(f)
	for old, v := range with {
		e.ReplaceAllUses(old, v)
	}
	e.Close()
}

func removeParameters(m *ir.Module, take func() bool) {
	eachSignature(m, func(f *ir.Function, calls []*ir.Inst) *ir.Type {
		var taken []int
		zeros := map[ir.Value]ir.Value{}
		for i, p := range f.Params {
			if hasZero(p.Typ) && take() {
				taken, zeros[p] = append(taken, i), ir.Zero(p.Typ)
			}
		}
		if len(taken) > 0 { // allocsize names parameters by their places
			f.FuncAttrs = f.FuncAttrs.Without("allocsize")
			for _, call := range calls {
				call.Call.FuncAttrs = call.Call.FuncAttrs.Without("allocsize")
			}
		}
		substitute(f, zeros)
		for _, i := range slices.Backward(taken) {
			f.Params = slices.Delete(f.Params, i, i+1)
			for _, call := range calls {
				call.Args = slices.Concat(call.Args[:i], call.Args[i+1:])
				call.Call.ArgAttrs = slices.Concat(call.Call.ArgAttrs[:i], call.Call.ArgAttrs[i+1:])
			}
		}
		return f.ValueType.Result()
	})
}

// instructionsToParameters removes what makes a value where the test only needs it to be unknown.
func instructionsToParameters(m *ir.Module, take func() bool) {
	eachSignature(m, func(f *ir.Function, calls []*ir.Inst) *ir.Type {
		params := map[ir.Value]ir.Value{}
		for _, inst := range takeInstructions(f, func(inst *ir.Inst) bool { return hasZero(inst.Typ) }, take) {
			p, at := &ir.Param{Typ: inst.Typ, Name: inst.Name, ID: f.NewID()}, len(f.Params)
			f.Params, params[inst] = append(f.Params, p), p
			for _, call := range calls {
				call.Args = slices.Insert(slices.Clip(call.Args), at, ir.Value(ir.Zero(p.Typ)))
				call.Call.ArgAttrs = slices.Insert(slices.Clip(call.Call.ArgAttrs), at, nil)
			}
		}
		substitute(f, params)
		for _, b := range f.Blocks {
			b.Insts = slices.DeleteFunc(b.Insts, func(inst *ir.Inst) bool { return params[inst] != nil })
		}
		return f.ValueType.Result()
	})
}

func removeResults(m *ir.Module, take func() bool) {
	eachSignature(m, func(f *ir.Function, calls []*ir.Inst) *ir.Type {
		result := f.ValueType.Result()
		if !hasZero(result) || !take() {
			return result
		}
		for _, call := range calls {
			irutil.ReplaceAllUses(call.Parent.Parent, call, ir.Zero(result))
			call.Name, call.Call.ResultAttrs = "", nil
			call.Flags &^= ir.FastMath
			for i, attrs := range call.Call.ArgAttrs {
				call.Call.ArgAttrs[i] = attrs.Without("returned")
			}
		}
		for inst := range f.Insts() {
			if inst.Op == ir.OpRet {
				inst.Args = nil
			}
		}
		f.ResultAttrs = nil
		for _, p := range f.Params {
			p.Attrs = p.Attrs.Without("returned")
		}
		return ir.Void
	})
}
