// Package functionattrs gives functions the attributes that their bodies, or the C and C++ standards, imply.
//
// It is sound because it reads only exact definitions: the linker may keep another copy of an inline function, from which
// less was optimised away. A call promises what the attributes of its callee say so far, so in a cycle it promises little.
// Only a function's calls to itself are assumed to do what the rest of it does, which holds by induction.
package functionattrs

import (
	"sync"

	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is function-attrs.
var Pass = pass.Pass{
	Name:     "function-attrs",
	Summary:  "infer memory effects, nounwind, captures and the like from function bodies",
	BottomUp: true,
	New: func([]string) (pass.Runner, error) {
		r := &run{isClosed: map[*ir.Function]bool{}}
		return pass.Runner{Globals: r.start, Edit: r.infer, Finish: r.finishLevel}, nil
	},
}

var (
	inferred = &pass.Event{Name: "Inferred", Counts: "functions that gained attributes"}
	inexact  = &pass.Event{Name: "Inexact", Counts: "definitions that are not exact", Missed: true}
)

type run struct {
	boundary *linkage.Boundary
	writer   writer
	// isClosed holds the functions that reach no cycle and no unknown code. A given norecurse says less: such a function
	// may call back once.
	isClosed map[*ir.Function]bool

	mutex   sync.Mutex
	pending []facts
}

func (r *run) start(ctx *pass.Context) error {
	r.boundary, r.writer = linkage.BoundaryOf(ctx.Module), newWriter(ctx.Module.Dialect)
	return nil
}

func (r *run) infer(ctx *pass.Context, e *irutil.Editor) error {
	f := e.Func()
	if !r.boundary.RunsAsWritten(f) {
		if ctx.Wants(inexact) {
			ctx.RemarkOn(inexact, f, "gains no attributes: what runs may not be exactly this body")
		}
		return nil
	}
	found := r.factsOfBody(e)
	addPointerFacts(e, &found)
	addResultFacts(e, &found)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.pending = append(r.pending, found)
	return nil
}

func (r *run) finishLevel(ctx *pass.Context) error {
	for _, found := range r.pending {
		r.isClosed[found.f] = found.keywords.Has(ir.NoRecurse)
		r.writer.write(ctx, found)
	}
	r.pending = r.pending[:0]
	return nil
}
