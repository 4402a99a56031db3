package apint

// IsZero reports whether no bit is set.
func (x Int) IsZero() bool {
	if x.wide != nil {
		return x.wide.Sign() == 0
	}
	return x.word == 0
}

// IsOne reports whether bit 0 alone is set.
func (x Int) IsOne() bool {
	if x.wide != nil {
		return x.wideIs(1)
	}
	return x.word == 1
}

// IsAllOnes reports whether every bit is set.
func (x Int) IsAllOnes() bool {
	if x.wide != nil {
		return x.wideIs(-1)
	}
	return x.word == mask(x.width)
}

func (x Int) wideIs(v int64) bool { return x.wide.IsInt64() && x.wide.Int64() == v }

// IsNegative reports whether the top bit is set.
func (x Int) IsNegative() bool {
	if x.wide != nil {
		return x.wide.Sign() < 0
	}
	return x.word>>uint(x.width-1) != 0
}

// IsMinSigned reports whether the top bit alone is set.
func (x Int) IsMinSigned() bool { return x.TrailingZeros() == x.width-1 }

// IsPowerOfTwo reports whether exactly one bit is set.
func (x Int) IsPowerOfTwo() bool { return x.OnesCount() == 1 }

// Eq reports whether x and y have the same width and bits.
func (x Int) Eq(y Int) bool {
	if x.width != y.width {
		return false
	}
	if x.wide != nil {
		return x.wide.Cmp(y.wide) == 0
	}
	return x.word == y.word
}

// Ult reports whether x < y, unsigned.
func (x Int) Ult(y Int) bool {
	if x.wide != nil {
		return x.wideUlt(y)
	}
	return x.word < y.word
}

func (x Int) wideUlt(y Int) bool {
	if x.IsNegative() != y.IsNegative() {
		return y.IsNegative()
	}
	return x.wide.Cmp(y.wide) < 0
}

// Slt reports whether x < y, signed.
func (x Int) Slt(y Int) bool {
	if x.wide != nil {
		return x.wide.Cmp(y.wide) < 0
	}
	return x.signedWord() < y.signedWord()
}

// UMin returns the smaller of x and y, unsigned.
func UMin(x, y Int) Int { return choose(x.Ult(y), x, y) }

// UMax returns the larger of x and y, unsigned.
func UMax(x, y Int) Int { return choose(x.Ult(y), y, x) }

// SMin returns the smaller of x and y, signed.
func SMin(x, y Int) Int { return choose(x.Slt(y), x, y) }

// SMax returns the larger of x and y, signed.
func SMax(x, y Int) Int { return choose(x.Slt(y), y, x) }

func choose(first bool, x, y Int) Int {
	if first {
		return x
	}
	return y
}
