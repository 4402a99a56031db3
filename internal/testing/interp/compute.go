package interp

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// operands are one lane of each operand. Those that an operation lacks are zero.
type operands [3]scalar

// laneWise applies f to the matching lanes of its operands. A scalar serves all lanes.
func laneWise(lanes int, args []value, f func(operands) scalar) value {
	result := make(value, lanes)
	for i := range result {
		var in operands
		for a, arg := range args {
			in[a] = arg[min(i, len(arg)-1)]
		}
		result[i] = f(in)
	}
	return result
}

// onNumbers applies f to operands that may be undef or poison. On undef bits the original gives all that f might
// give, and more, and the transformed program gives one thing that f can give. So neither causes a false alarm.
func (m *machine) onNumbers(width int, mayPoison bool, in operands, f func(x, y, z word) scalar) scalar {
	switch {
	case in[0].poison || in[1].poison || in[2].poison:
		return poison
	case in[0].undef.or(in[1].undef).or(in[2].undef).isZero():
		return f(in[0].bits, in[1].bits, in[2].bits)
	case !m.isOriginal:
		return f(m.choose(in[0]), m.choose(in[1]), m.choose(in[2]))
	case mayPoison:
		return poison
	}
	return undef(width)
}

// choose gives a value to each undef bit.
func (m *machine) choose(s scalar) word {
	return s.bits.or(s.undef.and(word{m.choices.Uint64(), m.choices.Uint64()}))
}

// compute runs an operation that touches no memory.
func (m *machine) compute(o *ir.Operation, written []ir.Value, args []value) value {
	t := written[0].Type()
	switch o.Op {
	case ir.OpGetElementPtr:
		return value{m.elementAddress(o, written, args)}
	case ir.OpBitCast:
		return m.bitcast(t, o.Typ, args[0])
	case ir.OpFreeze:
		return m.freeze(t, args[0])
	case ir.OpExtractValue:
		return args[0][m.leafIndex(t, args[1:]):][:len(m.shapeOf(o.Typ).leaves)]
	case ir.OpInsertValue:
		result := slices.Clone(args[0])
		copy(result[m.leafIndex(t, args[2:]):], args[1])
		return result
	case ir.OpExtractElement:
		return value{laneAt(args[0], args[1][0])}
	case ir.OpInsertElement:
		result := slices.Clone(args[0])
		if at := args[2][0]; at.isDefined() && at.bits.lo < uint64(len(result)) {
			result[at.bits.lo] = args[1][0]
			return result
		}
		return m.constant(ir.Poison(t))
	case ir.OpShuffleVector:
		both := slices.Concat(args[0], args[1])
		return laneWise(len(args[2]), args[2:], func(in operands) scalar { return laneAt(both, in[0]) })
	}
	from := widthOf(t)
	return laneWise(len(m.shapeOf(o.Typ).leaves), args, func(in operands) scalar { return m.computeLane(o, from, in) })
}

func (m *machine) computeLane(o *ir.Operation, from int, in operands) scalar {
	op, flags, to := o.Op, o.Flags, widthOf(o.Typ)
	x, y := in[0], in[1]
	switch op {
	case ir.OpSelect:
		return m.fastMath(flags, to, m.selected(x, y, in[2]))
	case ir.OpAnd, ir.OpOr, ir.OpXor:
		return bitwise(op, flags, x, y)
	case ir.OpShl, ir.OpLShr, ir.OpAShr:
		if y.isDefined() && op != ir.OpAShr && !flags.Has(ir.NSW) {
			return movingBits(x, func(x word) scalar { return arithmetic(op, flags, to, x, y.bits) })
		}
		mayPoison := flags != 0 || y.bits.or(y.undef).compare(small(uint64(to))) >= 0
		return m.onNumbers(to, mayPoison, in, func(x, y, _ word) scalar { return arithmetic(op, flags, to, x, y) })
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpUDiv, ir.OpSDiv, ir.OpURem, ir.OpSRem:
		if isDivision(op) && divisionTraps(op, to, x, y) {
			undefined("a division of %v by %v", x, y)
		}
		return m.onNumbers(to, flags != 0, in, func(x, y, _ word) scalar { return arithmetic(op, flags, to, x, y) })
	case ir.OpTrunc, ir.OpZExt, ir.OpSExt, ir.OpPtrToInt, ir.OpPtrToAddr:
		if op != ir.OpSExt && !flags.Has(ir.NSW) {
			return movingBits(x, func(x word) scalar { return resize(op, flags, from, to, x) })
		}
		return m.onNumbers(to, flags != 0, in, func(x, _, _ word) scalar { return resize(op, flags, from, to, x) })
	case ir.OpIntToPtr:
		return m.withGuessedProvenance(movingBits(x, func(x word) scalar { return scalar{bits: x.trunc(to)} }))
	case ir.OpICmp:
		return m.onNumbers(1, flags != 0, in, func(x, y, _ word) scalar { return compareIntegers(o.Pred, flags, from, x, y) })
	case ir.OpFNeg:
		return m.fastMath(flags, to, bitwise(ir.OpXor, 0, x, scalar{bits: signBit(to)}))
	case ir.OpSIToFP, ir.OpUIToFP:
		return m.onNumbers(to, flags != 0, in, func(x, _, _ word) scalar { return integerToFloat(o, from, x) })
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFRem, ir.OpFCmp,
		ir.OpFPTrunc, ir.OpFPExt, ir.OpFPToSI, ir.OpFPToUI:
		return m.onFloats(o, from, in, func(x, y float64) scalar { return floatOperation(o, x, y) })
	}
	refuse(op.String())
	return poison
}

func (m *machine) selected(condition, ifTrue, ifFalse scalar) scalar {
	switch {
	case condition.poison:
		return poison
	case condition.isDefined() || !m.isOriginal:
		if m.choose(condition).isZero() {
			return ifFalse
		}
		return ifTrue
	case ifTrue.poison || ifFalse.poison || ifTrue.from != nil || ifFalse.from != nil:
		return poison
	}
	unknown := ifTrue.bits.xor(ifFalse.bits).or(ifTrue.undef).or(ifFalse.undef)
	return scalar{bits: ifTrue.bits.without(unknown), undef: unknown}
}

// freeze leaves the original's choice open, as undef, so that one run covers all its choices.
func (m *machine) freeze(t *ir.Type, v value) value {
	v = slices.Clone(v)
	for i, l := range m.shapeOf(t).leaves {
		if v[i].poison {
			v[i] = undef(l.width)
		}
		if !m.isOriginal {
			v[i].bits, v[i].undef = m.choose(v[i]), word{}
		}
	}
	return v
}

func laneAt(vector value, index scalar) scalar {
	if !index.isDefined() || index.bits.lo >= uint64(len(vector)) {
		return poison
	}
	return vector[index.bits.lo]
}

// leafIndex returns where the member of t at this path starts.
func (p *program) leafIndex(t *ir.Type, path []value) (index int) {
	for _, step := range path {
		for i := range step[0].bits.lo {
			index += len(p.shapeOf(t.Member(i)).leaves)
		}
		t = t.Member(step[0].bits.lo)
	}
	return index
}

// bitcast reads both types as one long integer, whose lowest lane is the first if the target is little-endian.
func (p *program) bitcast(from, to *ir.Type, v value) value {
	fromWidth, toWidth := widthOf(from), widthOf(to)
	result := make(value, len(p.shapeOf(to).leaves))
	if fromWidth == toWidth {
		return v
	}
	if p.bigEndian {
		v = slices.Clone(v)
		slices.Reverse(v)
		defer slices.Reverse(result)
	}
	for at := 0; at < fromWidth*len(v); {
		source, target := v[at/fromWidth], &result[at/toWidth]
		count := min(fromWidth-at%fromWidth, toWidth-at%toWidth)
		move := func(x word) word { return x.shr(at % fromWidth).trunc(count).shl(at % toWidth) }
		target.bits, target.undef = target.bits.or(move(source.bits)), target.undef.or(move(source.undef))
		target.poison = target.poison || source.poison
		at += count
	}
	return result
}

func (m *machine) elementAddress(o *ir.Operation, written []ir.Value, args []value) scalar {
	if o.Typ.IsVector() {
		refuse("a vector of addresses")
	}
	const w = pointerWidth
	inBounds, nuw := o.Flags.Has(ir.InBounds), o.Flags.Has(ir.NUW)
	nusw := inBounds || o.Flags.Has(ir.NUSW)
	pointer, t := args[0][0], o.Elem
	broken, moved, strayed := !pointer.isDefined(), false, !pointer.isInBounds(0)
	accumulate := func(op ir.Opcode, x, y word) word {
		broken = broken || nuw && overflows(op, w, false, x, y) || nusw && overflows(op, w, true, x, y)
		return modular(op, x, y).trunc(w)
	}
	var total word
	for i, arg := range args[1:] {
		if arg[0].poison || m.isOriginal && !arg[0].isDefined() {
			return poison
		}
		index := m.choose(arg[0]).sext(widthOf(written[i+1].Type())).trunc(w)
		var offset word
		if i > 0 && t.Kind() == ir.StructKind {
			offset, t = small(uint64(m.memberOffset(t, int(index.lo)))), t.Member(index.lo)
		} else {
			if i > 0 {
				t = t.Elem()
			}
			offset = accumulate(ir.OpMul, index, small(uint64(m.shapeOf(t).stride)))
		}
		total = accumulate(ir.OpAdd, total, offset)
		broken = broken || nuw && overflows(ir.OpAdd, w, false, pointer.bits, offset) ||
			nusw && pointer.bits.add(offset.sext(w)).hi != 0
		pointer.bits = pointer.bits.add(offset).trunc(w)
		moved, strayed = moved || !offset.isZero(), strayed || !pointer.isInBounds(0)
	}
	switch {
	case !moved:
		return args[0][0]
	case o.Flags == 0 && !pointer.poison && broken:
		return undef(w)
	case broken || inBounds && strayed:
		return poison
	}
	return pointer
}
