package passes

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/passes/pass"
)

const (
	defaultName = "default"
	maxNesting  = 32
)

// wrappers say which kind of pass manager opt should use. gopt needs no telling, so they only group.
var wrappers = []string{"function", "module"}

// Pipeline is a sequence of passes with their parameters. It can be run on any number of modules.
// The zero value does nothing.
type Pipeline struct {
	steps []step
}

type step struct {
	pass     pass.Pass
	params   []string
	explicit bool // named by the user, and not by way of "default"
}

// String returns the pipeline's text, with "default" written out and without wrappers.
func (p Pipeline) String() string {
	names := make([]string, len(p.steps))
	for i, s := range p.steps {
		names[i] = s.pass.Name
		if len(s.params) > 0 {
			names[i] += "<" + strings.Join(s.params, ";") + ">"
		}
	}
	return strings.Join(names, ",")
}

// Parse reads a pipeline, written as for opt's -passes:
//
//	list = [ item { "," item } ]
//	item = name [ "<" param { ";" param } ">" ] | "default" | "function(" list ")" | "module(" list ")"
func (t Table) Parse(text string) (Pipeline, error) {
	p := parser{table: t, rest: text}
	if err := p.list(0); err != nil {
		return Pipeline{}, err
	}
	if p.rest != "" {
		return Pipeline{}, p.expected("a comma")
	}
	return Pipeline{p.steps}, nil
}

type parser struct {
	table Table
	rest  string
	steps []step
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
	case name == defaultName && p.table.Default != "":
		return p.standard()
	}
	named, err := p.table.Lookup(name)
	if err != nil {
		return err
	}
	params, err := p.params(named)
	p.steps = append(p.steps, step{pass: named, params: params, explicit: true})
	return err
}

func (p *parser) wrapped(wrapper string, depth int) error {
	if !p.take("(") {
		return p.expected(`"(" after ` + wrapper)
	}
	if err := p.list(depth + 1); err != nil {
		return err
	}
	if !p.take(")") {
		return p.expected(`a comma or ")"`)
	}
	return nil
}

// standard adds the steps that "default" stands for.
func (p *parser) standard() error {
	if p.take("<") {
		return errors.New("default takes no parameters: there is one standard pipeline")
	}
	pipeline, err := Table{Passes: p.table.Passes}.Parse(p.table.Default)
	if err != nil {
		return fmt.Errorf("in the default pipeline: %w", err)
	}
	for _, s := range pipeline.steps {
		s.explicit = false
		p.steps = append(p.steps, s)
	}
	return nil
}

func (p *parser) params(of pass.Pass) (params []string, err error) {
	if !p.take("<") || p.take(">") {
		return nil, nil
	}
	var known []string
	for _, param := range of.Params {
		known = append(known, param.Name)
	}
	for {
		name := p.word()
		switch {
		case len(known) == 0:
			return nil, fmt.Errorf("%s takes no parameters", of.Name)
		case name == "":
			return nil, p.expected("a parameter of " + of.Name)
		case !slices.Contains(known, name):
			return nil, fmt.Errorf("%s has no parameter %q%s", of.Name, name, suggest(name, known))
		}
		params = append(params, name)
		if p.take(">") {
			return params, nil
		}
		if !p.take(";") {
			return nil, p.expected(`";" or ">"`)
		}
	}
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
