package tailcallelim

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// maxHops bounds the blocks between a call and its return.
const maxHops = 4

// site is a recursive call whose result is returned, perhaps after one associative and commutative step:
//
//	%r = call i32 @f(i32 %m)      in the loop, %acc = mul i32 %acc, %n
//	%step = mul i32 %r, %n        and each return multiplies by %acc
//	ret i32 %step
type site struct{ call, step *ir.Inst }

func eliminate(ctx *pass.Context, e *irutil.Editor, calls []*ir.Inst) {
	f := e.Func()
	const special = inFrame | ir.SwiftErrorArg | ir.SwiftAsync
	if f.ValueType.IsVariadic() || f.Prologue != nil || linkage.Of(ctx.Module).IsInterposable(&f.Symbol) ||
		slices.ContainsFunc(f.Params, func(p *ir.Param) bool { return p.Attrs.Is(special) || p.Typ == ir.X86AMX }) ||
		f.FuncAttrs.Is(ir.Convergent) {
		return
	}
	var sites []site
	op, isFixed := ir.OpInvalid, hasFixedReturn(f)
	for _, call := range calls {
		s, ok := siteOf(e, call)
		if !ok || s.step != nil && (op != ir.OpInvalid && s.step.Op != op || isFixed) {
			continue
		}
		if sites = append(sites, s); s.step != nil {
			op = s.step.Op
		}
		ctx.Remarkf(eliminated, call, "turned a recursive call into a jump")
	}
	if sites != nil {
		makeLoop(e, sites, op)
	}
}

// hasFixedReturn reports whether f has a way out at which the accumulator can't be applied.
func hasFixedReturn(f *ir.Function) bool {
	for inst := range f.Insts() {
		if inst.Call != nil && (inst.Flags.Has(ir.MustTail) || inst.Intrinsic() == ir.IntrDeoptimize || inst.Intrinsic() == ir.IntrGuard) {
			return true
		}
	}
	return false
}

func siteOf(e *irutil.Editor, call *ir.Inst) (s site, ok bool) {
	f := e.Func()
	if call.CalledFunc() != f || call.Call.CallingConv != f.CallingConv {
		return s, false
	}
	s.call = call
	result := call
	if user := e.SoleUser(call); user != nil && user.Parent == call.Parent && user.Typ.IsInt() && user.Op.IsAssociative() {
		s.step, result = user, user
	}
	if call.Typ != ir.Void && e.NumUses(result) != 1 {
		return s, false
	}
	inst := call.Next()
	for ; !inst.Op.IsTerminator(); inst = inst.Next() {
		// These will run before the rest of the recursion, and not after it.
		if inst != s.step && !isMarker(inst) && !transform.IsSpeculatable(inst) {
			return s, false
		}
	}
	return s, returns(e, inst, result)
}

func isMarker(inst *ir.Inst) bool {
	return inst.DebugOp() != ir.OpInvalid || inst.Intrinsic() == ir.IntrLifetimeEnd
}

// returns reports whether a terminator leads straight to the return of a value.
func returns(e *irutil.Editor, terminator *ir.Inst, v ir.Value) bool {
	for range maxHops {
		if terminator.Op == ir.OpRet {
			return len(terminator.Args) == 0 || terminator.Args[0] == v
		}
		if terminator.Op != ir.OpBr || len(terminator.Blocks) != 1 {
			return false
		}
		from, passed := terminator.Parent, v
		for terminator = terminator.Blocks[0].First(); !terminator.Op.IsTerminator(); terminator = terminator.Next() {
			if terminator.Op == ir.OpPhi && e.Incoming(terminator, from) == passed {
				v = terminator
			} else if terminator.Op != ir.OpPhi && !isMarker(terminator) && !terminator.Op.IsCast() {
				return false
			}
		}
	}
	return false
}

func makeLoop(e *irutil.Editor, sites []site, op ir.Opcode) {
	f := e.Func()
	entry := f.Blocks[0]
	header := e.SplitAt(entry.First())
	header.Name = "tailrecurse"
	entry.Terminator().SetLoc(nil)
	for inst := range header.All() {
		if inst.Op == ir.OpAlloca {
			e.MoveBefore(inst, entry.Terminator())
		}
	}
	phiBuilder := e.Builder(ir.AtStart(header))
	phiBuilder.Loc = nil
	var phis []*ir.Inst
	for _, param := range f.Params {
		phi := phiBuilder.Phi(param.Typ).WithName(param.Name)
		e.ReplaceAllUses(param, phi)
		e.AddIncoming(phi, param, entry)
		phis = append(phis, phi)
	}
	var accumulator *ir.Inst
	if op != ir.OpInvalid {
		accumulator = phiBuilder.Phi(f.ValueType.Result()).WithName("accumulator")
		e.AddIncoming(accumulator, identityOf(op, accumulator.Typ), entry)
	}
	for _, s := range sites {
		for i, phi := range phis {
			e.AddIncoming(phi, s.call.Args[i], s.call.Parent)
		}
		if accumulator != nil {
			e.AddIncoming(accumulator, s.accumulate(e, accumulator), s.call.Parent)
		}
		s.jumpTo(e, header)
	}
	transform.RemoveUnreachable(e)
	for b := range e.Blocks() {
		if ret := b.Terminator(); ret.Op == ir.OpRet && accumulator != nil {
			e.SetArg(ret, 0, e.Builder(ir.Before(ret)).Binary(op, accumulator, ret.Args[0]))
		}
	}
	transform.RemoveTrivialPhis(e, phis, nil)
}

func identityOf(op ir.Opcode, t *ir.Type) ir.Constant {
	switch op {
	case ir.OpMul:
		return ir.NewInt(t, 1)
	case ir.OpAnd:
		return ir.NewInt(t, -1)
	}
	return ir.Zero(t)
}

// accumulate returns the accumulator for the next iteration. The step's flags held only for the old grouping.
func (s site) accumulate(e *irutil.Editor, accumulator *ir.Inst) ir.Value {
	if s.step == nil {
		return accumulator
	}
	other := s.step.Args[1-slices.Index(s.step.Args, ir.Value(s.call))]
	return e.Builder(ir.Before(s.step)).Binary(s.step.Op, accumulator, other)
}

func (s site) jumpTo(e *irutil.Editor, header *ir.Block) {
	jump := e.NewInst(ir.OpBr, ir.Void)
	jump.Blocks = []*ir.Block{header}
	jump.SetLoc(s.call.Loc())
	e.SetTerminator(s.call.Parent, jump)
	for _, inst := range [...]*ir.Inst{s.step, s.call} {
		if inst != nil && inst.Typ != ir.Void {
			e.Replace(inst, ir.Poison(inst.Typ)) // a block that is no longer reached may use it
		} else if inst != nil {
			e.Erase(inst)
		}
	}
}
