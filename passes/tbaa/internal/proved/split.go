package proved

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/internal/analysis/pointsto"
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// maxRounds bounds how often one access is looked at, and so the depth of the tree.
const maxRounds = 24

// classify puts accesses into a class, or into classes below it.
func classify(accesses []*access, class *tree.Type, round int) {
	for _, a := range accesses {
		a.class = class
	}
	for ; len(accesses) > 1 && round < maxRounds; round++ {
		for _, split := range [...]func([]*access) [][]*access{byObjects, byBytes, byPhase} {
			if parts := split(accesses); len(parts) > 1 {
				for _, part := range parts {
					classify(part, class.Child(nameOf(part)), round+1)
				}
				return
			}
		}
		accesses = withoutWidest(accesses)
	}
}

// byObjects returns the smallest groups of accesses that share no object.
func byObjects(accesses []*access) (parts [][]*access) {
	leaders := map[*pointsto.Object]*pointsto.Object{}
	leaderOf := func(o *pointsto.Object) *pointsto.Object {
		leader := o
		for leaders[leader] != nil {
			leader = leaders[leader]
		}
		for o != leader {
			o, leaders[o] = leaders[o], leader
		}
		return leader
	}
	for _, a := range accesses {
		for _, o := range a.Objects[1:] {
			if first, other := leaderOf(a.Objects[0]), leaderOf(o); first != other {
				leaders[other] = first
			}
		}
	}
	partOf := map[*pointsto.Object]int{}
	for _, a := range accesses {
		leader := leaderOf(a.Objects[0])
		if partOf[leader] == 0 {
			parts = append(parts, nil)
			partOf[leader] = len(parts)
		}
		parts[partOf[leader]-1] = append(parts[partOf[leader]-1], a)
	}
	return parts
}

// byBytes tells the fields of a struct apart.
func byBytes(accesses []*access) [][]*access {
	return byIntervals(accesses, func(s pointsto.Span) (start, end int64) { return s.Lo, s.End() })
}

// byPhase tells the fields of the structs in an array apart.
func byPhase(accesses []*access) [][]*access {
	var period int64
	for _, a := range accesses {
		period = apint.GCD(period, a.Span.Stride)
	}
	if period == 0 {
		return nil
	}
	return byIntervals(accesses, func(s pointsto.Span) (start, end int64) {
		if start = s.Phase % period; start+s.Size > period {
			return 0, period
		}
		return start, start + s.Size
	})
}

func byIntervals(accesses []*access, interval func(pointsto.Span) (start, end int64)) (parts [][]*access) {
	sorted := slices.Clone(accesses)
	slices.SortFunc(sorted, func(a, b *access) int {
		aStart, aEnd := interval(a.Span)
		bStart, bEnd := interval(b.Span)
		return cmp.Or(cmp.Compare(aStart, bStart), cmp.Compare(bEnd, aEnd))
	})
	first, reach := 0, int64(0)
	for i, a := range sorted {
		start, end := interval(a.Span)
		if i > 0 && start >= reach {
			parts, first = append(parts, sorted[first:i:i]), i
		}
		reach = max(reach, end, start+1)
	}
	return append(parts, sorted[first:])
}

// withoutWidest drops the accesses that cover more than half as much as the widest, which most likely block a split.
func withoutWidest(accesses []*access) []*access {
	widest := slices.MaxFunc(accesses, func(a, b *access) int { return cmp.Compare(a.width(), b.width()) }).width()
	return slices.DeleteFunc(slices.Clone(accesses), func(a *access) bool { return a.width() > widest/2 })
}

// width estimates how many bytes an access may touch, in all its objects.
func (a *access) width() int64 {
	const most = 1 << 40
	s := a.Span
	bytes := min(s.End()-s.Lo, most)
	if s.Stride > s.Size {
		bytes = (bytes/s.Stride + 1) * s.Size
	}
	return max(min(bytes, most), 1) * int64(len(a.Objects))
}
