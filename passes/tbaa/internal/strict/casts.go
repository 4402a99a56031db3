package strict

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/srctype"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// casts holds the types that some explicit cast in the module lets an address be used as.
type casts struct {
	types *srctype.Reader
	// linked says that the module has several units. Linking merges struct types of one layout, so names mean little.
	linked bool
	// folded says that a getelementptr may have been folded away, so a cast can lead straight to a part at any depth.
	folded bool
	seen   map[*srctype.Type]bool

	scalars map[shape]*tree.Type       // nil where the targets disagree
	records map[selector]*srctype.Type // likewise
	// A member of a union has the union's address, so nothing shows that an access went through the union.
	inUnion      map[*srctype.Type]bool
	shapeInUnion map[shape]bool

	unknownUnion   bool            // a target is a union whose members aren't described
	unknownRecords map[string]bool // the names of such records
}

// shape is what IR shows of a scalar type.
type shape struct {
	kind srctype.Kind
	size uint64
}

func shapeOf(t *srctype.Type) shape { return shape{t.Kind, t.Size} }

// selector is what a getelementptr shows of a member of a record.
type selector struct {
	name   string
	size   uint64 // of the record; 0 where it is laid out as a base, without its tail padding
	offset uint64
}

func findCasts(types *srctype.Reader, units []*ir.MDNode, folded bool) *casts {
	c := &casts{
		types: types, linked: len(units) > 1, folded: folded, seen: map[*srctype.Type]bool{},
		scalars: map[shape]*tree.Type{}, records: map[selector]*srctype.Type{},
		inUnion: map[*srctype.Type]bool{}, shapeInUnion: map[shape]bool{}, unknownRecords: map[string]bool{},
	}
	for _, unit := range units {
		for retained := range unit.NodeField("retainedTypes").Fields() {
			node, _ := retained.Value.(*ir.MDNode)
			switch t := types.Type(node); {
			case types.IsCXX: // a cast to T& is listed as one to T
				c.add(t)
			case t.Kind == srctype.Pointer:
				c.add(types.Pointee(t))
			}
		}
	}
	return c
}

func (c *casts) add(t *srctype.Type) {
	if t = t.Innermost(); c.seen[t] {
		return
	}
	c.seen[t] = true
	switch {
	case t.IsScalar():
		agree(c.scalars, shapeOf(t), t.Node)
		if t.Kind == srctype.Pointer {
			c.add(c.types.Pointee(t))
		}
	case t.Kind == srctype.Union:
		c.addInUnion(t)
	case t.Kind == srctype.Record:
		c.addRecord(t)
	}
}

func (c *casts) addRecord(t *srctype.Type) {
	if t.Incomplete && c.types.IsCXX { // in C, nothing can select from it
		c.unknownRecords[t.Name] = true
	}
	for _, m := range t.Members {
		if m.IsBase || c.folded && (m.Offset == 0 || m.Type.HoldsUnion) {
			c.add(m.Type)
		}
		if !m.IsBase {
			agree(c.records, c.key(selector{t.Name, t.Size, m.Offset}), t)
			agree(c.records, c.key(selector{t.Name, 0, m.Offset}), t)
		}
	}
}

func (c *casts) addInUnion(t *srctype.Type) {
	if t = t.Innermost(); c.inUnion[t] {
		return
	}
	c.inUnion[t], c.shapeInUnion[shapeOf(t)] = true, true
	c.unknownUnion = c.unknownUnion || t.Kind == srctype.Union && t.Incomplete && c.types.IsCXX
	for _, m := range t.Members {
		if t.Kind == srctype.Union || m.IsBase || c.folded {
			c.addInUnion(m.Type)
		}
	}
}

// addPointerTargets enters the pointer types that a cast lets an address be used as, in a union or not.
func (c *casts) addPointerTargets(targets map[*tree.Type]bool) {
	for _, types := range []map[*srctype.Type]bool{c.seen, c.inUnion} {
		for t := range types {
			if t.Kind == srctype.Pointer {
				targets[t.Node] = true
			}
		}
	}
}

func (c *casts) key(s selector) selector {
	if c.linked {
		s.name = ""
	}
	return s
}

// agree enters value under key, or nil if the key has had another value.
func agree[K comparable, V any](m map[K]*V, key K, value *V) {
	if old, ok := m[key]; ok && old != value {
		value = nil
	}
	m[key] = value
}

// scalarNode returns a node that is right for an access through a pointer to t after any of the casts, or nil.
func (c *casts) scalarNode(t *srctype.Type) *tree.Type {
	target, isTarget := c.scalars[shapeOf(t)]
	switch {
	case !isTarget || target == t.Node || t.Node == c.types.Char:
		return t.Node
	case t.Kind == srctype.Pointer:
		return c.types.AnyPointer
	}
	return nil
}

// record returns the one record that s can select from, or nil. The trace's own answer, if it has one, is expected.
func (c *casts) record(s selector, expected *srctype.Type) *srctype.Type {
	target, isTarget := c.records[c.key(s)]
	switch {
	case expected == nil && (c.linked || c.types.IsCXX): // C++ also converts without a cast: to a base, and by new
		return nil
	case expected == nil:
		return target
	case isTarget && target != expected, c.unknownRecords[s.name]:
		return nil
	}
	return expected
}

// mayBeInUnion reports whether what looks like an access to a t may be one to a member of a union.
func (c *casts) mayBeInUnion(t *srctype.Type) bool {
	return c.unknownUnion || c.inUnion[t] || t.IsScalar() && c.shapeInUnion[shapeOf(t)]
}
