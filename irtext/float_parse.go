package irtext

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// The literals of LLVM 23 are read in the type that is expected: 0.1, -0x1.8p3, +inf, -qnan, +snan(0x1), f0x3C00.

// formats gives ppc_fp128 the format of each of its halves.
var formats = [...]softfloat.Format{
	ir.HalfKind: softfloat.Half, ir.BFloatKind: softfloat.BFloat, ir.FloatKind: softfloat.Single,
	ir.DoubleKind: softfloat.Double, ir.X86FP80Kind: softfloat.X87, ir.FP128Kind: softfloat.Quad,
	ir.PPCFP128Kind: softfloat.Double,
}

// doubleDoublePrecision is how many bits LLVM keeps of a ppc_fp128 that it reads or prints as a number.
const doubleDoublePrecision = 106

var errNotFloat = errors.New("is not a floating-point number")

func isFloatBits(word string) bool { return strings.HasPrefix(word, "f0x") }

func isHex(text string) bool { return text != "" && skip(text, 0, &isHexDigit) == len(text) }

// typedFloat returns the value of a literal in type t. An error continues a sentence that starts with the literal.
func typedFloat(t *ir.Type, text string) (*ir.ConstFloat, error) {
	if isFloatBits(text) {
		if !isHex(text[3:]) || len(text[3:]) != t.Bits()/4 {
			return nil, fmt.Errorf("must have the %d hexadecimal digits of a %s", t.Bits()/4, t)
		}
		low := max(len(text)-16, 3)
		return ir.NewFloatBits(t, hexWord(text[3:low]), hexWord(text[low:])), nil
	}
	negative, magnitude := text[0] == '-', strings.TrimLeft(text, "+-")
	if !isDigit[magnitude[0]] {
		x, err := specialFloat(formats[t.Kind()], magnitude)
		if negative {
			x = x.Neg()
		}
		return ir.NewFloatBits(t, x.Hi, x.Lo), err
	}
	v, err := floatValue(magnitude)
	if err != nil {
		return nil, err
	}
	if negative {
		v.Neg(v)
	}
	return roundFloat(t, v)
}

// specialFloat reads inf, qnan, nan(0x...) and snan(0x...).
func specialFloat(f softfloat.Format, text string) (softfloat.Float, error) {
	x := softfloat.Inf(f, false)
	switch text {
	case "inf":
		return x, nil
	case "qnan":
		return softfloat.NaN(f), nil
	}
	kind, hex, _ := strings.Cut(text, "(0x")
	hex, isClosed := strings.CutSuffix(hex, ")")
	if kind != "nan" && kind != "snan" || !isClosed || !isHex(hex) {
		return x, errNotFloat
	}
	payload, _ := new(big.Int).SetString(hex, 16)
	quietBit := f.Precision() - 2
	switch {
	case payload.BitLen() > quietBit:
		return x, fmt.Errorf("has a payload of more than %d bits", quietBit)
	case kind == "nan":
		payload.SetBit(payload, quietBit, 1)
	case payload.Sign() == 0: // which would be an infinity
		payload.SetBit(payload, quietBit-1, 1)
	}
	x.Lo |= payload.Uint64()
	x.Hi |= payload.Rsh(payload, 64).Uint64()
	return x, nil
}

const (
	// maxExponent is beyond the range of every format, in powers of ten and so of two.
	maxExponent = 20_000
	// maxFloatDigits is more digits than any number that lies halfway between two floats has.
	maxFloatDigits = 12_000
)

// floatValue returns a number that rounds, in any format, as a decimal or hexadecimal literal without a sign does.
func floatValue(text string) (*big.Float, error) {
	text, isHexadecimal := strings.CutPrefix(strings.ToLower(text), "0x")
	marker, perDigit := "e", int64(1)
	if isHexadecimal {
		marker, perDigit = "p", 4
	}
	significand, power, hasPower := strings.Cut(text, marker)
	whole, fraction, hasPoint := strings.Cut(significand, ".")
	exponent, err := strconv.ParseInt(power, 10, 48) // which saturates
	if !hasPoint || whole == "" || !isHex(whole+fraction) || (hasPower || isHexadecimal) && errors.Is(err, strconv.ErrSyntax) {
		return nil, errNotFloat
	}
	all := strings.TrimLeft(whole+fraction, "0")
	kept := strings.TrimRight(all, "0")
	if kept == "" {
		return new(big.Float), nil
	}
	if len(kept) > maxFloatDigits {
		kept = kept[:maxFloatDigits] + "1"
	}
	exponent += perDigit * int64(len(all)-len(kept)-len(fraction))
	exponent = min(max(exponent, -maxExponent-perDigit*int64(len(kept))), maxExponent)
	if isHexadecimal {
		n, _ := new(big.Int).SetString(kept, 16)
		v := new(big.Float).SetInt(n)
		return v.SetMantExp(v, int(exponent)), nil
	}
	return scaledByTen(decimal(kept), int(exponent)), nil
}

// scaledByTen returns n * 10^exponent, with an odd last bit far beyond any precision if that is not exact.
func scaledByTen(n *big.Int, exponent int) *big.Float {
	fives := powerOfFive(max(exponent, -exponent))
	if exponent >= 0 {
		n.Mul(n, fives)
	} else {
		extra := fives.BitLen() + 128
		_, rest := n.QuoRem(n.Lsh(n, uint(extra)), fives, new(big.Int))
		n.SetBit(n, 0, n.Bit(0)|uint(rest.Sign()))
		exponent -= extra
	}
	v := new(big.Float).SetInt(n)
	return v.SetMantExp(v, exponent)
}

func powerOfFive(n int) *big.Int { return new(big.Int).Exp(big.NewInt(5), big.NewInt(int64(n)), nil) }

// roundFloat returns the nearest number of type t, which may be neither an infinity nor, unless v is, a zero.
func roundFloat(t *ir.Type, v *big.Float) (*ir.ConstFloat, error) {
	const leastDouble = -1074 // as a power of two
	if precision := v.MantExp(nil) - leastDouble; t == ir.PPCFP128 && precision > 0 {
		v = new(big.Float).SetPrec(uint(min(precision, doubleDoublePrecision))).Set(v)
	}
	x, _ := softfloat.Round(formats[t.Kind()], v, softfloat.NearestEven)
	switch {
	case x.IsInf():
		return nil, errors.New("is too large for " + t.String())
	case x.IsZero() && v.Sign() != 0:
		return nil, errors.New("is too small for " + t.String())
	case t == ir.PPCFP128:
		if rest, _ := softfloat.Round(x.Format, new(big.Float).Sub(v, x.Big()), softfloat.NearestEven); !rest.IsZero() {
			x.Hi = rest.Lo
		}
	}
	return ir.NewFloatBits(t, x.Hi, x.Lo), nil
}
