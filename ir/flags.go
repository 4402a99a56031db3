package ir

import (
	"math/bits"
	"strings"
)

// Flags is the set of keywords that modify an instruction.
type Flags uint32

// The flags, in the order in which IR writes them.
const (
	InBounds Flags = 1 << iota // implies NUSW, which need not be set beside it
	NUSW
	NUW
	NSW
	Exact
	Disjoint
	SameSign
	Reassoc
	NNaN
	NInf
	NSZ
	ARcp
	Contract
	AFn
	NNeg
	Weak
	Volatile
	Elementwise // of atomicrmw
	InAlloca
	SwiftError
	Tail
	MustTail
	NoTail
	Cleanup        // of landingpad
	HasUnwindBlock // of catchswitch

	// FastMath is all the fast-math flags, written fast.
	FastMath = Reassoc | NNaN | NInf | NSZ | ARcp | Contract | AFn
	// ValueFlags is all the flags that promise or permit something about an operation's values.
	ValueFlags = InBounds | NUSW | NUW | NSW | Exact | Disjoint | NNeg | SameSign | FastMath
)

var flagNames = [...]string{
	"inbounds", "nusw", "nuw", "nsw", "exact", "disjoint", "samesign",
	"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "nneg",
	"weak", "volatile", "elementwise", "inalloca", "swifterror", "tail", "musttail", "notail", "cleanup", "unwind",
}

// Has reports whether every flag of want is set.
func (f Flags) Has(want Flags) bool { return f&want == want }

// Append appends the keywords, each after a space.
func (f Flags) Append(out []byte) []byte {
	if f.Has(InBounds) {
		f &^= NUSW
	}
	if f.Has(FastMath) {
		out = append(out, " fast"...)
		f &^= FastMath
	}
	for ; f != 0; f &= f - 1 {
		out = append(append(out, ' '), flagNames[bits.TrailingZeros32(uint32(f))]...)
	}
	return out
}

// String returns the keywords.
func (f Flags) String() string { return strings.TrimPrefix(string(f.Append(nil)), " ") }
