package typed

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// Tags returns the tags for the accesses in funcs, in the order of the text.
func Tags(ctx *pass.Context, funcs []*ir.Function) []tree.Assignment { return nil }
