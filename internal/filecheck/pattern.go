package filecheck

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/filecheck/ere"
)

// A pattern matches its pieces one after another.
type pattern struct {
	pieces   []piece
	captures []capture
	regexp   *ere.Regexp // nil if it depends on variables
}

// A piece is a fixed expression, or a substitution.
type piece struct {
	fixed ere.Expr
	text  string // what fixed matches, if it is plain text

	source     string // of the substitution, for messages
	substitute func() (string, error)
	group      int // that captures the substitution, or 0
}

// A capture gives a group's match to a variable.
type capture struct {
	name   string
	group  int
	number *number // nil for a string variable
}

// A patternParser builds one pattern.
type patternParser struct {
	pattern
	variables *variables
	regex     ere.Parser
	line      int // 0 for the command line
}

func (p *patternParser) addText(text string) {
	p.pieces = append(p.pieces, piece{fixed: ere.Literal(text), text: text})
}

// addRegex adds a regular expression, inside the group with this number unless that is 0.
func (p *patternParser) addRegex(source string, group int) (err error) {
	var e ere.Expr
	if source != "" || group == 0 {
		if e, err = p.regex.Parse(source); err != nil {
			return fmt.Errorf("invalid regular expression %q: %w", source, err)
		}
	}
	p.pieces = append(p.pieces, piece{fixed: inGroup(group, e)})
	return nil
}

func inGroup(group int, e ere.Expr) ere.Expr {
	if group == 0 {
		return e
	}
	return ere.Group(group, e)
}

func (p *patternParser) newGroup() int {
	p.regex.Groups++
	return p.regex.Groups
}

func (p *patternParser) addCapture(name string, n *number) (group int) {
	group = p.newGroup()
	p.captures = slices.DeleteFunc(p.captures, func(c capture) bool { return c.name == name })
	p.captures = append(p.captures, capture{name, group, n})
	return group
}

// add adds text with its {{regular expressions}} and [[blocks]].
func (p *patternParser) add(text string) (err error) {
	for text != "" && err == nil {
		switch size := plainSize(text); {
		case size > 0:
			p.addText(text[:size])
			text = text[size:]
		case text[0] == '{':
			source, rest, closed := strings.Cut(text[2:], "}}")
			if !closed {
				return errors.New("{{ has no closing }}")
			}
			group := 0
			if strings.Contains(source, "|") {
				group = p.newGroup() // FileCheck's own parentheses, which count in back-references
			}
			text, err = rest, p.addRegex(source, group)
		default:
			var block string
			if block, text, err = cutBlock(text[2:]); err == nil {
				err = p.addBlock(block)
			}
		}
	}
	return err
}

// plainSize returns the offset of the first {{ or [[. In "[[[", the first bracket is text.
func plainSize(text string) int {
	for i := range len(text) {
		if rest := text[i:]; strings.HasPrefix(rest, "{{") || strings.HasPrefix(rest, "[[") && !strings.HasPrefix(rest, "[[[") {
			return i
		}
	}
	return len(text)
}

// errStrayBracket is the one fault of a check file for which FileCheck exits with 1.
var errStrayBracket = errors.New("a ] inside [[ ]] has no opening [")

func cutBlock(text string) (block, rest string, err error) {
	for i, depth := 0, 0; i < len(text); i++ {
		switch {
		case depth == 0 && strings.HasPrefix(text[i:], "]]"):
			return text[:i], text[i+2:], nil
		case text[i] == '\\':
			i++
		case text[i] == '[':
			depth++
		case text[i] == ']' && depth == 0:
			return "", "", errStrayBracket
		case text[i] == ']':
			depth--
		}
	}
	return "", "", errors.New("[[ has no closing ]]")
}

// lineExpression captures the offset without its leading zeros, which don't mean octal in this older syntax.
var lineExpression = regexp.MustCompile(`^@LINE(?:([-+]-?)0*(\d+))?$`)

func (p *patternParser) addBlock(block string) error {
	if text, isNumeric := strings.CutPrefix(block, "#"); isNumeric {
		return p.addNumericBlock(text)
	}
	if found := lineExpression.FindStringSubmatch(block); found != nil {
		return p.addNumericBlock("@LINE" + found[1] + found[2])
	}
	name, source, defines := strings.Cut(block, ":")
	if defines {
		if err := p.variables.declareString(name); err != nil {
			return err
		}
		return p.addRegex(source, p.addCapture(name, nil))
	}
	for _, c := range p.captures {
		if c.name != name || c.number != nil {
			continue
		}
		if c.group > 9 {
			return fmt.Errorf("%s is group %d of its pattern, and only the first 9 can be used again in it", name, c.group)
		}
		p.pieces = append(p.pieces, piece{fixed: ere.BackReference(c.group)})
		return nil
	}
	values := p.variables.strings
	p.pieces = append(p.pieces, piece{source: name, substitute: func() (string, error) {
		value, defined := values[name]
		if !defined {
			return "", undefined(name)
		}
		return value, nil
	}})
	return checkName(name)
}

func (p *patternParser) addNumericBlock(text string) error {
	b, err := p.variables.parseNumericBlock(text, p.line)
	if err != nil {
		return err
	}
	group := 0
	if b.name != "" {
		group = p.addCapture(b.name, p.variables.numbers[b.name])
	}
	if b.expression == nil {
		return p.addRegex(b.format.wildcard(), group)
	}
	p.pieces = append(p.pieces, piece{source: text, group: group, substitute: func() (string, error) {
		value, err := b.expression.evaluate()
		if err != nil {
			return "", err
		}
		return b.format.text(value)
	}})
	return nil
}

func (p *pattern) substitutes() bool {
	return slices.ContainsFunc(p.pieces, func(p piece) bool { return p.substitute != nil })
}

// compile returns the expression for the variables' present values.
func (p *pattern) compile(ignoreCase bool) (*ere.Regexp, error) {
	if p.regexp != nil {
		return p.regexp, nil
	}
	e := make(ere.Expr, 0, 2*len(p.pieces))
	for _, piece := range p.pieces {
		if piece.substitute == nil {
			e = append(e, piece.fixed...)
			continue
		}
		value, err := piece.substitute()
		if err != nil {
			return nil, err
		}
		e = append(e, inGroup(piece.group, ere.Literal(value))...)
	}
	return ere.Compile(e, ignoreCase)
}

// example returns the text that a match must hold, without what the regular expressions stand for, and a description
// of each substitution.
func (p *pattern) example() (text string, values []string) {
	for _, piece := range p.pieces {
		text += piece.text
		if piece.substitute == nil {
			continue
		}
		if value, err := piece.substitute(); err == nil {
			text += value
			values = append(values, fmt.Sprintf("with %q equal to %q", piece.source, value))
		}
	}
	return text, values
}
