package irutil

import (
	"slices"
	"sync"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

// Editor changes one function, and keeps its uses, predecessors, dominators and loops current. An edit takes constant
// time for each operand, use or instruction that it touches. A phi of over 256 inputs may change their order.
//
// While an editor is open, every change of operands, targets and order must go through it. Other fields, such as Flags,
// may be set directly, followed by [Editor.MarkChanged]. The fields Block.Insts and Function.Blocks lag behind until
// [Editor.Sync], so walk with [ir.Block.All], [ir.Function.Insts] and [Editor.Blocks].
type Editor struct {
	f       *ir.Function
	changes int
	synced  int // the count of changes at the last Sync
	// widePhis has the indexes that were asked for. An edit that doesn't keep one current drops it.
	widePhis map[*ir.Inst]*inputIndex
	*tables
}

// tables is the memory of an editor, which the next one takes over.
type tables struct {
	values      []valueInfo // by ID
	blocks      []blockInfo // by ID
	spareBlocks []blockInfo // for renumbering them
	links       []link      // 0 ends a list
	// operandLinks has a run for each instruction: the link of each of its Args and then of each edge, or 0.
	operandLinks []int32
	bookmarks    []bookmark
	isReordered  bool // a block was added, moved or erased
	cached

	module    *ir.Module // that the slabs serve: one that two modules shared would keep both alive
	instSlab  reuse.Slab[ir.Inst]
	valueSlab reuse.Slab[ir.Value]
	blockSlab reuse.Slab[*ir.Block]
}

type valueInfo struct {
	inst           *ir.Inst
	uses           list
	mentions       int32 // the first link of the debug info that names the value
	touched        int32 // the count of changes after its latest
	operands, room int32 // its run in operandLinks
}

var spareTables = sync.Pool{New: func() any { return new(tables) }}

// NewEditor opens a definition for editing, in one sweep over it. End with [Editor.Close]. A pass needs neither: its
// Edit step is given an editor.
func NewEditor(f *ir.Function) *Editor {
	t := spareTables.Get().(*tables)
	if t.module != f.Module {
		*t = tables{module: f.Module}
	}
	t.values, t.blocks = reuse.Zeroed(t.values, f.NumIDs()), reuse.Zeroed(t.blocks, len(f.Blocks))
	t.links, t.operandLinks = append(t.links[:0], link{}), t.operandLinks[:0]
	t.bookmarks = t.bookmarks[:0]
	t.dropAnalyses()
	e := &Editor{f: f, tables: t}
	e.chainBlocks()
	for _, b := range slices.Backward(f.Blocks) { // so that each list starts in the order of the text
		b.List().Sync() // another editor may have been left open
		for _, inst := range slices.Backward(b.Insts) {
			e.track(inst)
		}
	}
	e.changes, e.synced = 1, 1 // opening touched everything
	return e
}

// Func returns the function that is being edited.
func (e *Editor) Func() *ir.Function { return e.f }

// Changes returns a number that grows with every edit.
func (e *Editor) Changes() int { return e.changes }

// MarkChanged reports a change that needs no editor, such as one of flags, attributes or attachments.
func (e *Editor) MarkChanged() { e.changes++ }

// Touch is [Editor.MarkChanged] for a change to one instruction.
func (e *Editor) Touch(inst *ir.Inst) {
	e.changes++
	e.info(inst.ID).touched = int32(e.changes)
}

// IsTouched reports whether an instruction was inserted, updated or touched, or lost a use, after [Editor.Changes] was at
// some count. At 0 all count as touched. A pass that runs again need look at little else: see [Editor.Bookmark].
func (e *Editor) IsTouched(inst *ir.Inst, since int) bool {
	return int(e.values[inst.ID].touched) > since
}

// Bookmark returns a count that the editor keeps under a name, from one run of a pass to the next. It starts at 0.
func (e *Editor) Bookmark(name string) *int {
	for i := range e.bookmarks {
		if e.bookmarks[i].name == name {
			return &e.bookmarks[i].count
		}
	}
	e.bookmarks = append(e.bookmarks, bookmark{name: name})
	return &e.bookmarks[len(e.bookmarks)-1].count
}

type bookmark struct {
	name  string
	count int
}

// Sync brings Block.Insts and Function.Blocks up to date, for printing and verifying. It may change the IDs of blocks.
func (e *Editor) Sync() {
	e.dom.isLent = false // snapshots end here
	if e.synced == e.changes {
		return
	}
	e.synced = e.changes
	if e.isReordered {
		e.renumberBlocks()
	}
	for _, b := range e.f.Blocks {
		b.List().Sync()
	}
}

// Close syncs and ends the editing. It may change the IDs of values.
func (e *Editor) Close() {
	e.Sync()
	count := 0
	for _, b := range e.f.Blocks {
		b.List().Close()
		count += len(b.Insts)
	}
	if 2*(count+len(e.f.Params)) < e.f.NumIDs() { // analyses size their tables by the IDs
		e.f.CompactIDs(func(yield func(*ir.Inst) bool) {
			for _, v := range e.values {
				if v.inst != nil && !yield(v.inst) {
					return
				}
			}
		})
	}
	spareTables.Put(e.tables)
	e.tables = nil
}

// NewInst is [ir.Function.NewInst] with fewer allocations. It copies args.
func (e *Editor) NewInst(op ir.Opcode, result *ir.Type, args ...ir.Value) *ir.Inst {
	inst := e.instSlab.New()
	inst.Op, inst.Typ, inst.ID = op, result, e.f.NewID()
	inst.Args = e.valueSlab.Make(len(args))
	copy(inst.Args, args)
	return inst
}

// Insert puts a new instruction into the function. A terminator adds its edges, and the caller adds their phi inputs.
func (e *Editor) Insert(inst *ir.Inst, at ir.Point) {
	at.Block.List().Insert(inst, at.Before)
	e.track(inst)
	e.noteChange(inst)
}

// Erase takes an instruction out of the function, and sets its Parent to nil. What stays must not use it, and debug info
// that names it gets poison. A terminator's edges go with it, and the caller mends their phis.
func (e *Editor) Erase(inst *ir.Inst) {
	if info := e.info(inst.ID); info.mentions != 0 {
		e.replaceMentions(inst, ir.Poison(inst.Typ))
	}
	e.untrack(inst)
	e.values[inst.ID].inst = nil
	inst.Parent.List().Remove(inst)
	e.noteChange(inst)
}

// Replace makes the users of inst use another value, and erases it. Replaced by itself, as can happen in unreachable
// code, it becomes poison.
func (e *Editor) Replace(inst *ir.Inst, with ir.Value) {
	if with == inst {
		with = ir.Poison(inst.Typ)
	}
	e.ReplaceAllUses(inst, with)
	e.Erase(inst)
}

// Move puts an instruction somewhere else in the function. If it is a terminator, the caller mends the phis.
func (e *Editor) Move(inst *ir.Inst, to ir.Point) {
	if to.Before == inst {
		return
	}
	inst.Parent.List().Remove(inst)
	to.Block.List().Insert(inst, to.Before)
	e.noteChange(inst)
}

// MoveBefore puts an instruction just before another.
func (e *Editor) MoveBefore(inst, anchor *ir.Inst) { e.Move(inst, ir.Before(anchor)) }

// Update runs change, which may set any field of an instruction that is in the function, Args and Blocks included.
func (e *Editor) Update(inst *ir.Inst, change func()) {
	e.noteChange(inst)
	e.untrack(inst)
	change()
	e.track(inst)
	e.noteChange(inst)
}

// Precedes reports whether a comes before b, which is in the same block.
func (e *Editor) Precedes(a, b *ir.Inst) bool { return a.Parent.List().Precedes(a, b) }

func (e *Editor) noteChange(inst *ir.Inst) {
	e.changes++
	if edges := edgesOf(inst); len(edges) > 0 {
		e.f.InvalidateCFG()
		for _, to := range edges {
			e.blocks[to.ID].preds = nil
		}
	}
}

func edgesOf(inst *ir.Inst) []*ir.Block {
	if inst.Op == ir.OpPhi {
		return nil
	}
	return inst.Blocks
}

// info returns the entry of a value, which may be newer than the table.
func (e *Editor) info(id int32) *valueInfo {
	if int(id) >= len(e.values) {
		e.values = append(e.values, make([]valueInfo, e.f.NumIDs()-len(e.values))...)
	}
	return &e.values[id]
}

// Builder returns a builder that inserts through the editor, with the location of the instruction at the point.
func (e *Editor) Builder(at ir.Point) ir.Builder {
	b := ir.Builder{At: at, Editor: e}
	if near := at.Before; near != nil {
		for near.Next() != nil && near.DebugOp() != ir.OpInvalid { // whose location is a variable's
			near = near.Next()
		}
		b.Loc = near.Loc()
	}
	return b
}
