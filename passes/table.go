// Package passes lists gopt's passes, reads pipelines that name them, and runs those on modules.
package passes

import (
	"github.com/gopt/gopt/passes/constfold"
	"github.com/gopt/gopt/passes/flags"
	"github.com/gopt/gopt/passes/mem2reg"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa"
)

// Table holds the passes that a pipeline can name.
type Table struct {
	Passes []pass.Pass
	// Default is the pipeline that "default" stands for.
	Default string
}

// Builtin returns a new table of gopt's own passes.
func Builtin() Table {
	return Table{
		Passes:  []pass.Pass{mem2reg.Pass, constfold.Pass, flags.Pass, tbaa.Pass},
		Default: "mem2reg,constfold,flags,tbaa",
	}
}
