package proved

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

func Tags(ctx *pass.Context, funcs []*ir.Function, wholeProgram bool) []tree.Assignment { return nil }
