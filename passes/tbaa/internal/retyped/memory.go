package retyped

import (
	"sort"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// memories returns the memory that is accessed with a tag, and then those above it.
func memories(tag tree.Tag, accessed *ir.Type) (chain []node) {
	var member node
	for t, offset := tag.Base, tag.Offset; t != nil && len(t.Fields) > 0; {
		after := sort.Search(len(t.Fields), func(i int) bool { return t.Fields[i].Offset > offset })
		field := t.Fields[max(after, 1)-1]
		member = node{stored: t, position: after}
		t, offset = field.Type, offset-field.Offset
	}
	if member.stored != nil {
		chain = append(chain, member)
	}
	for t := tag.Access; isSpecific(t); t = t.Parent {
		chain = append(chain, node{stored: t})
	}
	if accessed = erased(accessed); accessed.IsAggregate() {
		accessed = ir.Ptr
	}
	return append(chain, node{scalar: accessed})
}

// passage is the node of one way through a door. A door with a member and a type stands for that sealed member.
type passage struct {
	door
	isOutward bool
}

func (g *flow) passage(d door, isOutward bool) int32 {
	p := passage{d, isOutward}
	if g.passages[p] == nowhere {
		g.passages[p] = g.newNode()
	}
	return g.passages[p]
}

func (g *flow) sealedMember(at site) int32 {
	return g.passage(door{member: at.sealed, declared: at.tag.Access}, false)
}

func (g *flow) store(bits int32, at site) {
	isSealed := at.sealed.layout != nil
	for _, d := range at.doors {
		g.link(bits, g.passage(d, isSealed))
	}
	if isSealed {
		g.link(bits, g.sealedMember(at))
		return
	}
	for i, memory := range memories(at.tag, at.accessed) {
		memory.isBelow = i > 0
		g.link(bits, g.number(memory))
	}
}

func (g *flow) load(bits int32, at site) {
	isSealed := at.sealed.layout != nil
	for _, d := range at.doors {
		g.link(g.passage(d, !isSealed), bits)
	}
	if isSealed {
		g.link(g.sealedMember(at), bits)
		return
	}
	chain := memories(at.tag, at.accessed)
	below := chain[0]
	below.isBelow = true
	for _, memory := range append(chain, below) {
		g.link(g.number(memory), bits)
	}
}
