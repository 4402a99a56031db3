package sroa

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Bounds on the work for one phi or select of addresses.
const (
	maxMergeDepth  = 4  // of the phis, selects and offsets after it
	maxMergeUses   = 16 // of each of those
	maxMergeInputs = 32
	maxMergeScan   = 64  // the instructions between a phi and a load
	maxMergeTail   = 512 // the instructions that a branch moves to a new block
)

// unmerger moves accesses from a phi or a select of addresses to its inputs, as std::min needs:
//
//	%p = select i1 %c, ptr %a, ptr %b          %x = load i32, ptr %a
//	%v = load i32, ptr %p                =>    %y = load i32, ptr %b
//	                                           %v = select i1 %c, i32 %x, i32 %y
type unmerger struct {
	*splitter
	query *alias.Query
}

// unmerge acts only where that leaves an object with no phi or select at all.
func (s *splitter) unmerge(o *object) {
	u := unmerger{s, alias.New(s.Editor, s.ctx.Layout)}
	defer u.query.Release()
	if slices.ContainsFunc(o.merges, func(merge *ir.Inst) bool { return !u.canRemove(merge, merge, 0) }) {
		return
	}
	for _, merge := range o.merges {
		u.remove(merge)
	}
}

func isMerge(inst *ir.Inst) bool { return inst.Op == ir.OpPhi || inst.Op == ir.OpSelect }

func isOffset(inst *ir.Inst) bool {
	return inst.Typ.IsPointer() && (inst.Op == ir.OpBitCast || inst.Op == ir.OpGetElementPtr &&
		!slices.ContainsFunc(inst.Args[1:], func(index ir.Value) bool {
			_, isConstant := index.(*ir.ConstInt)
			return !isConstant
		}))
}

// canRemove checks the users of a pointer, which is a merge or an offset from one.
func (u unmerger) canRemove(merge, pointer *ir.Inst, depth int) bool {
	if merge.Parent == nil {
		return true
	}
	if depth > maxMergeDepth || u.NumUses(pointer) > maxMergeUses || len(merge.Args) > maxMergeInputs ||
		slices.ContainsFunc(merge.Args, defined.MayTrap) {
		return false
	}
	for use := range u.Users(pointer) {
		switch user := use.Inst; {
		case isOffset(user) && u.canRemove(merge, user, depth+1):
		case isMerge(user) && merge.Op == ir.OpSelect && pointer == merge && u.canRemove(user, user, depth+1):
		case u.canSpeculate(merge, user), u.canBranch(merge, use):
		default:
			return false
		}
	}
	return true
}

func (u unmerger) remove(merge *ir.Inst) {
	if merge.Parent != nil {
		u.moveUsers(merge, merge)
	}
}

// moveUsers asks again for each user, since removing a later merge makes new ones.
func (u unmerger) moveUsers(merge, pointer *ir.Inst) {
	for use := range u.Users(pointer) {
		if isMerge(use.Inst) {
			u.remove(use.Inst)
		}
	}
	for use := range u.Users(pointer) {
		switch user := use.Inst; {
		case isOffset(user):
			u.moveUsers(merge, user)
		case u.canSpeculate(merge, user):
			u.speculate(merge, user)
		case u.canBranch(merge, use):
			u.branch(merge, use)
		}
	}
	if pointer.Parent != nil && u.NumUses(pointer) == 0 {
		transform.Erase(u.Editor, pointer)
	}
}

// canSpeculate reports whether a load can read from each input of a merge.
func (u unmerger) canSpeculate(merge, load *ir.Inst) bool {
	if load.Op != ir.OpLoad || !alias.IsSimple(load) || load.Typ == ir.X86AMX {
		return false
	}
	if merge.Op == ir.OpSelect {
		return u.isReadable(merge, merge.Args[1], load, 0) && u.isReadable(merge, merge.Args[2], load, 0)
	}
	if load.Parent != merge.Parent {
		return false
	}
	isSureToRun, budget := true, maxMergeScan
	for inst := load.Prev(); inst.Op != ir.OpPhi; inst = inst.Prev() {
		if inst.DebugOp() != ir.OpInvalid {
			continue
		}
		effects := inst.Effects()
		if budget--; budget < 0 || effects.Writes() && inst.Intrinsic() != ir.IntrLifetimeEnd { // which only makes poison
			return false
		}
		isSureToRun = isSureToRun && effects.AlwaysContinues()
	}
	for i, pred := range merge.Blocks {
		last := pred.Terminator()
		if last.Op != ir.OpBr && last.Op != ir.OpSwitch ||
			(!isSureToRun || len(last.Blocks) > 1) && !u.isReadable(merge, merge.Args[i], load, 0) {
			return false
		}
	}
	return true
}

// isReadable reports whether a load could not trap with an input in place of the merge.
func (u unmerger) isReadable(merge *ir.Inst, input ir.Value, load *ir.Inst, depth int) bool {
	if inner := ir.DefBy(input, ir.OpSelect); inner != nil {
		return depth < maxMergeDepth &&
			u.isReadable(merge, inner.Args[1], load, depth+1) && u.isReadable(merge, inner.Args[2], load, depth+1)
	}
	from, to := u.query.Address(merge), u.query.Address(load.Args[0])
	offset, isKnown := from.Distance(&to)
	address := u.query.Address(input)
	address.Offset += offset
	return isKnown && address.Offset >= 0 && u.query.AllowsExtraLoads() &&
		u.query.IsDereferenceableAt(&address, u.query.SizeOf(load.Typ), u.query.AlignOf(load), load)
}

// restate computes a pointer anew, from an input in place of the merge.
func (u unmerger) restate(pointer ir.Value, merge *ir.Inst, input ir.Value, at ir.Point) ir.Value {
	if pointer == merge {
		return input
	}
	offset := irutil.NewMapper().Clone(u.Editor, pointer.(*ir.Inst))
	offset.Args[0], offset.Flags = u.restate(offset.Args[0], merge, input, at), 0 // they held for the chosen input
	u.Insert(offset, at)
	return offset
}

// loadFrom makes a load anew, with an input in place of the merge. A select between readable addresses is not readable
// itself, since its condition may be poison.
func (u unmerger) loadFrom(merge *ir.Inst, input ir.Value, load *ir.Inst, at ir.Point) ir.Value {
	var early *ir.Inst
	if inner := ir.DefBy(input, ir.OpSelect); inner != nil && u.isReadable(merge, inner, load, 0) {
		early = u.NewInst(ir.OpSelect, load.Typ, inner.Args[0],
			u.loadFrom(merge, inner.Args[1], load, at), u.loadFrom(merge, inner.Args[2], load, at))
	} else {
		early = u.NewInst(ir.OpLoad, load.Typ, u.restate(load.Args[0], merge, input, at))
		early.Align = load.Align
	}
	early.SetLoc(u.Builder(at).Loc)
	u.Insert(early, at)
	return early
}

func (u unmerger) speculate(merge, load *ir.Inst) {
	value, at := u.NewInst(merge.Op, load.Typ, merge.Args...), ir.Before(load)
	if merge.Op == ir.OpSelect {
		value.Args[1], value.Args[2] = u.loadFrom(merge, merge.Args[1], load, at), u.loadFrom(merge, merge.Args[2], load, at)
		value.Attachments = merge.Attachments
	} else {
		value.Blocks, at = slices.Clone(merge.Blocks), ir.Before(merge)
		for i, pred := range merge.Blocks {
			if first := slices.Index(merge.Blocks, pred); first < i {
				value.Args[i] = value.Args[first]
			} else {
				value.Args[i] = u.loadFrom(merge, merge.Args[i], load, ir.Before(pred.Terminator()))
			}
		}
	}
	value.Name = load.Name
	u.Insert(value, at)
	u.Replace(load, value)
}

// canBranch reports whether an access can be made in two blocks, one for each input of a select.
func (u unmerger) canBranch(merge *ir.Inst, use irutil.Use) bool {
	user := use.Inst
	switch in := user.Intrinsic(); {
	case !u.mayBranch || merge.Op != ir.OpSelect || !u.canSplitAt(user) || !defined.FullyOrFreezable(merge.Args[0], u.Func()):
		return false
	case in == ir.IntrMemcpy, in == ir.IntrMemmove, in == ir.IntrMemset:
		_, isConstant := unsignedValue(user.Args[2])
		return isConstant && use.Index < 2 && ir.Identical(user.Args[3], ir.False) && user.Op == ir.OpCall
	}
	return (user.Op == ir.OpLoad && user.Typ != ir.X86AMX || user.Op == ir.OpStore && use.Index == 1) && alias.IsSimple(user)
}

// tail is the end of a block that can move to another, as it was at some count of changes.
type tail struct {
	block   *ir.Block
	changes int
	first   *ir.Inst
}

// canSplitAt reports whether the rest of a block can move to another.
func (s *splitter) canSplitAt(inst *ir.Inst) bool {
	if b := inst.Parent; s.tail.block != b || s.tail.changes != s.Changes() {
		s.tail = tail{b, s.Changes(), firstMovable(b)}
	}
	return s.tail.first != nil && !s.Precedes(inst, s.tail.first)
}

// firstMovable may return nil. Allocas have to stay in the entry block, as do the tokens of coroutines and of convergence.
func firstMovable(b *ir.Block) (first *ir.Inst) {
	budget := maxMergeTail
	for inst := range b.Backward() {
		if inst.DebugOp() == ir.OpInvalid {
			budget--
		}
		if budget < 0 || b.ID == 0 &&
			(inst.Op == ir.OpAlloca || inst.Intrinsic() == ir.IntrLocalEscape || inst.Typ == ir.Token) {
			break
		}
		first = inst
	}
	return first
}

func (u unmerger) branch(merge *ir.Inst, use irutil.Use) {
	access, head := use.Inst, use.Inst.Parent
	tail := u.SplitAt(access)
	b, condition := u.Builder(ir.Before(head.Terminator())), merge.Args[0]
	if !defined.Fully(condition) {
		condition = b.Freeze(condition)
	}
	arms := []*ir.Block{nil, u.NewBlock("", head)}
	arms[0] = u.NewBlock("", head)
	var results []ir.Value
	for i, arm := range arms {
		b.At = ir.AtEnd(arm)
		clone := irutil.NewMapper().Clone(u.Editor, access)
		clone.Args[use.Index] = u.restate(use.Value(), merge, merge.Args[1+i], b.At)
		u.Insert(clone, b.At)
		b.Br(tail)
		results = append(results, clone)
	}
	u.Erase(head.Terminator())
	b.At = ir.AtEnd(head)
	b.CondBr(condition, arms[0], arms[1])
	if access.Op == ir.OpLoad {
		phi := u.NewInst(ir.OpPhi, access.Typ, results...)
		phi.Blocks = arms
		u.Insert(phi, ir.AtStart(tail))
		u.ReplaceAllUses(access, phi)
	}
	u.Erase(access)
}
