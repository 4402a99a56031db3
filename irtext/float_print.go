package irtext

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// appendFloat spells a number as LLVM 23 does.
func appendFloat(out []byte, c *ir.ConstFloat) []byte {
	t := c.Type()
	hi, lo := c.Bits()
	x, rest := softfloat.Float{Format: formats[t.Kind()], Hi: hi, Lo: lo}, softfloat.Zero(softfloat.Double, false)
	if t == ir.PPCFP128 {
		x.Hi, rest.Lo = 0, hi
	}
	switch {
	case !x.IsCanonical() || !rest.IsFinite():
	case !x.IsFinite():
		if rest.Lo == 0 {
			return appendSpecial(out, x)
		}
	case t == ir.Double:
		if text, ok := shortDecimal(math.Float64frombits(lo)); ok {
			return append(out, text...)
		}
	default:
		v := x.Big()
		if !rest.IsZero() {
			v.SetPrec(doubleDoublePrecision).Add(v, rest.Big())
		}
		text := sixDigits(v)
		if back, err := typedFloat(t, text); err == nil && ir.Identical(back, c) {
			return append(out, text...)
		}
	}
	if t.Bits() > 64 {
		return fmt.Appendf(out, "f0x%0*X%016X", t.Bits()/4-16, hi, lo)
	}
	return fmt.Appendf(out, "f0x%0*X", t.Bits()/4, lo)
}

// appendSpecial spells an infinity or a NaN.
func appendSpecial(out []byte, x softfloat.Float) []byte {
	sign := "+"
	if x.Signbit() {
		sign = "-"
	}
	kind, nan := "nan", softfloat.NaN(x.Format)
	switch x = x.Abs(); {
	case x.IsInf():
		return append(out, sign+"inf"...)
	case x == nan:
		return append(out, sign+"qnan"...)
	case x.IsSignaling():
		kind = "snan"
	}
	hi, lo := x.Hi&^nan.Hi, x.Lo&^nan.Lo
	if hi != 0 {
		return fmt.Appendf(out, "%s%s(0x%X%016X)", sign, kind, hi, lo)
	}
	return fmt.Appendf(out, "%s%s(0x%X)", sign, kind, lo)
}

// shortDecimal spells v with six significant digits, where LLVM would: if they read back as v.
func shortDecimal(v float64) (string, bool) {
	readsBack := func(text string) bool {
		back, _ := strconv.ParseFloat(text, 64)
		return back == v
	}
	if math.IsNaN(v) || math.IsInf(v, 0) || !readsBack(strconv.FormatFloat(v, 'e', 5, 64)) {
		return "", false
	}
	text := sixDigits(big.NewFloat(v))
	return text, readsBack(text)
}

// sixDigits returns the decimal that LLVM finds for v. It cuts the exact expansion to about twenty bits before
// it rounds, and so misses some short forms: the double 1e-06 becomes 9.99999e-07, and is then written in hexadecimal.
func sixDigits(v *big.Float) string {
	sign := ""
	if v.Signbit() {
		sign = "-"
	}
	if v.Sign() == 0 {
		return sign + "0.000000e+00"
	}
	tens := min(v.MantExp(nil)-int(v.MinPrec()), 0)
	exact, _ := new(big.Float).SetMantExp(v, -tens).Int(nil)
	exact.Abs(exact).Mul(exact, powerOfFive(-tens))
	kept := exact.String()
	exponent := tens + len(kept) - 1
	if kept = kept[:len(kept)-max(exact.BitLen()-20, 0)*59/196]; len(kept) > 6 {
		leading, _ := strconv.Atoi(kept[:7])
		kept = strconv.Itoa((leading + 5) / 10)
		exponent += len(kept) - 6
	}
	kept += "000000"
	return fmt.Sprintf("%s%s.%se%+03d", sign, kept[:1], kept[1:7], exponent)
}
