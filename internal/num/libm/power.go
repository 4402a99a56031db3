package libm

import "math/big"

func cbrt(c *attempt, x interval) interval {
	if x.isInf() {
		return x
	}
	return c.root(x, 3)
}

func hypot(c *attempt, x, y interval) interval {
	if x.isInf() || y.isInf() {
		return infinity()
	}
	wide := c.wider(int(c.prec)) // so that the square of a tie is exact
	return c.root(wide.add(wide.mul(x, x), wide.mul(y, y)), 2)
}

func pow(c *attempt, x, y interval) interval {
	if x.lo.Signbit() {
		switch whole := y.lo.IsInt(); {
		case whole && !y.scale(-1).lo.IsInt():
			return pow(c, x.neg(), y).neg()
		case whole || y.isInf() || x.isInf() || x.isZero():
			return pow(c, x.neg(), y)
		}
		return c.invalid()
	}
	switch extreme := x.isZero() || x.isInf() || y.isInf(); {
	case y.isZero() || x.cmp(1) == 0:
		return integer(1)
	case extreme && x.cmp(1) != y.lo.Sign():
		return integer(0)
	case x.isZero() && !y.isInf():
		return c.pole()
	case extreme:
		return infinity()
	}
	if v, ok := c.exactPower(x.lo, y.lo); ok {
		return point(v)
	}
	return exp(c, c.mul(y, log(c, x)))
}

// exactPower returns x^y for a positive x other than 1. It succeeds at least where that fits the precision
// and is near the range of some format.
func (c *attempt) exactPower(x, y *big.Float) (*big.Float, bool) {
	// x^(odd / 2^k) is rational only if x is a 2^k-th power. Each root halves the length of x's odd part
	// and its exponent, so this ends within a few steps.
	for !y.IsInt() {
		root := c.pointRoot(x, 2)
		if !root.isPoint() {
			return nil, false
		}
		x, y = root.lo, new(big.Float).SetMantExp(y, 1)
	}
	if !point(y).below(15) {
		return nil, false
	}
	n, _ := y.Int64()
	length := int(x.MinPrec())
	exp := x.MantExp(nil) - length
	if length > 1 && (n < 0 || int(n)*(length-1) > int(c.prec)) {
		return nil, false
	}
	odd, _ := new(big.Float).SetMantExp(x, -exp).Int(nil)
	v := new(big.Float).SetInt(power(odd, int(n)))
	return v.SetMantExp(v, exp*int(n)), true
}
