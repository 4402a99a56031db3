package irtest

import (
	"fmt"
	"iter"
	"math/bits"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
)

const (
	maxWidth = 6 // so that a set of numbers fits one word
	maxLanes = 4
)

// lane is the set of numbers that an integer may show, a bit for each. Every use picks anew, which is how undef and
// what is computed from it behave. What may be poison counts as poison, since poison allows every outcome.
type lane uint64

const poison lane = 0

func only(n int) lane { return 1 << n }

func undef(width int) lane { return 1<<(1<<width) - 1 }

func (l lane) has(n int) bool { return l&only(n) != 0 }

// isDefined reports whether l is neither poison nor in any part undef.
func (l lane) isDefined() bool { return bits.OnesCount64(uint64(l)) == 1 }

func (l lane) least() int { return bits.TrailingZeros64(uint64(l)) }

func (l lane) numbers() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := l; rest != 0 && yield(rest.least()); {
			rest &= rest - 1
		}
	}
}

// flatMap returns all that f may give for a number of l.
func (l lane) flatMap(f func(int) lane) (all lane) {
	for n := range l.numbers() {
		result := f(n)
		if result == poison {
			return poison
		}
		all |= result
	}
	return all
}

func (l lane) allows(other lane) bool { return l == poison || other != poison && other&^l == 0 }

func (l lane) String() string {
	if l == poison {
		return "poison"
	}
	var words []string
	for n := range l.numbers() {
		words = append(words, strconv.Itoa(n))
	}
	return strings.Join(words, "|")
}

// value holds the integers in a scalar, vector or aggregate, in order. It forgets how undef lanes are correlated.
type value struct {
	count int
	lanes [maxLanes]lane
}

func scalar(l lane) value { return value{count: 1, lanes: [maxLanes]lane{l}} }

func (v *value) push(lanes ...lane) { v.count += copy(v.lanes[v.count:], lanes) }

func (v *value) all() []lane { return v.lanes[:v.count] }

func (v value) allows(other value) bool {
	for i, l := range v.all() {
		if !l.allows(other.lanes[i]) {
			return false
		}
	}
	return v.count == other.count
}

func (v value) String() string {
	if v.count == 1 {
		return v.lanes[0].String()
	}
	return fmt.Sprint(v.all())
}

// laneWidths returns the width of each integer in t, and 0 for anything else that t holds.
func laneWidths(t *ir.Type) (widths []int) {
	switch {
	case t.IsInt():
		return []int{t.Bits()}
	case t == ir.Void:
		return nil
	case !t.IsAggregate() && !t.IsVector() || t.IsScalable():
		return []int{0}
	}
	for i := uint64(0); t.Member(i) != nil && len(widths) <= maxLanes; i++ {
		widths = append(widths, laneWidths(t.Member(i))...)
	}
	return widths
}

// constantValue reports false for a constant expression or an address.
func constantValue(c ir.Constant) (v value, ok bool) {
	switch c := c.(type) {
	case *ir.ConstInt:
		n, _ := c.Uint64()
		return scalar(only(int(n))), true
	case *ir.ConstUndef:
		if c.Type().IsInt() {
			return scalar(undef(c.Type().Bits())), true
		}
	case *ir.ConstPoison:
		return value{count: len(laneWidths(c.Type()))}, true
	}
	for i := uint64(0); c.Type().Member(i) != nil; i++ {
		member := ir.Member(c, i)
		if member == nil {
			return v, false
		}
		part, ok := constantValue(member)
		if !ok {
			return v, false
		}
		v.push(part.all()...)
	}
	return v, v.count > 0
}
