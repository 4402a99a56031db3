package feature

import (
	"strings"

	"github.com/gopt/gopt/internal/base/triple"
)

// BackEnd holds the values of "target-cpu" and "target-features" for some architectures.
type BackEnd struct {
	Archs          string // how their names start, with spaces between them
	CPUs, Features []Names
}

// Names are some names, with white space between them, that came and went together.
type Names struct {
	Came, Went int
	List       string
}

// BackEndOf returns the CPUs and the features of a target, or two empty kinds if the table has none.
func BackEndOf(t triple.Triple) (cpus, features *Kind) {
	for _, b := range BackEnds {
		if t.IsArch(strings.Fields(b.Archs)...) {
			return kindOf("CPUs", b.CPUs), kindOf("CPU features", b.Features)
		}
	}
	return new(Kind), new(Kind)
}

func kindOf(title string, lists []Names) *Kind {
	kind := &Kind{Title: title}
	for _, names := range lists {
		for name := range strings.FieldsSeq(names.List) {
			kind.Rows = append(kind.Rows, Row{name, names.Came, names.Went, Drop})
		}
	}
	return kind
}
