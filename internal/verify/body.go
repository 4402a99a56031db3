package verify

import (
	"errors"
	"fmt"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

// local is what has an ID. It holds no pointer, so that filling it is cheap while the collector runs.
type local struct {
	block int32 // the block's ID plus one; isParam; or 0 if the ID is not in use
	index int32 // in the block's instructions, or in the parameters
}

const isParam = -1

type blockInfo struct {
	pad ir.Opcode // of the pad that the block starts with, if any
	// entries counts the edges into the block that aren't back edges. It is 0 until it is needed.
	entries int32
	// While a phi is checked: the edges from this block that still lack a value, and its first input plus one.
	unmatched, firstInput int32
}

// checkBody makes two sweeps. The first makes it safe to follow the function's edges and to ask for types.
func (v *verifier) checkBody(f *ir.Function) error {
	v.f, v.exceptionType, v.cfg, v.dom = f, nil, nil, nil
	v.locals, v.blocks = reuse.Zeroed(v.locals, f.NumIDs()), reuse.Zeroed(v.blocks, len(f.Blocks))
	for i, p := range f.Params {
		if err := v.define(p.ID, local{isParam, int32(i)}); err != nil {
			return err
		}
	}
	for i, b := range f.Blocks {
		v.block, v.inst = b, nil
		if err := v.checkBlockStructure(b, int32(i)); err != nil {
			return err
		}
	}
	for _, b := range f.Blocks {
		v.block = b
		for _, inst := range b.Insts {
			v.inst = inst
			if err := v.checkInst(inst); err != nil {
				return err
			}
		}
	}
	if v.hasSwiftError {
		return v.checkSwiftErrors(f)
	}
	return nil
}

func (v *verifier) define(id int32, where local) error {
	switch {
	case id < 0 || int(id) >= len(v.locals):
		return fmt.Errorf("the ID %d was not given out by this function", id)
	case v.locals[id].block != 0:
		return fmt.Errorf("the ID %d is in use twice", id)
	}
	v.locals[id] = where
	return nil
}

func (v *verifier) checkBlockStructure(b *ir.Block, id int32) error {
	switch {
	case b == nil:
		return errors.New("the function lists a nil block")
	case b.ID != id || b.Parent != v.f:
		return errors.New("the block's ID or Parent doesn't match its place in the function")
	case len(b.Insts) == 0:
		return errors.New("the block is empty")
	}
	inPhis, atStart := true, true
	for i, inst := range b.Insts {
		v.inst = inst
		if err := v.checkInstStructure(inst); err != nil {
			return err
		}
		if err := v.define(inst.ID, local{id + 1, int32(i)}); err != nil {
			return err
		}
		switch op, isLast := inst.Op, i == len(b.Insts)-1; {
		case op.IsTerminator() && !isLast:
			return fmt.Errorf("%s ends a block, but more instructions follow it", op)
		case !op.IsTerminator() && isLast:
			return errors.New("the block doesn't end in a terminator")
		case op == ir.OpPhi && !inPhis:
			return errors.New("a phi must come before everything else in its block")
		case op.IsPad() && !atStart:
			return fmt.Errorf("%s must come first in its block, after any phis", op)
		case op.IsPad():
			v.blocks[id].pad = op
		}
		inPhis = inst.Op == ir.OpPhi
		atStart = atStart && (inPhis || inst.Op.IsDebugRecord())
	}
	return nil
}

func (v *verifier) checkInstStructure(inst *ir.Inst) error {
	if inst == nil {
		return errors.New("the block lists a nil instruction")
	}
	if err := checkForm(&inst.Operation, len(inst.Args)); err != nil {
		return err
	}
	switch {
	case inst.Parent != v.block:
		return fmt.Errorf("the Parent of %s is not the block that lists it", inst.Op)
	case inst.Typ == ir.Void && inst.Name != "":
		return fmt.Errorf("%s has no result, so it can't be named %s", inst.Op, inst.Ref())
	case inst.Op.IsCall() != (inst.Call != nil):
		return fmt.Errorf("the field Call must be set exactly for call, invoke and callbr, and this is %s", inst.Op)
	}
	if want := blockCount(inst); !want.allows(len(inst.Blocks)) {
		return fmt.Errorf("this %s takes %s, not %d", inst.Op, want.describe("block"), len(inst.Blocks))
	}
	for _, b := range inst.Blocks {
		if !v.ownsBlock(b) {
			return fmt.Errorf("%s names a block that is not in this function", inst.Op)
		}
	}
	if v.isInput {
		return nil
	}
	return checkAttachments(inst.Attachments)
}

func blockCount(inst *ir.Inst) count {
	switch inst.Op {
	case ir.OpBr:
		return exactly(1 + len(inst.Args))
	case ir.OpSwitch, ir.OpPhi:
		return exactly(len(inst.Args))
	case ir.OpIndirectBr:
		return atLeast(0)
	case ir.OpInvoke:
		return exactly(2)
	case ir.OpCatchSwitch:
		if inst.Flags.Has(ir.HasUnwindBlock) {
			return atLeast(2)
		}
		return atLeast(1)
	case ir.OpCallBr:
		return atLeast(1)
	case ir.OpCatchRet:
		return exactly(1)
	case ir.OpCleanupRet:
		return count{0, 1}
	}
	return exactly(0)
}

func (v *verifier) ownsBlock(b *ir.Block) bool { return isBlockOf(v.f, b) }

func isBlockOf(f *ir.Function, b *ir.Block) bool {
	return b != nil && uint(b.ID) < uint(len(f.Blocks)) && f.Blocks[b.ID] == b
}

func (v *verifier) localAt(id int32) local {
	if uint(id) < uint(len(v.locals)) {
		return v.locals[id]
	}
	return local{}
}

func (v *verifier) ownsInst(inst *ir.Inst) bool {
	at := v.localAt(inst.ID)
	return at.block > 0 && v.f.Blocks[at.block-1].Insts[at.index] == inst
}

func (v *verifier) ownsParam(p *ir.Param) bool {
	at := v.localAt(p.ID)
	return at.block == isParam && v.f.Params[at.index] == p
}

func (v *verifier) checkInst(inst *ir.Inst) error {
	for i, arg := range inst.Args {
		if v.isPlainOperand(arg, inst) {
			continue
		}
		if err := v.checkOperand(arg); err != nil {
			return err
		}
		switch arg := arg.(type) {
		case *ir.Inst:
			if err := v.checkDominance(arg, inst, i); err != nil {
				return err
			}
		case *ir.InlineAsm:
			if inst.Call == nil || i != len(inst.Args)-1 {
				return errors.New("inline assembly can only be called")
			}
		}
	}
	if err := v.checkInstTypes(inst); err != nil {
		return err
	}
	if !v.isInput {
		if err := v.checkOperationListed(&inst.Operation); err != nil {
			return err
		}
	}
	if list := inst.Attachments; v.isInput && len(list) == 1 && list[0].Kind == "dbg" {
		v.hasDebugInfo = true
	} else if len(list) > 0 {
		if err := v.checkInstAttachments(inst); err != nil {
			return err
		}
	}
	if inst.Op.IsTerminator() {
		return v.checkEdges(inst)
	}
	return nil
}

// isPlainOperand passes the commonest operands at once: results from earlier in the block or from the entry block,
// parameters, integers, and what the reader can't get wrong.
func (v *verifier) isPlainOperand(arg ir.Value, user *ir.Inst) bool {
	switch arg := arg.(type) {
	case *ir.Inst:
		if arg == nil || !v.ownsInst(arg) || arg.Typ == ir.Void || arg.Op == ir.OpInvoke || user.Op == ir.OpPhi {
			return false
		}
		if arg.Parent == user.Parent {
			return v.locals[arg.ID].index < v.locals[user.ID].index
		}
		return arg.Parent.ID == 0
	case *ir.Param:
		return arg != nil && v.ownsParam(arg)
	case *ir.ConstInt:
		return arg != nil && arg.Type() != nil && arg.Type().IsInt()
	case *ir.Function, *ir.Variable, *ir.ConstZero:
		return v.isInput && arg.Type().IsPointer()
	case *ir.MDNode:
		v.hasDebugInfo = true // perhaps: records and their intrinsics all name a node
		return v.isInput
	case *ir.MDValue:
		if v.isInput {
			_, isInst := arg.Value.(*ir.Inst)
			return isInst && arg.Value.Type() != ir.Void
		}
	}
	return false
}

var errNilOperand = errors.New("an operand is nil")

// checkOperand checks a value apart from its use.
func (v *verifier) checkOperand(arg ir.Value) error {
	if isNil(arg) {
		return errNilOperand
	}
	switch arg := arg.(type) {
	case *ir.Inst:
		if !v.ownsInst(arg) {
			return fmt.Errorf("the operand %s is in no block of this function", arg.Ref())
		}
		if arg.Typ == ir.Void {
			return fmt.Errorf("an operand is a %s that has no result", arg.Op)
		}
	case *ir.Param:
		if !v.ownsParam(arg) {
			return fmt.Errorf("the operand %s is not a parameter of this function", arg.Ref())
		}
	case *ir.Block:
		if !v.ownsBlock(arg) {
			return fmt.Errorf("the operand %s is not a block of this function", arg.Ref())
		}
	case *ir.InlineAsm:
		if arg.Typ == nil {
			return errors.New("inline assembly needs a type")
		}
	case *ir.MDNode:
		return v.checkNodeListed(arg)
	case *ir.MDValue:
		return v.checkWrapped(arg.Value)
	case *ir.MDArgList:
		return v.checkWrapped(arg.Values...)
	case ir.Constant:
		return v.checkConstant(arg)
	}
	return nil
}

// checkWrapped checks values inside metadata, which need not dominate the instruction.
func (v *verifier) checkWrapped(values ...ir.Value) error {
	for _, value := range values {
		switch value.(type) {
		case *ir.MDValue, *ir.MDArgList:
			return errors.New("a metadata wrapper can't hold another")
		}
		if err := v.checkOperand(value); err != nil {
			return err
		}
	}
	return nil
}
