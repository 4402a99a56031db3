package abi

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

// producer is a compiler that lowers its signatures itself. A second lowering would corrupt them: for clang, a result
// of { x86_fp80, x86_fp80 } is two registers, not a struct.
type producer string

const (
	clang producer = "clang"
	rustc producer = "rustc"
)

// clangsMark is on the functions that clang defines or declares for the source, on any target, even with -fno-ident.
// Only --param=ssp-buffer-size=0 may remove it.
const clangsMark = `"stack-protector-buffer-size"`

// findProducers judges each function on its own, since a module may be linked from several compilers' output.
func (l *lowerer) findProducers() {
	hasClang, hasRust := namesCompiler(l.Module, "clang version"), namesCompiler(l.Module, "rustc version")
	l.producers = map[*ir.Function]producer{}
	for _, f := range l.Module.Funcs {
		switch {
		case f.FuncAttrs.Has(clangsMark), hasClang && f.FuncAttrs.Has(`"no-trapping-math"`):
			l.producers[f] = clang
		case hasRust && f.FuncAttrs.Has(`"target-cpu"`) && f.UnnamedAddr != "":
			l.producers[f] = rustc
		default:
			continue
		}
		l.Notef("the functions that %s wrote are lowered already, and stay as they are", l.producers[f])
		for inst := range f.Insts() { // runtime routines, such as __mulxc3, have no mark
			callee := matchingCallee(inst)
			// rustc marks all that it declares with a struct, so such a call was inlined from elsewhere.
			if callee != nil && callee.IsDeclaration() && (l.producers[f] == clang || !hasAggregate(signatureOf(callee))) {
				l.producers[callee] = l.producers[f]
			}
		}
	}
	if hasClang || slices.Contains(slices.Collect(maps.Values(l.producers)), clang) {
		l.compilers = append(l.compilers, clang)
	}
	if hasRust {
		l.compilers = append(l.compilers, rustc)
	}
}

func hasAggregate(s convention.Signature) bool {
	return slices.ContainsFunc(s.Values(), isAggregate)
}

func isAggregate(v convention.Value) bool {
	return v.Type.IsAggregate()
}

func namesCompiler(m *ir.Module, name string) bool {
	return slices.ContainsFunc(m.Named("llvm.ident"), func(node *ir.MDNode) bool {
		ident, _ := node.Operand(0).(ir.MDString)
		return strings.Contains(string(ident), name)
	})
}

// checkLowered refuses a signature in f that its producer can't have written. A front end may have copied clang's
// attributes.
func (l *lowerer) checkLowered(by producer, f *ir.Function, callingConv string, s convention.Signature) error {
	rules := l.rules(callingConv, l.features[f])
	if rules == nil {
		return nil
	}
	for i, v := range s.Values() {
		isResult := i == 0
		if !isAggregate(v) || by == rustc && v.Type.Name() == "" || l.checkLayout(v.Type) != nil ||
			convention.KeepsAggregate(rules, v.Type) {
			continue
		}
		alone := convention.Signature{Result: convention.Value{Type: ir.Void}, Args: []convention.Value{v}, Fixed: 1}
		if isResult {
			alone = convention.Signature{Result: v}
		}
		if change := l.classify(rules, alone); change.movesValues() && !l.isClangsCarrier(change.values()[min(i, 1)], isResult) &&
			(!isResult || !l.carriesComplex(rules, v.Type)) {
			return fmt.Errorf("its attributes mark it as %[1]s's, but %[2]v is not lowered; "+
				"don't copy %[1]s's attributes to other functions, and run abi before inlining", by, v.Type)
		}
	}
	return nil
}

// isClangsCarrier reports whether clang writes an aggregate that a lowering would change again.
func (l *lowerer) isClangsCarrier(v value, isResult bool) bool {
	target, t := triple.Parse(l.Module.Triple), v.Type
	if t.Kind() == ir.ArrayKind { // of registers
		word, _ := l.layout.PointerBits(0)
		elem := t.Elem()
		return target.IsArch("aarch64", "arm", "thumb", "powerpc64", "riscv", "loongarch") && !elem.IsAggregate() &&
			(!elem.IsInt() || uint64(elem.Bits()) >= uint64(word)) && !v.isInMemory()
	}
	if isResult && t.Name() == "" && target.IsArch("mips", "sparcv9") { // of slots
		return !v.isInMemory() || v.Value.Attrs.Has("inreg")
	}
	if !isResult || t.Name() != "" || t.Len() != 2 || slices.ContainsFunc(t.Fields(), (*ir.Type).IsAggregate) {
		return false
	}
	return v.Kind == convention.Expanded && len(v.Parts) == 2 // each member has a register
}

// checkNotInlined refuses to convert the values of a call that may have been inlined from clang's or rustc's code,
// where no callee tells whose it is.
func (l *lowerer) checkNotInlined(call *ir.Inst) error {
	if calleeOf(call) != nil {
		return nil
	}
	for _, by := range l.compilers {
		if l.checkLowered(by, call.Parent.Parent, call.Call.CallingConv, signatureAt(call)) == nil {
			return fmt.Errorf("its call of type %v may be inlined from %s's code, and lowered already; "+
				"run abi before linking, or mark the call %s", call.Elem, by, quotedDoneMark)
		}
	}
	return nil
}

// checkLoweredCallee refuses a call whose new signature doesn't fit what clang or rustc made of the callee's.
func (l *lowerer) checkLoweredCallee(call *ir.Inst, s convention.Signature) error {
	callee := calleeOf(call)
	if l.producers[callee] == "" || callee.ValueType.IsVariadic() && len(callee.Params) == 0 { // no prototype
		return nil
	}
	if !slices.EqualFunc(s.Args[:s.Fixed], callee.Params, func(v convention.Value, p *ir.Param) bool {
		return v.Attrs.Has("byval") == p.Attrs.Has("byval") && v.Attrs.Has("sret") == p.Attrs.Has("sret")
	}) {
		return fmt.Errorf("its call doesn't fit %s, which %s lowered to %v", callee.Ref(), l.producers[callee],
			callee.ValueType)
	}
	return nil
}

// checkLoweredCall refuses a lowered call that fits its callee only as long as that is not lowered.
func (l *lowerer) checkLoweredCall(by producer, call *ir.Inst) error {
	if callee := matchingCallee(call); callee != nil && l.producers[callee] == "" {
		if change, _ := l.lower(callee.CallingConv, l.features[callee], signatureOf(callee)); change.movesValues() {
			return fmt.Errorf("%s has lowered its call to %s, which has that signature already; mark the callee %s",
				by, callee.Ref(), quotedDoneMark)
		}
	}
	return l.checkLowered(by, call.Parent.Parent, call.Call.CallingConv, signatureAt(call))
}
