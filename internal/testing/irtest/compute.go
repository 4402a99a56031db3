package irtest

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// laneWise applies f to every choice of numbers from the matching lanes of up to three operands.
// A scalar serves all lanes.
func laneWise(args []value, f func(x, y, z int) lane) (result value) {
	for i := range args[0].count {
		in := [3]lane{only(0), only(0), only(0)}
		for a := range args {
			in[a] = args[a].lanes[min(i, args[a].count-1)]
		}
		result.push(in[0].flatMap(func(x int) lane {
			return in[1].flatMap(func(y int) lane {
				return in[2].flatMap(func(z int) lane { return f(x, y, z) })
			})
		}))
	}
	return result
}

// compute runs an instruction that is no phi and no terminator.
func (m *machine) compute(inst *ir.Inst, args []value) value {
	switch op := inst.Op; {
	case op.IsIntBinary():
		w := widthOf(inst)
		for i, x := range args[0].all() {
			if w.traps(op, x, args[1].lanes[i]) {
				return m.stop(undefinedBehaviour)
			}
		}
		return laneWise(args, func(x, y, _ int) lane { return w.binary(op, inst.Flags, x, y) })
	case op == ir.OpTrunc, op == ir.OpZExt, op == ir.OpSExt:
		from, to := widthOf(inst.Args[0]), widthOf(inst)
		return laneWise(args, func(x, _, _ int) lane { return from.cast(op, inst.Flags, to, x) })
	case op == ir.OpICmp:
		w := widthOf(inst.Args[0])
		return laneWise(args, func(x, y, _ int) lane { return w.compare(inst.Pred, inst.Flags, x, y) })
	case op == ir.OpSelect:
		return selected(args[0], args[1], args[2])
	case op == ir.OpFreeze:
		return m.freeze(inst.Typ, args[0])
	case op == ir.OpCall && inst.CalledFunc() != nil:
		return m.call(inst, args)
	case op == ir.OpExtractElement, op == ir.OpInsertElement, op == ir.OpShuffleVector:
		return rearranged(op, args)
	case op == ir.OpExtractValue:
		var member value
		member.push(args[0].lanes[laneOffset(inst.Args[0].Type(), args[1:]):][:len(laneWidths(inst.Typ))]...)
		return member
	case op == ir.OpInsertValue:
		copy(args[0].lanes[laneOffset(inst.Typ, args[2:]):], args[1].all())
		return args[0]
	}
	return m.refuse(irtext.FormatInst(inst))
}

func selected(condition, ifTrue, ifFalse value) (result value) {
	for i := range ifTrue.count {
		arms := [2]lane{ifFalse.lanes[i], ifTrue.lanes[i]}
		result.push(condition.lanes[min(i, condition.count-1)].flatMap(func(c int) lane { return arms[c] }))
	}
	return result
}

func (m *machine) freeze(t *ir.Type, v value) value {
	for i, l := range v.all() {
		if l == poison {
			l = undef(laneWidths(t)[i])
		}
		v.lanes[i] = m.choose(l)
	}
	return v
}

func rearranged(op ir.Opcode, args []value) (result value) {
	vector := args[0].all()
	switch op {
	case ir.OpExtractElement:
		return scalar(args[1].lanes[0].flatMap(func(at int) lane { return laneAt(vector, at) }))
	case ir.OpInsertElement:
		for i, old := range vector {
			result.push(args[2].lanes[0].flatMap(func(at int) lane {
				if at == i {
					return args[1].lanes[0]
				}
				return poisonIf(at >= len(vector), old)
			}))
		}
	default:
		both := slices.Concat(vector, args[1].all())
		for _, index := range args[2].all() {
			result.push(index.flatMap(func(at int) lane { return laneAt(both, at) }))
		}
	}
	return result
}

func laneAt(lanes []lane, at int) lane {
	if at >= len(lanes) {
		return poison
	}
	return lanes[at]
}

// laneOffset returns where the member of t at this path starts.
func laneOffset(t *ir.Type, path []value) (offset int) {
	for _, step := range path {
		index := uint64(step.lanes[0].least())
		for i := range index {
			offset += len(laneWidths(t.Member(i)))
		}
		t = t.Member(index)
	}
	return offset
}

// intrinsic runs a call to a function whose name is llvm. and then name.
func (m *machine) intrinsic(call *ir.Inst, name string, args []value) value {
	if name == "assume" && len(call.Call.Bundles) == 0 {
		if args[0].lanes[0] != truth(true) {
			m.stop(undefinedBehaviour)
		}
		return value{}
	}
	for dot := len(name); dot > 0; dot = strings.LastIndexByte(name, '.') { // shed the type suffixes
		name = name[:dot]
		if rule, ok := laneIntrinsics[name]; ok {
			w, result := widthOf(call.Args[0]), widthOf(call)
			return laneWise(args, func(x, y, z int) lane { return rule(operands{w, x, y, z, result}) })
		}
		if c, ok := checkedIntrinsics[name]; ok {
			w := widthOf(call.Args[0])
			result := laneWise(args, func(x, y, _ int) lane { return w.binary(c.op, 0, x, y) })
			overflows := laneWise(args, func(x, y, _ int) lane { return truth(w.binary(c.op, c.flag, x, y) == poison) })
			result.push(overflows.all()...)
			return result
		}
	}
	return m.refuse(irtext.FormatInst(call))
}
