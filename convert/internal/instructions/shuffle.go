package instructions

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func hasUndefLanes(inst *ir.Inst) bool {
	return inst.Op == ir.OpShuffleVector && !inst.Typ.IsScalable() &&
		(ir.IsUndef(inst.Args[2]) || slices.ContainsFunc(ir.Parts(inst.Args[2].(ir.Constant)), isUndef))
}

func isUndef(c ir.Constant) bool { return ir.IsUndef(c) }

// keepUndefLanes is for a release where undef in a mask gives poison. It gave undef, which doesn't spread through a
// bitcast or an and with zero, so those lanes now come from an undef operand:
//
//	shufflevector %v, poison, <0, undef>   becomes   shufflevector %v, undef, <0, 2>
func keepUndefLanes(e *irutil.Editor, shuffle *ir.Inst) {
	old, source := shuffle.Args[2].(ir.Constant), shuffle.Args[0]
	mask := func(lane func(i uint64, old ir.Constant) ir.Constant) ir.Constant {
		lanes := make([]ir.Constant, old.Type().Len())
		for i := range old.Type().Len() {
			lanes[i] = lane(i, ir.Member(old, i))
		}
		return ir.NewAggregate(old.Type(), lanes...)
	}
	b := e.Builder(ir.Before(shuffle))
	isUnary := ir.IsUndef(shuffle.Args[1]) || ir.IsPoison(shuffle.Args[1])
	if !isUnary {
		source = b.ShuffleVector(source, shuffle.Args[1], mask(func(_ uint64, lane ir.Constant) ir.Constant {
			if ir.IsUndef(lane) {
				return ir.Poison(ir.I32)
			}
			return lane
		}))
	}
	replace(e, shuffle, b.ShuffleVector(source, ir.Undef(source.Type()), mask(func(i uint64, lane ir.Constant) ir.Constant {
		switch {
		case ir.IsUndef(lane):
			return ir.NewInt(ir.I32, int64(source.Type().Len()))
		case isUnary:
			return lane
		}
		return ir.NewInt(ir.I32, int64(i))
	})))
}
