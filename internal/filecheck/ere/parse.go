// Package ere matches POSIX extended regular expressions as LLVM does. Package regexp can't: these match bytes rather
// than UTF-8, have back-references, and give each part of an expression, from the left, its longest match.
package ere

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// An Expr matches its nodes one after another. Expressions are joined by appending.
type Expr []node

type node struct {
	op       op
	text     string   // of a literal
	set      *byteSet // of oneOf
	group    int      // of openGroup, closeGroup and backReference
	min, max int      // of a repetition
	subs     []Expr   // the branches of an alternation, or the one body of a repetition
	memo     memo     // set by Compile for an alternation or a repetition
}

type op uint8

const (
	literal op = iota
	oneOf
	lineStart
	lineEnd
	wordStart
	wordEnd
	openGroup
	closeGroup
	backReference
	alternation
	repetition
)

const (
	unbounded = -1
	maxCount  = 255 // POSIX's RE_DUP_MAX
	maxDepth  = 1000
)

// Literal matches text.
func Literal(text string) Expr { return Expr{{op: literal, text: text}} }

// Group matches e, and records its match under a number above 0.
func Group(number int, e Expr) Expr {
	return slices.Concat(Expr{{op: openGroup, group: number}}, e, Expr{{op: closeGroup, group: number}})
}

// BackReference matches what an earlier group matched.
func BackReference(group int) Expr { return Expr{{op: backReference, group: group}} }

// A Parser parses the parts of one expression, and numbers their groups from 1.
type Parser struct {
	IgnoreCase bool
	Groups     int // how many numbers are taken

	rest       string
	open       []int // the groups being parsed
	firstGroup int   // of the part being parsed
}

// Parse parses a part, which must be well formed on its own.
func (p *Parser) Parse(source string) (Expr, error) {
	p.rest, p.open, p.firstGroup = source, nil, p.Groups+1
	e, err := p.alternatives()
	if err == nil && p.rest != "" {
		err = errors.New(") has no opening (")
	}
	return e, err
}

func (p *Parser) eat(prefix string) (found bool) {
	p.rest, found = strings.CutPrefix(p.rest, prefix)
	return found
}

func (p *Parser) alternatives() (Expr, error) {
	var branches []Expr
	for more := true; more; more = p.eat("|") {
		var branch Expr
		for p.rest != "" && p.rest[0] != '|' && p.rest[0] != ')' {
			e, err := p.repeated()
			if err != nil {
				return nil, err
			}
			branch = append(branch, e...)
		}
		if len(branch) == 0 {
			return nil, errors.New("an expression or alternative is empty")
		}
		branches = append(branches, branch)
	}
	if len(branches) == 1 {
		return branches[0], nil
	}
	return Expr{{op: alternation, subs: branches}}, nil
}

func (p *Parser) atRepetition() bool {
	return p.rest != "" && strings.IndexByte("*+?", p.rest[0]) >= 0 ||
		len(p.rest) > 1 && p.rest[0] == '{' && digits.has(p.rest[1])
}

var bounds = regexp.MustCompile(`^\{(\d+)(,?)(\d*)\}`)

func (p *Parser) repeated() (Expr, error) {
	if p.atRepetition() {
		return nil, fmt.Errorf("%c has nothing to repeat", p.rest[0])
	}
	if p.eat("^") {
		return Expr{{op: lineStart}}, nil
	}
	e, err := p.atom()
	if err != nil || !p.atRepetition() {
		return e, err
	}
	n := node{op: repetition, max: unbounded, subs: []Expr{e}}
	switch {
	case p.eat("*"):
	case p.eat("+"):
		n.min = 1
	case p.eat("?"):
		n.max = 1
	default:
		found := bounds.FindStringSubmatch(p.rest)
		if found == nil {
			return nil, errors.New("a count has no closing }")
		}
		p.eat(found[0])
		n.min, _ = strconv.Atoi(found[1]) // too many digits give the largest int
		if found[2] == "" {
			n.max = n.min
		} else if found[3] != "" {
			n.max, _ = strconv.Atoi(found[3])
		}
		if max(n.min, n.max) > maxCount || n.max != unbounded && n.max < n.min {
			return nil, fmt.Errorf("the counts in %s must be in order and at most %d", found[0], maxCount)
		}
	}
	if n.max == 0 {
		return nil, nil
	}
	n.set = p.singleByte(e)
	return Expr{n}, nil
}

// singleByte returns the bytes that e matches if it always matches just one, as (a|[0-9]) does, and otherwise nil.
func (p *Parser) singleByte(e Expr) *byteSet {
	for len(e) > 2 && e[0].op == openGroup && e[len(e)-1].op == closeGroup {
		e = e[1 : len(e)-1]
	}
	if len(e) != 1 {
		return nil
	}
	var set byteSet
	switch n := e[0]; n.op {
	case oneOf:
		return n.set
	case literal:
		set.add(n.text[0])
		if p.IgnoreCase {
			set.addOtherCase()
		}
	case alternation:
		for _, branch := range n.subs {
			bytes := p.singleByte(branch)
			if bytes == nil {
				return nil
			}
			set.addAll(bytes)
		}
	default:
		return nil
	}
	return &set
}

func (p *Parser) atom() (Expr, error) {
	switch {
	case p.eat("("):
		return p.group()
	case p.eat("$"):
		return Expr{{op: lineEnd}}, nil
	case p.eat("."):
		return Expr{{op: oneOf, set: notNewline}}, nil
	case p.eat("[[:<:]]"):
		return Expr{{op: wordStart}}, nil
	case p.eat("[[:>:]]"):
		return Expr{{op: wordEnd}}, nil
	case p.eat("["):
		set, err := p.bracket()
		return Expr{{op: oneOf, set: set}}, err
	case p.eat(`\`):
		if p.rest == "" {
			return nil, errors.New("a backslash ends the expression")
		}
		if '1' <= p.rest[0] && p.rest[0] <= '9' {
			number := int(p.rest[0] - '0')
			p.rest = p.rest[1:]
			// FileCheck checks the number within this part, and then reads it as one of the whole expression.
			if own := p.firstGroup + number - 1; own > p.Groups || slices.Contains(p.open, own) {
				return nil, fmt.Errorf(`\%d refers to no closed group`, number)
			}
			return BackReference(number), nil
		}
	}
	text := p.rest[:1] // any other escape is the byte itself: \n is n
	p.rest = p.rest[1:]
	return Literal(text), nil
}

func (p *Parser) group() (e Expr, err error) {
	p.Groups++
	number := p.Groups
	if p.open = append(p.open, number); len(p.open) > maxDepth {
		return nil, errors.New("parentheses nest too deeply")
	}
	if p.rest != "" && p.rest[0] != ')' {
		if e, err = p.alternatives(); err != nil {
			return nil, err
		}
	}
	p.open = p.open[:len(p.open)-1]
	if !p.eat(")") {
		return nil, errors.New("( has no closing )")
	}
	return Group(number, e), nil
}
