package aggregate

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

const (
	// maxVolatile is the most members of a volatile access that stays. llc splits it into members, as a loop does.
	maxVolatile = 1024
	// maxWritten bounds the accesses in a loop nest. Nested structs could make them exponentially many.
	maxWritten = 4096
)

// choose finds the instructions to lower. A value that must exist as a whole, such as the argument of an external
// function, stays, and so do those that it is made from or into: lowering them would only add copies.
func (l *function) choose() {
	var staying []*ir.Inst
	for inst := range l.e.Func().Insts() {
		if l.isLarge(movedType(inst)) && l.canLower(inst) {
			l.lowered[inst] = true
		}
	}
	for inst := range l.e.Func().Insts() {
		if !l.lowered[inst] || slices.ContainsFunc(sources(inst), func(v ir.Value) bool { return !l.isLowered(v) }) {
			staying = append(staying, inst)
		}
	}
	for _, inst := range staying {
		delete(l.lowered, inst)
	}
	keep := func(v ir.Value) {
		if inst, _ := v.(*ir.Inst); l.lowered[inst] {
			delete(l.lowered, inst)
			staying = append(staying, inst)
		}
	}
	for _, inst := range afterFrame(l.e.Func()) {
		keep(inst)
		for _, arg := range inst.Args {
			keep(arg)
		}
	}
	for len(staying) > 0 {
		inst := transform.Pop(&staying)
		if inst.Op != ir.OpExtractValue {
			for _, arg := range inst.Args {
				keep(arg)
			}
		}
		if !l.isLarge(inst.Typ) {
			continue
		}
		l.Remarkf(kept, inst, "%s stays a value: it is, or is tied to, one that can't be moved to memory", inst.Ref())
		for use := range l.e.Users(inst) {
			if use.Inst.Op != ir.OpInsertValue || use.Index == 0 {
				keep(use.Inst)
			}
		}
	}
}

// afterFrame returns what may run once a coroutine has given up its frame, and with it any slot that lives there.
func afterFrame(f *ir.Function) (insts []*ir.Inst) {
	var starts []*ir.Inst
	for inst := range f.Insts() {
		if inst.CallsIntrinsic("llvm.coro.free") || inst.CallsIntrinsic("llvm.coro.end") {
			starts = append(starts, inst)
		}
	}
	isSeen := map[*ir.Inst]bool{}
	for len(starts) > 0 {
		first := transform.Pop(&starts)
		for inst := first; inst != nil && !isSeen[inst]; inst = inst.Next() {
			isSeen[inst], insts = true, append(insts, inst)
		}
		for _, next := range first.Parent.Terminator().Blocks {
			if start := next.First(); !isSeen[start] {
				starts = append(starts, start)
			}
		}
	}
	return insts
}

func (l *function) canLower(inst *ir.Inst) bool {
	t := movedType(inst)
	s, isVolatile := l.shapeOf(t), inst.Flags.Has(ir.Volatile)
	isAccess := inst.Op == ir.OpLoad || inst.Op == ir.OpStore
	needsLoop := !l.mayCall || isAccess && !l.mayCallOn(l.addressOf(inst)) || isVolatile || inst.Op == ir.OpFreeze
	if !l.isMovable(t, l.e.Func()) || needsLoop && (!l.mayLoop || s.written > maxWritten) {
		return false
	}
	switch inst.Op {
	case ir.OpLoad, ir.OpStore:
		return inst.Atomic == nil && (!isVolatile || s.members > maxVolatile)
	case ir.OpPhi:
		return !hasNoRoom(inst.Parent) && !slices.ContainsFunc(inst.Blocks, hasNoRoom)
	case ir.OpSelect, ir.OpFreeze, ir.OpInsertValue, ir.OpExtractValue:
		return true
	}
	return false
}

func hasNoRoom(b *ir.Block) bool { return b.Terminator().Op == ir.OpCatchSwitch }

// sources returns the operands that must be in memory for an instruction to be lowered.
func sources(inst *ir.Inst) []ir.Value {
	switch inst.Op {
	case ir.OpLoad:
		return nil
	case ir.OpPhi:
		return inst.Args
	case ir.OpSelect:
		return inst.Args[1:]
	}
	return inst.Args[:1]
}
