package bytetypes

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// maxMembers bounds the members of a loaded aggregate that are looked at, since each may get a load of its own.
const maxMembers = 4096

// mayJoinPoison reports whether inst may make a lane of bytes of which only a part is poison.
// A volatile or atomic load must stay the one access that it is.
func (l lowerer) mayJoinPoison(inst *ir.Inst) bool {
	switch inst.Op {
	case ir.OpByteCast:
		return joinsLanes(inst.Args[0].Type(), inst.Typ)
	case ir.OpLoad:
		return l.holdsWideBytes(inst.Typ) && inst.Atomic == nil && !inst.Flags.Has(ir.Volatile) &&
			inst.Attachments.Get("noundef") == nil
	}
	return false
}

// joinsLanes reports whether a bitcast makes a lane of bytes from more than one lane.
func joinsLanes(from, to *ir.Type) bool { return to.Scalar().IsByte() && to.Lanes()%from.Lanes() != 0 }

// holdsWideBytes reports whether t has a lane of bytes that lies in more than one byte of memory.
func (l lowerer) holdsWideBytes(t *ir.Type) bool {
	switch t.Kind() {
	case ir.ArrayKind:
		return l.holdsWideBytes(t.Elem())
	case ir.StructKind:
		holds, isKnown := l.wideStructs.Load(t)
		if !isKnown {
			holds = slices.ContainsFunc(t.Fields(), l.holdsWideBytes)
			l.wideStructs.Store(t, holds)
		}
		return holds.(bool)
	}
	return t.Scalar().IsByte() && bitsOf(t) > 8 && 8%t.Scalar().Bits() != 0
}

func (l lowerer) freezeParts(e *irutil.Editor, inst *ir.Inst) {
	b := e.Builder(ir.Before(inst))
	switch {
	case inst.Op == ir.OpByteCast:
		e.SetArg(inst, 0, b.Freeze(inst.Args[0]))
	case inst.Typ.IsAggregate():
		l.loadMembers(e, inst)
	case !isOnlyUsedWhole(e, inst):
		align, _ := l.layout.ABIAlign(inst.Typ)
		if l.layout.IsUnknown() {
			align = 1
		}
		result := l.loadFrozen(b, inst, inst.Typ, inst.Args[0], cmp.Or(inst.Align, ir.AlignOf(align)))
		result.Name = inst.Name
		e.Replace(inst, result)
	}
}

// isOnlyUsedWhole reports whether one poison bit of v makes all that is computed from it poison anyway.
func isOnlyUsedWhole(e *irutil.Editor, v ir.Value) bool {
	for use := range e.Users(v) {
		if use.Inst.Op != ir.OpByteCast || use.Inst.Typ.IsVector() || use.Inst.Typ.IsByte() {
			return false
		}
	}
	return true
}

// loadFrozen reads, for a load, some bytes of type t as a vector of i8, whose lanes are poison one by one.
func (l lowerer) loadFrozen(b ir.Builder, load *ir.Inst, t *ir.Type, address ir.Value, align ir.Align) *ir.Inst {
	bits := bitsOf(t)
	size := (bits + 7) / 8
	vector := ir.VectorOf(size, ir.I8)
	if t.IsScalable() {
		vector = ir.ScalableVectorOf(size, ir.I8)
	}
	if bits%8 != 0 && (t.IsScalable() || 8*size > ir.MaxIntWidth) {
		l.Lacks(job.Place(load), "a load of "+t.String(), feature.ByteTypes.Row())
		return b.Freeze(ir.Poison(t))
	}
	lanes := b.Load(vector, b.PointerCast(address, vector))
	lanes.Align = align
	if t == load.Typ {
		lanes.Attachments = load.Attachments
	}
	frozen := b.Freeze(lanes)
	if bits%8 != 0 {
		frozen = b.Trunc(b.BitCast(frozen, ir.IntType(int(8*size))), ir.IntType(int(bits)))
	}
	return b.BitCast(frozen, t)
}

// loadMembers reads the wide bytes of a loaded aggregate again, each by itself.
func (l lowerer) loadMembers(e *irutil.Editor, load *ir.Inst) {
	b := e.Builder(ir.Before(load))
	result := b.Load(load.Typ, load.Args[0])
	result.Align, result.Attachments = load.Align, load.Attachments
	budget := maxMembers
	var visit func(t *ir.Type, path []int)
	visit = func(t *ir.Type, path []int) {
		switch {
		case !l.holdsWideBytes(t):
		case !t.IsAggregate():
			member := l.loadFrozen(b, load, t, b.FieldAddr(load.Typ, load.Args[0], path...), ir.AlignOf(1))
			result = b.InsertValue(result, member, path...)
		default:
			for i := uint64(0); i < t.Len() && budget >= 0; i++ {
				budget--
				visit(t.Member(i), append(path, int(i)))
			}
		}
	}
	if visit(load.Typ, nil); budget < 0 {
		l.Lacks(job.Place(load), "a load of an aggregate with so many bytes", feature.ByteTypes.Row())
	}
	result.Name = load.Name
	e.Replace(load, result)
}

// frozen returns a vector with zeros for its lanes of poison.
func frozen(c ir.Constant) ir.Constant {
	vector, ok := c.(*ir.ConstAggregate)
	if !ok {
		return c
	}
	lanes := slices.Clone(vector.Members)
	for i, lane := range lanes {
		if ir.IsPoison(lane) {
			lanes[i] = ir.Zero(lane.Type())
		}
	}
	return ir.NewAggregate(c.Type(), lanes...)
}
