package filecheck

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/internal/filecheck/ere"
)

// A kind is a directive's suffix.
type kind string

const (
	plain kind = ""
	next  kind = "-NEXT"
	same  kind = "-SAME"
	empty kind = "-EMPTY"
	label kind = "-LABEL"
	not   kind = "-NOT"
	dag   kind = "-DAG"
)

// A directive is one check.
type directive struct {
	name  string // such as CHECK-NEXT
	place place  // of its pattern
	line  int    // in the check file, or 0 for an implicit check
	kind  kind
	count int
	pattern
}

// A step is a directive that matches in order, with the -DAG and -NOT directives that lead up to it.
// The last step has no directive of its own, and matches the end of the input.
type step struct {
	before []*directive
	*directive
}

// A checkParser reads a check file.
type checkParser struct {
	*options
	variables *variables
	file      *source
}

func (p *checkParser) parse() ([]step, error) {
	var implicit []*directive
	for i, text := range p.implicitNots {
		const option = "--implicit-check-not="
		d := &directive{name: "implicit CHECK-NOT", kind: not}
		d.place = place{&source{name: fmt.Sprint("imp", i+1), text: option + text}, len(option)}
		if err := p.parsePattern(d, text, false); err != nil {
			return nil, placedError{d.place, err}
		}
		implicit = append(implicit, d)
	}
	directives, err := p.findDirectives()
	if err != nil {
		return nil, err
	}
	var steps []step
	before := slices.Clip(implicit)
	for _, d := range directives {
		switch {
		case d.kind == dag || d.kind == not:
			before = append(before, d)
		case len(steps) == 0 && (d.kind == next || d.kind == same || d.kind == empty):
			return nil, placedError{d.place, fmt.Errorf("%s has no earlier match to follow", d.name)}
		default:
			steps = append(steps, step{before, d})
			before = slices.Clip(implicit)
		}
	}
	return append(steps, step{before: before}), nil
}

func isWordByte(b byte) bool {
	return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' || '0' <= b && b <= '9' || b == '_' || b == '-'
}

func (p *checkParser) findDirectives() (directives []*directive, err error) {
	prefixes, comments, err := p.allPrefixes()
	if err != nil {
		return nil, err
	}
	longestFirst := slices.Concat(prefixes, comments)
	slices.SortFunc(longestFirst, func(a, b string) int { return len(b) - len(a) })
	unused := slices.Clone(prefixes)
	text := p.file.text
	for at := 0; at < len(text); at++ {
		if !isWordByte(text[at]) || at > 0 && isWordByte(text[at-1]) {
			continue
		}
		i := slices.IndexFunc(longestFirst, func(prefix string) bool { return strings.HasPrefix(text[at:], prefix) })
		if i < 0 {
			continue
		}
		prefix, line := longestFirst[i], text[at:]
		if end := strings.IndexAny(line, "\r\n"); end >= 0 {
			line = line[:end]
		}
		if slices.Contains(comments, prefix) {
			if strings.HasPrefix(line[len(prefix):], ":") {
				at += len(line)
			}
			continue
		}
		d, err := p.parseDirective(prefix, line, at)
		if err != nil {
			return nil, err
		}
		if d != nil {
			directives, at = append(directives, d), at+len(line)
			unused = slices.DeleteFunc(unused, func(other string) bool { return other == prefix })
		}
	}
	onlyImplicit := p.prefixes == nil && p.implicitNots != nil
	if !onlyImplicit && (directives == nil || len(unused) > 0 && !p.allowUnusedPrefixes) {
		return nil, fmt.Errorf("%s: no check has the prefix %s", p.file.name, strings.Join(unused, " or "))
	}
	return directives, nil
}

var (
	suffixSyntax = regexp.MustCompile(
		`^([-_](?:NEXT|SAME|EMPTY|LABEL|NOT|DAG|COUNT-\d+))?(\{\s*LITERAL\s*(?:,\s*LITERAL\s*)*\})?:`)
	countSyntax = regexp.MustCompile(`^[-_]COUNT-(?:(\d+)[:{])?`)
	doubleNot   = regexp.MustCompile(`^[-_](?:(?:DAG|NEXT|SAME|EMPTY)-NOT|NOT-(?:DAG|NEXT|SAME|EMPTY)):`)
)

// parseDirective parses the rest of a line from a prefix at the offset at. It returns nil if that is no directive.
func (p *checkParser) parseDirective(prefix, line string, at int) (*directive, error) {
	d := &directive{place: place{p.file, at}, count: 1}
	rest := line[len(prefix):]
	counted := countSyntax.FindStringSubmatch(rest)
	if counted != nil {
		count, err := strconv.ParseInt(counted[1], 10, 32)
		if err != nil || count < 1 {
			return nil, placedError{d.place, errors.New("-COUNT- needs a positive number and a colon")}
		}
		d.count = int(count)
	}
	found := suffixSyntax.FindStringSubmatch(rest)
	switch {
	case found == nil && doubleNot.MatchString(rest):
		return nil, placedError{d.place, errors.New("-NOT can't be combined with another suffix")}
	case found == nil:
		return nil, nil
	case rest[0] == '_':
		return nil, placedError{d.place, fmt.Errorf("misspelled directive: write %s-%s", prefix, found[1][1:])}
	case counted == nil:
		d.kind = kind(found[1])
	}
	body := rest[len(found[0]):]
	if !p.keepsMargins() {
		body = strings.TrimLeft(body, " \t")
	}
	d.name, d.place.offset, d.line = prefix+found[1], at+len(line)-len(body), p.file.lineAt(at)+1
	if err := p.parsePattern(d, body, found[2] != ""); err != nil {
		return nil, placedError{d.place, fmt.Errorf("%s: %w", d.name, err)}
	}
	return d, nil
}

func (p *checkParser) parsePattern(d *directive, text string, isLiteral bool) (err error) {
	if !p.keepsMargins() {
		text = strings.TrimRight(text, " \t")
	}
	b := patternParser{variables: p.variables, line: d.line, regex: ere.Parser{IgnoreCase: p.ignoreCase}}
	switch {
	case d.kind == empty && text != "":
		return errors.New("it takes no pattern")
	case d.kind == empty:
		err = b.addRegex("\n$", 0)
	case text == "":
		return errors.New("the pattern is empty")
	case isLiteral:
		b.addText(text) // FileCheck doesn't extend it to the full line
	case p.fullLines && d.kind != not:
		margin := " *"
		if p.strictWhitespace {
			margin = ""
		}
		err = cmp.Or(b.addRegex("^"+margin, 0), b.add(text), b.addRegex(margin+"$", 0))
	default:
		err = b.add(text)
	}
	if err != nil {
		return err
	}
	d.pattern = b.pattern
	if d.kind == label && (d.substitutes() || slices.ContainsFunc(d.captures, func(c capture) bool { return c.number == nil })) {
		return errors.New("a label can't define or use a variable")
	}
	if !d.substitutes() {
		d.regexp, err = d.compile(p.ignoreCase)
	}
	return err
}
