package ir

import (
	"iter"
	"slices"
	"sync/atomic"
)

// Function is a function definition or, without blocks, a declaration. Its ValueType is its signature.
type Function struct {
	Symbol
	CallingConv                   string // empty for the default
	ResultAttrs, FuncAttrs        *AttrSet
	Params                        []*Param
	Blocks                        []*Block // the entry first; Blocks[i].ID is i
	PrefAlign                     Align    // what the back end should give the code if it is worth it
	GC                            string
	Prefix, Prologue, Personality Constant
	// Implicit marks an intrinsic that the text calls without declaring it. It is not printed.
	Implicit bool
	Module   *Module

	numIDs     int32
	intrinsic  atomic.Pointer[decodedIntrinsic]
	cfgVersion uint32
	isPinned   bool
}

// Block is a basic block: phis first and a terminator last.
type Block struct {
	Name   string // empty for a numbered block
	Number int32  // the number that an unnamed block was read with
	ID     int32  // the index in the function's Blocks
	Pos    Pos
	// AddressTaken says that a blockaddress or an operand of label type names the block, so it must not be removed.
	AddressTaken       bool
	isLinked, isRanked bool // see InstList
	// Insts is out of date while an editor has unsynced edits. [Block.All] never is.
	Insts       []*Inst
	Parent      *Function
	first, last *Inst
}

// IsDeclaration reports whether the function has no body.
func (f *Function) IsDeclaration() bool { return !f.isPinned && len(f.Blocks) == 0 }

// Pin promises that some definitions stay definitions until the result is called. Meanwhile any thread may ask
// [Function.IsDeclaration] about one whose blocks another thread is changing.
func Pin(definitions []*Function) (unpin func()) {
	set := func(isPinned bool) {
		for _, f := range definitions {
			f.isPinned = isPinned
		}
	}
	set(true)
	return func() { set(false) }
}

// NumIDs returns a bound on the IDs of the function's parameters and instructions.
func (f *Function) NumIDs() int { return int(f.numIDs) }

// NewID reserves an ID for a parameter or instruction.
func (f *Function) NewID() int32 {
	f.numIDs++
	return f.numIDs - 1
}

// NewInst returns an instruction with an ID of its own. It is in no block yet.
func (f *Function) NewInst(op Opcode, result *Type, args ...Value) *Inst {
	return &Inst{Operation: Operation{Op: op, Typ: result}, ID: f.NewID(), Args: args}
}

// NewCall returns a direct call without attributes. It is in no block yet.
func (f *Function) NewCall(callee *Function, args ...Value) *Inst {
	call := f.NewInst(OpCall, callee.ValueType.Result(), append(slices.Clip(args), callee)...)
	call.Elem = callee.ValueType
	call.Call = &CallSite{CallingConv: callee.CallingConv, ArgAttrs: make([]*AttrSet, len(args))}
	return call
}

// NewBlock adds an empty block at the end of the function.
func (f *Function) NewBlock(name string) *Block {
	b := &Block{Name: name, ID: int32(len(f.Blocks)), Parent: f}
	f.Blocks = append(f.Blocks, b)
	f.InvalidateCFG()
	return b
}

// SetBlocks makes blocks the function's body, in this order, and sets their IDs.
func (f *Function) SetBlocks(blocks []*Block) {
	f.Blocks = blocks
	for i, b := range blocks {
		b.ID, b.Parent = int32(i), f
	}
	f.InvalidateCFG()
}

// InvalidateCFG says that a block or an edge has changed, so that no graph or dominator tree from before answers again.
// Only code that sets a terminator's Blocks itself needs to call it.
func (f *Function) InvalidateCFG() { f.cfgVersion++ }

// CFGVersion counts the calls to [Function.InvalidateCFG].
func (f *Function) CFGVersion() uint32 { return f.cfgVersion }

// CompactIDs closes the gaps that erased instructions left among the IDs. live must be all instructions, by rising ID.
func (f *Function) CompactIDs(live iter.Seq[*Inst]) {
	f.numIDs = 0
	for _, p := range f.Params {
		p.ID = f.NewID()
	}
	for inst := range live {
		inst.ID = f.NewID()
	}
}

// Insts yields the function's instructions in the order of the text. It allows the edits that [Block.All] does.
func (f *Function) Insts() iter.Seq[*Inst] {
	return func(yield func(*Inst) bool) {
		for _, b := range f.Blocks {
			for inst := range b.All() {
				if !yield(inst) {
					return
				}
			}
		}
	}
}

// Type returns [Label].
func (b *Block) Type() *Type { return Label }

// Ref returns the block's name as it was read, such as %entry or %0.
func (b *Block) Ref() string { return reference('%', b.Name, b.Number) }
