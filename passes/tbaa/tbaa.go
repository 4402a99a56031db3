// Package tbaa adds alias tags to loads, stores and atomics.
//
// Plain tbaa is sound because its tags only restate what a points-to analysis has proved. The other modes rest on a
// promise that the user makes by naming them. Each kind of knowledge has a root of its own, and LLVM takes tags under
// different roots to alias, so modules that were tagged in different ways can be linked.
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
		"in memory that outside code can't reach; "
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
			accesses = accesses || pointer != nil || inst.Op == ir.OpCall && inst.CallsIntrinsic("llvm.memcpy")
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
