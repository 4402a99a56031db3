package induction

import (
	"math/bits"
	"slices"

	"github.com/gopt/gopt/ir"
)

const maxTerms = 4

// Sum is a value that doesn't change in the loop: a constant plus multiples of other such values, modulo 2^Bits.
// If it is a pointer, they are an offset from Base, whose provenance it has.
type Sum struct {
	Base  ir.Value
	Bits  int
	Const int64 // sign-extended, as all numbers here are
	size  int
	terms [maxTerms]term
}

// term is a multiple of an integer, or of a pointer's address. One of another width is truncated or extended first.
type term struct {
	leaf
	factor int64
}

type leaf struct {
	value    ir.Value
	isSigned bool // it is narrower than the sum, and sign-extended
}

func wrap(v int64, width int) int64 { return v << (64 - width) >> (64 - width) }

func unsigned(v int64, width int) uint64 { return uint64(v) << (64 - width) >> (64 - width) }

func magnitude(v int64) uint64 { return uint64(max(v, -v)) }

func constant(v int64, width int) Sum { return Sum{Bits: width, Const: wrap(v, width)} }

func sumOf(x leaf, width int) Sum {
	return Sum{Bits: width, size: 1, terms: [maxTerms]term{{x, wrap(1, width)}}}
}

// IsConst reports whether the sum is only its Const.
func (s Sum) IsConst() bool { return s.size == 0 && s.Base == nil }

// IsFree reports whether the sum is a constant or an existing value, so that it takes no instruction to compute.
func (s Sum) IsFree() bool {
	if s.size == 1 && s.Base == nil {
		t := s.terms[0].value.Type()
		return s.Const == 0 && s.terms[0].factor == 1 && t.IsInt() && t.Bits() == s.Bits
	}
	return s.size == 0 && (s.Base == nil || s.Const == 0)
}

// Plus returns s + k.
func (s Sum) Plus(k int64) Sum {
	s.Const = wrap(s.Const+k, s.Bits)
	return s
}

// Times returns k * s, for an integer.
func (s Sum) Times(k int64) Sum {
	product, _ := constant(0, s.Bits).plusTimes(s, k)
	return product
}

// plusTimes returns s + k*other, in the width of s. It fails if that has too many terms.
func (s Sum) plusTimes(other Sum, k int64) (Sum, bool) {
	s = s.Plus(k * other.Const)
	if other.Base != nil && !s.addTerm(leaf{value: other.Base}, k) {
		return s, false
	}
	for _, t := range other.terms[:other.size] {
		if !s.addTerm(t.leaf, k*t.factor) {
			return s, false
		}
	}
	return s, true
}

func (s *Sum) addTerm(x leaf, factor int64) bool {
	at := 0
	for at < s.size && s.terms[at].leaf != x {
		at++
	}
	if at == maxTerms {
		return false
	}
	if at == s.size {
		s.terms[at] = term{leaf: x}
		s.size++
	}
	if s.terms[at].factor = wrap(s.terms[at].factor+factor, s.Bits); s.terms[at].factor == 0 {
		copy(s.terms[at:], s.terms[at+1:s.size])
		s.size--
	}
	return true
}

// minus returns s - other as an integer.
func (s Sum) minus(other Sum) (Sum, bool) {
	difference, ok := constant(0, s.Bits).plusTimes(s, 1)
	if !ok {
		return s, false
	}
	return difference.plusTimes(other, -1)
}

// OffsetFrom returns s - other, if that is a constant and they have the same base.
func (s *Sum) OffsetFrom(other *Sum) (int64, bool) {
	if s.Bits != other.Bits || s.size != other.size || s.Base != other.Base {
		return 0, false
	}
	for _, t := range other.terms[:other.size] {
		if !slices.Contains(s.terms[:s.size], t) {
			return 0, false
		}
	}
	return wrap(s.Const-other.Const, s.Bits), true
}

// trailingZeros returns how many low bits are 0 whatever the terms are.
func (s Sum) trailingZeros() int {
	all := s.Const
	for _, t := range s.terms[:s.size] {
		all |= t.factor
	}
	return bits.TrailingZeros64(uint64(all))
}
