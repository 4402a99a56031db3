package functionattrs

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxDerived bounds the values that are followed from one pointer, and the inputs of a result.
const maxDerived = 128

// fate is what a function does with a pointer, and with those that it computes from it.
type fate struct {
	access     ir.Access
	isCaptured bool // it is compared, returned or worse
	isLost     bool // it goes where it can't be followed
}

var lost = fate{both, true, true}

func addPointerFacts(e *irutil.Editor, found *facts) {
	found.params = make([]ir.Keyword, len(found.f.Params))
	for i, param := range found.f.Params {
		// An attribute of a byval parameter would be taken to describe the caller's pointer, which is read and not kept.
		if !param.Typ.IsPointer() || param.Attrs.Is(passedInMemory|ir.SwiftErrorArg) {
			continue
		}
		fate := fateOf(e, param)
		if found.params[i] = [...]ir.Keyword{ir.ReadNone, ir.ReadOnly, ir.WriteOnly, 0}[fate.access]; !fate.isCaptured {
			found.params[i] |= ir.NoCapture
		}
	}
}

const passedInMemory = ir.ByVal | ir.InAllocaArg | ir.Preallocated

func fateOf(e *irutil.Editor, pointer ir.Value) (all fate) {
	derived := append(make([]ir.Value, 0, 16), pointer)
	for i := 0; i < len(derived); i++ {
		for use := range e.Users(derived[i]) {
			one, passesOn := fateAt(use, pointer)
			// Only a phi, a select or a call can be reached twice, so only those are searched for.
			if passesOn && (use.Inst.Op == ir.OpGetElementPtr || !slices.Contains(derived, ir.Value(use.Inst))) {
				derived = append(derived, use.Inst)
			}
			if one.isLost || len(derived) > maxDerived {
				return lost
			}
			all.access, all.isCaptured = all.access|one.access, all.isCaptured || one.isCaptured
		}
	}
	return all
}

// fateAt also reports whether the user's result is based on the pointer.
func fateAt(use irutil.Use, root ir.Value) (f fate, passesOn bool) {
	inst := use.Inst
	switch inst.Op {
	case ir.OpGetElementPtr, ir.OpBitCast, ir.OpAddrSpaceCast, ir.OpPhi, ir.OpSelect, ir.OpFreeze:
		if inst.Typ.IsPointer() {
			return fate{}, true
		}
	case ir.OpICmp, ir.OpRet:
		return fate{isCaptured: true}, false
	case ir.OpLoad:
		if !inst.Flags.Has(ir.Volatile) {
			return fate{access: ir.Reads}, false
		}
	case ir.OpStore:
		if !inst.Flags.Has(ir.Volatile) && use.Index == 1 {
			return fate{access: ir.Writes}, false
		}
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		if !inst.Flags.Has(ir.Volatile) && use.Index == 0 {
			return fate{access: both}, false
		}
	case ir.OpCall, ir.OpInvoke:
		if use.Index < len(inst.Call.ArgAttrs) {
			return fateAsArgument(inst, use.Index, root)
		}
	}
	return lost, false
}

func fateAsArgument(call *ir.Inst, n int, root ir.Value) (f fate, passesOn bool) {
	if self := call.Parent.Parent; call.CalledFunc() == self && n < len(self.Params) && self.Params[n] == root {
		return fate{}, call.Typ.IsPointer()
	}
	library := libc.Called(call)
	access := call.ArgAccess(n) & library.ArgAccess(n)
	if !call.MayCapture(n) || library.Forgets(n) {
		return fate{access: access}, call.ArgIs(n, ir.Returned)
	}
	// A callee that writes nothing can pass the pointer on only in its result.
	if effects := call.Effects(); !effects.Writes() && !effects.MayUnwind && (call.Typ.IsPointer() || call.Typ == ir.Void) {
		return fate{access: effects.Memory.Access(), isCaptured: true}, true
	}
	return lost, false
}

// addResultFacts looks at the values that the function may return, through phis and selects.
func addResultFacts(e *irutil.Editor, found *facts) {
	f, t := found.f, found.f.ValueType.Result()
	if !t.IsPointer() && !t.IsInt() {
		return
	}
	values := make([]ir.Value, 0, 16)
	add := func(v ir.Value) {
		if v.Type() == t && len(values) <= maxDerived && !slices.Contains(values, v) {
			values = append(values, v)
		}
	}
	for _, b := range f.Blocks {
		if ret := b.Terminator(); ret.Op == ir.OpRet {
			add(ret.Args[0])
		}
	}
	if len(values) == 1 {
		isReturned := func(p *ir.Param) bool { return p.Attrs.Is(ir.Returned) }
		param, ok := values[0].(*ir.Param)
		if ok && !param.Attrs.Is(passedInMemory|ir.StructRet|ir.SwiftErrorArg) && !slices.ContainsFunc(f.Params, isReturned) {
			found.params[slices.Index(f.Params, param)] |= ir.Returned
		}
	}
	if !t.IsPointer() || len(values) == 0 {
		return
	}
	result := ir.NonNull | ir.NoAlias
	for i := 0; i < len(values) && result != 0; i++ {
		if inst, ok := values[i].(*ir.Inst); ok && (inst.Op == ir.OpPhi || inst.Op == ir.OpSelect) {
			for _, arg := range inst.Args {
				add(arg)
			}
		} else {
			result &= factsOfResult(e, values[i])
		}
	}
	if len(values) <= maxDerived {
		found.result = result
	}
}

func factsOfResult(e *irutil.Editor, v ir.Value) (known ir.Keyword) {
	switch v := v.(type) {
	case *ir.ConstZero:
		return ir.NoAlias
	case *ir.Param:
		return v.Attrs.Keywords() & ir.NonNull
	case *ir.Inst:
		if v.Attachments.Get("nonnull") != nil || v.Call != nil && v.ResultIs(ir.NonNull) {
			known = ir.NonNull
		}
		if v.Call != nil && v.ResultIs(ir.NoAlias) && !fateOf(e, v).isLost {
			known |= ir.NoAlias
		}
	}
	return known
}
