package irtext

import (
	"hash/maphash"
	"math"
	"math/bits"
	"strconv"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

// localNumbers holds a number for each of a function's values and blocks, by their IDs. For one without a name
// that is what it is called. For one with a name it is the suffix that makes the name unique, or 0.
type localNumbers struct {
	values, blocks []int32
	entryImplied   bool // the entry block needs no label
	names          localNames
}

// assign keeps the numbers of the input where the dialect allows gaps, so that a diff shows only real changes.
func (n *localNumbers) assign(f *ir.Function, dialect ir.Dialect) {
	n.values, n.blocks = reuse.Zeroed(n.values, f.NumIDs()), reuse.Zeroed(n.blocks, len(f.Blocks))
	names := &n.names
	names.wishes = names.wishes[:0]
	keep := dialect.Has(feature.NumberingGaps)
	var next int32
	take := func(asRead int32) int32 {
		if keep {
			next = max(next, asRead)
		}
		next++
		return next - 1
	}
	for _, param := range f.Params {
		if param.Name == "" {
			n.values[param.ID] = take(param.Number)
		} else {
			names.wishes = append(names.wishes, wish{name: param.Name, id: param.ID, pos: f.Pos})
		}
	}
	afterParams := next
	for i, b := range f.Blocks {
		if b.Name == "" {
			n.blocks[i] = take(b.Number)
		} else {
			names.wishes = append(names.wishes, wish{name: b.Name, id: int32(i), pos: b.Pos, isBlock: true})
		}
		for _, inst := range b.Insts {
			switch {
			case inst.Typ == ir.Void:
			case inst.Name == "":
				n.values[inst.ID] = take(inst.Number)
			default:
				names.wishes = append(names.wishes, wish{name: inst.Name, id: inst.ID, pos: inst.Pos})
			}
		}
	}
	n.entryImplied = len(f.Blocks) > 0 && f.Blocks[0].Name == "" && n.blocks[0] == afterParams
	for _, loser := range names.grant(f.Pos) {
		if w := names.wishes[loser]; w.isBlock {
			n.blocks[w.id] = names.freeSuffix(loser)
		} else {
			n.values[w.id] = names.freeSuffix(loser)
		}
	}
}

// wish is the name that a parameter, block or instruction asks for.
type wish struct {
	name       string
	id         int32
	pos        ir.Pos
	lastSuffix int32 // that was tried after the name
	isBlock    bool
}

// beats reports whether w is more likely than other to have had the name in the input. Values get their IDs in the
// order in which they are made. Blocks don't, so for them it counts whose place is in the function at start.
func (w *wish) beats(other *wish, start ir.Pos) bool {
	if !w.isBlock && !other.isBlock {
		return w.id < other.id
	}
	distance := func(pos ir.Pos) ir.Pos {
		if pos == ir.NoPos {
			return math.MaxUint32
		}
		return pos - start // an earlier function's wraps around
	}
	return distance(w.pos) < distance(other.pos)
}

// localNames finds repeated names. Unlike a map, it costs nothing to reuse for a small function after a huge one.
type localNames struct {
	wishes []wish
	slots  []int32 // open addressing: an index into wishes plus 1, or 0
	losers []int32
}

var nameSeed = maphash.MakeSeed()

// slot returns the slot that has the name, or else the free one for it.
func (s *localNames) slot(name string) *int32 {
	for at := maphash.String(nameSeed, name); ; at++ {
		if slot := &s.slots[at&uint64(len(s.slots)-1)]; *slot == 0 || s.wishes[*slot-1].name == name {
			return slot
		}
	}
}

// grant gives each name to one of those who wish for it, and returns the others.
func (s *localNames) grant(start ir.Pos) (losers []int32) {
	s.slots, s.losers = reuse.Zeroed(s.slots, 2<<bits.Len(uint(len(s.wishes)))), s.losers[:0]
	for i := range int32(len(s.wishes)) {
		switch slot := s.slot(s.wishes[i].name); {
		case *slot == 0:
			*slot = i + 1
		case s.wishes[i].beats(&s.wishes[*slot-1], start):
			s.losers, *slot = append(s.losers, *slot-1), i+1
		default:
			s.losers = append(s.losers, i)
		}
	}
	return s.losers
}

// freeSuffix returns the next number that makes a loser's name unique. Suffixes of different names can't clash,
// since what stands before the last dot differs.
func (s *localNames) freeSuffix(loser int32) int32 {
	winner := &s.wishes[*s.slot(s.wishes[loser].name)-1]
	for {
		winner.lastSuffix++
		if *s.slot(winner.name + "." + strconv.Itoa(int(winner.lastSuffix))) == 0 {
			return winner.lastSuffix
		}
	}
}

// localName prints a name with its suffix, or a number.
func (p *printer) localName(name string, number int32) {
	switch {
	case name == "":
		p.number(int64(number))
	case number == 0:
		p.out = ir.AppendName(p.out, name)
	default:
		p.out = ir.AppendName(p.out, name+"."+strconv.Itoa(int(number)))
	}
}

// local prints a parameter or an instruction's result.
func (p *printer) local(name string, id, asRead int32) {
	p.out = append(p.out, '%')
	number := asRead
	if p.fn != nil {
		number = p.locals.values[id]
	}
	switch {
	case name == "":
		p.number(int64(number))
	case number == 0 || p.fn == nil:
		p.out = ir.AppendName(p.out, name)
	default:
		p.localName(name, number)
	}
}

func (p *printer) block(b *ir.Block) {
	p.out = append(p.out, '%')
	switch {
	case p.fn != nil && b.Parent == p.fn && int(b.ID) < len(p.locals.blocks):
		p.localName(b.Name, p.locals.blocks[b.ID])
	case !p.asRead && b.Parent != nil && b.Parent != p.fn:
		p.localName(b.Name, p.blockNumber(b))
	case b.Name == "":
		p.number(int64(b.Number))
	default:
		p.localName(b.Name, 0)
	}
}
