package update

import (
	"regexp"
	"slices"
	"strings"
)

// A style is what the test and its FileCheck commands ask of the checks' spelling.
type style struct {
	fullLines bool           // a pattern must cover its line, so CHECK-SAME can't follow it
	exact     bool           // blanks after the directive's colon are part of the pattern
	varScope  bool           // CHECK-LABEL clears the variables that have no $
	directive *regexp.Regexp // text that FileCheck or lit would obey; one group holds its keyword
	testName  string         // the base name of a test that is compiled, or "" for IR
}

func newStyle(outputs []Output, src *source) style {
	var s style
	var prefixes []string
	for _, output := range outputs {
		o := parseOptions(output.Args)
		prefixes = append(prefixes, o.prefixes...)
		s.varScope = s.varScope || o.varScope
		if o.fullLines && parseModule(output.Input) != nil {
			s.fullLines, s.exact = true, s.exact || o.strictWhitespace
		}
	}
	s.directive = regexp.MustCompile(`\b(` + anyOf(prefixes) + `)(?:[:{]|[-_](?:` + suffixes + `))` +
		`|(RUN|XFAIL|REQUIRES|UNSUPPORTED|ALLOW_RETRIES|DEFINE):|(END)\.`)
	if src.language != llvmIR {
		s.testName = src.name
	}
	return s
}

const suffixes = `NEXT|SAME|EMPTY|NOT|DAG|LABEL|COUNT`

func anyOf(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = regexp.QuoteMeta(word)
	}
	return strings.Join(quoted, "|")
}

// A check is a directive without its prefix.
type check struct {
	suffix  string // "", "-NEXT", ...
	pattern string
}

func (s style) format(prefix string, c check) string {
	directive := prefix + c.suffix + ":"
	if s.exact || c.pattern == "" {
		return directive + c.pattern
	}
	return directive + strings.Repeat(" ", len("-LABEL ")-len(c.suffix)) + c.pattern
}

// A pattern builds the checks for one line of output.
type pattern struct {
	style
	checks  []check        // finished; the last one is still to be completed by text
	text    []byte         // of the last check
	pending string         // literal text, whose escaping depends on what follows
	groups  int            // in the regular expression that FileCheck makes of the last check
	groupOf map[string]int // the variables that the last check defines
}

// maxBackReference is the last group that FileCheck can refer to from the check that defines it.
const maxBackReference = 9

func (s style) newPattern(suffix string) *pattern {
	return &pattern{style: s, checks: []check{{suffix: suffix}}, groupOf: map[string]int{}}
}

func (p *pattern) literal(text string) { p.pending += text }

func (p *pattern) regex(re string) {
	p.add("{{" + re + "}}")
	p.groups++
}

func (p *pattern) define(variable, re string) {
	p.add("[[" + variable + ":" + re + "]]")
	p.groups++
	p.groupOf[variable] = p.groups
}

// use matches a variable's value, or where FileCheck can't, anything that its definition matches.
func (p *pattern) use(variable, re string) {
	if p.groupOf[variable] > maxBackReference {
		if p.fullLines {
			p.regex(re)
			return
		}
		p.continueLine()
	}
	p.add("[[" + variable + "]]")
}

// continueLine starts a CHECK-SAME that matches exactly where the last check ends.
func (p *pattern) continueLine() {
	trimmed := strings.TrimRight(p.pending, " ")
	blanks := p.pending[len(trimmed):]
	p.pending = trimmed
	p.checks = append(p.finish(), check{suffix: "-SAME"})
	p.text, p.groups, p.groupOf = nil, 0, map[string]int{}
	p.regex("^")
	p.literal(blanks)
}

func (p *pattern) finish() []check {
	p.add("")
	p.checks[len(p.checks)-1].pattern = string(p.text)
	return p.checks
}

// add writes the pending text, and then markup. Of "[[", "{{" and the keywords of directives, one character goes in
// a regular expression: "[[" becomes "{{\[}}[", and "RUN:" becomes "RU{{N}}:".
func (p *pattern) add(markup string) {
	text := p.pending
	keywordEnds := map[int]bool{}
	for _, found := range p.directive.FindAllStringSubmatchIndex(text, -1) {
		keywordEnds[max(found[3], found[5], found[7])-1] = true
	}
	// Backwards, since an escape opens with a brace, which makes a brace before it need one too.
	pieces := []string{markup}
	for i := len(text) - 1; i >= 0; i-- {
		char := text[i : i+1]
		if keywordEnds[i] || (char == "[" || char == "{") && strings.HasPrefix(pieces[len(pieces)-1], char) {
			char = "{{" + regexp.QuoteMeta(char) + "}}"
			p.groups++
		}
		pieces = append(pieces, char)
	}
	for _, piece := range slices.Backward(pieces) {
		p.text = append(p.text, piece...)
	}
	p.pending = ""
}
