package irdiff

import (
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// localIndex gives the item that defines each value and block of a function, by their IDs.
type localIndex struct{ values, blocks []int32 }

func indexLocals(f *ir.Function) (index *localIndex, numItems int32) {
	index = &localIndex{values: make([]int32, f.NumIDs()), blocks: make([]int32, len(f.Blocks))}
	numItems = 1 // the header
	for i, b := range f.Blocks {
		index.blocks[i] = numItems
		numItems++
		for _, inst := range b.Insts {
			index.values[inst.ID] = numItems
			if numItems++; inst.Op == ir.OpSwitch {
				numItems += int32(len(inst.Args))
			}
		}
	}
	if len(f.Blocks) > 0 {
		numItems++ // the closing brace
	}
	for i, param := range f.Params {
		index.values[param.ID] = numItems + int32(i)
	}
	return index, numItems
}

// textCursor hands out a printed function piece by piece.
type textCursor struct{ rest string }

func (c *textCursor) take(lines int) string {
	c.rest = strings.TrimLeft(c.rest, "\n")
	end := 0
	for range lines {
		end += strings.IndexByte(c.rest[end:], '\n') + 1
	}
	text := c.rest[:end]
	c.rest = c.rest[end:]
	return strings.TrimSuffix(text, "\n")
}

// label returns a block's label without its comment, or "" if the text has none.
func (c *textCursor) label(isEntry bool) string {
	if isEntry && strings.HasPrefix(strings.TrimLeft(c.rest, "\n"), " ") {
		return ""
	}
	if name := leadingName(strings.TrimPrefix(c.take(1), "; <label>:")); name != "" {
		return name + ":"
	}
	return ""
}

func numLines(inst *ir.Inst) int {
	switch {
	case inst.Op == ir.OpInvoke, inst.Op == ir.OpCallBr:
		return 2
	case inst.Op == ir.OpLandingPad && inst.Flags.Has(ir.Cleanup):
		return 2 + len(inst.Args)
	case inst.Op == ir.OpLandingPad:
		return 1 + len(inst.Args)
	}
	return 1
}

func (s *snapshot) readFunction(u *unit, f *ir.Function) {
	index, numItems := indexLocals(f)
	text := textCursor{irtext.FormatFunc(f)}
	u.items, u.params, u.labels, u.newNodes = make([]item, 0, numItems), nil, map[*ir.Block]int32{}, map[string]string{}
	for _, param := range f.Params {
		u.params = append(u.params, param.Ref())
	}
	e := s.encoder(index)
	add := func(it item) { u.items = append(u.items, e.finish(it)) }
	e.signature(f)
	add(item{text: text.take(1), topic: "header"})
	for i, b := range f.Blocks {
		if b.AddressTaken {
			u.labels[b] = index.blocks[i]
		}
		e.word("label")
		e.flag(i == 0)
		add(item{text: text.label(i == 0), block: b, topic: "label"})
		for _, inst := range b.Insts {
			it := item{text: text.take(numLines(inst)), inst: inst, block: b, topic: inst.Op.String()}
			if inst.Op != ir.OpSwitch {
				e.inst(inst)
				add(it)
				continue
			}
			for arm, value := range inst.Args { // the condition goes with the default
				e.word(it.topic)
				e.operand(value)
				e.value(inst.Blocks[arm])
				add(it)
				it.text, it.topic = text.take(1), "case"
			}
			it.topic = "]"
			e.word(it.topic)
			e.attachments(inst.Attachments)
			add(it)
		}
	}
	if len(f.Blocks) > 0 {
		add(item{text: text.take(1), topic: "}"})
	}
	for line := range strings.Lines(text.rest) {
		u.newNodes[leadingName(line)] = strings.TrimSuffix(line, "\n")
	}
}
