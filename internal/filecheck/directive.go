package filecheck

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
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
	source  string // its place and text, for messages
	kind    kind
	count   int
	pattern pattern
}

// A step is a directive that matches in order, with the -DAG and -NOT directives that lead up to it.
// The last step has no directive of its own, and matches the end of the input.
type step struct {
	before []*directive
	*directive
}

var (
	commentPrefixes = []string{"COM", "RUN"}
	validPrefix     = regexp.MustCompile(`^[\w-]+$`)
)

// directiveFinder captures a directive's prefix, suffix and modifier, and the rest of its line.
// It takes in malformed suffixes too, so that they are reported rather than ignored.
func directiveFinder(prefixes []string) (*regexp.Regexp, error) {
	for i, prefix := range prefixes {
		if !validPrefix.MatchString(prefix) {
			return nil, fmt.Errorf("invalid prefix %q", prefix)
		}
		if slices.Contains(prefixes[:i], prefix) || slices.Contains(commentPrefixes, prefix) {
			return nil, fmt.Errorf("prefix %s is already in use", prefix)
		}
	}
	longestFirst := slices.SortedFunc(slices.Values(prefixes), func(a, b string) int { return len(b) - len(a) })
	const suffix = `(?:[-_](?:NEXT|SAME|EMPTY|LABEL|NOT|DAG|COUNT(?:-[\w-]*)?))*`
	return regexp.Compile(fmt.Sprintf(`(?:^|[^\w-])(?:(?:%s):|(%s)(%s)(\{[^}]*\})?:(.*))`,
		strings.Join(commentPrefixes, "|"), strings.Join(longestFirst, "|"), suffix))
}

func (o *options) parseChecks(text string) ([]step, error) {
	directives, err := o.findDirectives(text)
	if err != nil {
		return nil, err
	}
	var implicit []*directive
	for _, text := range o.implicitNots {
		d := &directive{source: "--implicit-check-not=" + text, kind: not}
		if d.pattern, err = parsePattern(strings.TrimRight(text, " \t"), 0); err != nil {
			return nil, fmt.Errorf("%s: %w", d.source, err)
		}
		implicit = append(implicit, d)
	}

	var steps []step
	before := slices.Clone(implicit)
	for _, d := range directives {
		switch {
		case d.kind == dag || d.kind == not:
			before = append(before, d)
		case len(steps) == 0 && (d.kind == next || d.kind == same || d.kind == empty):
			return nil, fmt.Errorf("%s: there is no earlier match to follow", d.source)
		default:
			steps = append(steps, step{before, d})
			before = slices.Clone(implicit)
		}
	}
	return append(steps, step{before: before}), nil
}

func (o *options) findDirectives(text string) ([]*directive, error) {
	prefixes := o.prefixes
	if prefixes == nil {
		prefixes = []string{"CHECK"}
	}
	finder, err := directiveFinder(prefixes)
	if err != nil {
		return nil, err
	}
	var directives []*directive
	used := map[string]bool{}
	for i, line := range strings.Split(text, "\n") {
		found := finder.FindStringSubmatch(line)
		if found == nil || found[1] == "" {
			continue
		}
		prefix, suffix, modifier, body := found[1], found[2], found[3], found[4]
		used[prefix] = true
		d := &directive{source: fmt.Sprintf("%s:%d: %s%s:%s", o.checkFile, i+1, prefix, suffix, body)}
		if d.kind, d.count, err = parseSuffix(suffix); err == nil {
			d.pattern, err = o.parseBody(d.kind, modifier, body, i+1)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.source, err)
		}
		directives = append(directives, d)
	}
	if o.prefixes == nil && o.implicitNots != nil {
		return directives, nil // the command line has checks of its own
	}
	for _, prefix := range prefixes {
		if !used[prefix] {
			return nil, fmt.Errorf("%s: no check has the prefix %s", o.checkFile, prefix)
		}
	}
	return directives, nil
}

func parseSuffix(suffix string) (k kind, count int, err error) {
	if digits, ok := strings.CutPrefix(suffix, "-COUNT-"); ok {
		if count, err = strconv.Atoi(digits); err != nil || count < 1 {
			return "", 0, errors.New("the count must be a positive number")
		}
		return plain, count, nil
	}
	switch k := kind(suffix); k {
	case plain, next, same, empty, label, not, dag:
		return k, 1, nil
	}
	return "", 0, fmt.Errorf("unsupported suffix %s", suffix)
}

func (o *options) parseBody(k kind, modifier, body string, line int) (p pattern, err error) {
	if !o.fullLines || !o.strictWhitespace {
		body = strings.Trim(body, " \t")
	}
	switch {
	case k == empty && body != "":
		return nil, errors.New("-EMPTY takes no pattern")
	case k == empty:
		return pattern{{regex: "\n$"}}, nil
	case modifier == "{LITERAL}" && body != "":
		p = pattern{literal(body)}
	case modifier != "" && modifier != "{LITERAL}":
		return nil, fmt.Errorf("unsupported modifier %s", modifier)
	default:
		if p, err = parsePattern(body, line); err != nil {
			return nil, err
		}
	}
	if k == label && slices.ContainsFunc(p, func(p piece) bool { return p.defines != "" || p.uses != "" }) {
		return nil, errors.New("-LABEL can't define or use a variable")
	}
	if o.fullLines && k != not {
		margin := " *"
		if o.strictWhitespace {
			margin = ""
		}
		p = slices.Concat(pattern{{regex: "^" + margin}}, p, pattern{{regex: margin + "$"}})
	}
	return p, nil
}
