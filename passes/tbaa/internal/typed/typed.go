// Package typed makes alias tags from LLVM's own types: for type-safe languages with [Tags], and for C and C++ without
// debug info with [TagsWithoutDebugInfo].
//
// A node depends only on a type's shape. Names can't be trusted across modules: the linker renames structs and merges
// those of one shape, and one name may have two bodies.
package typed

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/retyped"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// Tags returns the tags for the accesses in funcs, in the order of the text.
//
// The promise: each scalar in memory is accessed only as its own type or as i8, and a getelementptr selects a field of
// a struct type only in memory that holds a struct of that shape. All pointers count as one type. Arrays, vectors and
// structs hold their members, so they may be accessed whole or in parts. A local is copied to or from another type
// only within the module.
func Tags(ctx *pass.Context, funcs []*ir.Function) []tree.Assignment {
	n := newNodes(ctx.Layout, "gopt typed")
	var tags []tree.Assignment
	for _, f := range funcs {
		for inst := range f.Insts() {
			if pointer, t := inst.Access(); pointer != nil {
				if tag, ok := n.accessTag(pointer, t); ok {
					tags = append(tags, tree.Assignment{Inst: inst, Tag: tag})
				}
			} else if regions := n.copyRegions(inst); regions != nil {
				tags = append(tags, tree.Assignment{Inst: inst, Regions: regions})
			}
		}
	}
	return retyped.Withhold(ctx, tags, nil)
}

// accessTag gives no tag to an access of mixed types, or to one that plainly breaks the promise, as ABI coercion does.
func (n *nodes) accessTag(pointer ir.Value, t *ir.Type) (tree.Tag, bool) {
	scalar := n.uniform(t)
	if scalar == nil || scalar == n.char {
		return tree.Plain(n.char), scalar != nil
	}
	p := trace(pointer)
	if isCoerced(p) || p.isInUnion() {
		return tree.Tag{}, false
	}
	if held := pointeeType(pointer); held != nil && n.scalar(firstScalar(held)) != scalar {
		// Offsets in bytes say nothing of what is there.
		return tree.Plain(scalar), held == ir.I8
	}
	if n.scalar(t) == nil {
		return tree.Plain(scalar), true
	}
	return n.pathTag(p, scalar), true
}

// isCoerced reports whether a literal struct is laid over a named one, as {i64, i64} is to pass a small struct.
func isCoerced(p place) bool {
	if len(p.steps) == 0 || !p.steps[0].isField() || p.steps[0].from.Name() != "" {
		return false
	}
	held := pointeeType(p.root)
	return held != nil && held.Name() != ""
}

// firstScalar returns the innermost type at the start of t.
func firstScalar(t *ir.Type) *ir.Type {
	for t.Member(0) != nil {
		t = t.Member(0)
	}
	return t.Scalar()
}
