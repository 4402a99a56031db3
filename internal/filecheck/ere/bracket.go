package ere

import (
	"errors"
	"fmt"
	"strings"
)

type byteSet [4]uint64

func (s *byteSet) has(b byte) bool { return s[b/64]&(1<<(b%64)) != 0 }
func (s *byteSet) add(b byte)      { s[b/64] |= 1 << (b % 64) }

func (s *byteSet) addAll(other *byteSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *byteSet) addOtherCase() {
	for upper := byte('A'); upper <= 'Z'; upper++ {
		if lower := upper - 'A' + 'a'; s.has(upper) || s.has(lower) {
			s.add(upper)
			s.add(lower)
		}
	}
}

// negated leaves out the newline, which only a set that names it matches.
func (s byteSet) negated() *byteSet {
	s.add('\n')
	return &byteSet{^s[0], ^s[1], ^s[2], ^s[3]}
}

// ranges returns the set with these pairs of first and last bytes.
func ranges(pairs string) *byteSet {
	var s byteSet
	for i := 0; i < len(pairs); i += 2 {
		for b := pairs[i]; b <= pairs[i+1]; b++ {
			s.add(b)
		}
	}
	return &s
}

var (
	notNewline = byteSet{}.negated()
	digits     = ranges("09")
	wordBytes  = ranges("09AZaz__")
	classes    = map[string]*byteSet{
		"alnum": ranges("09AZaz"), "alpha": ranges("AZaz"), "blank": ranges("  \t\t"),
		"cntrl": ranges("\x01\x1f\x7f\x7f"), "digit": digits, "graph": ranges("!~"),
		"lower": ranges("az"), "print": ranges(" ~"), "punct": ranges("!/:@[`{~"),
		"space": ranges("\t\r  "), "upper": ranges("AZ"), "xdigit": ranges("09AFaf"),
	}
	errUnclosedBracket = errors.New("[ has no closing ]")
)

// bracket parses what follows a [. A backslash is an ordinary byte there.
func (p *Parser) bracket() (*byteSet, error) {
	var set byteSet
	negate := p.eat("^")
	if p.eat("]") {
		set.add(']')
	} else if p.eat("-") {
		set.add('-')
	}
	for !p.eat("]") {
		if p.eat("-]") {
			set.add('-')
			break
		}
		if err := p.bracketTerm(&set); err != nil {
			return nil, err
		}
	}
	if p.IgnoreCase {
		set.addOtherCase()
	}
	if negate {
		return set.negated(), nil
	}
	return &set, nil
}

func (p *Parser) bracketTerm(set *byteSet) error {
	switch {
	case p.eat("-"):
		return errors.New("a - in brackets must be first, last or in a range")
	case p.eat("[:"):
		name, rest, closed := strings.Cut(p.rest, ":]")
		if !closed || classes[name] == nil {
			return fmt.Errorf("unknown character class %q", name)
		}
		p.rest = rest
		set.addAll(classes[name])
		return nil
	case p.eat("[="):
		b, err := p.collatingElement("=]")
		set.add(b)
		return err
	}
	first, err := p.bracketByte()
	last := first
	if err == nil && !strings.HasPrefix(p.rest, "-]") && p.eat("-") {
		last, err = p.bracketByte()
	}
	if err != nil {
		return err
	}
	// LLVM orders bytes as signed chars.
	if int8(first) > int8(last) {
		return fmt.Errorf("the range from %q to %q is backwards", first, last)
	}
	for b := int(int8(first)); b <= int(int8(last)); b++ {
		set.add(byte(b))
	}
	return nil
}

func (p *Parser) bracketByte() (byte, error) {
	if p.eat("[.") {
		return p.collatingElement(".]")
	}
	if p.rest == "" {
		return 0, errUnclosedBracket
	}
	b := p.rest[0]
	p.rest = p.rest[1:]
	return b, nil
}

func (p *Parser) collatingElement(closer string) (byte, error) {
	name, rest, closed := strings.Cut(p.rest, closer)
	if !closed {
		return 0, errUnclosedBracket
	}
	if len(name) != 1 {
		return 0, fmt.Errorf("the collating element %q must be one character", name)
	}
	p.rest = rest
	return name[0], nil
}
