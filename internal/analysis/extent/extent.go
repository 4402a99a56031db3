// Package extent finds how far a pointer can move and still be in bounds of its object.
package extent

import (
	"math"
	"strconv"
	"strings"

	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Extent says that a pointer, unless it is poison, is in bounds of an object that has at least so many bytes before
// and after it. The zero value says nothing.
type Extent struct {
	Before, After int64
	InBounds      bool
	orNull        bool // all this holds only if the pointer is not null
}

// Join returns what both extents say.
func (e Extent) Join(other Extent) Extent {
	if !e.InBounds || !other.InBounds {
		return Extent{}
	}
	return Extent{min(e.Before, other.Before), min(e.After, other.After), true, e.orNull || other.orNull}
}

// Covers reports whether a pointer stays in bounds at each step of a getelementptr.
func (e Extent) Covers(o Offset) bool {
	return e.InBounds && o.IsBounded && o.least >= -e.Before && o.most <= e.After
}

// Finder answers for one function, and remembers its answers.
type Finder struct {
	Known   *propagate.Result
	Layout  *irutil.Layout
	Linkage linkage.Rules
	// Outside tells what other functions show about a parameter or the result of a call.
	Outside func(ir.Value) Extent

	found map[*ir.Inst]Extent
}

// maxDepth bounds how many instructions back a question looks, beyond those that were asked about before.
const maxDepth = 16

// Operand returns the extent of operand i of a reachable instruction.
func (f *Finder) Operand(inst *ir.Inst, i int) Extent { return f.operand(inst, i, 0) }

func (f *Finder) operand(inst *ir.Inst, i, depth int) Extent {
	e := f.of(inst.Args[i], depth+1)
	e.orNull = e.orNull && !f.Known.IsNonNull(inst, i)
	if e.orNull && inst.Op == ir.OpGetElementPtr {
		return Extent{}
	}
	return e
}

func (f *Finder) of(v ir.Value, depth int) Extent {
	if !v.Type().IsPointer() || depth > maxDepth {
		return Extent{}
	}
	switch v := v.(type) {
	case *ir.Variable:
		// A declaration's type is only a guess at the object: C declares the ends of sections as one char.
		if size, ok := f.Layout.AllocSize(v.ValueType); ok && v.Init != nil && !f.Linkage.IsInterposable(&v.Symbol) {
			return sized(size)
		}
	case *ir.ConstExpr:
		return f.ofExpression(v, depth)
	case *ir.Param:
		return f.annotated(v)
	case *ir.Inst:
		e, ok := f.found[v]
		if !ok && f.Known.Reaches(v.Parent) {
			if f.found == nil {
				f.found = map[*ir.Inst]Extent{}
			}
			f.found[v] = Extent{} // for a cycle of phis
			e = f.ofInst(v, depth)
			f.found[v] = e
		}
		return e
	}
	return Extent{}
}

func sized(bytes uint64) Extent {
	if bytes > math.MaxInt64/2 {
		return Extent{}
	}
	return Extent{After: int64(bytes), InBounds: true}
}

func (f *Finder) ofExpression(expr *ir.ConstExpr, depth int) Extent {
	switch expr.Op {
	case ir.OpBitCast:
		return f.of(expr.Args[0], depth+1)
	case ir.OpGetElementPtr:
		if expr.InRange == "" && expr.InRangeArg == 0 {
			return f.of(expr.Args[0], depth+1).moved(constantOffset(f.Layout, expr), expr.Flags)
		}
	}
	return Extent{}
}

func (f *Finder) ofInst(inst *ir.Inst, depth int) Extent {
	switch inst.Op {
	case ir.OpAlloca:
		if size, ok := f.Layout.AllocSize(inst.Elem); ok {
			return f.product(size, inst, []int{0}[:len(inst.Args)])
		}
	case ir.OpBitCast:
		return f.operand(inst, 0, depth)
	case ir.OpGetElementPtr:
		return f.operand(inst, 0, depth).moved(OffsetOf(f.Layout, inst, f.Known), inst.Flags)
	case ir.OpSelect:
		return f.operand(inst, 1, depth).Join(f.operand(inst, 2, depth))
	case ir.OpPhi:
		e := Extent{math.MaxInt64 / 2, math.MaxInt64 / 2, true, false}
		for i, from := range inst.Blocks {
			if e.InBounds && f.Known.Reaches(from) {
				e = e.Join(f.operand(inst, i, depth))
			}
		}
		return e
	case ir.OpLoad:
		return f.annotated(inst)
	case ir.OpCall, ir.OpInvoke:
		if inst.Intrinsic() == ir.IntrThreadLocalAddress {
			return f.operand(inst, 0, depth)
		}
		e := larger(f.annotated(inst), f.allocation(inst))
		// An allocator's result starts an object, even if its body carves that out of a larger one.
		if inst.ResultIs(ir.NoAlias) || inst.HasFuncAttr("allocsize") {
			e.Before = 0
		}
		return e
	}
	return Extent{}
}

// moved returns the extent of a getelementptr's result.
func (e Extent) moved(o Offset, flags ir.Flags) Extent {
	switch {
	case e.Covers(o):
	case !flags.Has(ir.InBounds), !e.InBounds && (!o.IsBounded || o.Lo <= 0 && o.Hi >= 0):
		return Extent{}
	case !o.IsBounded:
		return Extent{InBounds: true}
	}
	return Extent{Before: clamp(e.Before + o.Lo), After: clamp(e.After - o.Hi), InBounds: true}
}

func clamp(bytes int64) int64 { return min(max(bytes, 0), math.MaxInt64/2) }

func larger(a, b Extent) Extent {
	if b.InBounds && (!a.InBounds || a.orNull && !b.orNull || a.orNull == b.orNull && b.After > a.After) {
		return b
	}
	return a
}

func (f *Finder) annotated(v ir.Value) Extent {
	e, annotations := f.Outside(v), annotation.Of(v)
	if bytes := annotations.Bytes("dereferenceable"); bytes > 0 {
		e = larger(e, sized(bytes))
	}
	if bytes := annotations.Bytes("dereferenceable_or_null"); bytes > 0 {
		e = larger(e, sized(bytes).unlessNull())
	}
	for _, name := range [...]string{"byval", "sret", "byref"} {
		if attr, _ := annotations.Attr(name); attr.Type != nil {
			if size, ok := f.Layout.StoreSize(attr.Type); ok && size > 0 {
				e = larger(e, sized(size))
			}
		}
	}
	return e
}

func (e Extent) unlessNull() Extent {
	e.orNull = e.InBounds
	return e
}

func (f *Finder) allocation(call *ir.Inst) Extent {
	factors := libc.Called(call).SizeArgs
	if attr, ok := call.FuncAttr("allocsize"); ok && factors == nil {
		for number := range strings.SplitSeq(attr.Value, ",") {
			i, err := strconv.Atoi(strings.TrimSpace(number))
			if err != nil || i < 0 || i >= len(call.CallArgs()) || mayPassPoison(call, i) {
				return Extent{}
			}
			factors = append(factors, i)
		}
	}
	if e := f.product(1, call, factors); factors != nil && e.After > 0 {
		return e.unlessNull()
	}
	return Extent{}
}

// mayPassPoison reports whether argument i may be poison. Its range then doesn't bound what the callee gets.
func mayPassPoison(call *ir.Inst, i int) bool {
	return !call.ArgIs(i, ir.NoUndef) && !defined.Fully(call.Args[i])
}

// product returns the extent of an object whose size is bytes times some operands of inst.
func (f *Finder) product(bytes uint64, inst *ir.Inst, factors []int) Extent {
	indexBits := LeastIndexBits(f.Layout, inst.Typ)
	size := interval{int64(min(bytes, math.MaxInt64)), int64(min(bytes, math.MaxInt64))}
	for _, i := range factors {
		if !inst.Args[i].Type().IsInt() || !propagate.IsTracked(inst.Args[i].Type()) {
			return Extent{}
		}
		// A factor or a product that may be huge may also wrap around to something small.
		lo, hi, ok := f.Known.OperandFact(inst, i).Int64Bounds()
		if size, ok = size.times(interval{lo, hi}, ok && lo >= 0, indexBits); !ok {
			return Extent{}
		}
	}
	return sized(uint64(size.lo))
}
