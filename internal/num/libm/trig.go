package libm

import "math/big"

func sin(c *attempt, x interval) interval {
	if x.isInf() {
		return c.invalid()
	}
	return c.sine(c.reduce(x))
}

func cos(c *attempt, x interval) interval {
	if x.isInf() {
		return c.invalid()
	}
	r, quarters := c.reduce(x.abs())
	return c.sine(r, quarters+1)
}

func tan(c *attempt, x interval) interval {
	if x.isInf() {
		return c.invalid()
	}
	r, quarters := c.reduce(x)
	return c.quo(c.sine(r, quarters), c.sine(r, quarters+1))
}

// reduce writes a nonnegative x as r + quarters * π/2, modulo 2π, with |r| < 1.
func (c *attempt) reduce(x interval) (r interval, quarters uint) {
	if x.below(0) {
		return x, 0
	}
	wide := c.wider(x.lo.MantExp(nil) + guardBits) // for the bits that cancel
	quarter := wide.pi().scale(-1)
	k := wide.quo(x, quarter).nearest()
	whole := wide.mul(quarter, point(new(big.Float).SetInt(k)))
	return c.sub(x, whole), k.Bit(1)<<1 | k.Bit(0)
}

// sine returns sin(r + quarters * π/2) for |r| < 1.
func (c *attempt) sine(r interval, quarters uint) interval {
	odd := int64(quarters % 2)
	v := c.series(c.mul(r, r).neg(), func(n int64) (num, den int64) { return 1, (2*n - odd) * (2*n + 1 - odd) })
	if odd == 0 {
		v = c.mul(v, r)
	}
	if quarters%4 >= 2 {
		return v.neg()
	}
	return v
}

func asin(c *attempt, x interval) interval {
	if x.cmp(1) > 0 {
		return c.invalid()
	}
	return atan2(c, x, c.otherLeg(x))
}

func acos(c *attempt, x interval) interval {
	if x.abs().cmp(1) > 0 {
		return c.invalid()
	}
	return atan2(c, c.otherLeg(x), x)
}

// otherLeg returns √(1 - x²), without cancellation near ±1.
func (c *attempt) otherLeg(x interval) interval {
	return c.root(c.mul(c.plus(x, 1), c.plus(x.neg(), 1)), 2)
}

// secant returns √(1 + x²).
func (c *attempt) secant(x interval) interval { return c.root(c.plus(c.mul(x, x), 1), 2) }

func atan(c *attempt, x interval) interval {
	if x.isInf() {
		return c.pi().scale(-1)
	}
	halvings := 0
	for ; !x.below(-2); halvings++ {
		x = c.quo(x, c.plus(c.secant(x), 1))
	}
	return c.oddSeries(x, c.mul(x, x).neg()).scale(halvings)
}

// atan2 takes a nonnegative y.
func atan2(c *attempt, y, x interval) interval {
	switch {
	case x.lo.Signbit():
		return c.sub(c.pi(), atan2(c, y, x.neg()))
	case y.isInf() && x.isInf():
		return c.pi().scale(-2)
	case y.isZero() || x.isInf():
		return integer(0)
	case y.isInf() || x.isZero():
		return c.pi().scale(-1)
	}
	return atan(c, c.quo(y, x))
}
