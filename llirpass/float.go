package llirpass

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/mewmew/float/binary128"
	"github.com/mewmew/float/binary16"
	"github.com/mewmew/float/float128ppc"
	"github.com/mewmew/float/float80x86"
)

// The precisions of a big.Float that holds a double, and of an fp128 from llir's parser.
const (
	doublePrecision  = 53
	swappedPrecision = 113
)

// exactFloat is a constant that is printed without llir's help.
type exactFloat struct{ *constant.Float }

func (c exactFloat) String() string { return c.Typ.String() + " " + c.Ident() }

// Ident returns the constant's bits in hexadecimal.
func (c exactFloat) Ident() string {
	switch c.Typ.Kind {
	case types.FloatKindHalf:
		_, bits := c.encode(5, 10)
		return fmt.Sprintf("0xH%04X", bits)
	case types.FloatKindX86_FP80:
		hi, lo := c.encode(15, 63)
		signAndExponent, fraction := hi<<1|lo>>63, lo&^(1<<63)
		if signAndExponent&0x7FFF != 0 {
			fraction |= 1 << 63 // this format stores its leading bit
		}
		return fmt.Sprintf("0xK%04X%016X", signAndExponent, fraction)
	case types.FloatKindFP128:
		hi, lo := c.encode(15, 112)
		if c.isSwapped() {
			hi, lo = lo, hi
		}
		return fmt.Sprintf("0xL%016X%016X", lo, hi)
	case types.FloatKindPPC_FP128:
		leading, rest := c.double(), 0.0
		if !c.NaN && !math.IsInf(leading, 0) && leading != 0 {
			rest, _ = new(big.Float).Sub(c.X, big.NewFloat(leading)).Float64()
		}
		return fmt.Sprintf("0xM%016X%016X", math.Float64bits(leading), math.Float64bits(rest))
	case types.FloatKindFloat:
		return fmt.Sprintf("0x%X", math.Float64bits(c.single()))
	}
	return fmt.Sprintf("0x%X", math.Float64bits(c.double()))
}

func (c exactFloat) isSwapped() bool {
	return c.Typ.Kind == types.FloatKindFP128 && c.X != nil && c.X.Prec() == swappedPrecision
}

func (c exactFloat) double() float64 {
	_, bits := c.encode(11, 52)
	return math.Float64frombits(bits)
}

// single cuts a normal number toward zero as llir does, so that a program computes the same with and without gopt.
func (c exactFloat) single() float64 {
	const smallestNormal, spareBits = 0x1p-126, 1<<29 - 1
	x := c.double()
	if size := math.Abs(x); c.NaN || size >= smallestNormal && size < 0x1p128 {
		return math.Float64frombits(math.Float64bits(x) &^ spareBits)
	}
	rounded, _ := c.X.Float32()
	return float64(rounded)
}

// encode returns the nearest number in the IEEE 754 format with fields of these widths. A NaN is the default one.
func (c exactFloat) encode(exponentBits, fractionBits int) (hi, lo uint64) {
	infinity := new(big.Int).Lsh(big.NewInt(1<<exponentBits-1), uint(fractionBits))
	bits := new(big.Int)
	switch {
	case c.NaN:
		bits.SetBit(infinity, fractionBits-1, 1)
	case c.X.IsInf():
		bits = infinity
	case c.X.Sign() != 0:
		least := 2 - 1<<(exponentBits-1)
		exponent := max(c.X.MantExp(nil)-1, least)
		scaled := new(big.Float).SetMantExp(c.X, fractionBits-exponent)
		scaled.Abs(scaled).Int(bits)
		toHalf := scaled.Sub(scaled, new(big.Float).SetInt(bits)).Cmp(big.NewFloat(0.5))
		if toHalf > 0 || toHalf == 0 && bits.Bit(0) == 1 {
			bits.Add(bits, big.NewInt(1))
		}
		// The leading bit of a normal number carries into the exponent.
		bits.Add(bits, new(big.Int).Lsh(big.NewInt(int64(exponent-least)), uint(fractionBits)))
		if bits.Cmp(infinity) > 0 {
			bits = infinity
		}
	}
	if c.X != nil && c.X.Signbit() {
		bits.SetBit(bits, exponentBits+fractionBits, 1)
	}
	low := new(big.Int).And(bits, new(big.Int).SetUint64(math.MaxUint64))
	return bits.Rsh(bits, 64).Uint64(), low.Uint64()
}

// incomingFloat returns what stands for a constant of the caller's in the text that gopt reads.
func incomingFloat(c *constant.Float) (constant.Constant, error) {
	exact := exactFloat{c}
	switch {
	case c.Typ == nil || c.X == nil && !c.NaN:
		return nil, errors.New("a floating-point constant has no type or no value")
	case c.NaN && exact.isSwapped():
		return nil, errors.New("llir's parser took an fp128 constant for a NaN, and lost its value")
	}
	return exact, nil
}

// outgoingFloat returns a constant from llir's parser in a form that prints as its value.
func outgoingFloat(c *constant.Float) (constant.Constant, error) {
	if c.X.Prec() < doublePrecision {
		c.X.SetPrec(doublePrecision) // llir prints just enough digits for the precision, and LLVM reads a double
	}
	if printsRightly(c) {
		return c, nil
	}
	return exactFloat{c}, nil
}

// printsRightly reports whether llir prints c's value, with no warning and no panic.
func printsRightly(c *constant.Float) (right bool) {
	_ = attempt(func() { // a panic leaves right false
		text, exact := c.Ident(), exactFloat{c}
		if strings.HasPrefix(text, "0x") {
			right = text == exact.Ident() && (c.NaN || llirAccuracy(c) == big.Exact)
			return
		}
		x, err := strconv.ParseFloat(text, 64)
		right = err == nil && big.NewFloat(x).Cmp(c.X) == 0
	})
	return right
}

// llirAccuracy returns what llir's printer looks at to decide on a warning.
func llirAccuracy(c *constant.Float) (accuracy big.Accuracy) {
	switch c.Typ.Kind {
	case types.FloatKindHalf:
		_, accuracy = binary16.NewFromBig(c.X)
	case types.FloatKindX86_FP80:
		_, accuracy = float80x86.NewFromBig(c.X)
	case types.FloatKindFP128:
		_, accuracy = binary128.NewFromBig(c.X)
	case types.FloatKindPPC_FP128:
		_, accuracy = float128ppc.NewFromBig(c.X)
	}
	return accuracy
}
