package passes

import "strings"

// Level is an optimisation level: the pipeline that default<Name> and -Name stand for.
type Level struct {
	Name, Summary, Pipeline string
}

func builtinLevels() []Level {
	return []Level{
		{"O0", "only what a program needs to link", "mem2reg"},
		{"O1", "the quick tier, for edit-and-run builds", join("mem2reg")},
		{"O2", "the full optimiser", join("mem2reg", "constfold")},
		{"O3", "O2 with more inlining and unrolling", "mem2reg"},
		{"Os", "O2 with less inlining and no unrolling", "mem2reg"},
		{"Oz", "Os that inlines only where the code shrinks", "mem2reg"},
	}
}

func join(passes ...string) string { return strings.Join(passes, ",") }
