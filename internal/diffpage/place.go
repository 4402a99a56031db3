package diffpage

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/gopt/gopt/internal/irdiff"
	"github.com/gopt/gopt/ir"
)

// remarkIndex holds remarks by the name of their function.
type remarkIndex map[string][]Remark

func byFunction(remarks []Remark) remarkIndex {
	index := remarkIndex{}
	for _, r := range remarks {
		index[r.Function] = append(index[r.Function], r)
	}
	return index
}

func (index remarkIndex) of(change irdiff.Change) []Remark {
	global := cmp.Or(change.Before, change.After)
	if global == nil {
		return nil
	}
	name := cmp.Or(global.Sym().Name, global.Sym().Ref())
	if own, ok := index[unmarked(name)]; ok {
		return own
	}
	return index[ir.Printable(name)] // as gopt writes an odd name
}

// noLine is the line of a remark that stands above the code.
const noLine = -1

type placedRemark struct {
	Side    int    `json:"side"`
	Line    int    `json:"line"`
	Kind    string `json:"kind"`
	Pass    string `json:"pass"`
	Message string `json:"message"`
	Source  string `json:"source"` // such as a.c:3:7
}

// anchor is something by which a remark can point at a line: a place in the source, with or without its column, or a name.
type anchor struct {
	Location
	name string
}

// anchors finds the first line for each anchor. A name leads to its definition, and a function's name to its only call.
func (s side) anchors() map[anchor]int {
	lines, calls := map[anchor]int{}, map[*ir.Function]int{}
	add := func(a anchor, line int) {
		if _, has := lines[a]; !has {
			lines[a] = line
		}
	}
	var previous *ir.Inst
	for i, line := range s.source {
		if line.Block != nil {
			add(anchor{name: line.Block.Ref()}, i)
		}
		inst := line.Inst
		if inst == nil || inst == previous || inst.DebugOp() != ir.OpInvalid {
			continue
		}
		previous = inst
		if loc := inst.Loc(); loc != nil {
			file, row := loc.NodeField("scope").NodeField("file").StringField("filename"), uint32(loc.UintField("line"))
			add(anchor{Location: Location{file, row, uint32(loc.UintField("column"))}}, i)
			add(anchor{Location: Location{file, row, 0}}, i)
		}
		if inst.Typ != ir.Void {
			add(anchor{name: inst.Ref()}, i)
		}
		if callee := inst.CalledFunc(); callee != nil {
			if calls[callee]++; calls[callee] == 1 {
				add(anchor{name: callee.Ref()}, i)
			} else {
				delete(lines, anchor{name: callee.Ref()})
			}
		}
	}
	return lines
}

var (
	// mention matches a name in a message: gopt writes %x and @f, and LLVM starts with 'f'.
	mention = regexp.MustCompile(`[%@](?:"[^"]*"|[-\w$.]+)|^'[-\w$.]+'`)
	mangled = regexp.MustCompile(`\b_[ZR][\w$.]*\w`)
)

// locate returns the side and line that a remark is about, or else noLine.
func locate(r Remark, anchors [2]map[anchor]int) (side, line int) {
	sides := []int{1, 0} // what was missed is still there afterwards
	if r.Kind == "Passed" {
		sides = []int{0, 1}
	}
	wanted := []anchor{{Location: r.Location}, {Location: Location{File: r.Location.File, Line: r.Location.Line}}}
	if r.Location.Line == 0 {
		name := mention.FindString(r.Message)
		if strings.HasPrefix(name, "'") {
			name = "@" + strings.Trim(name, "'")
		}
		wanted, sides = []anchor{{name: name}}, []int{0} // a number such as %5 is the input's
	}
	for _, a := range wanted {
		for _, side := range sides {
			if line, ok := anchors[side][a]; ok {
				return side, line
			}
		}
	}
	return 0, noLine
}

// place puts remarks beside lines, each once: a pass that runs again repeats what it missed.
func place(remarks []Remark, sides [2]side) []placedRemark {
	placed := []placedRemark{}
	if len(remarks) == 0 {
		return placed
	}
	anchors, seen := [2]map[anchor]int{sides[0].anchors(), sides[1].anchors()}, map[placedRemark]bool{}
	for _, r := range remarks {
		p := placedRemark{Kind: r.Kind, Pass: r.Pass}
		p.Message = mangled.ReplaceAllStringFunc(r.Message, shortName)
		p.Side, p.Line = locate(r, anchors)
		if at := r.Location; at.Line != 0 {
			p.Source = fmt.Sprintf("%s:%d:%d", at.File, at.Line, at.Column)
		}
		if !seen[p] {
			placed, seen[p] = append(placed, p), true
		}
	}
	return placed
}
