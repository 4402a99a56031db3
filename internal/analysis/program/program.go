// Package program analyses the functions of a module together, so that facts cross calls.
//
// It goes up the call graph once, and gives each call the result of a callee that can't be replaced. Then it goes
// down once, and gives each function whose callers are all known the arguments that they pass. A back edge of the
// call graph carries no facts. So no function is analysed more than twice, in the same way on any number of threads.
package program

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/extent"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Facts is what is known in one function.
type Facts struct {
	*propagate.Result
	Extents extent.Finder
}

// value is what crosses a call.
type value struct {
	propagate.Summary
	extent extent.Extent
}

func (v value) join(other value) value {
	return value{v.Join(other.Summary), v.extent.Join(other.extent)}
}

type analysis struct {
	*graph
	layout    *irutil.Layout
	evaluator eval.Evaluator
	visit     func(*ir.Function, *Facts)
}

// Client says what an analysis is for. Its functions are called on several definitions at a time.
type Client struct {
	Skips func(*ir.Function) bool
	// Wants reports whether facts about an instruction are of use. A function without one may go unvisited.
	Wants func(*ir.Inst) bool
	// Visit is called again for a function about which more is learnt. It may refine the function's instructions, but
	// not add or remove any.
	Visit func(*ir.Function, *Facts)
}

// Analyze visits the definitions that are not skipped.
func Analyze(m *ir.Module, layout *irutil.Layout, client Client) {
	a := analysis{newGraph(m, client), layout, eval.New(m, layout), client.Visit}
	a.inOrder(func(n *node) int { return n.height }, a.solveBottomUp)
	a.inOrder(func(n *node) int { return n.depth }, a.solveTopDown)
}

// hasUsefulResult reports whether callers may learn from a function's body.
func (n *node) hasUsefulResult() bool {
	t := n.ValueType.Result().Scalar()
	return n.isExact && len(n.callers) > 0 && (t.IsInt() && t != ir.I1 || t.IsFloat() ||
		t.IsPointer() && slices.ContainsFunc(n.callers, func(c *call) bool { return c.from.wantsExtents }))
}

func (a *analysis) solveBottomUp(n *node) {
	if n.hasAllCallers && !n.hasResult {
		return // once is enough, on the way down
	}
	for _, c := range n.calls {
		if c.to.hasResult && c.to.height < n.height {
			c.to.solved.Wait()
		}
	}
	a.solve(n, nil, n.hasResult)
}

func (a *analysis) solveTopDown(n *node) {
	if !n.hasAllCallers {
		return
	}
	params := paramsOf(n)
	if !n.isSolved || slices.ContainsFunc(params, func(v value) bool {
		return v.Summary != propagate.Summary{} || n.wantsExtents && v.extent.InBounds
	}) {
		a.solve(n, params, false)
	}
}

// paramsOf returns what all calls to a function agree on, or nil.
func paramsOf(n *node) (params []value) {
	if slices.ContainsFunc(n.callers, func(c *call) bool { return c.from.depth >= n.depth }) {
		return nil
	}
	for _, c := range n.callers {
		switch c.from.solved.Wait(); {
		case !c.isLive:
		case params == nil:
			params = slices.Clone(c.args)
		default:
			for i := range params {
				params[i] = params[i].join(c.args[i])
			}
		}
	}
	return params
}

func (a *analysis) solve(n *node, params []value, setsResult bool) {
	if !n.isWanted && !setsResult && !slices.ContainsFunc(n.calls, func(c *call) bool { return c.to.hasAllCallers }) {
		return
	}
	outside := func(v ir.Value) value {
		switch v := v.(type) {
		case *ir.Param:
			if params != nil {
				return params[n.paramIndex(v)]
			}
		case *ir.Inst:
			if v.Call == nil {
				break
			}
			if callee := a.of[v.CalledFunc()]; callee != nil && callee.hasResult && callee.height < n.height {
				return callee.result
			}
		}
		return value{}
	}
	known := propagate.Solve(n.Function, propagate.Options{
		Evaluator: a.evaluator.In(n.Function),
		Outside:   func(v ir.Value) propagate.Summary { return outside(v).Summary },
	})
	defer known.Release()
	facts := &Facts{known, extent.Finder{
		Known: known, Layout: a.layout, Linkage: a.rules,
		Outside: func(v ir.Value) extent.Extent { return outside(v).extent },
	}}
	facts.recordArgs(n)
	if setsResult {
		n.result = facts.result(n.Function)
	}
	n.isSolved = true
	a.visit(n.Function, facts)
}

// paramIndex needs no search where parameters have the first IDs, as they do unless a pass has added some.
func (n *node) paramIndex(p *ir.Param) int {
	if int(p.ID) < len(n.Params) && n.Params[p.ID] == p {
		return int(p.ID)
	}
	return slices.Index(n.Params, p)
}

func (f *Facts) operand(inst *ir.Inst, i int) value {
	return value{f.Summarize(inst, i), f.Extents.Operand(inst, i)}
}

func (f *Facts) recordArgs(n *node) {
	for _, c := range n.calls {
		if c.isLive = c.to.hasAllCallers && f.Reaches(c.inst.Parent); !c.isLive {
			continue
		}
		c.args = make([]value, len(c.to.Params))
		for i, param := range c.to.Params {
			// The callee of a byval argument gets a copy, in an object of its own.
			if !param.Typ.IsPointer() || !c.inst.ArgIs(i, ir.ByVal) {
				c.args[i] = f.operand(c.inst, i)
			}
		}
	}
}

func (f *Facts) result(fn *ir.Function) (result value) {
	isFirst := true
	for _, b := range fn.Blocks {
		if ret := b.Terminator(); ret.Op == ir.OpRet && f.Reaches(b) {
			returned := f.operand(ret, 0)
			if !isFirst {
				returned = returned.join(result)
			}
			result, isFirst = returned, false
		}
	}
	return result
}
