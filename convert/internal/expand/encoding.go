package expand

import (
	"math/big"

	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// These work on the bits of a float, and so need no C library.
func encodingExpansion(in ir.Intrinsic) expansion {
	switch in {
	case ir.IntrIsFPClass:
		return isClass
	case ir.IntrLdexp:
		return ldexp
	case ir.IntrFrexp:
		return frexp
	}
	return nil
}

// encoding says where a format keeps its parts.
type encoding struct{ softfloat.Format }

func (w *writer) encodingOf(x ir.Value) encoding {
	format, ok := eval.Format(x.Type().Scalar())
	w.hasFailed = w.hasFailed || !ok
	return encoding{format}
}

// exponentAt returns the lowest bit of the exponent. Only x87 stores the significand's leading bit.
func (e encoding) exponentAt() int { return e.Precision() - choose(e.Format == softfloat.X87, 0, 1) }

// specialExponent is the biased exponent of infinities and NaNs.
func (e encoding) specialExponent() int { return 2*e.MaxExp() + 1 }

// power returns the bits that have a biased exponent and no fraction.
func (e encoding) power(exponent int) *big.Int {
	bits := shifted(exponent, e.exponentAt())
	if e.Format == softfloat.X87 {
		bits.SetBit(bits, e.Precision()-1, 1)
	}
	return bits
}

// classStarts returns the lowest bits of zero, subnormal, normal, infinity, signaling NaN and quiet NaN.
func (e encoding) classStarts() [6]*big.Int {
	inf := e.power(e.specialExponent())
	above := func(bit int) *big.Int { return new(big.Int).SetBit(inf, bit, 1) }
	return [...]*big.Int{big.NewInt(0), big.NewInt(1), e.power(1), inf, above(0), above(e.Precision() - 2)}
}

func (w *writer) bits(x ir.Value) ir.Value { return w.BitCast(x, withBits(x.Type(), width(x))) }

// leadingPart returns x or, of a pair of doubles, the one that has its sign and class.
func (w *writer) leadingPart(x ir.Value) ir.Value {
	if x.Type().Scalar() == ir.PPCFP128 {
		return w.FPTrunc(x, x.Type().WithScalar(ir.Double))
	}
	return x
}

const (
	anyNaN   = softfloat.ClassSignalingNaN | softfloat.ClassQuietNaN
	anyClass = softfloat.ClassPosInf<<1 - 1
)

// classesByBits is the order of the classes as unsigned integers.
var classesByBits = [...]softfloat.Class{
	softfloat.ClassPosZero, softfloat.ClassPosSubnormal, softfloat.ClassPosNormal, softfloat.ClassPosInf,
	softfloat.ClassSignalingNaN, softfloat.ClassQuietNaN,
	softfloat.ClassNegZero, softfloat.ClassNegSubnormal, softfloat.ClassNegNormal, softfloat.ClassNegInf,
	softfloat.ClassSignalingNaN, softfloat.ClassQuietNaN,
}

// isClass compares integers, which raises no exception and sees subnormals in any denormal mode.
func isClass(w *writer) ir.Value {
	mask, x := softfloat.Class(w.immediate(1, 0, int(anyClass))), w.leadingPart(w.args[0])
	switch nans := mask & anyNaN; {
	case mask == 0, mask == anyClass:
		return uniform(w.call.Typ, ir.Bool(mask != 0))
	case x != w.args[0] && nans != 0 && nans != anyNaN: // the conversion may have quieted it
		return w.fail(w.call.Typ)
	}
	e, bits := w.encodingOf(x), w.bits(x)
	ranges, ignoresSign := e.ranges(mask)
	if len(ranges) > 1 || e.Format == softfloat.X87 {
		bits = w.frozen(bits)
	}
	if ignoresSign {
		_, magnitude := limits(e.Width(), true)
		bits = w.And(bits, likeBig(bits, magnitude))
	}
	result := w.isWithin(bits, ranges[0])
	for _, r := range ranges[1:] {
		result = w.Or(result, w.isWithin(bits, r))
	}
	if e.Format != softfloat.X87 {
		return result
	}
	// A leading bit that disagrees with the exponent makes a NaN of neither kind.
	isMalformed := w.Xor(w.compare(ir.NE, w.exponent(e, bits), 0), w.compare(ir.SLT, w.resize(bits, e.Precision(), false), 0))
	return w.Select(isMalformed, uniform(w.call.Typ, ir.Bool(mask&anyNaN == anyNaN)), result)
}

// bitRange is the integers from start up to, but without, end.
type bitRange struct{ start, end *big.Int }

// ranges returns the bits of some classes. If the sign doesn't matter, it returns only those of positive numbers.
func (e encoding) ranges(mask softfloat.Class) (ranges []bitRange, ignoresSign bool) {
	starts := e.classStarts()
	start := func(i int) *big.Int {
		return new(big.Int).Add(starts[i%len(starts)], shifted(i/len(starts), e.Width()-1))
	}
	has := func(i int) bool { return mask&classesByBits[i] != 0 }
	ignoresSign = true
	for i := range starts {
		ignoresSign = ignoresSign && has(i) == has(i+len(starts))
	}
	for i := range choose(ignoresSign, len(starts), len(classesByBits)) {
		if has(i) && i > 0 && has(i-1) {
			ranges[len(ranges)-1].end = start(i + 1)
		} else if has(i) {
			ranges = append(ranges, bitRange{start(i), start(i + 1)})
		}
	}
	return ranges, ignoresSign
}

func (w *writer) isWithin(bits ir.Value, r bitRange) ir.Value {
	size := new(big.Int).Sub(r.end, r.start)
	if size.BitLen() == 1 {
		return w.ICmp(ir.EQ, bits, likeBig(bits, r.start))
	}
	if r.start.Sign() != 0 {
		bits = w.Sub(bits, likeBig(bits, r.start))
	}
	return w.ICmp(ir.ULT, bits, likeBig(bits, size))
}

// exponent returns the biased exponent in the bits of a float, as an i32.
func (w *writer) exponent(e encoding, bits ir.Value) ir.Value {
	field := w.resize(w.LShr(bits, like(bits, e.exponentAt())), 32, false)
	return w.And(field, like(field, e.specialExponent()))
}

func (w *writer) powerOfTwo(t *ir.Type, exponent int) ir.Value {
	return w.float(t, new(big.Float).SetMantExp(big.NewFloat(1), exponent))
}

// ldexp multiplies by three powers of two, as one can't span the whole range. The first two stop short of the
// subnormals unless the result is zero, so that only the last rounds.
func ldexp(w *writer) ir.Value {
	return w.inSingleAtLeast(w.args[:1], func(operands []ir.Value) ir.Value {
		x, n := operands[0], w.frozen(w.args[1])
		e, t := w.encodingOf(x), x.Type()
		if w.hasFailed {
			return x
		}
		up, down := e.MaxExp(), e.MinExp()+e.Precision()
		n = w.resize(n, max(32, width(n)), true)
		n = w.extreme(ir.SGT, w.extreme(ir.SLT, n, like(n, 3*up)), like(n, 2*down+e.MinExp()))
		n = w.resize(n, 32, true)
		for range 2 {
			isAbove, isBelow := w.compare(ir.SGT, n, e.MaxExp()), w.compare(ir.SLT, n, e.MinExp())
			x = w.FMul(x, w.Select(isAbove, w.powerOfTwo(t, up), w.Select(isBelow, w.powerOfTwo(t, down), w.powerOfTwo(t, 0))))
			n = w.Sub(n, w.Select(isAbove, like(n, up), w.Select(isBelow, like(n, down), like(n, 0))))
		}
		field := w.resize(n, width(x), true)
		factor := w.Add(w.Shl(field, like(field, e.exponentAt())), likeBig(field, e.power(e.MaxExp())))
		return w.FMul(x, w.BitCast(factor, t))
	})
}

// frexp makes a subnormal normal, and then exchanges the exponent for that of 0.5.
func frexp(w *writer) ir.Value {
	x := w.frozen(w.args[0])
	e, t := w.encodingOf(x), x.Type()
	if w.hasFailed {
		return nil
	}
	isTiny := w.compare(ir.EQ, w.exponent(e, w.bits(x)), 0)
	bits := w.bits(w.Select(isTiny, w.FMul(x, w.powerOfTwo(t, e.Precision())), x))
	biased, half := w.exponent(e, bits), e.MaxExp()-1
	isNumber := w.isWithin(biased, bitRange{big.NewInt(1), big.NewInt(int64(e.specialExponent()))})
	rest := w.And(bits, likeBig(bits, new(big.Int).Not(shifted(e.specialExponent(), e.exponentAt()))))
	fraction := w.BitCast(w.Or(rest, likeBig(bits, shifted(half, e.exponentAt()))), t)
	exponent := w.Sub(biased, w.Select(isTiny, like(biased, half+e.Precision()), like(biased, half)))
	return w.pair(w.Select(isNumber, fraction, x),
		w.resize(w.Select(isNumber, exponent, like(biased, 0)), w.call.Typ.Member(1).Scalar().Bits(), true))
}
