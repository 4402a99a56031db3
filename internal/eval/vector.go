package eval

import (
	"slices"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// These bound the vectors and aggregates whose members are listed one by one.
const (
	maxLanes      = 1024
	maxListedBits = 128 * maxLanes // of a vector of integers
)

// lanewise applies scalar to each lane of args, where a scalar argument stands for itself in every lane.
// It returns a value of type t, or nil if any lane is unknown.
func (e Evaluator) lanewise(
	t *ir.Type, args []ir.Constant, scalar func(t *ir.Type, args []ir.Constant) ir.Constant,
) ir.Constant {
	if !t.IsVector() {
		return scalar(t, args)
	}
	operands := make([]ir.Constant, len(args))
	fill := func(pick func(ir.Constant) ir.Constant) bool {
		for i, arg := range args {
			if operands[i] = arg; arg != nil && arg.Type().IsVector() {
				if operands[i] = pick(arg); operands[i] == nil {
					return false
				}
			}
		}
		return true
	}
	if fill(splatLane) {
		return e.splat(t, scalar(t.Elem(), operands))
	}
	return e.generate(t, func(i uint64) ir.Constant {
		if !fill(func(c ir.Constant) ir.Constant { return ir.Member(c, i) }) {
			return nil
		}
		return scalar(t.Elem(), operands)
	})
}

// generate returns the fixed vector or aggregate with these members, or nil if one is nil or they are too many.
func (e Evaluator) generate(t *ir.Type, member func(i uint64) ir.Constant) ir.Constant {
	if members := list(t, member); members != nil {
		return e.aggregate(t, members)
	}
	return nil
}

func list(t *ir.Type, member func(i uint64) ir.Constant) []ir.Constant {
	if t.IsScalable() || t.Len() > maxLanes || t.Scalar().IsInt() && t.Len()*uint64(t.Elem().Bits()) > maxListedBits {
		return nil
	}
	members := make([]ir.Constant, t.Len())
	for i := range members {
		if members[i] = member(uint64(i)); members[i] == nil {
			return nil
		}
	}
	return members
}

// lanes returns the lanes of a fixed vector, or nil if they are unknown or too many.
func (Evaluator) lanes(c ir.Constant) []ir.Constant {
	return list(c.Type(), func(i uint64) ir.Constant { return ir.Member(c, i) })
}

// splatLane returns what is in every lane of a vector, or nil.
func splatLane(c ir.Constant) ir.Constant {
	switch c := c.(type) {
	case *ir.ConstAggregate:
		if len(c.Members) > maxLanes {
			return nil
		}
	case *ir.ConstExpr: // the spelling of a scalable splat before LLVM 18
		if c.Op == ir.OpShuffleVector && isZero(c.Args[2]) {
			return firstLane(c.Args[0])
		}
	}
	return ir.UniformValue(c)
}

func firstLane(c ir.Constant) ir.Constant {
	if insert := asExpr(c, ir.OpInsertElement); insert != nil && isZero(insert.Args[2]) {
		return insert.Args[1]
	}
	return ir.Member(c, 0)
}

// splat returns the vector with lane in every lane, or nil if lane is nil or the dialect has no short way to write it.
func (e Evaluator) splat(t *ir.Type, lane ir.Constant) ir.Constant {
	if lane == nil {
		return nil
	}
	if c := filled(t, []ir.Constant{lane}); c != nil {
		return c
	}
	if t.IsScalable() || isNumber(lane) && e.module.Dialect.Has(feature.Splat) {
		return ir.NewSplat(t, lane)
	}
	if members := list(t, func(uint64) ir.Constant { return lane }); members != nil {
		return ir.NewAggregate(t, members...)
	}
	return nil
}

// filled returns zeroinitializer, undef or poison if all members are that, and otherwise nil.
func filled(t *ir.Type, members []ir.Constant) ir.Constant {
	switch {
	case all(members, isZero):
		return ir.Zero(t)
	case all(members, isPoison):
		return ir.Poison(t)
	case all(members, isUndef):
		return ir.Undef(t)
	}
	return nil
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// Aggregate returns the struct, array or fixed vector with these members, in the form that LLVM prints.
// It may keep members.
func (e Evaluator) Aggregate(t *ir.Type, members []ir.Constant) ir.Constant {
	return e.aggregate(t, members)
}

func (e Evaluator) aggregate(t *ir.Type, members []ir.Constant) ir.Constant {
	if c := filled(t, members); c != nil {
		return c
	}
	switch first := members[0]; {
	case t.IsVector() && isNumber(first) && e.module.Dialect.Has(feature.Splat) &&
		all(members, func(c ir.Constant) bool { return ir.Identical(c, first) }):
		return ir.NewSplat(t, first)
	case t.Kind() == ir.ArrayKind && t.Elem() == ir.I8 && all(members, isNumber):
		text := make([]byte, len(members))
		for i, member := range members {
			x, _ := Int(member)
			text[i] = byte(x.Low64())
		}
		return ir.NewString(string(text))
	}
	return ir.NewAggregate(t, members...)
}
