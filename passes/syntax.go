package passes

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/passes/pass"
)

const (
	defaultName  = "default"
	bottomUpName = "cgscc"
	maxNesting   = 32
)

// wrappers say which kind of pass manager opt should use. gopt needs no telling, so all but cgscc only group.
var wrappers = []string{"function", "module", "loop", "loop-mssa", bottomUpName}

// Parse reads a pipeline, written as for opt's -passes:
//
//	list = [ item { "," item } ]
//	item = name [ "<" param { ";" param } ">" ] | "default" [ "<" level ">" ] | wrapper "(" list ")"
//	param = name [ "=" value ]
func (t Table) Parse(text string) (Pipeline, error) {
	p := parser{table: t, rest: text}
	if err := p.whole(); err != nil {
		return Pipeline{}, err
	}
	return Pipeline{p.steps}, nil
}

type parser struct {
	table       Table
	rest        string
	steps       []step
	walk, walks int // the cgscc(...) that is open, and how many there have been
	inDefault   bool
}

// openWalk puts the steps up to the call of its result into one walk of the call graph.
func (p *parser) openWalk() (closeWalk func()) {
	outer := p.walk
	if outer == 0 {
		p.walks++
		p.walk = p.walks
	}
	return func() { p.walk = outer }
}

func (p *parser) whole() error {
	if err := p.list(0); err != nil || p.rest == "" {
		return err
	}
	return p.expected("a comma")
}

func (p *parser) list(depth int) error {
	if depth > maxNesting {
		return fmt.Errorf("wrappers are nested past the limit of %d", maxNesting)
	}
	if p.rest = strings.TrimSpace(p.rest); p.rest == "" || depth > 0 && p.rest[0] == ')' {
		return nil
	}
	for {
		if err := p.item(depth); err != nil || !p.take(",") {
			return err
		}
	}
}

func (p *parser) item(depth int) error {
	name := p.word()
	switch {
	case name == "":
		return p.expected("the name of a pass")
	case slices.Contains(wrappers, name):
		return p.wrapped(name, depth)
	case name == defaultName && p.table.Default != "" && !p.inDefault:
		return p.standard()
	}
	named, err := p.table.Lookup(name)
	if err != nil {
		return err
	}
	params, err := p.params(named)
	if named.BottomUp {
		defer p.openWalk()()
	}
	p.steps = append(p.steps, step{pass: named, params: params, explicit: !p.inDefault, walk: p.walk})
	return err
}

func (p *parser) wrapped(wrapper string, depth int) error {
	if p.take("<") { // such as function<eager-inv>, which tunes opt's caches
		_, p.rest, _ = strings.Cut(p.rest, ">")
	}
	if !p.take("(") {
		return p.expected(`"(" after ` + wrapper)
	}
	if wrapper == bottomUpName {
		defer p.openWalk()()
	}
	if err := p.list(depth + 1); err != nil {
		return err
	}
	if !p.take(")") {
		return p.expected(`a comma or ")"`)
	}
	return nil
}

// standard adds the steps that "default" or one of its levels stands for.
func (p *parser) standard() error {
	text := p.table.Default
	if p.take("<") {
		var names []string
		for _, level := range p.table.Levels {
			names = append(names, level.Name)
		}
		name := p.word()
		at := slices.Index(names, name)
		if at < 0 || !p.take(">") {
			return fmt.Errorf("default takes one of the levels %s, not %q", strings.Join(names, ", "), name)
		}
		text = p.table.Levels[at].Pipeline
	}
	rest := p.rest
	p.rest, p.inDefault = text, true
	if err := p.whole(); err != nil {
		return fmt.Errorf("in the default pipeline: %w", err)
	}
	p.rest, p.inDefault = rest, false
	return nil
}

func (p *parser) params(of pass.Pass) (params []string, err error) {
	if !p.take("<") || p.take(">") {
		return nil, nil
	}
	for {
		param := p.word()
		switch {
		case len(of.Params) == 0:
			return nil, fmt.Errorf("%s takes no parameters", of.Name)
		case param == "":
			return nil, p.expected("a parameter of " + of.Name)
		}
		if err := checkParam(of, param); err != nil {
			return nil, err
		}
		params = append(params, param)
		if p.take(">") {
			return params, nil
		}
		if !p.take(";") {
			return nil, p.expected(`";" or ">"`)
		}
	}
}

func checkParam(of pass.Pass, text string) error {
	name, value, hasValue := strings.Cut(text, "=")
	var known []string
	for _, param := range of.Params {
		known = append(known, param.Name)
	}
	at := slices.Index(known, name)
	if at < 0 {
		return fmt.Errorf("%s has no parameter %q%s", of.Name, name, suggest(name, known))
	}
	switch takes := of.Params[at].Takes; {
	case takes == pass.NoValue && hasValue:
		return fmt.Errorf("%s<%s> takes no value", of.Name, name)
	case takes != pass.NoValue && value == "":
		return fmt.Errorf("%s<%s> needs a value: %s=%s", of.Name, name, name, takes)
	case takes == pass.Number:
		if _, err := strconv.ParseInt(value, 10, 32); err != nil {
			return fmt.Errorf("%s<%s> takes a number, not %q", of.Name, name, value)
		}
	}
	return nil
}

// word consumes everything up to the next punctuation or space.
func (p *parser) word() string {
	end := strings.IndexAny(p.rest, ",;<>() \t\r\n")
	if end < 0 {
		end = len(p.rest)
	}
	word := p.rest[:end]
	p.rest = strings.TrimSpace(p.rest[end:])
	return word
}

// take consumes a punctuation mark if it comes next.
func (p *parser) take(mark string) bool {
	rest, found := strings.CutPrefix(p.rest, mark)
	p.rest = strings.TrimSpace(rest)
	return found
}

func (p *parser) expected(what string) error {
	if p.rest == "" {
		return fmt.Errorf("expected %s at the end", what)
	}
	return fmt.Errorf("expected %s at %.40q", what, p.rest)
}

// names returns every name that can start an item.
func (t Table) names() []string {
	var names []string
	for _, known := range t.Passes {
		names = append(names, known.Name)
	}
	if t.Default != "" {
		names = append(names, defaultName)
	}
	return append(names, wrappers...)
}
