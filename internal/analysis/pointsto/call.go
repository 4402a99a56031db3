package pointsto

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
)

type indirectCall struct {
	fn        *function
	inst      *ir.Inst
	bound     []*Object
	isUnknown bool
}

func (b *builder) call(fn *function, inst *ir.Inst) {
	callee := inst.CalledFunc()
	if callee != nil && callee.IsDeclaration() && (b.intrinsic(fn, inst) || b.library(fn, inst)) {
		return
	}
	for _, operand := range inst.Args[len(inst.CallArgs()) : len(inst.Args)-1] { // of bundles
		b.flow(b.variableOf(fn, operand), outside)
	}
	switch through := b.variableOf(fn, inst.Callee()); {
	case callee != nil && b.bind(fn, inst, callee):
	case callee != nil, through == nothing:
		b.giveUp(fn, inst, inst.Args)
	default:
		b.calls = append(b.calls, indirectCall{fn: fn, inst: inst})
		b.addRule(through, rule{kind: isCalled, detail: int32(len(b.calls) - 1)})
	}
}

// bind connects a call with a function that it may run, and reports whether it could.
func (b *builder) bind(fn *function, call *ir.Inst, f *ir.Function) bool {
	callee := b.functions[f]
	if callee == nil || !callee.isExact || f.ValueType != call.Elem || hasByValMismatch(call, f) {
		return false
	}
	for i, arg := range call.CallArgs() {
		if i < len(f.Params) {
			b.assign(callee, f.Params[i], b.variableOf(fn, arg))
		} else {
			b.flow(b.variableOf(fn, arg), outside)
		}
	}
	b.assign(fn, call, callee.result)
	return true
}

// hasByValMismatch reports whether a call passes a copy where the callee doesn't say that it gets one.
func hasByValMismatch(call *ir.Inst, f *ir.Function) bool {
	for i, param := range f.Params {
		if param.Typ.IsPointer() && call.Call.ArgAttrs[i].Is(ir.ByVal) && !param.Attrs.Is(ir.ByVal) {
			return true
		}
	}
	return false
}

func (b *builder) callThrough(pointer ref, c *indirectCall) {
	isUnknown := b.variables[pointer].isOutside
	for _, t := range b.variables[pointer].targets {
		if slices.Contains(c.bound, t.object) {
			continue
		}
		c.bound = append(c.bound, t.object)
		if f, ok := t.object.Origin.(*ir.Function); !ok || !b.bind(c.fn, c.inst, f) {
			b.escape(t.object)
			isUnknown = true
		}
	}
	if isUnknown && !c.isUnknown {
		c.isUnknown = true
		b.giveUp(c.fn, c.inst, c.inst.CallArgs())
	}
}

// intrinsic adds the constraints of a call to an intrinsic, and reports whether it knows them.
func (b *builder) intrinsic(fn *function, call *ir.Inst) bool {
	arg := func(i int) ref { return b.variableOf(fn, call.Args[i]) }
	switch id := call.Intrinsic(); {
	case ignoresPointers(id):
		b.assign(fn, call, outside)
	case id == ir.IntrLaunderInvariantGroup, id == ir.IntrStripInvariantGroup, id == ir.IntrThreadLocalAddress:
		b.assign(fn, call, arg(0))
	case id == ir.IntrPtrMask && b.holdsPointers(call.Typ):
		b.addMove(arg(0), b.variableOf(fn, call), move{})
	case id.IsMemTransfer() && !call.Effects().IsVolatile:
		b.copyBytes(arg(0), arg(1), lengthOf(call.Args[2]))
	case id.IsMemset() && !call.Effects().IsVolatile:
		b.fillBytes(arg(0), call.Args[1], lengthOf(call.Args[2]))
	default:
		return false
	}
	return true
}

// ignoresPointers reports whether an intrinsic neither keeps its pointers nor moves data through them.
func ignoresPointers(id ir.Intrinsic) bool {
	switch id {
	case ir.IntrAssume, ir.IntrPrefetch, ir.IntrObjectSize, ir.IntrIsConstant, ir.IntrInvariantStart, ir.IntrInvariantEnd:
		return true
	}
	return id.IsLifetime() || id.IsDebugInfo()
}

// library adds the constraints of a call to the C library, and reports whether it knows them.
func (b *builder) library(fn *function, call *ir.Inst) bool {
	arg := func(i int) ref { return b.variableOf(fn, call.Args[i]) }
	role := libc.Called(call).Role
	// A program may replace operator new. Once that is inlined, nothing keeps a block apart from its next use.
	if role == libc.Allocates && strings.HasPrefix(call.CalledFunc().Name, "_Zn") {
		return false
	}
	switch role {
	case libc.Searches, libc.Computes: // the offset of the result, and errno, take an unknown call's constraints
		return false
	case libc.Allocates, libc.Reallocates:
		b.pointAt(b.variableOf(fn, call), b.newObject(call, unbounded))
		if b.nullIsValid { // calloc's zeros
			b.addAccess(storesFrom, b.variableOf(fn, call), outside, everything)
		}
	case libc.Copies:
		b.copyBytes(arg(0), arg(1), lengthOf(call.Args[2]))
	case libc.Fills:
		b.fillBytes(arg(0), call.Args[1], lengthOf(call.Args[2]))
	}
	// What realloc returns counts as the old object too, and so has its contents.
	if role == libc.Reallocates || role == libc.Copies || role == libc.Fills {
		b.assign(fn, call, arg(0))
	}
	return role != libc.Unknown
}
