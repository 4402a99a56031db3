package libm

import "math/big"

// interval holds bounds on a real number. They are never modified, so they may be shared.
// Only the argument or the result of a whole function can be infinite.
type interval struct{ lo, hi *big.Float }

func point(v *big.Float) interval { return interval{v, v} }

func integer(n int64) interval { return point(new(big.Float).SetInt64(n)) }

func infinity() interval { return point(new(big.Float).SetInf(false)) }

func (x interval) isPoint() bool { return x.lo.Cmp(x.hi) == 0 }

func (x interval) isInf() bool { return x.lo.IsInf() }

func (x interval) isZero() bool { return x.lo.Sign() == 0 && x.hi.Sign() == 0 }

// cmp compares the lower bound with n.
func (x interval) cmp(n int64) int { return x.lo.Cmp(integer(n).lo) }

// below reports whether |x| < 2^exp.
func (x interval) below(exp int) bool {
	small := func(v *big.Float) bool { return v.Sign() == 0 || !v.IsInf() && v.MantExp(nil) <= exp }
	return small(x.lo) && small(x.hi)
}

func (x interval) neg() interval { return interval{new(big.Float).Neg(x.hi), new(big.Float).Neg(x.lo)} }

// abs returns |x| for a point.
func (x interval) abs() interval { return point(new(big.Float).Abs(x.lo)) }

// scale returns x * 2^exp.
func (x interval) scale(exp int) interval {
	return interval{new(big.Float).SetMantExp(x.lo, exp), new(big.Float).SetMantExp(x.hi, exp)}
}

// withZero returns the smallest interval that holds x and 0.
func (x interval) withZero() interval {
	switch {
	case x.lo.Sign() > 0:
		x.lo = new(big.Float)
	case x.hi.Sign() < 0:
		x.hi = new(big.Float)
	}
	return x
}

// nearest returns an integer nearest to the lower bound.
func (x interval) nearest() *big.Int {
	twice, _ := x.scale(1).lo.Int(nil)
	if twice.Sign() > 0 {
		twice.Add(twice, big.NewInt(1))
	}
	return twice.Rsh(twice, 1)
}

func (c *attempt) down() *big.Float { return new(big.Float).SetPrec(c.prec).SetMode(big.ToNegativeInf) }

func (c *attempt) up() *big.Float { return new(big.Float).SetPrec(c.prec).SetMode(big.ToPositiveInf) }

// wider returns arithmetic with more bits.
func (c *attempt) wider(bits int) *attempt { return &attempt{prec: c.prec + uint(bits)} }

func (c *attempt) add(x, y interval) interval {
	return interval{c.down().Add(x.lo, y.lo), c.up().Add(x.hi, y.hi)}
}

func (c *attempt) sub(x, y interval) interval {
	return interval{c.down().Sub(x.lo, y.hi), c.up().Sub(x.hi, y.lo)}
}

func (c *attempt) plus(x interval, n int64) interval { return c.add(x, integer(n)) }

func (c *attempt) mul(x, y interval) interval {
	switch {
	case y.lo.Sign() >= 0:
		return interval{c.down().Mul(x.lo, bySign(x.lo, y.lo, y.hi)), c.up().Mul(x.hi, bySign(x.hi, y.hi, y.lo))}
	case y.hi.Sign() <= 0:
		return c.mul(x.neg(), y.neg())
	}
	// y is the sum of something in [lo, 0] and something in [0, hi].
	return c.add(c.mul(x, point(y.lo).withZero()), c.mul(x, point(y.hi).withZero()))
}

func (c *attempt) quo(x, y interval) interval {
	switch {
	case y.lo.Sign() > 0:
		return interval{c.down().Quo(x.lo, bySign(x.lo, y.hi, y.lo)), c.up().Quo(x.hi, bySign(x.hi, y.lo, y.hi))}
	case y.hi.Sign() < 0:
		return c.quo(x.neg(), y.neg())
	}
	c.undecided = true
	return x
}

func bySign(v, ifPositive, ifNegative *big.Float) *big.Float {
	if v.Sign() < 0 {
		return ifNegative
	}
	return ifPositive
}

// root returns the nth root of a nonnegative x. It is a point if x is, and the root fits the precision.
func (c *attempt) root(x interval, n int) interval {
	lower := c.pointRoot(x.lo, n)
	if x.isPoint() {
		return lower
	}
	return interval{lower.lo, c.pointRoot(x.hi, n).hi}
}

func (c *attempt) pointRoot(v *big.Float, n int) interval {
	if v.Sign() == 0 {
		return integer(0)
	}
	shift := int(c.prec) + 1 - v.MantExp(nil)/n
	scaled, accuracy := new(big.Float).SetMantExp(v, shift*n).Int(nil)
	root := floorRoot(scaled, n)
	bounds := point(new(big.Float).SetInt(root))
	if accuracy != big.Exact || power(root, n).Cmp(scaled) != 0 {
		bounds.hi = new(big.Float).SetInt(root.Add(root, big.NewInt(1)))
	}
	return bounds.scale(-shift)
}

// floorRoot returns the nth root of a positive m, rounded down. Newton's steps fall to it from above.
func floorRoot(m *big.Int, n int) *big.Int {
	root := new(big.Int).Lsh(big.NewInt(1), uint(m.BitLen()/n+1))
	for {
		next := new(big.Int).Quo(m, power(root, n-1))
		next.Add(next, new(big.Int).Mul(root, big.NewInt(int64(n-1))))
		if next.Quo(next, big.NewInt(int64(n))).Cmp(root) >= 0 {
			return root
		}
		root = next
	}
}

func power(m *big.Int, n int) *big.Int { return new(big.Int).Exp(m, big.NewInt(int64(n)), nil) }

// series returns the sum whose term 0 is 1, and whose term n is the one before times x * num/den.
// Once the terms are below 2^-prec, that factor must stay within ±1/2. Then all that is left of the sum lies
// between 0 and twice its first term.
func (c *attempt) series(x interval, ratio func(n int64) (num, den int64)) interval {
	sum, term := integer(1), integer(1)
	for n := int64(1); ; n++ {
		num, den := ratio(n)
		term = c.quo(c.mul(term, x), integer(den))
		if num != 1 {
			term = c.mul(term, integer(num))
		}
		if term.below(-int(c.prec)) {
			return c.add(sum, term.scale(1).withZero())
		}
		sum = c.add(sum, term)
	}
}

// oddSeries returns x(1 + s/3 + s²/5 + ...) for |s| ≤ 1/2: atanh x if s is x², and atan x if s is -x².
func (c *attempt) oddSeries(x, s interval) interval {
	return c.mul(x, c.series(s, func(n int64) (num, den int64) { return 2*n - 1, 2*n + 1 }))
}
