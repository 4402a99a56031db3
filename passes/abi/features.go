package abi

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

// rules returns nil for a calling convention that is not C's.
func (l *lowerer) rules(callingConv string, features convention.Features) convention.Convention {
	if callingConv == "ccc" {
		callingConv = ""
	}
	if l.conventions[features] == nil {
		l.conventions[features] = convention.For(l.Module, features)
	}
	return l.conventions[features][callingConv]
}

// findFeatures gives each function its features. A declaration that names none is taken to be compiled like its first
// caller or, without one, like the first definition.
func (l *lowerer) findFeatures() {
	l.features, l.variants = map[*ir.Function]convention.Features{}, map[*ir.Type][]*ir.Function{}
	usual, _ := convention.FeaturesOf(l.Module, nil)
	for _, f := range slices.Backward(l.Module.Funcs) {
		features, isStated := convention.FeaturesOf(l.Module, f.FuncAttrs)
		if isStated || !f.IsDeclaration() {
			l.features[f] = features
		}
		if !f.IsDeclaration() {
			usual = features
		}
	}
	adopt := func(f *ir.Function, features convention.Features) {
		if _, isKnown := l.features[f]; f != nil && !isKnown {
			l.features[f] = features
		}
	}
	for _, f := range l.Module.Funcs {
		for inst := range f.Insts() {
			adopt(calleeOf(inst), l.features[f])
		}
	}
	for _, f := range l.Module.Funcs {
		adopt(f, usual)
		isAlike := func(other *ir.Function) bool {
			return l.features[other] == l.features[f] && l.rules(other.CallingConv, usual) == l.rules(f.CallingConv, usual)
		}
		if !isIntrinsic(f) && !slices.ContainsFunc(l.variants[f.ValueType], isAlike) {
			l.variants[f.ValueType] = append(l.variants[f.ValueType], f)
		}
	}
}

// lowerCall follows the callee's features. A call through a pointer follows the caller's, as in clang, and must suit
// each function of its type.
func (l *lowerer) lowerCall(call *ir.Inst) (*lowering, error) {
	caller, callingConv, s := call.Parent.Parent, call.Call.CallingConv, signatureAt(call)
	if err := l.checkFloatABI(caller, callingConv, s); err != nil {
		return nil, err
	}
	features, callees := l.features[caller], l.variants[call.Elem]
	if callee := calleeOf(call); callee != nil {
		features, callees = l.features[callee], []*ir.Function{callee}
	}
	change, err := l.lower(callingConv, features, s)
	rules := l.rules(callingConv, features)
	if err != nil || rules == nil {
		return nil, err
	}
	for _, callee := range callees {
		if l.features[callee] == l.features[caller] || l.rules(callee.CallingConv, features) != rules {
			continue
		}
		disputed := l.disputed(callingConv, s, l.features[caller], l.features[callee])
		// The caller can follow a callee only if that is known to have the features.
		if _, isStated := convention.FeaturesOf(l.Module, callee.FuncAttrs); disputed == nil &&
			(callee != calleeOf(call) || callee.IsDeclaration() && !isStated) {
			disputed = l.disputed(callingConv, s, l.features[callee], l.features[caller])
		}
		if disputed != nil {
			return nil, fmt.Errorf(`it and %s may pass %v differently; give both the same "target-cpu" and `+
				`"target-features", or pass a pointer`, callee.Ref(), disputed)
		}
	}
	return change, nil
}

// disputed returns a type that code with the features of follower can't pass as code with those of leader does, or nil.
func (l *lowerer) disputed(callingConv string, s convention.Signature, follower, leader convention.Features) *ir.Type {
	return follower.Disputed(leader, l.layout, l.classify(l.rules(callingConv, leader), s).next)
}

func (l *lowerer) checkFloatABI(f *ir.Function, callingConv string, s convention.Signature) error {
	return convention.CheckFloatABI(l.rules(callingConv, l.features[f]), l.Module, f.FuncAttrs, s)
}

// widenLegalVectors raises "min-legal-vector-width" to the vectors that f passes, as clang does. Below that, the back
// end may split one over two registers.
func (l *lowerer) widenLegalVectors(f *ir.Function) {
	old, isLimited := f.FuncAttrs.Get(`"min-legal-vector-width"`)
	if !isLimited || l.producers[f] != "" {
		return
	}
	signatures := []convention.Signature{signatureOf(f)}
	for inst := range f.Insts() {
		if change := l.calls[inst]; change != nil {
			signatures = append(signatures, change.next)
		} else if inst.Call != nil {
			signatures = append(signatures, signatureAt(inst))
		}
	}
	limit, _ := strconv.ParseUint(old.Value, 10, 64)
	width := limit
	for _, s := range signatures {
		for _, v := range s.Values() {
			if bits, _ := l.layout.SizeBits(v.Type); v.Type.IsVector() {
				width = max(width, bits)
			}
		}
	}
	if width > limit {
		attrs := slices.Collect(f.FuncAttrs.All())
		attrs[slices.Index(attrs, old)].Value = strconv.FormatUint(width, 10)
		f.FuncAttrs = ir.NewAttrSet(attrs...)
	}
}
