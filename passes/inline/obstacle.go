package inline

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

const (
	recursive = "it is recursive"
	overgrown = "the caller has grown too large"
	tooDeep   = "the alwaysinline calls below it are too deep or too large"
)

// obstacle says why a call must not be inlined, whatever it costs, or returns "". The callee then has its summary.
func (in *inliner) obstacle(at site, callee *function, forced bool) string {
	call := at.call
	switch {
	case !forced && call.CallIs(ir.NoInline|ir.OptNone):
		return "it is marked noinline"
	case in.linkage.IsInterposable(&callee.Symbol):
		return "another definition may replace it"
	case callee.Function == in.f || !at.origin.allows(callee.Function) || !in.isReady(callee.Function):
		return "the call closes a cycle"
	case call.Elem != callee.ValueType || call.Op == ir.OpCallBr:
		return "the call has another type"
	case cmp.Or(call.Call.CallingConv, "ccc") != cmp.Or(callee.CallingConv, "ccc"):
		return "the call has another calling convention"
	case in.attrs.Is(ir.Naked):
		return "the caller is naked"
	case callee.GC != "" && in.f.GC != "" && callee.GC != in.f.GC:
		return "it has another garbage collector"
	case slices.ContainsFunc(call.Call.Bundles, func(b ir.Bundle) bool { return b.Tag != "funclet" && b.Tag != "kcfi" }):
		return "the call has an operand bundle"
	}
	s, p := in.summaryOf(callee), in.pairing(callee.Function)
	if reason := cmp.Or(s.obstacle, p.obstacle, in.unwindObstacle(call, s), in.frameObstacle(call, s)); reason != "" {
		return reason
	}
	switch {
	case s.computesFloats && p.floatObstacle != "":
		return p.floatObstacle
	case forced && s.isRecursive:
		return recursive
	case forced && in.size+s.size > maxForcedSize:
		return overgrown
	case forced && callee.height >= maxForcedHeight && callee.Linkage != ir.AvailableExternally:
		return tooDeep
	case forced && (callee.Linkage == ir.AvailableExternally || touches(call, holdsVector)):
		return "" // the call itself may not link, or not agree with the callee on registers
	case s.passesVectors && p.movesVectors:
		return "the caller's target features may pass its vectors in another way"
	case s.passesFloats && p.movesFloats:
		return "the caller's target features may pass its floats in another way"
	case forced && p.lacksFeature && s.callsTarget:
		return "it has other target features"
	case forced:
		return ""
	case s.frame > 0 && p.losesProtector:
		return "its allocas would lose their stack protector"
	}
	return cmp.Or(s.unlessForced, p.unlessForced)
}

func (in *inliner) unwindObstacle(call *ir.Inst, s *summary) string {
	switch own := in.f.Personality; {
	case s.padType == nil && !s.hasFunclets:
		return ""
	case own != nil && !ir.Identical(own, s.f.Personality):
		return "it has another personality"
	case s.hasFunclets && (call.Op == ir.OpInvoke || funcletOf(call) != nil):
		return "its funclets would have to nest in the caller's"
	case in.padType != nil && in.padType != s.padType:
		return "its landing pads have another type"
	case s.padType != nil && (funcletOf(call) != nil || call.Op == ir.OpInvoke && padOf(call.Blocks[1]).Op != ir.OpLandingPad):
		return "it has landing pads, and the caller funclets"
	}
	return ""
}

func (in *inliner) frameObstacle(call *ir.Inst, s *summary) string {
	needsStack := s.hasDynamicAlloca
	for i, param := range s.f.Params {
		if !param.Typ.IsPointer() || !call.ArgIs(i, ir.ByVal|ir.InAllocaArg|ir.Preallocated) {
			continue
		}
		attr, _ := call.ArgAttr(i, "byval")
		if attr.Type == nil {
			return "an argument is inalloca or preallocated"
		}
		if _, ok := in.ctx.Layout.AllocSize(attr.Type); !ok || param.Typ.AddrSpace() != in.stackSpace {
			return "a byval argument has no known size, or is not in the stack's address space"
		}
		if pointee := param.Typ.Elem(); attr.Type == ir.X86AMX || pointee != nil && pointee != attr.Type {
			return "no alloca can stand for a byval argument"
		}
		needsStack = true
	}
	if call.Flags.Has(ir.MustTail) && s.hasMustTail && (needsStack || call.Typ != in.f.ValueType.Result()) {
		return "its musttail calls could not stay so"
	}
	return ""
}

// noteObstacles looks for what ties a call to the frame that it is in.
func (s *summary) noteObstacles(call *ir.Inst) {
	switch {
	case call.Callee() == s.f:
		s.isRecursive = true
	case call.CallIs(ir.ReturnsTwice):
		s.obstacle = "it calls a function that returns twice"
	case call.CallIs(ir.NoDuplicate):
		s.obstacle = "it has a noduplicate call"
	case call.Flags.Has(ir.MustTail) && s.f.ValueType.IsVariadic():
		s.obstacle = "it forwards its variadic arguments"
	}
	switch id := call.Intrinsic(); id {
	case ir.IntrVAStart:
		s.obstacle = "it reads its variadic arguments"
	case ir.IntrLocalEscape, ir.IntrEHSjLjSetjmp:
		s.obstacle = "other code finds its frame"
	case ir.IntrGuard, ir.IntrDeoptimize:
		s.obstacle = "it may deoptimize"
	case ir.IntrFrameAddress, ir.IntrReturnAddress, ir.IntrAddressOfReturnAddress:
		s.unlessForced = "it asks about its own frame"
	case ir.IntrStackRestore:
		s.hasDynamicAlloca = true
	case ir.UnknownIntrinsic:
		if name := call.CalledFunc().Name; hasPrefix(name, frameBoundIntrinsics) {
			s.obstacle = "it calls " + call.CalledFunc().Ref()
		}
	default:
		if id.IsCoroID() {
			s.obstacle = "it is a coroutine"
		}
	}
}

var frameBoundIntrinsics = []string{
	"llvm.icall.branch.funnel", "llvm.experimental.convergence.", "llvm.sponentry", "llvm.swift.async.context.addr",
	"llvm.stackprotector", "llvm.eh.return", "llvm.eh.unwind.init", "llvm.eh.dwarf.cfa", "llvm.va_start", "llvm.seh.",
}

func hasPrefix(name string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
}
