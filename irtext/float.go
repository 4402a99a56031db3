package irtext

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// Up to LLVM 22, IR writes half, bfloat and float either in their own bits or as the double of the same value.
// The conversions here work on bits, because a conversion by the host may quiet a NaN.

const (
	doubleFraction = 52
	doubleBias     = 1023
)

// narrowFormat is the width of the two fields of a format that is narrower than double.
type narrowFormat struct{ exponent, fraction int }

var narrowFormats = map[*ir.Type]narrowFormat{ir.Half: {5, 10}, ir.BFloat: {8, 7}, ir.Float: {8, 23}}

// widen returns the double that equals x.
func (f narrowFormat) widen(x uint64) uint64 {
	sign := x >> (f.exponent + f.fraction) << 63
	fraction := x & (1<<f.fraction - 1) << (doubleFraction - f.fraction)
	exponent := int(x >> f.fraction & (1<<f.exponent - 1))
	bias := 1<<(f.exponent-1) - 1
	switch {
	case exponent == 1<<f.exponent-1:
		exponent = doubleBias + 1 + bias
	case exponent == 0 && fraction == 0:
		return sign
	case exponent == 0:
		shift := doubleFraction + 1 - bits.Len64(fraction)
		exponent, fraction = 1-shift, fraction<<shift&(1<<doubleFraction-1)
	}
	return sign | uint64(exponent-bias+doubleBias)<<doubleFraction | fraction
}

// narrow returns the value that equals a double, if there is one.
func (f narrowFormat) narrow(double uint64) (x uint64, exact bool) {
	fraction := double & (1<<doubleFraction - 1)
	exponent := int(double>>doubleFraction&0x7FF) - doubleBias + 1<<(f.exponent-1) - 1
	if exponent <= 0 {
		exponent, fraction = 0, (fraction|1<<doubleFraction)>>(1-exponent)
	}
	exponent = min(exponent, 1<<f.exponent-1)
	x = double>>63<<(f.exponent+f.fraction) | uint64(exponent)<<f.fraction | fraction>>(doubleFraction-f.fraction)
	return x, f.widen(x) == double
}

// float reads a literal as LLVM 22 does if that can, so that only what needs LLVM 23 dates a module.
func (p *parser) float(t *ir.Type) ir.Constant {
	p.require(t.IsFloat(), t)
	written, hi, lo, ok := floatLiteral(p.text)
	if format, isNarrow := narrowFormats[t]; ok && isNarrow && written == ir.Double {
		written = t
		if lo, ok = format.narrow(lo); !ok && strings.HasPrefix(p.text, "0x") {
			p.fail(p.text + " is not exactly a " + t.String() + "; write the nearest one in hexadecimal")
		}
	}
	c := ir.NewFloatBits(written, hi, lo)
	if !ok || written != t && !strings.HasPrefix(p.text, "0x") {
		var err error
		if c, err = typedFloat(t, p.text); err != nil {
			p.fail("'" + p.text + "' " + err.Error())
		}
		p.uses(feature.TypedFloatLiterals)
	}
	p.next()
	return c
}

// floatLiteral returns the type that a literal is written in, and its bits.
func floatLiteral(text string) (t *ir.Type, hi, lo uint64, ok bool) {
	hex, isBits := strings.CutPrefix(text, "0x")
	if !isBits {
		if strings.ContainsAny(text, "xn") { // -0x1.8p3, f0x3C00, +inf, -qnan
			return nil, 0, 0, false
		}
		v, _ := strconv.ParseFloat(text, 64) // too large a number is an infinity, as in LLVM
		return ir.Double, 0, math.Float64bits(v), true
	}
	letter, rest := "", hex
	if strings.IndexAny(hex, "HRKLM") == 0 {
		letter, rest = hex[:1], hex[1:]
	}
	if !isHex(rest) {
		return nil, 0, 0, false
	}
	// LLVM ignores the digits that the wide formats have no room for.
	take := func(count int) uint64 {
		taken := rest[:min(count, len(rest))]
		rest = rest[len(taken):]
		return hexWord(taken)
	}
	switch letter {
	case "H":
		t, lo = ir.Half, hexWord(rest)
	case "R":
		t, lo = ir.BFloat, hexWord(rest)
	case "K":
		t, hi, lo = ir.X86FP80, take(4), take(16)
	case "L", "M":
		if len(rest) >= 16 { // the low word comes first, and only if it is whole
			lo = take(16)
		}
		if t, hi = ir.FP128, take(16); letter == "M" {
			t = ir.PPCFP128
		}
	default:
		t, lo = ir.Double, hexWord(rest)
	}
	return t, hi, lo, t.Bits() > 16 || lo <= math.MaxUint16
}

var isHexDigit = byteSet(digits + "abcdefABCDEF")

// hexWord gives too long a number the value that it has in LLVM: it wraps, and is zero if that ever makes it smaller.
func hexWord(text string) (word uint64) {
	for i := range len(text) {
		longer := word<<4 | uint64(strings.IndexByte(digits+"abcdef", text[i]|0x20))
		if longer < word {
			return 0
		}
		word = longer
	}
	return word
}

// appendOldFloat spells a number as LLVM 22 and before do.
func appendOldFloat(out []byte, c *ir.ConstFloat) []byte {
	hi, lo := c.Bits()
	switch c.Type() {
	case ir.Half:
		return fmt.Appendf(out, "0xH%04X", lo)
	case ir.BFloat:
		return fmt.Appendf(out, "0xR%04X", lo)
	case ir.X86FP80:
		return fmt.Appendf(out, "0xK%04X%016X", hi, lo)
	case ir.FP128:
		return fmt.Appendf(out, "0xL%016X%016X", lo, hi)
	case ir.PPCFP128:
		return fmt.Appendf(out, "0xM%016X%016X", lo, hi)
	case ir.Float:
		lo = narrowFormats[ir.Float].widen(lo)
	}
	if text, ok := shortDecimal(math.Float64frombits(lo)); ok {
		return append(out, text...)
	}
	return fmt.Appendf(out, "0x%X", lo)
}
