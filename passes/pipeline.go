package passes

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/passes/pass"
)

// Pipeline is a sequence of passes with their parameters. It can be run on any number of modules.
// The zero value does nothing.
type Pipeline struct {
	steps []step
}

type step struct {
	pass     pass.Pass
	params   []string
	explicit bool // named by the user, and not by way of "default"
	walk     int  // the same number, from 1, for the steps of one cgscc(...); otherwise 0
}

func (s step) String() string {
	if len(s.params) == 0 {
		return s.pass.Name
	}
	return s.pass.Name + "<" + strings.Join(s.params, ";") + ">"
}

// String returns the pipeline's text, with "default" written out and no wrapper but cgscc.
func (p Pipeline) String() string {
	names := make([]string, len(p.steps))
	for i, s := range p.steps {
		names[i] = s.String()
		if s.walk != 0 && (i == 0 || p.steps[i-1].walk != s.walk) {
			names[i] = bottomUpName + "(" + names[i]
		}
		if s.walk != 0 && (i+1 == len(p.steps) || p.steps[i+1].walk != s.walk) {
			names[i] += ")"
		}
	}
	return strings.Join(names, ",")
}

// WithDefault returns a pipeline in which a pass gets param=value wherever it has no value of its own for that.
// The value may hold any character. An empty one changes nothing.
func (p Pipeline) WithDefault(passName, param, value string) Pipeline {
	steps := slices.Clone(p.steps)
	for i, s := range steps {
		if s.pass.Name == passName && value != "" {
			steps[i].params = append([]string{param + "=" + value}, s.params...) // the last value wins
		}
	}
	return Pipeline{steps}
}
