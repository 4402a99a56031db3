package typed

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// Tags returns the tags for the accesses in funcs, in the order of the text.
func Tags(ctx *pass.Context, funcs []*ir.Function) []tree.Assignment { return nil }

// Shown returns tags for C and C++ functions without debug info, under a root of its own, in the order of the text.
//
// The promise: the source is valid under -fstrict-aliasing, uses no may_alias, and puns through a union only by
// naming the union in each access. An access is tagged only where the IR shows the type of the object that it
// reaches, and it has exactly that type. Unions, bit-fields, ABI coercion and what can't be traced stay untagged.
func Shown(ctx *pass.Context, funcs []*ir.Function) []tree.Assignment { return nil }
