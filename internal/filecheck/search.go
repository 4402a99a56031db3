package filecheck

import (
	"fmt"
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"
)

// A span is a range of offsets in the input.
type span struct{ start, end int }

// find returns the leftmost longest match of p in text, and records the variables that it defines.
func (p pattern) find(text string, variables map[string]string) (at span, found bool, err error) {
	var regex strings.Builder
	definitions := map[string]int{} // the group that defines each variable
	references := map[int]int{}     // for each empty group that stands for a use, the group that it repeats
	group := 1
	for _, piece := range p {
		source := piece.regex
		if definition, ok := definitions[piece.uses]; ok {
			references[group] = definition
		} else if piece.uses != "" {
			value, ok := variables[piece.uses]
			if !ok {
				return span{}, false, fmt.Errorf("undefined variable %s", piece.uses)
			}
			source = regexp.QuoteMeta(value)
		}
		if piece.defines != "" {
			definitions[piece.defines] = group
		}
		regex.WriteString("(" + source + ")")
		group += 1 + piece.groups
	}
	offsets, err := search(regex.String(), references, text)
	if offsets == nil {
		return span{}, false, err
	}
	for name, group := range definitions {
		variables[name] = text[offsets[2*group]:offsets[2*group+1]]
	}
	return span{offsets[0], offsets[1]}, true, nil
}

// search is like Regexp.FindStringSubmatchIndex, with back references.
func search(regex string, references map[int]int, text string) ([]int, error) {
	if len(references) == 0 {
		compiled, err := regexp.CompilePOSIX(regex)
		if err != nil {
			return nil, err
		}
		return compiled.FindStringSubmatchIndex(text), nil
	}
	tree, err := syntax.Parse(regex, syntax.POSIX)
	if err != nil {
		return nil, err
	}
	program, err := syntax.Compile(tree.Simplify())
	if err != nil {
		return nil, err
	}
	b := backtracker{program: program, references: references, text: text, offsets: make([]int, program.NumCap)}
	for _, group := range references {
		b.repeated = append(b.repeated, group)
	}
	for start := 0; start <= len(text) && b.best == nil; start++ {
		b.offsets[0], b.tried = start, nil
		b.explore(uint32(program.Start), start)
	}
	return b.best, nil
}

// A backtracker runs a regular expression that has back references, which package regexp lacks.
type backtracker struct {
	program    *syntax.Prog
	references map[int]int
	repeated   []int // the groups that references name
	text       string
	offsets    []int // of each group, on the path being explored
	best       []int // offsets for the longest match so far
	tried      map[choice]bool
}

// A choice holds all that decides how a match can go on from a branch, so none is worth trying twice.
type choice struct {
	pc       uint32
	position int
	repeated string
}

func (b *backtracker) explore(pc uint32, position int) {
	inst := &b.program.Inst[pc]
	rest := b.text[position:]
	switch inst.Op {
	case syntax.InstMatch:
		if b.best == nil || position > b.best[1] {
			b.best = slices.Clone(b.offsets)
			b.best[1] = position
		}
	case syntax.InstAlt, syntax.InstAltMatch:
		if b.firstTry(pc, position) {
			b.explore(inst.Out, position)
			b.explore(inst.Arg, position)
		}
	case syntax.InstCapture:
		b.capture(inst, position)
	case syntax.InstEmptyWidth:
		if inst.MatchEmptyWidth(b.byteAt(position-1), b.byteAt(position)) {
			b.explore(inst.Out, position)
		}
	case syntax.InstNop:
		b.explore(inst.Out, position)
	case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
		if r, size := utf8.DecodeRuneInString(rest); size > 0 && inst.MatchRune(r) {
			b.explore(inst.Out, position+size)
		}
	}
}

// capture passes the start (an even slot) or the end of a group.
func (b *backtracker) capture(inst *syntax.Inst, position int) {
	slot := int(inst.Arg)
	if group, ok := b.references[slot/2]; ok && slot%2 == 0 {
		if value := b.text[b.offsets[2*group]:b.offsets[2*group+1]]; strings.HasPrefix(b.text[position:], value) {
			b.explore(inst.Out, position+len(value))
		}
		return
	}
	saved := b.offsets[slot]
	b.offsets[slot] = position
	b.explore(inst.Out, position)
	b.offsets[slot] = saved
}

func (b *backtracker) firstTry(pc uint32, position int) bool {
	c := choice{pc: pc, position: position}
	for _, group := range b.repeated {
		c.repeated += fmt.Sprint(b.offsets[2*group : 2*group+2])
	}
	if b.tried[c] {
		return false
	}
	if b.tried == nil {
		b.tried = map[choice]bool{}
	}
	b.tried[c] = true
	return true
}

// byteAt returns -1 outside the text.
func (b *backtracker) byteAt(position int) rune {
	if position < 0 || position >= len(b.text) {
		return -1
	}
	return rune(b.text[position])
}
