package irdiff

// verdict says whether two references mean the same. Either is nil where only one side has a reference.
type verdict struct {
	unitPair
	differs  bool
	wasShown bool       // with some change
	isShared bool       // the contents are not at fault: one of the two already stands for another unit
	causes   []*verdict // the references in them that differ
}

// compareRefs returns the references that differ between two versions of a line.
func (c *comparer) compareRefs(x, y *item) (differing []*verdict) {
	add := func(v *verdict) {
		if v != nil && v.differs {
			differing = append(differing, v)
		}
	}
	if x.shape == y.shape {
		for i, r := range x.refs {
			add(c.compareRef(r, y.refs[i]))
		}
		return differing
	}
	// The lines differ anyway. What follows finds out why, such as which member a list has gained.
	var exact, similar, roles keys
	exact.a, similar.a, roles.a = c.refKeys(x.refs)
	exact.b, similar.b, roles.b = c.refKeys(y.refs)
	var at pair
	end := pair{int32(len(x.refs)), int32(len(y.refs))}
	for _, p := range append(alignBy(exact, similar, roles), end) {
		for _, r := range x.refs[at.a:p.a] {
			add(&verdict{unitPair: unitPair{a: r.to}, differs: true})
		}
		for _, r := range y.refs[at.b:p.b] {
			add(&verdict{unitPair: unitPair{b: r.to}, differs: true})
		}
		if at = (pair{p.a + 1, p.b + 1}); p != end {
			add(c.compareRef(x.refs[p.a], y.refs[p.b]))
		}
	}
	return differing
}

func (c *comparer) refKeys(refs []ref) (exact, similar, roles []uint64) {
	for _, r := range refs {
		role := mix(hashOf(r.role), uint64(r.to.class))
		exact = append(exact, mix(role, r.to.contentHash(1, c.hashes)))
		similar, roles = append(similar, mix(role, r.to.gist)), append(roles, role)
	}
	return exact, similar, roles
}

// compareRef takes a pair that it is still working on to be the same, which is how it gets round cycles: a real
// difference in the cycle is found where it is. It may return nil for the same.
func (c *comparer) compareRef(x, y ref) *verdict {
	a, b := x.to, y.to
	key := unitPair{a, b}
	if x.block != nil || y.block != nil {
		return &verdict{differs: !c.isSameBlock(x, y)}
	}
	if a == b {
		return nil
	}
	if v := c.verdicts[key]; v != nil {
		return v
	}
	v := &verdict{unitPair: key}
	c.verdicts[key] = v
	if v.differs = a.class != b.class || a.hasIdentity != b.hasIdentity || a.global == nil && a.gist != b.gist; v.differs {
		return v
	}
	if a.hasIdentity && c.partner[a] == nil && c.partner[b] == nil {
		c.match(a, b)
	}
	if a.hasIdentity && c.partner[a] != b {
		v.differs, v.isShared = true, true
	}
	if v.differs || a.global != nil {
		return v
	}
	v.causes = c.compareRefs(&a.items[0], &b.items[0])
	v.differs = len(v.causes) > 0 || a.items[0].shape != b.items[0].shape
	if v.differs && a.class == debugNode && a.name != "" && b.name != "" {
		shown := *v
		c.remote, v.differs = append(c.remote, &shown), false
	}
	return v
}

// isSameBlock compares two blockaddresses, apart from their functions.
func (c *comparer) isSameBlock(x, y ref) bool {
	key := unitPair{x.to, y.to}
	a, isKnown := x.to.labels[x.block]
	b, isOtherKnown := y.to.labels[y.block]
	if x.to == y.to || !isKnown || !isOtherKnown {
		return x.block == y.block
	}
	if c.alignments[key] == nil {
		c.alignments[key] = align(x.to, y.to)
	}
	return c.alignments[key].toB[a] == b
}
