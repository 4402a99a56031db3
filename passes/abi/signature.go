package abi

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

func signatureOf(f *ir.Function) convention.Signature {
	s := convention.Signature{
		Result: convention.Value{Type: f.ValueType.Result(), Attrs: f.ResultAttrs},
		Fixed:  len(f.Params), Variadic: f.ValueType.IsVariadic(),
	}
	for _, p := range f.Params {
		s.Args = append(s.Args, convention.Value{Type: p.Typ, Attrs: p.Attrs})
	}
	return s
}

func signatureAt(call *ir.Inst) convention.Signature {
	s := convention.Signature{
		Result: convention.Value{Type: call.Typ, Attrs: call.Call.ResultAttrs},
		Fixed:  len(call.Elem.Params()), Variadic: call.Elem.IsVariadic(),
	}
	callee := call.CalledFunc()
	for i, arg := range call.CallArgs() {
		attrs := call.Call.ArgAttrs[i]
		if callee != nil && i < len(callee.Params) { // a back end reads those of both
			attrs = merged(attrs, passingAttrs(callee.Params[i].Attrs))
		}
		s.Args = append(s.Args, convention.Value{Type: arg.Type(), Attrs: attrs})
	}
	if callee != nil {
		s.Result.Attrs = merged(s.Result.Attrs, passingAttrs(callee.ResultAttrs))
	}
	return s
}

// statepointSignature returns the signature of the call that a statepoint stands for.
func statepointSignature(call *ir.Inst) (s convention.Signature, ok bool) {
	const calleeIndex = 2
	if len(call.CallArgs()) <= calleeIndex {
		return s, false
	}
	t := call.Args[calleeIndex].Type().Elem()
	if attr, ok := call.Call.ArgAttrs[calleeIndex].Get("elementtype"); ok {
		t = attr.Type
	}
	if t == nil || t.Kind() != ir.FuncKind {
		return s, false
	}
	s = convention.Signature{Result: convention.Value{Type: t.Result()}, Fixed: len(t.Params())}
	for _, param := range t.Params() {
		s.Args = append(s.Args, convention.Value{Type: param})
	}
	return s, true
}

// calleeOf returns the function that inst calls, at whatever type, or nil.
func calleeOf(inst *ir.Inst) *ir.Function {
	if inst.Call == nil {
		return nil
	}
	callee := inst.Callee()
	if alias, ok := callee.(*ir.Alias); ok && !alias.IsIFunc {
		callee = alias.Target
	}
	if cast, ok := callee.(*ir.ConstExpr); ok && cast.Op == ir.OpBitCast {
		callee = cast.Args[0]
	}
	f, _ := callee.(*ir.Function)
	return f
}

// matchingCallee returns the function that inst calls at its own type, or nil. Linking leaves calls at other types
// where one side is lowered and the other is not.
func matchingCallee(inst *ir.Inst) *ir.Function {
	if callee := calleeOf(inst); callee != nil && callee.ValueType == inst.Elem {
		return callee
	}
	return nil
}
