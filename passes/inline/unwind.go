package inline

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// padOf returns the pad that a block starts with, or nil.
func padOf(b *ir.Block) *ir.Inst {
	for inst := range b.All() {
		if inst.Op.IsPad() {
			return inst
		} else if inst.Op != ir.OpPhi && inst.DebugOp() == ir.OpInvalid {
			break
		}
	}
	return nil
}

// funcletOf returns the pad that a call's funclet bundle names, or nil.
func funcletOf(call *ir.Inst) ir.Value {
	at := len(call.Call.ArgAttrs)
	for _, bundle := range call.Call.Bundles {
		if bundle.Tag == "funclet" {
			return call.Args[at]
		}
		at += bundle.Len
	}
	return nil
}

func joinFunclet(call *ir.Inst, pad ir.Value) {
	call.Args = slices.Insert(call.Args, len(call.Args)-1, pad)
	call.Call.Bundles = append(slices.Clip(call.Call.Bundles), ir.Bundle{Tag: "funclet", Len: 1})
}

// throwingIntrinsics are the only ones that LLVM lets an invoke call, apart from those that never unwind.
var throwingIntrinsics = []string{
	"llvm.experimental.patchpoint", "llvm.experimental.gc.statepoint", "llvm.coro.resume", "llvm.coro.destroy",
	"llvm.coro.await.suspend", "llvm.wasm.throw", "llvm.wasm.rethrow",
}

// canBeInvoked reports whether a call may unwind.
func canBeInvoked(call *ir.Inst) bool {
	if asm, ok := call.Callee().(*ir.InlineAsm); ok && !asm.MayThrow || call.CallIs(ir.NoUnwind) {
		return false
	}
	return call.Intrinsic() == ir.NotIntrinsic || hasPrefix(call.CalledFunc().Name, throwingIntrinsics)
}

// inheritClauses makes a copied landing pad stop for whatever the invoke's own pad would, since no frame lies between.
func (c *copier) inheritClauses(pad *ir.Inst) *ir.Inst {
	if c.call.Op == ir.OpInvoke {
		outer := padOf(c.call.Blocks[1])
		pad.Flags |= outer.Flags & ir.Cleanup
		for _, clause := range outer.Args {
			if !slices.ContainsFunc(pad.Args, func(own ir.Value) bool { return ir.Identical(own, clause) }) {
				pad.Args = append(pad.Args, clause)
			}
		}
	}
	return pad
}

// forwardExceptions leads the copy's exceptions to the invoke's handler. A resume enters that just after its pad:
//
//	handler: %pad = landingpad ...      handler.split: %exception = phi [%pad, %handler], [%resumed, %copy]
func (c *copier) forwardExceptions() {
	e, handler := c.e, c.call.Blocks[1]
	if len(c.throwers) == 0 && len(c.resumes) == 0 {
		return
	}
	phis := handler.Phis()
	for _, phi := range phis {
		v := e.Incoming(phi, c.call.Parent)
		for _, from := range c.throwers {
			e.AddIncoming(phi, v, from)
		}
	}
	if len(c.resumes) == 0 {
		return
	}
	pad := padOf(handler)
	body := e.SplitAt(pad.Next())
	join := func(def *ir.Inst) *ir.Inst {
		joined := e.NewInst(ir.OpPhi, def.Typ).WithName(def.Name)
		e.Insert(joined, ir.AtStart(body))
		e.ReplaceAllUses(def, joined)
		e.AddIncoming(joined, def, handler)
		return joined
	}
	exception, joins := join(pad), make([]*ir.Inst, len(phis))
	for i, phi := range phis {
		joins[i] = join(phi)
	}
	for _, resume := range c.resumes {
		for i, phi := range phis {
			e.AddIncoming(joins[i], e.Incoming(phi, c.call.Parent), resume.Parent)
		}
		e.AddIncoming(exception, resume.Args[0], resume.Parent)
		e.Update(resume, func() { resume.Op, resume.Args, resume.Blocks = ir.OpBr, nil, []*ir.Block{body} })
	}
}

// normalBlocks says, by ID, which blocks can be reached without an exception.
func normalBlocks(f *ir.Function) []bool {
	isNormal := make([]bool, len(f.Blocks))
	isNormal[0] = true
	for work := append(make([]*ir.Block, 0, 16), f.Blocks[0]); len(work) > 0; {
		last := transform.Pop(&work).Terminator()
		for i, to := range last.Blocks {
			if !isNormal[to.ID] && (last.Op != ir.OpInvoke || i == 0) {
				isNormal[to.ID], work = true, append(work, to)
			}
		}
	}
	return isNormal
}
