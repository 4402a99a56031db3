package irdiff

import (
	"slices"
)

// alignment says which items of two units stand side by side, and which values and blocks are the same.
type alignment struct {
	a, b  *unit
	pairs []pair
	// toB and toA match locals one to one, with -1 for none. Beyond pairs, they match what has moved or changed.
	toB, toA []int32
	cost     int // the number of lines that differ, leaving references to other units aside
}

// maxRepairs bounds the rounds in which an alignment learns from its own operands.
const maxRepairs = 3

// align tries several ways, since each has inputs that mislead it, and keeps the one with the shortest diff.
func align(a, b *unit) *alignment {
	if slices.EqualFunc(a.items, b.items, func(x, y item) bool { return x.shape == y.shape && slices.Equal(x.locals, y.locals) }) {
		pairs := make([]pair, len(a.items))
		for i := range int32(len(pairs)) {
			pairs[i] = pair{i, i}
		}
		return newAlignment(a, b, pairs, nil)
	}
	x, y := fingerprint(a), fingerprint(b)
	shapes, topics := keys{a: x.shapes, b: y.shapes}, keys{a: x.topics, b: y.topics}
	sources, users := keys{x.sources, y.sources, true}, keys{x.users, y.users, true}
	moved := uniquePairs(x.sources, y.sources)
	var best *alignment
	try := func(tiers ...keys) (isBetter bool) {
		if best != nil && best.cost == max(len(a.items)-len(b.items), len(b.items)-len(a.items)) {
			return false
		}
		next := newAlignment(a, b, alignBy(tiers...), moved)
		if isBetter = best == nil || next.cost < best.cost; isBetter {
			best = next
		}
		return isBetter
	}
	for _, first := range [][]keys{
		{{x.names, y.names, true}, sources, users},
		{{x.both, y.both, true}, users, sources},
		{},
	} {
		try(append(first, shapes, topics)...)
	}
	for range maxRepairs {
		if !try(best.votes(), best.operands(x.shapes, y.shapes), shapes, topics) {
			break
		}
	}
	return best
}

func newAlignment(a, b *unit, pairs, moved []pair) *alignment {
	unmatched := func(u *unit) []int32 { return slices.Repeat([]int32{-1}, len(u.items)+len(u.params)) }
	al := &alignment{a: a, b: b, pairs: pairs, toB: unmatched(a), toA: unmatched(b)}
	for _, p := range pairs {
		al.match(p.a, p.b)
	}
	if len(a.params) == len(b.params) {
		for i := range a.params {
			al.match(int32(len(a.items)+i), int32(len(b.items)+i))
		}
	}
	for _, p := range moved {
		al.match(p.a, p.b)
	}
	// A value whose definition shows as changed is matched by its first use, so that its users don't show too.
	al.eachOperand(al.match)
	al.cost = len(a.items) + len(b.items)
	for _, p := range pairs {
		if al.agrees(p) {
			al.cost -= 2
		}
	}
	return al
}

func (al *alignment) match(a, b int32) {
	isParam, isOtherParam := int(a) >= len(al.a.items), int(b) >= len(al.b.items)
	if al.toB[a] < 0 && al.toA[b] < 0 && isParam == isOtherParam {
		al.toB[a], al.toA[b] = b, a
	}
}

// eachOperand visits the locals that aligned items of one shape use in the same place.
func (al *alignment) eachOperand(visit func(a, b int32)) {
	for _, p := range al.pairs {
		if x, y := &al.a.items[p.a], &al.b.items[p.b]; x.shape == y.shape {
			for i, local := range x.locals {
				visit(local, y.locals[i])
			}
		}
	}
}

// agrees reports whether two items have one shape and use the same locals.
func (al *alignment) agrees(p pair) bool {
	x, y := &al.a.items[p.a], &al.b.items[p.b]
	return x.shape == y.shape && slices.EqualFunc(x.locals, y.locals, func(a, b int32) bool { return al.toB[a] == b })
}

// votes pairs each definition with the one that most of its uses point to. That tells apart lines that look alike,
// such as a run of allocas.
func (al *alignment) votes() keys {
	k := keys{make([]uint64, len(al.a.items)), make([]uint64, len(al.b.items)), true}
	for j := range k.b {
		k.b[j] = uint64(j + 1)
	}
	lead := make([]int32, len(k.a))
	al.eachOperand(func(a, b int32) { // Boyer and Moore's majority vote
		switch {
		case int(a) >= len(k.a) || int(b) >= len(k.b) || al.a.items[a].topic != al.b.items[b].topic:
		case lead[a] == 0 || k.a[a] == k.b[b]:
			k.a[a] = k.b[b]
			lead[a]++
		default:
			lead[a]--
		}
	})
	return k
}

// operands has equal keys for the items that would agree under this matching.
func (al *alignment) operands(shapesA, shapesB []uint64) keys {
	k := keys{a: slices.Clone(shapesA), b: slices.Clone(shapesB)}
	for i, it := range al.a.items {
		for _, local := range it.locals {
			k.a[i] = mix(k.a[i], uint64(al.toB[local]))
		}
	}
	for j, it := range al.b.items {
		for _, local := range it.locals {
			k.b[j] = mix(k.b[j], uint64(local))
		}
	}
	return k
}
