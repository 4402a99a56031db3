package verify

import (
	"errors"
	"fmt"

	"github.com/gopt/gopt/ir"
)

// checkCallSite checks a call whose operands fit its function type.
func (v *verifier) checkCallSite(call *ir.Inst) error {
	site := call.Call
	if err := v.checkOuterAttrs(site.FuncAttrs, site.ResultAttrs, call.Elem); err != nil {
		return err
	}
	list := paramList{signature: call.Elem}
	for i, attrs := range site.ArgAttrs {
		if err := checkNotIntrinsic(call.Args[i]); err != nil {
			return err
		}
		if attrs != nil {
			if err := v.checkParamAttrs(&list, i, attrs, call.Args[i].Type()); err != nil {
				return err
			}
		}
	}
	v.hasSwiftError = v.hasSwiftError || list.seen&attrSwiftError != 0
	if call.Flags.Has(ir.MustTail) {
		if err := v.checkMustTail(call); err != nil {
			return err
		}
	}
	switch callee := call.Callee().(type) {
	case *ir.Function:
		if ir.IsIntrinsicName(callee.Name) {
			return v.checkIntrinsicCall(call, callee)
		}
	case *ir.InlineAsm:
		return v.checkAsmCall(call, callee)
	case *ir.ConstExpr: // may be a cast of an intrinsic
	default:
		if call.Typ == ir.Token || call.Typ == ir.X86AMX {
			return fmt.Errorf("only an intrinsic can return %s", call.Typ)
		}
	}
	return nil
}

func checkNotIntrinsic(value ir.Value) error {
	if f, ok := value.(*ir.Function); ok && ir.IsIntrinsicName(f.Name) {
		return fmt.Errorf("the intrinsic %s has no address", f.Ref())
	}
	return nil
}

func (v *verifier) checkMustTail(call *ir.Inst) error {
	caller, callee := v.f.ValueType, call.Elem
	_, isAsm := call.Callee().(*ir.InlineAsm)
	switch convention := call.Call.CallingConv; {
	case isAsm:
		return errors.New("inline assembly can't be musttail")
	case caller.IsVariadic() != callee.IsVariadic() || !areCongruent(caller.Result(), callee.Result()):
		return errTailTypes(caller, callee)
	case convention != v.f.CallingConv && isKeyword(convention) && isKeyword(v.f.CallingConv):
		return errors.New("a musttail call needs the calling convention of its caller")
	case !v.returnsAtOnce(call):
		return errors.New("a musttail call must be followed by a ret of its result")
	case convention == "tailcc" || convention == "swifttailcc":
		return v.checkTailConvention(call)
	}
	if f, ok := call.Callee().(*ir.Function); ok && ir.IsIntrinsicName(f.Name) {
		return nil
	}
	if len(caller.Params()) != len(callee.Params()) {
		return errTailTypes(caller, callee)
	}
	for i, p := range v.f.Params {
		if !areCongruent(p.Typ, callee.Params()[i]) {
			return errTailTypes(caller, callee)
		}
		if differs := (v.attrs[p.Attrs].bits ^ v.attrs[call.Call.ArgAttrs[i]].bits) & attrsOfABI; differs != 0 {
			return fmt.Errorf("a musttail call and its caller must agree on %s for argument %d", differs, i+1)
		}
	}
	return nil
}

// isKeyword is false for "cc 8" and "ccc", which are other spellings of fastcc and the default.
func isKeyword(convention string) bool { return len(convention) < 2 || convention[:2] != "cc" }

func errTailTypes(caller, callee *ir.Type) error {
	return fmt.Errorf("a function of type %s can't make a musttail call of type %s", caller, callee)
}

func areCongruent(a, b *ir.Type) bool {
	return a == b || a.IsPointer() && b.IsPointer() && a.AddrSpace() == b.AddrSpace()
}

// returnsAtOnce reports whether only a bitcast of the result stands between call and the return of that result.
func (v *verifier) returnsAtOnce(call *ir.Inst) bool {
	result := call
	for _, next := range v.block.Insts[v.locals[call.ID].index+1:] {
		switch {
		case next.DebugOp() != ir.OpInvalid:
		case next.Op == ir.OpBitCast && result == call && next.Args[0] == call:
			result = next
		case next.Op != ir.OpRet:
			return false
		case len(next.Args) > 0:
			switch next.Args[0].(type) {
			case *ir.ConstUndef, *ir.ConstPoison:
				return true
			}
			return next.Args[0] == result
		}
	}
	return true
}

// checkTailConvention has the rules for conventions that allow a tail call to a function of another type.
func (v *verifier) checkTailConvention(call *ir.Inst) error {
	var all attrBits
	for _, p := range v.f.Params {
		all |= v.attrs[p.Attrs].bits
	}
	for _, attrs := range call.Call.ArgAttrs {
		all |= v.attrs[attrs].bits
	}
	switch {
	case all&attrsNotInTail != 0:
		return fmt.Errorf("a musttail call under %s allows no %s parameter", call.Call.CallingConv, all&attrsNotInTail)
	case call.Elem.IsVariadic():
		return fmt.Errorf("a musttail call under %s can't be variadic", call.Call.CallingConv)
	}
	return nil
}
