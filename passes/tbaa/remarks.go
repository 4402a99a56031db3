package tbaa

import (
	"fmt"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

var (
	tagged     = &pass.Event{Name: "Tagged", Counts: "accesses tagged"}
	taggedCopy = &pass.Event{Name: "TaggedCopy", Counts: "copies tagged"}
	notTagged  = &pass.Event{Name: "NotTagged", Counts: "accesses left without a tag", Missed: true}
)

func remark(ctx *pass.Context, mode string, funcs []*ir.Function, tags []tree.Assignment) {
	because, unless := "the points-to analysis proves that it touches nothing else", "it may touch the stack, "+
		"or memory that outside code can reach"
	switch {
	case mode == "strict":
		because, unless = "strict aliasing is promised", "its address can't be traced to a scalar outside any union"
	case mode == "typed":
		because, unless = "type safety is promised", "it doesn't have one scalar type that the memory is seen to hold"
	case len(tags) == 0:
		unless = "no two accesses to private globals or heap blocks are proved to be apart"
	}
	for _, a := range tags {
		if a.Regions != nil {
			ctx.Remarkf(taggedCopy, a.Inst, "tagged as a copy of %d regions: %s", len(a.Regions), because)
		} else {
			ctx.Remarkf(tagged, a.Inst, "tagged as %s: %s", describe(a.Tag), because)
		}
	}
	for _, f := range funcs {
		for inst := range f.Insts() {
			if pointer, _ := inst.Access(); pointer != nil && inst.Attachments.Get(tree.AccessKind) == nil {
				ctx.Remarkf(notTagged, inst, "not tagged: %s", unless)
			}
		}
	}
}

func describe(tag tree.Tag) string {
	if tag.Base == tag.Access {
		return fmt.Sprintf("%q", tag.Access.Name)
	}
	return fmt.Sprintf("%q at byte %d of %q", tag.Access.Name, tag.Offset, tag.Base.Name)
}
