package intfact

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/gopt/gopt/internal/num/apint"
)

const smallWidth = 4

// set has bit v set for each of its values v, which have at most smallWidth bits.
type set uint16

func (s set) values(yield func(int) bool) {
	for ; s != 0 && yield(bits.TrailingZeros16(uint16(s))); s &= s - 1 {
	}
}

func (s set) list() []int { return slices.Collect(s.values) }

func setOf(width int, has func(v int) bool) (s set) {
	for v := range 1 << width {
		if has(v) {
			s |= 1 << v
		}
	}
	return s
}

func signedValue(v, width int) int { return v - v>>(width-1)<<width }

// domain lists the sets that a Fact of one small width can stand for. It finds them without the package's help.
type domain struct {
	basic []set // every pattern of known bits, every unsigned and every signed range, and the empty set
	all   []set // their intersections
	least []set // for any set, the least of all that includes it
	facts []Fact
	sets  map[Fact]set
}

var domains = sync.OnceValue(func() (byWidth [smallWidth + 1]*domain) {
	for width := 1; width <= smallWidth; width++ {
		byWidth[width] = newDomain(width)
	}
	return byWidth
})

func basicSets(width int) []set {
	basic := []set{0}
	for x := range 1 << width {
		for y := range 1 << width {
			lo, hi := signedValue(x, width), signedValue(y, width)
			basic = append(basic,
				setOf(width, func(v int) bool { return v&x == y }),
				setOf(width, func(v int) bool { return x <= v && v <= y }),
				setOf(width, func(v int) bool { return lo <= signedValue(v, width) && signedValue(v, width) <= hi }))
		}
	}
	slices.Sort(basic)
	return slices.Compact(basic)
}

func newDomain(width int) *domain {
	count := 1 << (1 << width)
	d := &domain{basic: basicSets(width), least: make([]set, count), facts: make([]Fact, count), sets: map[Fact]set{}}
	for i := range count {
		s, least := set(i), ^set(0)
		for _, basic := range d.basic {
			if s&^basic == 0 {
				least &= basic
			}
		}
		if d.least[s] = least; least == s {
			d.all, d.facts[s] = append(d.all, s), joinOf(width, s)
			d.sets[d.facts[s]] = s
		}
	}
	return d
}

func joinOf(width int, s set) Fact {
	f := Empty(width)
	for v := range s.values {
		f = Join(f, constant(width, wordOf(apint.New(width, uint64(v)))))
	}
	return f
}

// sample favours the basic sets, which are few among all but the most common in programs.
func (d *domain) sample(random *rand.Rand) set {
	if random.IntN(2) == 0 {
		return d.basic[random.IntN(len(d.basic))]
	}
	return d.all[random.IntN(len(d.all))]
}
