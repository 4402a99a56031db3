package ir

import (
	"errors"
	"fmt"
	"slices"
)

// Builder makes instructions, infers their types and inserts them at a point. It is a small value: copy it to build
// somewhere else for a while.
//
// A call that would make invalid IR inserts nothing, and returns a placeholder. [Module.Err] has the first such
// misuse, so a front end checks once, at the end. With an Editor the misuse is a bug in a pass, which must not go on:
// the builder panics with the [*BuildError], and the pass runner returns that as an error.
type Builder struct {
	At     Point
	Loc    *MDNode // the !dbg location of new instructions, or nil
	Editor Editor  // nil to edit Block.Insts directly
	Module *Module // needed only while At is not set
}

// Editor keeps indexes of a function, and so has to make every change to it. Package irutil has one.
type Editor interface {
	Insert(inst *Inst, at Point)
	// Update calls change, which alters the operands or targets of an inserted instruction.
	Update(inst *Inst, change func())
}

// Func returns the function that is being built, or nil.
func (b Builder) Func() *Function {
	if b.At.Block == nil {
		return nil
	}
	return b.At.Block.Parent
}

func (b Builder) module() *Module {
	if f := b.Func(); f != nil && f.Module != nil {
		return f.Module
	}
	if b.Module == nil {
		panic("ir: a Builder needs a Module, or an At in one")
	}
	return b.Module
}

// IsTerminated reports whether the insertion point is after a terminator, where nothing more can go.
func (b Builder) IsTerminated() bool {
	if b.At.Block == nil || b.At.Before != nil {
		return false
	}
	last := b.At.Block.Terminator()
	return last != nil && last.Op.IsTerminator()
}

// PointerTo returns the module's type for a pointer to t: ptr, or t* where pointers are typed.
func (b Builder) PointerTo(t *Type) *Type {
	if t == nil || t == Void {
		t = I8
	}
	return b.module().Dialect.PointerTo(t, 0)
}

// NewBlock adds an empty block to the function, and leaves the insertion point where it is. The printer adds a suffix
// to a name that repeats. A pass asks its editor for blocks instead.
func (b Builder) NewBlock(name string) *Block {
	if b.Func() == nil {
		b.fail(errNoPoint)
		return &Block{Name: name}
	}
	return b.Func().NewBlock(name)
}

var errNoPoint = errors.New("the builder has no insertion point")

func (b Builder) emit(op Opcode, args ...Value) *Inst {
	return b.insert(&Inst{Operation: Operation{Op: op}, Args: args})
}

// insert checks an instruction, completes it and puts it in its place.
func (b Builder) insert(inst *Inst) *Inst {
	if err := b.complete(inst); err != nil {
		b.fail(err)
		if inst.Typ == nil {
			inst.Typ = Void
		}
		return inst
	}
	inst.ID = b.Func().NewID()
	if b.Loc != nil {
		inst.Attachments = Attachments{{"dbg", b.Loc}}
	}
	switch block := b.At.Block; {
	case b.Editor != nil:
		b.Editor.Insert(inst, b.At)
	case b.At.Before == nil:
		block.Append(inst)
	default:
		block.Insert(slices.Index(block.Insts, b.At.Before), inst)
	}
	return inst
}

func (b Builder) complete(inst *Inst) (err error) {
	if err := b.checkPlace(inst.Op); err != nil {
		return err
	}
	if err := b.checkOperands(inst.Args, inst.Blocks); err != nil {
		return err
	}
	inst.Typ, err = b.resultType(inst)
	return err
}

// checkPlace lets a pass leave a block out of order, as it may insert a terminator before it erases the old one.
func (b Builder) checkPlace(op Opcode) error {
	block, next := b.At.Block, b.At.Before
	switch {
	case b.Func() == nil:
		return errNoPoint
	case next != nil && next.Parent != block:
		return fmt.Errorf("the insertion point is before an instruction that is not in %s", block.Ref())
	case b.Editor != nil:
		return nil
	case b.IsTerminated():
		return fmt.Errorf("%s already ends with %s", block.Ref(), block.Terminator().Op)
	case next != nil && op.IsTerminator():
		return fmt.Errorf("%s must be the last instruction of %s", op, block.Ref())
	case next != nil && next.Op == OpPhi && op != OpPhi:
		return fmt.Errorf("%s can't stand before a phi", op)
	case op != OpPhi && !op.IsPad():
		return nil
	}
	previous := block.Terminator()
	if next != nil {
		previous = next.Prev()
	}
	if previous != nil && previous.Op != OpPhi {
		return fmt.Errorf("%s can't follow %s: only phis may stand before it", op, previous.Op)
	}
	return nil
}

func (b Builder) checkOperands(args []Value, blocks []*Block) error {
	for i, arg := range args {
		if problem := b.operandProblem(arg); problem != "" {
			return fmt.Errorf("operand %d %s", i+1, problem)
		}
	}
	for _, block := range blocks {
		if block == nil || block.Parent != b.Func() {
			return fmt.Errorf("a block is nil, or not one of %s", b.Func().Ref())
		}
	}
	return nil
}

func (b Builder) operandProblem(v Value) string {
	if isNil(v) {
		return "is nil"
	}
	isForeign := false
	switch f := b.Func(); v := v.(type) {
	case *Inst:
		if v.Typ == Void {
			return "has no value: it is a void " + v.Op.String()
		}
		isForeign = v.Parent != nil && v.Parent.Parent != f
	case *Param:
		isForeign = b.Editor == nil && !slices.Contains(f.Params, v) // a pass may be replacing them
	case *MDValue:
		return b.operandProblem(v.Value)
	case *Function:
		if v.Module != b.module() && b.Editor == nil {
			return "is a function of another module"
		}
	}
	if isForeign {
		return "belongs to another function"
	}
	return ""
}

// extend adds operands and blocks to an inserted instruction, if check then finds nothing wrong.
func (b Builder) extend(inst *Inst, op Opcode, v Value, block *Block, check func() error) {
	if inst == nil || inst.Op != op || inst.Parent == nil {
		b.Failf("the instruction is not an inserted %s", op)
		return
	}
	b.At = Before(inst)
	err := b.checkOperands([]Value{v}, []*Block{block})
	if err == nil {
		err = check()
	}
	switch {
	case err != nil:
		b.fail(err)
	case b.Editor != nil:
		b.Editor.Update(inst, func() { inst.Args, inst.Blocks = append(inst.Args, v), append(inst.Blocks, block) })
	default:
		inst.Args, inst.Blocks = append(inst.Args, v), append(inst.Blocks, block)
	}
}
