// Package softfloat provides IEEE 754 binary arithmetic whose results never depend on the host.
//
// Each operation works out its exact result with math/big (or enough of it, with a sticky bit) and rounds
// that once. All operands must have the same format. A NaN operand gives the first such operand, quieted,
// and an invalid operation gives the positive preferred NaN, as in LLVM.
package softfloat

// Format is a binary floating-point format.
type Format uint8

// The formats of LLVM's half, bfloat, float, double, x86_fp80 and fp128.
const (
	Half Format = iota
	BFloat
	Single
	Double
	X87
	Quad
)

var layouts = [...]struct {
	name                           string
	width, precision, exponentBits int
}{
	Half:   {"half", 16, 11, 5},
	BFloat: {"bfloat", 16, 8, 8},
	Single: {"float", 32, 24, 8},
	Double: {"double", 64, 53, 11},
	X87:    {"x86_fp80", 80, 64, 15},
	Quad:   {"fp128", 128, 113, 15},
}

// String returns LLVM's name for the format.
func (f Format) String() string { return layouts[f].name }

// Width returns the number of bits in an encoding.
func (f Format) Width() int { return layouts[f].width }

// Precision returns the number of bits in the significand, its leading bit included.
func (f Format) Precision() int { return layouts[f].precision }

// MaxExp returns the e for which 2^e is the largest finite power of two. It is also the exponent bias.
func (f Format) MaxExp() int { return 1<<(layouts[f].exponentBits-1) - 1 }

// MinExp returns the e for which 2^e is the smallest normal number.
func (f Format) MinExp() int { return 1 - f.MaxExp() }

// fractionBits returns the number of significand bits after the point.
func (f Format) fractionBits() int { return f.Precision() - 1 }

// exponentShift returns the position of the lowest exponent bit.
func (f Format) exponentShift() int { return f.Width() - 1 - layouts[f].exponentBits }

// specialExponent returns the exponent field of infinities and NaNs, which has every bit set.
func (f Format) specialExponent() uint64 { return mask(layouts[f].exponentBits) }

// mask returns a word whose low n bits are set. n may be below 0 or above 64.
func mask(n int) uint64 { return 1<<max(n, 0) - 1 }

// Rounding is a rounding direction.
type Rounding uint8

// The rounding directions of IEEE 754.
const (
	NearestEven Rounding = iota
	NearestAway
	TowardZero
	Upward
	Downward
)

// Status is the set of exceptions that an operation raises.
type Status uint8

// The exceptions of IEEE 754.
const (
	Invalid Status = 1 << iota
	DivByZero
	Overflow
	// Underflow means tiny and inexact. Tininess is detected before rounding, which covers every case
	// that a target detecting it after rounding reports.
	Underflow
	Inexact
)
