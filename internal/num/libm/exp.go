package libm

// expLimit is an x for which e^x and e^-x are far outside the range of every format. A function rounds the
// same for all arguments beyond it, so it stands in for them.
const expLimit = 1 << 14

func exp(c *attempt, x interval) interval {
	switch {
	case x.isInf() && x.lo.Signbit():
		return integer(0)
	case x.isInf():
		return x
	case x.cmp(expLimit) > 0:
		x = integer(expLimit)
	case x.cmp(-expLimit) < 0:
		x = integer(-expLimit)
	}
	ln2 := c.ln2()
	k := c.quo(x, ln2).nearest().Int64()
	r := c.sub(x, c.mul(ln2, integer(k)))
	return c.series(r, func(n int64) (num, den int64) { return 1, n }).scale(int(k))
}

func expm1(c *attempt, x interval) interval {
	switch {
	case x.isZero():
		return x
	case x.below(-1):
		return c.mul(x, c.series(x, func(n int64) (num, den int64) { return 1, n + 1 }))
	}
	return c.plus(exp(c, x), -1)
}

func exp2(c *attempt, x interval) interval { return pow(c, integer(2), x) }

func exp10(c *attempt, x interval) interval { return pow(c, integer(10), x) }

func sinh(c *attempt, x interval) interval {
	if x.isInf() {
		return x
	}
	t := expm1(c, x)
	return c.add(t, c.quo(t, c.plus(t, 1))).scale(-1)
}

func cosh(c *attempt, x interval) interval {
	t := exp(c, x.abs())
	return c.add(t, c.quo(integer(1), t)).scale(-1)
}

func tanh(c *attempt, x interval) interval {
	if x.isInf() {
		return integer(1)
	}
	t := expm1(c, x.scale(1))
	return c.quo(t, c.plus(t, 2))
}

func erf(c *attempt, x interval) interval {
	if x.isInf() {
		return integer(1)
	}
	square := c.mul(x, x)
	if square.cmp(int64(c.prec)*3/4) > 0 { // 1 - erf x < e^-x² < 2^-prec
		return c.plus(integer(-1).scale(-int(c.prec)).withZero(), 1)
	}
	// This series has no cancellation. Its terms are above 1/4 for as long as their ratio is above 1/2.
	sum := c.series(square.scale(1), func(n int64) (num, den int64) { return 1, 2*n + 1 })
	return c.quo(c.mul(x.scale(1), sum), c.mul(exp(c, square), c.root(c.pi(), 2)))
}

func log(c *attempt, x interval) interval {
	switch {
	case x.isZero():
		return c.pole().neg()
	case x.lo.Signbit():
		return c.invalid()
	case x.isInf():
		return x
	case x.isPoint() && x.cmp(1) == 0:
		return integer(0)
	}
	k := x.lo.MantExp(nil)
	if x.scale(2-k).cmp(3) < 0 {
		k--
	}
	fraction := c.plus(x.scale(-k), -1) // from -1/4 to 1/2
	return c.add(c.smallLog1p(fraction), c.mul(c.ln2(), integer(int64(k))))
}

// smallLog1p returns log(1 + x) as 2 atanh(x / (2 + x)).
func (c *attempt) smallLog1p(x interval) interval {
	z := c.quo(x, c.plus(x, 2))
	return c.oddSeries(z, c.mul(z, z)).scale(1)
}

func log1p(c *attempt, x interval) interval {
	switch {
	case x.isZero():
		return x
	case x.below(-2):
		return c.smallLog1p(x)
	}
	return log(c, c.plus(x, 1))
}

func log2(c *attempt, x interval) interval { return c.logTo(integer(2), x) }

func log10(c *attempt, x interval) interval { return c.logTo(integer(10), x) }

// logTo takes a base that is no power of another integer, so that only whole logarithms are rational.
func (c *attempt) logTo(base, x interval) interval {
	v := log(c, x)
	if v.isPoint() {
		return v
	}
	v = c.quo(v, log(c, base))
	k := integer(v.nearest().Int64())
	if whole, ok := c.exactPower(base.lo, k.lo); ok && whole.Cmp(x.lo) == 0 {
		return k
	}
	return v
}

func asinh(c *attempt, x interval) interval {
	if x.isInf() {
		return x
	}
	return log1p(c, c.add(x, c.quo(c.mul(x, x), c.plus(c.secant(x), 1))))
}

func acosh(c *attempt, x interval) interval {
	switch {
	case x.cmp(1) < 0:
		return c.invalid()
	case x.cmp(1) == 0:
		return integer(0)
	case x.isInf():
		return x
	}
	t := c.plus(x, -1)
	return log1p(c, c.add(t, c.root(c.mul(t, c.plus(x, 1)), 2)))
}

func atanh(c *attempt, x interval) interval {
	switch {
	case x.cmp(1) > 0:
		return c.invalid()
	case x.cmp(1) == 0:
		return c.pole()
	}
	return log1p(c, c.quo(x.scale(1), c.plus(x.neg(), 1))).scale(-1)
}
