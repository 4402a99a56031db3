package update

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A section is the checks for one part of a module: its global variables, a function, or what the two refer to by
// number.
type section struct {
	title  string // for errors, and to find the same part in other runs
	checks []check
	place  place
}

// A generator turns one module into checks.
type generator struct {
	style
	module *module
	shared map[string]string // the variables of globals, attribute groups and metadata
	counts map[string]int    // of those, by kind
	wanted []string          // attribute groups and metadata whose definitions are to be checked
	scope  *scope
}

func generate(m *module, src *source, s style) []section {
	g := &generator{style: s, module: m, shared: map[string]string{}, counts: map[string]int{}, scope: newScope(function{})}
	sections := []section{{"the global variables", g.globals(), noPlace}}
	for i, place := range src.locate(m) {
		f := m.functions[i]
		sections = append(sections, section{"@" + f.name, g.function(f), place})
	}
	if len(m.functions) == 0 {
		sections = append(sections, section{"that there is no function", []check{{"-NOT", "{{^define }}"}}, noPlace})
	}
	sections = append(sections, section{"the attributes and metadata", g.numbered(), noPlace})
	return slices.DeleteFunc(sections, func(s section) bool { return len(s.checks) == 0 })
}

var globalKind = regexp.MustCompile(`^@` + namePattern + ` = .*?\b(?:constant|global) `)

// globals leaves out the values that hold the test's path, and the records that point to those, such as Rust's
// panic locations. They would tie the test to a folder and to line numbers.
func (g *generator) globals() []check {
	var checks []check
	paths := map[string]bool{}
	for _, line := range g.module.globals {
		p := g.newPattern("")
		holdsPath := g.testName != "" && strings.Contains(line, ` c"`) && strings.Contains(unquote(line), g.testName)
		symbols := symbol.FindAllString(line, -1)
		paths[symbols[0]] = holdsPath
		if head := globalKind.FindString(line); head != "" && slices.ContainsFunc(symbols, func(s string) bool { return paths[s] }) {
			g.text(p, head)
			p.regex(".*")
		} else {
			g.line(p, line)
		}
		checks = append(checks, p.finish()...)
	}
	return checks
}

var blockLabel = regexp.MustCompile(`^(?:(` + namePattern + `):|; <label>:(\d+):?)`)

func (g *generator) function(f function) []check {
	g.scope = newScope(f)
	checks := g.signature(f.lines[0])
	for _, line := range f.lines[1:] {
		p := g.newPattern("-NEXT")
		if line == "" {
			p = g.newPattern("-EMPTY")
		} else if label := blockLabel.FindStringSubmatch(line); label != nil {
			g.label(p, label[0], label[1]+label[2])
		} else {
			g.instruction(p, line)
		}
		checks = append(checks, p.finish()...)
	}
	g.scope = newScope(function{})
	return checks
}

// signature ends the CHECK-LABEL before the parameters, since a label can't have variables.
func (g *generator) signature(line string) []check {
	if g.fullLines {
		p := g.newPattern("")
		g.line(p, line)
		return p.finish()
	}
	p := g.newPattern("-LABEL")
	name := symbol.FindStringIndex(line)
	head := line[:name[1]] + "("
	if g.module.quotesDefine {
		p.regex("^")
	}
	if isUnnamed(line[name[0]:name[1]]) {
		p.literal(line[:name[0]])
		p.regex("@[^ (]+")
		p.literal("(")
	} else {
		p.literal(head)
	}
	p.continueLine()
	g.line(p, strings.TrimPrefix(line, head))
	return p.finish()
}

func (g *generator) label(p *pattern, text, name string) {
	before, after, _ := strings.Cut(text, name)
	if _, known := g.scope.variables["%"+name]; known && before == "" {
		p.regex("^") // or block 1 would match "11:"
	}
	p.literal(before)
	g.local(p, "%"+name, name)
	p.literal(after)
	if g.fullLines {
		p.regex(".*")
	}
}

func (g *generator) instruction(p *pattern, line string) {
	code := strings.TrimLeft(line, " \t")
	switch {
	case code[0] == ';':
		p.literal(line)
		p.regex("$")
		return
	case strings.HasPrefix(code, "call "):
		p.regex("^ +") // or it would match "tail call"
		line = code
	}
	g.line(p, line)
}

// line matches text up to the end of its line, or else "ret i32 1" would match "ret i32 10".
func (g *generator) line(p *pattern, line string) {
	code := withoutComment(line)
	g.text(p, code)
	switch {
	case code != line:
		p.regex(" +;.*")
	case !g.fullLines && code != "}" && !strings.HasSuffix(code, "{") && !strings.HasSuffix(code, "["):
		p.regex("$")
	}
}

var beforeComment = regexp.MustCompile(`^(?:"[^"]*"|[^;])*`)

func withoutComment(line string) string {
	if !strings.Contains(line, ";") {
		return line
	}
	return strings.TrimRight(beforeComment.FindString(line), " \t")
}

var (
	token        = regexp.MustCompile(`"[^"]*"|[%@]` + namePattern + `|[#!]\d+`)
	blockAddress = regexp.MustCompile(`blockaddress\((@` + namePattern + `), $`)
)

// text puts variables in place of the names and numbers that mean nothing.
func (g *generator) text(p *pattern, text string) {
	end := 0
	for _, at := range token.FindAllStringIndex(text, -1) {
		p.literal(text[end:at[0]])
		before, name := text[:at[0]], text[at[0]:at[1]]
		end = at[1]
		switch {
		case name[0] == '%' && strings.HasPrefix(text[end:], ")") && g.inForeignBlockAddress(before):
			p.regex("%" + nameRegex(name))
		case name[0] == '%' && g.scope.isBlock[name]:
			p.literal("%")
			g.local(p, name, name[1:])
		case name[0] == '%' && (g.scope.isValue[name] || !g.module.types[name]):
			g.local(p, name, name)
		case name[0] == '@' && isUnnamed(name):
			g.sharedVariable(p, name, "GLOB", "@"+nameRegex(name))
		case name[0] == '#':
			g.sharedVariable(p, name, "ATTR", "#[0-9]+")
		case name[0] == '!' && strings.HasSuffix(before, "!srcloc "):
			p.regex("![0-9]+") // an offset in the source
		case name[0] == '!':
			g.sharedVariable(p, name, "META", "![0-9]+")
		default:
			p.literal(name)
		}
	}
	p.literal(text[end:])
}

func (g *generator) inForeignBlockAddress(before string) bool {
	start := strings.LastIndex(before, "blockaddress(")
	if start < 0 {
		return false
	}
	owner := firstGroup(blockAddress, before[start:])
	return owner != "" && unquote(owner) != g.scope.function
}

// unnamed matches the globals that compilers name by a counter or a hash.
var unnamed = regexp.MustCompile(`^@(?:\d+|(?:\.str|str|\.?vtable|\.?constinit|\.compoundliteral)\.\d+|\.str|alloc_?[[:xdigit:]]+|anon\.[[:xdigit:]]+\.\d+)$`)

func isUnnamed(global string) bool { return unnamed.MatchString(global) }

func nameRegex(name string) string {
	if strings.ContainsAny(name, " \t") {
		return `"[^"]+"`
	}
	return "[^ ]+"
}

// local matches a value or block, which is spelt with or without its %.
func (g *generator) local(p *pattern, name, spelling string) {
	re := nameRegex(name)
	if spelling == name {
		re = "%" + re
	}
	if variable, known := g.scope.variables[name]; known {
		p.use(variable, re)
	} else {
		p.define(g.scope.newVariable(name, g.directive), re)
	}
}

func (g *generator) sharedVariable(p *pattern, name, kind, re string) {
	if variable, known := g.shared[name]; known {
		p.use(variable, re)
		return
	}
	variable := kind + strconv.Itoa(g.counts[kind])
	if g.varScope {
		variable = "$" + variable
	}
	g.counts[kind]++
	g.shared[name], g.wanted = variable, append(g.wanted, name)
	p.define(variable, re)
}

// numbered checks the attribute groups and metadata that earlier checks refer to, in any order. It leaves out what
// depends on the machine: string attributes such as "target-cpu", and the debug info of a compiled test.
func (g *generator) numbered() []check {
	var checks []check
	for len(g.wanted) > 0 {
		line := g.module.numbered[g.wanted[0]]
		g.wanted = g.wanted[1:]
		if line == "" || g.testName != "" && debugNode.MatchString(line) {
			continue
		}
		p := g.newPattern("-DAG")
		if keywords, _, found := strings.Cut(line, `"`); found && line[0] != '!' && g.testName != "" {
			g.text(p, keywords+`"`)
			p.regex(".*")
		} else {
			p.fullLines = true // CHECK-SAME can't follow CHECK-DAG
			g.line(p, line)
		}
		checks = append(checks, p.finish()...)
	}
	return checks
}

var debugNode = regexp.MustCompile(`^!\d+ = (?:distinct )?!\w`)
