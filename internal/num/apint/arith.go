package apint

import "math/big"

// bigOp is a method expression such as (*big.Int).Add.
type bigOp func(z, x, y *big.Int) *big.Int

// signedOp applies op to the signed values of wide operands.
func signedOp(op bigOp, x, y Int) Int { return wrap(x.width, op(new(big.Int), x.wide, y.wide)) }

// unsignedOp applies op to the unsigned values of wide operands.
func unsignedOp(op bigOp, x, y Int) Int {
	return wrap(x.width, op(new(big.Int), x.Unsigned(), y.Unsigned()))
}

// Add returns x + y, wrapping.
func (x Int) Add(y Int) Int {
	if x.wide != nil {
		return signedOp((*big.Int).Add, x, y)
	}
	return narrow(x.width, x.word+y.word)
}

// Sub returns x - y, wrapping.
func (x Int) Sub(y Int) Int {
	if x.wide != nil {
		return signedOp((*big.Int).Sub, x, y)
	}
	return narrow(x.width, x.word-y.word)
}

// Mul returns x * y, wrapping.
func (x Int) Mul(y Int) Int {
	if x.wide != nil {
		return signedOp((*big.Int).Mul, x, y)
	}
	return narrow(x.width, x.word*y.word)
}

// Neg returns -x, wrapping.
func (x Int) Neg() Int {
	if x.wide != nil {
		return wrap(x.width, new(big.Int).Neg(x.wide))
	}
	return narrow(x.width, -x.word)
}

// Abs returns the magnitude of the signed value of x. MinSigned stays itself, which is right when read as unsigned.
func (x Int) Abs() Int {
	if x.IsNegative() {
		return x.Neg()
	}
	return x
}

// UDiv returns the unsigned quotient. y must not be zero.
func (x Int) UDiv(y Int) Int {
	if x.wide != nil {
		return unsignedOp((*big.Int).Quo, x, y)
	}
	return narrow(x.width, x.word/y.word)
}

// URem returns the unsigned remainder. y must not be zero.
func (x Int) URem(y Int) Int {
	if x.wide != nil {
		return unsignedOp((*big.Int).Rem, x, y)
	}
	return narrow(x.width, x.word%y.word)
}

// SDiv returns the signed quotient, rounded toward zero. MinSigned / -1 wraps. y must not be zero.
func (x Int) SDiv(y Int) Int {
	if x.wide != nil {
		return signedOp((*big.Int).Quo, x, y)
	}
	return narrow(x.width, uint64(x.signedWord()/y.signedWord()))
}

// SRem returns the signed remainder, which has the sign of x. y must not be zero.
func (x Int) SRem(y Int) Int {
	if x.wide != nil {
		return signedOp((*big.Int).Rem, x, y)
	}
	return narrow(x.width, uint64(x.signedWord()%y.signedWord()))
}

// GCD returns the greatest common divisor, which is the other number if one is 0.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
