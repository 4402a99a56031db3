// Package pointsto finds which objects, and which bytes of them, each access in a module can touch.
//
// An object is a global, an alloca, a byval parameter or a call to the allocator, and stands for all that it makes at
// run time. The analysis is Andersen's, without regard to the order of instructions or to call sites. What outside code
// may reach has escaped: such objects are not told apart, and outside code may read and write any pointer in them, and
// call any function. That is always a safe answer, so it is also given for all that the analysis can't follow. In
// particular, a pointer that becomes an integer, by a cast or in memory, escapes, and an integer that becomes a
// pointer leads to escaped memory, as does a pointer for which no target is found.
//
// The work is linear, because a pointer has a bounded number of targets, their offsets are widened, and an object has
// a bounded number of cells. Those bounds multiply, so the first is lowered once the work exceeds a budget.
package pointsto

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Object is a place in the text that makes memory.
type Object struct {
	// Origin is the global, the alloca, the parameter or the call.
	Origin ir.Value
	// ID is dense, and doesn't depend on the number of threads.
	ID int

	size          int64 // unbounded if unknown
	hasEscaped    bool
	loads, stores []cell
}

// Result answers for one module, as long as its instructions stay as they are.
type Result struct{ b *builder }

// Analyze solves a module. With wholeProgram, outside code knows no definition by name but main.
func Analyze(m *ir.Module, layout *irutil.Layout, wholeProgram bool) Result {
	b := newBuilder(m, layout)
	b.module(wholeProgram)
	b.solve()
	b.makeEmptyUnknown()
	b.solve()
	return Result{b}
}

// Footprint is what an access may touch.
type Footprint struct {
	Objects []*Object // at least one, and none that has escaped
	Span    Span      // within each of them
}

// Footprint returns what a load, store or atomic may touch, if all of that is known.
func (r Result) Footprint(access *ir.Inst) (f Footprint, isKnown bool) {
	pointer, t := access.Access()
	v := &r.b.variables[r.b.variableOf(r.b.functions[access.Parent.Parent], pointer)]
	if v.isOutside || len(v.targets) == 0 {
		return Footprint{}, false
	}
	f.Span.Size = r.b.sizeOf(t)
	for _, target := range v.targets {
		if target.object.hasEscaped {
			return Footprint{}, false
		}
		offsets := target.offsets.upTo(target.object.size)
		if f.Objects != nil {
			offsets = offsets.Join(f.Span.Offsets)
		}
		f.Objects, f.Span.Offsets = append(f.Objects, target.object), offsets
	}
	return f, true
}
