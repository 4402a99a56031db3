package inline

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// run is what the threads of one pass on one module share.
type run struct {
	ctx           *pass.Context
	evaluator     eval.Evaluator
	linkage       linkage.Rules
	stackSpace    uint32 // the address space of allocas
	featuresAddUp bool   // code for some target features runs with more of them
	isX8664       bool
	definitions   []*function
	functions     map[*ir.Function]*function
	inliners      sync.Pool
}

// function is what a run knows of a definition.
type function struct {
	*ir.Function
	isNamedOnce bool // it is local, and was named once in the module when the run began
	height      int  // the longest chain of calls that has been inlined into it
	wasInlined  atomic.Bool
	once        sync.Once
	summary     *summary
}

func newRun(ctx *pass.Context) *run {
	m := ctx.Module
	r := &run{
		ctx: ctx, evaluator: eval.New(m, ctx.Layout), linkage: linkage.Of(m),
		stackSpace:    ir.LayoutAddrSpace(m.DataLayout, "A"),
		featuresAddUp: triple.Parse(m.Triple).IsArch("x86_64", "i386", "aarch64", "wasm"),
		isX8664:       triple.Parse(m.Triple).IsArch("x86_64"),
		functions:     make(map[*ir.Function]*function, len(m.Funcs)),
	}
	r.inliners.New = func() any { return newInliner(r) }
	all := make([]function, len(m.Funcs))
	for i, f := range m.Funcs {
		if !f.IsDeclaration() {
			all[i].Function = f
			r.definitions, r.functions[f] = append(r.definitions, &all[i]), &all[i]
		}
	}
	return r
}

// summaryOf needs a function whose body is final.
func (r *run) summaryOf(f *function) *summary {
	f.once.Do(func() { f.summary = summarize(f.Function, r.ctx.Layout) })
	return f.summary
}

func (r *run) findNamedOnce() {
	isLocal := func(g ir.Global) bool { _, ok := g.(*ir.Function); return ok && g.Sym().Linkage.IsLocal() }
	for g, uses := range usage.Find(r.ctx.Module, isLocal) {
		r.functions[g.(*ir.Function)].isNamedOnce = len(uses.Operands) == 1 && !uses.InHeader
	}
}

// keepAddressTaken makes the run forget the definitions that are only ever called.
func (r *run) keepAddressTaken() {
	for g, uses := range usage.Find(r.ctx.Module, func(g ir.Global) bool { return r.definition(g) != nil }) {
		if uses.AreAllCalls() {
			delete(r.functions, g.(*ir.Function))
		}
	}
}

// removeUnused removes those of some definitions that nothing needs any more.
func (r *run) removeUnused(ctx *pass.Context, isCandidate func(*function) bool) {
	mayGo := func(g ir.Global) bool {
		f := r.definition(g)
		return f != nil && isCandidate(f)
	}
	if slices.ContainsFunc(r.definitions, isCandidate) {
		usage.RemoveDeadAmong(ctx.Module, mayGo, func(g ir.Global) {
			ctx.RemarkOn(removed, g, "is removed: no call to it is left")
		})
	}
}

// definition returns nil unless v is one. It doesn't ask v, whose blocks another thread may be changing.
func (r *run) definition(v ir.Value) *function {
	if f, ok := v.(*ir.Function); ok {
		return r.functions[f]
	}
	return nil
}
