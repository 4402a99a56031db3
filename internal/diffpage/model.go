package diffpage

import (
	"cmp"
	"strings"

	"github.com/ianlancetaylor/demangle"

	"github.com/gopt/gopt/internal/irdiff"
	"github.com/gopt/gopt/ir"
)

// entry is what the list shows of a change.
type entry struct {
	Symbol  string `json:"symbol"` // as IR spells it
	Title   string `json:"title"`  // demangled
	Short   string `json:"short"`  // without parameters and template arguments
	Kind    string `json:"kind"`
	State   string `json:"state"`
	Removed int    `json:"removed"`
	Added   int    `json:"added"`
	Remarks int    `json:"remarks"`
}

// The states of a global or a block. The style sheet has a class for each.
const (
	same    = "same"
	changed = "changed"
	removed = "removed"
	added   = "added"
)

func newEntry(change irdiff.Change, remarks int) entry {
	e := entry{Symbol: change.Name, Title: change.Name, Short: change.Name, State: changed, Remarks: remarks}
	for _, row := range change.Rows {
		if row.IsRemoved() {
			e.Removed++
		} else if row.IsAdded() {
			e.Added++
		}
	}
	global := cmp.Or(change.After, change.Before)
	if global == nil {
		return e
	}
	if change.Before == nil {
		e.State = added
	} else if change.After == nil {
		e.State = removed
	}
	switch {
	case change.Kind == irdiff.Variable:
		e.Kind = "variable"
	case blocksOf(change.Before) == nil && blocksOf(change.After) == nil:
		e.Kind = "declaration"
	default:
		e.Kind = "function"
	}
	if name := global.Sym().Name; name != "" {
		e.Title, e.Short = readable(name), shortName(name)
	}
	return e
}

// readable demangles a C++ or Rust name, and leaves any other as it is.
func readable(name string, options ...demangle.Option) string {
	const log2MaxLength = 12 // back-references let a short name stand for a huge one
	options = append(options, demangle.MaxLength(log2MaxLength), demangle.NoABITags)
	return ir.Printable(demangle.Filter(unmarked(name), options...))
}

func shortName(name string) string {
	return readable(name, demangle.NoParams, demangle.NoTemplateParams)
}

// unmarked drops the byte that tells a back end not to add a prefix to a name.
func unmarked(name string) string { return strings.TrimPrefix(name, "\x01") }

func blocksOf(g ir.Global) []*ir.Block {
	if f, ok := g.(*ir.Function); ok && !f.IsDeclaration() {
		return f.Blocks
	}
	return nil
}

// detail is all that the page shows of one change. An array of two holds before and after.
type detail struct {
	Steps   string         `json:"steps"` // one for each row: = on both sides, - only before, + only after
	Sides   [2]side        `json:"sides"`
	Whys    map[int]string `json:"whys"` // by line of the second side
	Remarks []placedRemark `json:"remarks"`
}

type side struct {
	Lines  []string `json:"lines"`
	Blocks []block  `json:"blocks"`
	source []*irdiff.Line
}

type block struct {
	Name  string  `json:"name"`
	Line  int     `json:"line"` // its first
	State string  `json:"state"`
	Succs []int32 `json:"succs"`
}

func newDetail(change irdiff.Change, remarks []Remark) detail {
	d := detail{Whys: map[int]string{}, Sides: [2]side{newSide(change.Before), newSide(change.After)}}
	steps := make([]byte, len(change.Rows))
	for i, row := range change.Rows {
		if row.Why != "" {
			d.Whys[len(d.Sides[1].Lines)] = row.Why
		}
		switch {
		case row.IsRemoved():
			steps[i] = '-'
			d.Sides[0].add(row.Before, removed)
		case row.IsAdded():
			steps[i] = '+'
			d.Sides[1].add(row.After, added)
		default:
			steps[i] = '='
			d.Sides[0].add(row.Before, same)
			d.Sides[1].add(row.After, same)
		}
	}
	d.Steps, d.Remarks = string(steps), place(remarks, d.Sides)
	d.markCounterparts(change.Rows)
	return d
}

// markCounterparts marks a block as changed if its own lines all stayed, or all went, but its counterpart's did not.
func (d *detail) markCounterparts(rows []irdiff.Row) {
	old, now := d.Sides[0].Blocks, d.Sides[1].Blocks
	join := func(i, j int32) {
		if old[i].State != now[j].State {
			old[i].State, now[j].State = changed, changed
		}
	}
	if len(old) > 0 && len(now) > 0 {
		join(0, 0) // the entries, which may have no label to share
	}
	for _, row := range rows {
		if row.IsSame() && row.Before.Block != nil && row.After.Block != nil {
			join(row.Before.Block.ID, row.After.Block.ID)
		}
	}
}

func newSide(g ir.Global) side {
	s := side{Lines: []string{}, Blocks: []block{}}
	for _, b := range blocksOf(g) {
		node := block{Name: strings.TrimPrefix(b.Ref(), "%"), Succs: []int32{}}
		for _, to := range b.Succs() {
			node.Succs = append(node.Succs, to.ID)
		}
		s.Blocks = append(s.Blocks, node)
	}
	return s
}

// add appends a line. A block has the state that all its lines share, and otherwise is changed.
func (s *side) add(line *irdiff.Line, state string) {
	if line.Block != nil {
		b := &s.Blocks[line.Block.ID]
		if line.Inst == nil { // the label, which has the block's number after a conversion too
			b.Name = strings.TrimSuffix(strings.TrimPrefix(line.Text, "; <label>:"), ":")
		}
		if b.State == "" {
			b.Line, b.State = len(s.Lines), state
		} else if b.State != state {
			b.State = changed
		}
	}
	s.Lines, s.source = append(s.Lines, line.Text), append(s.source, line)
}
