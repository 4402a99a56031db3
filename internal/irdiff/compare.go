package irdiff

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/ir"
)

// comparer matches the units of two modules.
type comparer struct {
	changes []Change
	// partner matches units that have an identity, one to one. It holds both directions.
	partner  map[*unit]*unit
	waiting  []unitPair // unnamed globals that are matched and not yet compared
	verdicts map[unitPair]*verdict
	// remote holds the differing debug nodes that the current change is the first to reach. They mark no line.
	remote     []*verdict
	alignments map[unitPair]*alignment // of functions that a blockaddress names
	hashes     map[hashKey]uint64
}

type unitPair struct{ a, b *unit }

func newComparer() *comparer {
	return &comparer{
		partner: map[*unit]*unit{}, verdicts: map[unitPair]*verdict{},
		alignments: map[unitPair]*alignment{}, hashes: map[hashKey]uint64{},
	}
}

func compareModules(a, b *snapshot) []Change {
	c := newComparer()
	namedA, unnamedA := splitByName(a.globals)
	namedB, unnamedB := splitByName(b.globals)
	c.matchEvident(unnamedA, unnamedB, b, hashDepth)
	c.matchEvident(a.distinct, b.distinct, b, 0) // deeper, all would differ by a file's checksum
	c.compareUnit(withoutOptional(a.header, b.header), withoutOptional(b.header, a.header))
	c.compareUnit(withoutOptional(a.namedTypes, b.namedTypes), withoutOptional(b.namedTypes, a.namedTypes))
	byName := map[string]*unit{}
	for _, u := range namedA {
		byName[u.name] = u
	}
	for _, u := range namedB {
		c.compareUnit(byName[u.name], u)
		delete(byName, u.name)
	}
	for _, u := range namedA {
		c.compareUnit(byName[u.name], nil)
	}
	c.compareUnnamed(unnamedA, unnamedB)
	slices.SortStableFunc(c.changes, func(x, y Change) int { return cmp.Compare(x.Kind, y.Kind) })
	return c.changes
}

func splitByName(globals []*unit) (named, unnamed []*unit) {
	for _, u := range globals {
		if u.isUnnamed() {
			unnamed = append(unnamed, u)
		} else {
			named = append(named, u)
		}
	}
	return named, unnamed
}

// withoutOptional drops the optional lines that the other side has no version of.
func withoutOptional(u, other unit) *unit {
	has := map[string]bool{}
	for _, it := range other.items {
		has[it.topic] = true
	}
	u.items = slices.DeleteFunc(slices.Clone(u.items), func(it item) bool { return it.isOptional && !has[it.topic] })
	return &u
}

// hashDepth is how many references deep units are told apart before they are matched.
const hashDepth = 4

// matchEvident matches units before a changed line can lead them astray: those that are one object at two times, and
// those whose contents each side has once.
func (c *comparer) matchEvident(as, bs []*unit, after *snapshot, depth int) {
	for _, a := range as {
		if b := after.units[a.origin]; b != nil && b.hasIdentity && (b.global == nil || b.isUnnamed()) {
			c.match(a, b)
		}
	}
	hashes := func(units []*unit) []uint64 {
		list := make([]uint64, len(units))
		for i, u := range units {
			if c.partner[u] == nil {
				list[i] = u.contentHash(depth, c.hashes)
			}
		}
		return list
	}
	for _, p := range uniquePairs(hashes(as), hashes(bs)) {
		c.match(as[p.a], bs[p.b])
	}
}

func (c *comparer) match(a, b *unit) {
	c.partner[a], c.partner[b] = b, a
	if a.global != nil {
		c.waiting = append(c.waiting, unitPair{a, b})
	}
}

func (c *comparer) compareWaiting() {
	for len(c.waiting) > 0 {
		next := c.waiting[0]
		c.waiting = c.waiting[1:]
		c.compareUnit(next.a, next.b)
	}
}

// compareUnnamed matches the unnamed globals that no use has matched: by their contents, and then in their order.
// Those that nothing uses go first, since they settle what they use.
func (c *comparer) compareUnnamed(as, bs []*unit) {
	c.compareWaiting()
	matchBy := func(key func(*unit) uint64, wantsUsed bool) {
		free := map[uint64][]*unit{}
		for _, b := range bs {
			if b.isUsed == wantsUsed {
				free[key(b)] = append(free[key(b)], b)
			}
		}
		for _, a := range as {
			for k := key(a); a.isUsed == wantsUsed && c.partner[a] == nil && len(free[k]) > 0; free[k] = free[k][1:] {
				if b := free[k][0]; c.partner[b] == nil {
					c.match(a, b)
					c.compareWaiting()
				}
			}
		}
	}
	for _, key := range []func(*unit) uint64{
		func(u *unit) uint64 { return u.contentHash(hashDepth, c.hashes) },
		func(u *unit) uint64 { return uint64(u.class) },
	} {
		matchBy(key, false)
		matchBy(key, true)
	}
	for _, a := range as {
		if c.partner[a] == nil {
			c.compareUnit(a, nil)
		}
	}
	for _, b := range bs {
		if c.partner[b] == nil {
			c.compareUnit(nil, b)
		}
	}
}

// compareUnit adds a change unless two globals, or lists of lines, are the same. Either may be nil.
func (c *comparer) compareUnit(a, b *unit) {
	known := cmp.Or(b, a)
	if known == nil || isImpliedIntrinsic(a, b) || isImpliedIntrinsic(b, a) {
		return
	}
	a, b = cmp.Or(a, &unit{}), cmp.Or(b, &unit{})
	al := align(a, b)
	faults := map[pair][]*verdict{}
	for _, p := range al.pairs {
		if differing := c.compareRefs(&a.items[p.a], &b.items[p.b]); len(differing) > 0 {
			faults[p] = differing
		}
	}
	if al.cost > 0 || len(faults) > 0 || len(c.remote) > 0 {
		c.changes = append(c.changes, Change{
			Kind: kinds[known.class], Name: known.name, Before: a.global, After: b.global,
			Rows: rowsOf(al, faults, c.remote),
		})
	}
	c.remote = nil
}

var kinds = [...]Kind{moduleLines: ModuleLines, typeLines: Types, variable: Variable, function: Function}

// isImpliedIntrinsic reports whether a leaves the declaration or the attributes of an intrinsic to LLVM, which fills
// them in as b has them.
func isImpliedIntrinsic(a, b *unit) bool {
	if a == nil || a.class != function || !ir.IsIntrinsicName(a.global.Sym().Name) {
		return false
	}
	f := a.global.(*ir.Function)
	if b == nil {
		return f.Implicit
	}
	isBare := len(slices.Collect(f.FuncAttrs.All())) == 0 && f.ResultAttrs == nil &&
		!slices.ContainsFunc(f.Params, func(p *ir.Param) bool { return p.Attrs != nil })
	return isBare && len(a.items) == 1 && len(b.items) == 1 && b.items[0].attrs != nil &&
		f.ValueType.String() == b.global.Sym().ValueType.String()
}
