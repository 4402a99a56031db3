// Package tbaa adds alias tags to loads, stores and atomics.
//
// Plain tbaa restates what a points-to analysis has proved. That alone is not sound: LLVM removes a copy by giving two
// objects one address, and leaves their tags as they are. So an access is tagged only if all that it can touch is
// globals and blocks from malloc, which keep bytes of their own:
//
//   - What moves is always an alloca or a byval parameter. A call's result is built in its destination, a read-only
//     copy gives way to the original, and stack slots are merged or packed into a coroutine's frame. An access that may
//     touch one has no tag, and neither has one through an unknown pointer, which may lead to one. It aliases
//     everything, wherever its object ends up. If that is inside a tagged object, the tags of that one still hold.
//   - globalopt splits a global, or gives a block from malloc static storage. Each byte still has one owner.
//   - globalopt also makes a global an alloca, but only if all its uses are direct loads and stores. Then it soon
//     becomes a register, and until then LLVM compares the addresses, and has no need to ask the tags.
//   - Only constants are merged, and no store can conflict with their loads.
//   - Where LLVM joins accesses, or makes a memcpy of a loop, it takes the node above their tags. Where it forwards a
//     memcpy to read from another object, it drops the tag.
//   - A freed block comes back only through the allocator, and no access moves past those calls. The result of realloc
//     counts as the old block too. Operator new, which may be replaced and inlined, gives unknown memory.
//
// The other modes rest on a promise that the user makes by naming them. Each kind of knowledge has a root of its own,
// and LLVM takes tags under different roots to alias, so modules that were tagged in different ways can be linked.
package tbaa

import (
	"fmt"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/proved"
	"github.com/gopt/gopt/passes/tbaa/internal/strict"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
	"github.com/gopt/gopt/passes/tbaa/internal/typed"
)

// Pass is tbaa.
var Pass = pass.Pass{
	Name:    "tbaa",
	Summary: "add alias tags for the memory that provably never overlaps",
	Params: []pass.Param{
		{Name: "whole-program", Summary: "promise that only main is entered from outside"},
		{Name: "strict", Summary: "promise C's strict aliasing, and tag as clang does"},
		{Name: "typed", Summary: "promise that memory is only accessed as the type that it holds"},
		{Name: "strip", Summary: "remove all tags instead"},
	},
	New: newRunner,
}

func newRunner(params []string) (pass.Runner, error) {
	mode := ""
	for _, param := range params {
		if mode != "" && mode != param {
			return pass.Runner{}, fmt.Errorf("%s and %s can't be combined", mode, param)
		}
		mode = param
	}
	if mode == "strip" {
		return pass.Runner{Function: strip}, nil
	}
	return pass.Runner{Module: func(ctx *pass.Context) error {
		tag(ctx, mode)
		return nil
	}}, nil
}

func tag(ctx *pass.Context, mode string) {
	dropUnsound(ctx)
	funcs, anyTagged := untagged(ctx)
	var tags []tree.Assignment
	switch {
	case len(funcs) == 0:
	case mode == "strict":
		tags = strict.Tags(ctx, funcs)
	case mode == "typed":
		tags = typed.Tags(ctx, funcs)
	default:
		tags = proved.Tags(ctx, funcs, mode == "whole-program")
	}
	tree.Write(ctx.Module, tags)
	if ctx.Wants(tagged) || ctx.Wants(notTagged) {
		remark(ctx, mode, funcs, tags)
	}
	if len(tags) == 0 && ctx.Explicit && (mode == "" || mode == "whole-program") {
		ctx.Notef("%s", whyNothing(mode, len(funcs) > 0, anyTagged))
	}
}

func whyNothing(mode string, anyUntagged, anyTagged bool) string {
	const promises = "tbaa<strict> and tbaa<typed> add tags on a promise"
	const reachable = "proved nothing, since no two accesses are known to be apart " +
		"in globals or heap blocks that outside code can't reach; "
	switch {
	case !anyUntagged && anyTagged:
		return "added nothing, since every function that accesses memory has tags; tbaa<strip> removes them, and " +
			promises
	case !anyUntagged:
		return "proved nothing, since no function to transform accesses memory; " + promises
	case mode == "":
		return reachable + "tbaa<whole-program>, " + promises
	}
	return reachable + promises
}

// untagged returns the functions that access memory and have no tag. In one that has some, the gaps are deliberate.
func untagged(ctx *pass.Context) (funcs []*ir.Function, anyTagged bool) {
	for _, f := range ctx.Module.Funcs {
		if ctx.Skips(f) {
			continue
		}
		accesses, isTagged := false, false
		for inst := range f.Insts() {
			pointer, _ := inst.Access()
			accesses = accesses || pointer != nil || typed.IsMemcpy(inst)
			if isTagged = slices.ContainsFunc(inst.Attachments, isTag); isTagged {
				break
			}
		}
		if anyTagged = anyTagged || isTagged; accesses && !isTagged {
			funcs = append(funcs, f)
		}
	}
	return funcs, anyTagged
}

func isTag(a ir.Attachment) bool { return a.Kind == tree.AccessKind || a.Kind == tree.CopyKind }

func strip(_ *pass.Context, f *ir.Function) error {
	for inst := range f.Insts() {
		inst.Attachments = inst.Attachments.Without(tree.AccessKind).Without(tree.CopyKind)
	}
	return nil
}
