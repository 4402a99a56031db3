package ir

import (
	"fmt"
	"slices"
)

func (b Builder) branch(op Opcode, targets []*Block, args ...Value) *Inst {
	return b.insert(&Inst{Operation: Operation{Op: op}, Args: args, Blocks: targets})
}

// Ret returns v.
func (b Builder) Ret(v Value) *Inst { return b.emit(OpRet, v) }

// RetVoid returns from a function that has no result.
func (b Builder) RetVoid() *Inst { return b.emit(OpRet) }

// Unreachable ends a block that control never gets to the end of.
func (b Builder) Unreachable() *Inst { return b.emit(OpUnreachable) }

// Br jumps to target.
func (b Builder) Br(target *Block) *Inst { return b.branch(OpBr, []*Block{target}) }

// CondBr branches on an i1.
func (b Builder) CondBr(condition Value, then, otherwise *Block) *Inst {
	return b.branch(OpBr, []*Block{then, otherwise}, condition)
}

// Switch branches on an integer. [Builder.AddCase] adds its cases.
func (b Builder) Switch(v Value, otherwise *Block) *Inst {
	return b.branch(OpSwitch, []*Block{otherwise}, v)
}

// AddCase adds a case to a switch. It leaves the phis of target to the caller.
func (b Builder) AddCase(inst *Inst, value *ConstInt, target *Block) {
	b.extend(inst, OpSwitch, value, target, func() error { return wantType("the case", value, inst.Args[0].Type()) })
}

// IndirectBr jumps to an address from [Builder.BlockAddress], which must be that of one of the targets.
func (b Builder) IndirectBr(address Value, targets ...*Block) *Inst {
	return b.branch(OpIndirectBr, slices.Clone(targets), address)
}

// BlockAddress returns the address of a block.
func (b Builder) BlockAddress(block *Block) Constant {
	if block == nil || block.Parent == nil || block.ID == 0 {
		b.Failf("only a block of a function, and not its entry, has an address")
		return Poison(b.PointerTo(I8))
	}
	block.AddressTaken = true
	return NewBlockAddress(b.module().Dialect.PointerTo(I8, block.Parent.Typ.AddrSpace()), block)
}

// Phi makes a phi. [Builder.AddIncoming] adds its inputs.
func (b Builder) Phi(t *Type) *Inst { return b.insert(&Inst{Operation: Operation{Op: OpPhi, Typ: t}}) }

// AddIncoming gives a phi the value v on the edge from a block.
func (b Builder) AddIncoming(phi *Inst, v Value, from *Block) {
	b.extend(phi, OpPhi, v, from, func() error { return wantType("the input", v, phi.Typ) })
}

// Call calls a function, which may be variadic. The call takes over the function's calling convention, and the
// attributes of its parameters and result, since those such as byval and signext must agree on both sides.
func (b Builder) Call(callee *Function, args ...Value) *Inst {
	return b.insert(directCall(OpCall, callee, args))
}

// CallIndirect calls a pointer to a function of this signature, or an [*InlineAsm].
func (b Builder) CallIndirect(signature *Type, callee Value, args ...Value) *Inst {
	return b.insert(newCall(OpCall, signature, callee, args))
}

// Invoke is [Builder.Call] that goes on at normal, or at unwind after an exception.
func (b Builder) Invoke(callee *Function, normal, unwind *Block, args ...Value) *Inst {
	call := directCall(OpInvoke, callee, args)
	call.Blocks = []*Block{normal, unwind}
	return b.insert(call)
}

// InvokeIndirect is [Builder.CallIndirect] that goes on at normal, or at unwind after an exception.
func (b Builder) InvokeIndirect(signature *Type, callee Value, normal, unwind *Block, args ...Value) *Inst {
	call := newCall(OpInvoke, signature, callee, args)
	call.Blocks = []*Block{normal, unwind}
	return b.insert(call)
}

// CallBr runs assembly that goes on at next, or jumps to one of the indirect blocks.
func (b Builder) CallBr(signature *Type, asm *InlineAsm, next *Block, indirect []*Block, args ...Value) *Inst {
	call := newCall(OpCallBr, signature, asm, args)
	call.Blocks = append([]*Block{next}, indirect...)
	return b.insert(call)
}

func newCall(op Opcode, signature *Type, callee Value, args []Value) *Inst {
	return &Inst{
		Operation: Operation{Op: op, Elem: signature},
		Args:      append(append(make([]Value, 0, len(args)+1), args...), callee),
		Call:      &CallSite{ArgAttrs: make([]*AttrSet, len(args))},
	}
}

func directCall(op Opcode, callee *Function, args []Value) *Inst {
	call := newCall(op, nil, callee, args)
	if callee != nil {
		call.Elem, call.Call.CallingConv, call.Call.ResultAttrs = callee.ValueType, callee.CallingConv, callee.ResultAttrs
		for i := range min(len(args), len(callee.Params)) {
			call.Call.ArgAttrs[i] = callee.Params[i].Attrs
		}
	}
	return call
}

func callResult(call *Inst) (*Type, error) {
	signature, args := call.Elem, call.CallArgs()
	if signature == nil || signature.kind != FuncKind {
		return nil, fmt.Errorf("%s needs a function type, not %v", call.Op, signature)
	}
	if want := len(signature.members); len(args) < want || len(args) > want && !signature.variadic {
		return nil, fmt.Errorf("a function of type %s can't take %d arguments", signature, len(args))
	}
	for i, param := range signature.members {
		if t := args[i].Type(); t != param {
			return nil, fmt.Errorf("argument %d must have type %s, not %s", i+1, param, t)
		}
	}
	return signature.Result(), wantPointer(call.Callee().Type(), signature)
}

// LandingPad starts the block that an invoke unwinds to. A clause of array type is a filter, and any other a catch.
func (b Builder) LandingPad(t *Type, isCleanup bool, clauses ...Constant) *Inst {
	pad := &Inst{Operation: Operation{Op: OpLandingPad, Typ: t}}
	if isCleanup {
		pad.Flags = Cleanup
	}
	for _, clause := range clauses {
		pad.Args = append(pad.Args, clause)
	}
	return b.insert(pad)
}

// Resume goes on unwinding.
func (b Builder) Resume(exception Value) *Inst { return b.emit(OpResume, exception) }

// CatchSwitch chooses among handlers. A nil parent is none, and a nil unwind is the caller.
func (b Builder) CatchSwitch(parent *Inst, unwind *Block, handlers ...*Block) *Inst {
	inst := &Inst{Operation: Operation{Op: OpCatchSwitch}, Args: []Value{padOrNone(parent)}, Blocks: slices.Clone(handlers)}
	if unwind != nil {
		inst.Flags, inst.Blocks = HasUnwindBlock, append(inst.Blocks, unwind)
	}
	return b.insert(inst)
}

// CatchPad starts a handler of a catchswitch.
func (b Builder) CatchPad(catchSwitch *Inst, args ...Value) *Inst {
	return b.emit(OpCatchPad, append([]Value{catchSwitch}, args...)...)
}

// CleanupPad starts a cleanup. A nil parent is none.
func (b Builder) CleanupPad(parent *Inst, args ...Value) *Inst {
	return b.emit(OpCleanupPad, append([]Value{padOrNone(parent)}, args...)...)
}

// CatchRet ends a handler.
func (b Builder) CatchRet(pad *Inst, target *Block) *Inst {
	return b.branch(OpCatchRet, []*Block{target}, pad)
}

// CleanupRet ends a cleanup. A nil unwind is the caller.
func (b Builder) CleanupRet(pad *Inst, unwind *Block) *Inst {
	if unwind == nil {
		return b.emit(OpCleanupRet, pad)
	}
	return b.branch(OpCleanupRet, []*Block{unwind}, pad)
}

func padOrNone(pad *Inst) Value {
	if pad == nil {
		return Zero(Token)
	}
	return pad
}

// DebugRecord makes a record such as [OpDbgValue] at the builder's location. Package debuginfo has typed forms.
func (b Builder) DebugRecord(op Opcode, args ...Metadata) *Inst {
	if !op.IsDebugRecord() {
		op = OpInvalid
	}
	record := &Inst{Operation: Operation{Op: op}, Args: make([]Value, len(args))}
	for i, arg := range args {
		record.Args[i] = arg
	}
	return b.insert(record)
}
