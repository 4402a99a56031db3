package functionattrs

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

const both = ir.Reads | ir.Writes

// factsOfBody starts from everything, and takes away what each instruction rules out.
func (r *run) factsOfBody(e *irutil.Editor) facts {
	f := e.Func()
	found := facts{f: f, keywords: ir.NoUnwind | ir.WillReturn | ir.NoReturn | ir.NoRecurse | ir.NoFree | ir.NoSync}
	var passedToSelf ir.MemoryEffects
	callsSelf := false
	for _, b := range f.Blocks {
		isCutOff := false
		for inst := range b.All() {
			switch {
			case inst.Op.IsComputation() || inst.Op == ir.OpBr || inst.DebugOp() != ir.OpInvalid:
			case inst.Op == ir.OpRet && !isCutOff:
				found.keywords &^= ir.NoReturn
			case inst.CalledFunc() == f && len(inst.Call.Bundles) == 0:
				callsSelf, found.keywords = true, found.keywords&^ir.NoRecurse
				passedToSelf |= reachOfOperands(inst, func(int) ir.Access { return both })
			default:
				r.note(inst, &found)
				isCutOff = isCutOff || inst.Op == ir.OpCall && inst.CallIs(ir.NoReturn)
			}
		}
	}
	for _, param := range f.Params {
		if param.Attrs.Is(ir.InAllocaArg | ir.Preallocated) {
			found.memory |= ir.ArgumentMemory.Only(both)
		} else if param.Attrs.Is(ir.ByVal) { // the call reads it, to make the copy
			found.memory |= ir.ArgumentMemory.Only(ir.Reads)
		}
	}
	found.memory |= passedToSelf & ir.Everywhere(found.memory.At(ir.ArgumentMemory))
	// Returning may be its only way to progress. That ends its own cycles, but not those of a callee without mustprogress.
	cyclesEnd := f.FuncAttrs.Is(ir.MustProgress) && found.memory.Access()&ir.Writes == 0
	if found.keywords.Has(ir.NoReturn) || f.FuncAttrs.Is(ir.NoReturn) ||
		found.keywords.Has(ir.WillReturn) && !cyclesEnd && (callsSelf || hasCycle(e)) {
		found.keywords &^= ir.WillReturn
	}
	return found
}

func (r *run) note(inst *ir.Inst, found *facts) {
	if id := inst.Intrinsic(); id == ir.IntrAssume || id == ir.IntrNoAliasScopeDecl { // whose effects only keep them in place
		return
	}
	effects := alias.Effects(inst)
	if effects.MayUnwind && (inst.Op != ir.OpInvoke || !catchesAll(inst.Blocks[1])) {
		found.keywords &^= ir.NoUnwind
	}
	if effects.MayNotReturn {
		found.keywords &^= ir.WillReturn
	}
	if effects.IsVolatile || effects.Synchronizes || inst.Call != nil && !inst.CallIs(ir.NoSync) {
		found.keywords &^= ir.NoSync
	}
	if inst.Op == ir.OpCatchPad || inst.Op == ir.OpCatchRet { // these run constructors and destructors
		found.keywords &= ir.NoUnwind | ir.NoReturn
	}
	if inst.Call != nil {
		if !inst.CallIs(ir.NoFree) && effects.Writes() {
			found.keywords &^= ir.NoFree
		}
		if callee := inst.CalledFunc(); callee == nil || !r.isClosed[callee] && (!callee.IsDeclaration() || !inst.CallIs(ir.NoCallback)) {
			found.keywords &^= ir.NoRecurse
		}
	}
	if found.memory != ir.AnyMemory {
		found.memory |= memoryOf(inst, effects.Memory)
	}
}

// memoryOf restates the effects of an instruction as effects of its function.
func memoryOf(inst *ir.Inst, own ir.MemoryEffects) ir.MemoryEffects {
	// What the instruction reaches in another way may be an argument that has been captured.
	memory, access := own.With(ir.ArgumentMemory, own.At(ir.OtherMemory)), own.At(ir.ArgumentMemory)
	switch pointer, _ := inst.Access(); {
	case access == 0:
		return memory
	case pointer != nil:
		return memory | reachOf(pointer)&ir.Everywhere(access)
	case inst.Call != nil:
		return memory | reachOfOperands(inst, func(i int) ir.Access { return access & inst.ArgAccess(i) })
	}
	return memory | anyObject&ir.Everywhere(access)
}

func reachOfOperands(call *ir.Inst, access func(operand int) ir.Access) (memory ir.MemoryEffects) {
	for i, arg := range call.Args[:len(call.Args)-1] {
		if t := arg.Type(); t.IsPointer() {
			memory |= reachOf(arg) & ir.Everywhere(access(i))
		} else if t.IsAggregate() || t.Scalar().IsPointer() {
			memory |= anyObject & ir.Everywhere(access(i))
		}
	}
	return memory
}

var (
	anyGlobal = ir.OtherMemory.Only(both) | ir.ErrnoMemory.Only(both)
	anyObject = anyGlobal | ir.ArgumentMemory.Only(both)
)

// reachOf returns the effects that accesses through a pointer can have, as the function's callers see them.
func reachOf(pointer ir.Value) (memory ir.MemoryEffects) {
	const maxObjects = 12
	objects := append(make([]ir.Value, 0, maxObjects), alias.Underlying(pointer))
	for i := 0; i < len(objects); i++ {
		switch object := objects[i].(type) {
		case *ir.Param:
			memory |= ir.ArgumentMemory.Only(both)
		case *ir.Variable:
			if object.IsConstant {
				memory |= anyGlobal & ir.Everywhere(ir.Writes)
			} else {
				memory |= anyGlobal
			}
		case *ir.Inst:
			if object.Op == ir.OpAlloca {
				continue
			} else if object.Op != ir.OpPhi && object.Op != ir.OpSelect || len(objects)+len(object.Args) > maxObjects {
				return anyObject
			}
			for _, arg := range object.Args {
				if input := alias.Underlying(arg); arg.Type() == object.Typ && !slices.Contains(objects, input) {
					objects = append(objects, input)
				}
			}
		default:
			return anyObject
		}
	}
	return memory
}

// catchesAll reports whether the search for a handler is sure to end at a block. Otherwise it goes on in the callers,
// which then need their unwind tables, even if no instruction resumes.
func catchesAll(handler *ir.Block) bool {
	for pad := range handler.All() {
		if pad.Op.IsPad() {
			return pad.Op == ir.OpLandingPad && !pad.Flags.Has(ir.Cleanup) && slices.ContainsFunc(pad.Args, func(clause ir.Value) bool {
				if t := clause.Type(); t.Kind() == ir.ArrayKind {
					return t.Len() == 0
				}
				_, isNull := clause.(*ir.ConstZero)
				return isNull
			})
		}
	}
	return false
}

func hasCycle(e *irutil.Editor) bool {
	if len(e.Func().Blocks) == 1 {
		return false
	}
	cfg := e.CFG()
	for i, b := range cfg.Order() {
		if slices.ContainsFunc(b.Succs(), func(to *ir.Block) bool { return cfg.Index(to) <= i }) {
			return true
		}
	}
	return false
}
