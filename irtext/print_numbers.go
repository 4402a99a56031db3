package irtext

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/ir"
)

// hole is a place in a printer's text for a node or an attribute group that has no number in the module. Pieces
// are printed in any order, so their holes are filled only when it is their turn to be written.
type hole struct {
	offset int
	node   *ir.MDNode
	group  *ir.AttrGroup
}

// fillHoles numbers what the text so far refers to.
func (p *printer) fillHoles(a *additions) {
	a.intrinsics |= p.intrinsics
	if len(p.holes) == 0 {
		return
	}
	const bytesPerHole = 8
	filled, done := slices.Grow(p.spare[:0], len(p.out)+bytesPerHole*len(p.holes)), 0
	for _, h := range p.holes {
		filled, done = append(filled, p.out[done:h.offset]...), h.offset
		if h.node != nil {
			filled = strconv.AppendUint(append(filled, a.nodePrefix...), uint64(a.nodeNumber(h.node)), 10)
		} else if number, ok := a.groupNumber(h.group); ok {
			filled = strconv.AppendInt(append(filled, " #"...), int64(number), 10)
		}
	}
	p.out, p.spare, p.holes = append(filled, p.out[done:]...), p.out, p.holes[:0]
}

// additions is what the text needs and the module lacks, in the order of first mention.
type additions struct {
	module               *ir.Module
	intrinsics, declared debugIntrinsicSet

	nodePrefix  string
	firstNode   uint32
	nodes       []*ir.MDNode // nodes[i] has the number firstNode+i
	printed     int          // how many of them are defined
	nodeIndex   map[*ir.MDNode]uint32
	locations   map[ir.Location]uint32
	inlineChain []*ir.MDNode

	groups       []*ir.AttrGroup // not yet defined
	groupNumbers map[string]int  // by their attributes
	isDefined    map[int]bool    // false for the number of a group that must stay undefined
	nextGroup    int
}

func newAdditions(m *ir.Module) *additions {
	return &additions{module: m, nodePrefix: "!", firstNode: m.Metadata.NextNumber()}
}

// nodeNumber gives equal locations one number, so the text doesn't show which of them a pass made only once.
func (a *additions) nodeNumber(n *ir.MDNode) uint32 {
	if index, ok := a.nodeIndex[n]; ok {
		return a.firstNode + index
	}
	if a.nodeIndex == nil {
		a.nodeIndex, a.locations = map[*ir.MDNode]uint32{}, map[ir.Location]uint32{}
	}
	// Locations are equal if their InlinedAts are, so those come first. The chain may be long, or a cycle.
	const onChain = ^uint32(0)
	chain := a.inlineChain[:0]
	chain = append(chain, n)
	for link := n; !link.Distinct; {
		l, _ := link.Location()
		if link = l.InlinedAt; link == nil || !link.IsShared() || a.module.Metadata.Has(link) {
			break
		}
		if _, seen := a.nodeIndex[link]; seen {
			break
		}
		a.nodeIndex[link], chain = onChain, append(chain, link)
	}
	var index uint32
	for _, link := range slices.Backward(chain) {
		index = uint32(len(a.nodes))
		if l, ok := link.Location(); ok && !link.Distinct {
			if at, ok := a.nodeIndex[l.InlinedAt]; ok && at != onChain {
				l.InlinedAt = a.nodes[at]
			}
			if equal, ok := a.locations[l]; ok {
				index = equal
			} else {
				a.locations[l] = index
			}
		}
		if a.nodeIndex[link] = index; int(index) == len(a.nodes) {
			a.nodes = append(a.nodes, link)
		}
	}
	a.inlineChain = chain
	return a.firstNode + index
}

// groupNumber reports false for a group that is best left out: an undefined one, which is empty, whose number
// means something else here.
func (a *additions) groupNumber(group *ir.AttrGroup) (int, bool) {
	if a.groupNumbers == nil {
		a.groupNumbers, a.isDefined = map[string]int{}, map[int]bool{}
		for _, own := range slices.Backward(a.module.AttrGroups) {
			a.groupNumbers[own.Attrs.String()], a.isDefined[own.Number] = own.Number, true
			a.nextGroup = max(a.nextGroup, own.Number+1)
		}
	}
	if group.Attrs == nil {
		if a.isDefined[group.Number] {
			return 0, false
		}
		a.isDefined[group.Number] = false
		return group.Number, true
	}
	number, ok := a.groupNumbers[group.Attrs.String()]
	if !ok {
		for taken := true; taken; a.nextGroup++ {
			number = a.nextGroup
			_, taken = a.isDefined[number]
		}
		a.groupNumbers[group.Attrs.String()], a.isDefined[number] = number, true
		a.groups = append(a.groups, &ir.AttrGroup{Number: number, Attrs: group.Attrs})
	}
	return number, true
}

// addedNodes defines some more of the nodes, whose operands may add others.
func (p *printer) addedNodes(a *additions) {
	p.textIf(a.printed == 0 && len(a.nodes) > 0 && !p.asRead && p.module.Metadata.Len() == 0, "\n")
	for end := min(len(a.nodes), a.printed+linesPerPiece); a.printed < end; a.printed++ {
		p.text(a.nodePrefix)
		p.number(int64(a.firstNode) + int64(a.printed))
		p.text(" = ")
		p.nodeContent(a.nodes[a.printed])
		p.text("\n")
	}
}

func (p *printer) addedGroups(a *additions) {
	p.textIf(len(a.groups) > 0 && len(p.module.AttrGroups) == 0, "\n")
	for _, group := range a.groups {
		p.attrGroup(group)
		p.text("\n")
	}
	a.groups = nil
}

// groupedAttrs prints attributes in a place where they may refer to groups.
func (p *printer) groupedAttrs(attrs *ir.AttrSet) {
	list := attrs.List()
	for i := range list {
		if group := list[i].Group; group != nil && !p.ownsGroup(group) {
			p.foreignAttrs(list)
			return
		}
	}
	p.word(attrs.String())
}

func (p *printer) foreignAttrs(list []ir.Attr) {
	for _, attr := range list {
		switch {
		case attr.Group == nil || p.ownsGroup(attr.Group) || p.asRead && attr.Group.Attrs == nil:
			p.out = attr.Append(append(p.out, ' '), false)
		case p.asRead:
			p.word(attr.Group.Attrs.String())
		default:
			p.holes = append(p.holes, hole{offset: len(p.out), group: attr.Group})
		}
	}
}

func (n *moduleNumbers) ownsGroup(group *ir.AttrGroup) bool {
	switch own := n.module.AttrGroups; {
	case uint(group.Number) < uint(len(own)) && own[group.Number] == group:
		return true
	case n.asRead && group.Number >= 0: // the groups are nearly always in order
		at, found := slices.BinarySearchFunc(own, group.Number, func(g *ir.AttrGroup, n int) int { return g.Number - n })
		return found && own[at] == group || slices.Contains(own, group)
	}
	return n.groups[group]
}
