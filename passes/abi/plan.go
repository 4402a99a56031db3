package abi

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/gopt/gopt/ir"
)

// plan decides on a function and the calls in it.
func (l *lowerer) plan(f *ir.Function) error {
	refuse := func(pos ir.Pos, cause error) error {
		return l.Module.Source.ErrorAt(pos, fmt.Sprintf("can't lower %s: %v", f.Ref(), cause))
	}
	if err := l.planHeader(f); err != nil {
		return refuse(f.Pos, err)
	}
	for inst := range f.Insts() {
		if err := l.planInst(inst, l.funcs[f]); err != nil {
			return refuse(inst.Pos, err)
		}
	}
	return nil
}

func isIntrinsic(f *ir.Function) bool { return f != nil && ir.IsIntrinsicName(f.Name) }

func (l *lowerer) planHeader(f *ir.Function) error {
	if isIntrinsic(f) || f.FuncAttrs.Has(quotedDoneMark) {
		return nil
	}
	if by := l.producers[f]; by != "" {
		return l.checkLowered(by, f, f.CallingConv, signatureOf(f))
	}
	if err := cmp.Or(l.checkFloatABI(f, f.CallingConv, signatureOf(f)), l.checkComplex(f)); err != nil {
		return err
	}
	own, err := l.lower(f.CallingConv, l.features[f], signatureOf(f))
	if own.movesValues() && !f.IsDeclaration() && f.FuncAttrs.Is(ir.Naked) {
		return errors.New("a naked function can't take its values apart")
	}
	if own != nil {
		l.funcs[f] = own
	}
	return err
}

func (l *lowerer) planInst(inst *ir.Inst, own *lowering) error {
	switch {
	case inst.Op == ir.OpVAArg && l.producers[inst.Parent.Parent] == "":
		return l.planVAArg(inst)
	case inst.Call == nil || inst.HasFuncAttr(quotedDoneMark):
		return nil
	case isIntrinsic(inst.CalledFunc()):
		return l.checkIntrinsic(inst, own)
	}
	if _, isAssembly := inst.Callee().(*ir.InlineAsm); isAssembly {
		return nil
	}
	if by := l.producers[inst.Parent.Parent]; by != "" {
		return l.checkLoweredCall(by, inst)
	}
	if l.producers[matchingCallee(inst)] != "" {
		return nil
	}
	call, err := l.lowerCall(inst)
	if err == nil && call.movesValues() {
		err = cmp.Or(l.checkNotInlined(inst), l.checkLoweredCallee(inst, call.next))
	}
	if inst.Flags.Has(ir.MustTail) && (call.movesValues() || own.movesValues()) {
		return errors.New("a musttail call leaves no room to convert its values")
	}
	if call != nil {
		l.calls[inst] = call
	}
	return err
}

// checkIntrinsic refuses the intrinsics that rely on a signature that would change.
func (l *lowerer) checkIntrinsic(call *ir.Inst, own *lowering) error {
	switch call.Intrinsic() {
	case ir.IntrDeoptimize, ir.IntrCoroIDRetcon, ir.IntrCoroIDRetconOnce:
		if own != nil && !own.result.isDirect() {
			return fmt.Errorf("%s needs the result to keep its type", call.CalledFunc().Ref())
		}
	case ir.IntrStatepoint:
		if wrapped, ok := statepointSignature(call); ok {
			change, err := l.lower(call.Call.CallingConv, l.features[call.Parent.Parent], wrapped)
			if change.movesValues() {
				return errors.New("a statepoint's values can't be converted; run abi before statepoints are inserted")
			}
			return err
		}
	}
	return nil
}
