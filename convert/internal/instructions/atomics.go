package instructions

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Atomics rewrites the atomic operations that the release lacks as ones on integers. It may call any intrinsic.
func Atomics(j *job.Job) {
	if a := (atomics{j, j.Layout()}); a.layout != nil {
		j.Edit(func(inst *ir.Inst) bool { return inst.Atomic != nil }, a.convert)
	}
}

type atomics struct {
	*job.Job
	layout *irutil.Layout
}

func (a atomics) convert(e *irutil.Editor, inst *ir.Inst) {
	if inst.Op == ir.OpCmpXchg && !a.Has(feature.StrongerFailureOrdering) {
		keywords := *inst.Atomic
		keywords.Ordering = strongest(keywords.Ordering, keywords.FailureOrdering)
		inst.Atomic = &keywords
	}
	row, isMissing := a.missing(inst)
	if !isMissing {
		return
	}
	pointer, t := inst.Access()
	bits, isKnown := a.layout.SizeBits(t)
	if !isKnown || t.Scalar().IsPointer() && !a.layout.IsIntegral(t.AddrSpace()) || bits&(bits-1) != 0 {
		a.Lacks(job.Place(inst), "an atomic operation on "+t.String(), row)
		return
	}
	b, word := e.Builder(ir.Before(inst)), ir.IntType(int(bits))
	address := b.PointerCast(pointer, word)
	var result *ir.Inst
	switch {
	case inst.Op == ir.OpStore:
		withTraitsOf(inst, b.AtomicStore(toWord(b, inst.Args[0], word), address, inst.Atomic.Ordering, bits/8))
		e.Erase(inst)
		return
	case inst.Op == ir.OpLoad:
		result = withTraitsOf(inst, b.AtomicLoad(word, address, inst.Atomic.Ordering, bits/8))
	case inst.Atomic.Operator == "xchg":
		result = withTraitsOf(inst, b.AtomicRMW("xchg", address, toWord(b, inst.Args[1], word), inst.Atomic.Ordering))
	default:
		result = updateInLoop(e, inst, address, word)
	}
	replace(e, inst, fromWord(e.Builder(ir.Before(inst)), result, t))
}

// missing returns the feature that the release lacks for an atomic operation.
func (a atomics) missing(inst *ir.Inst) (feature.Row, bool) {
	var needed feature.Syntax
	switch _, t := inst.Access(); {
	case inst.Op == ir.OpFence || inst.Op == ir.OpCmpXchg:
		return feature.Row{}, false
	case t.IsVector() && inst.Op != ir.OpAtomicRMW:
		needed = feature.AtomicVectorAccess
	case t.IsVector() && t.Elem().IsInt():
		needed = feature.IntVectorAtomics
	case t.IsVector() && !a.Has(feature.AtomicVectorUpdate):
		needed = feature.AtomicVectorUpdate
	case inst.Atomic.Operator == "xchg" && t.IsPointer():
		needed = feature.AtomicPointerExchange
	case inst.Atomic.Operator == "xchg" && t.IsFloat():
		needed = feature.AtomicFloatExchange
	default:
		return a.Missing(&feature.AtomicOperators, inst.Atomic.Operator)
	}
	return needed.Row(), !a.Has(needed)
}

// strongest returns the weakest ordering that gives all that those of success and of failure do.
func strongest(success, failure string) string {
	switch {
	case failure == "seq_cst", failure == "acquire" && success == "monotonic":
		return failure
	case failure == "acquire" && success == "release":
		return "acq_rel"
	}
	return success
}

// withTraitsOf gives a new access the scope, the volatility and the alignment of the one that it stands for.
func withTraitsOf(model, access *ir.Inst) *ir.Inst {
	access.Atomic.SyncScope, access.Align = model.Atomic.SyncScope, cmp.Or(model.Align, access.Align)
	access.Flags |= model.Flags & ir.Volatile
	return access
}

func toWord(b ir.Builder, v ir.Value, word *ir.Type) ir.Value {
	if t := v.Type(); t.Scalar().IsPointer() {
		v = b.PtrToInt(v, integersFor(t, word))
	}
	return transform.BitCast(b, v, word)
}

func fromWord(b ir.Builder, v ir.Value, t *ir.Type) ir.Value {
	if t.Scalar().IsPointer() {
		return b.IntToPtr(transform.BitCast(b, v, integersFor(t, v.Type())), t)
	}
	return transform.BitCast(b, v, t)
}

// integersFor returns the type with the shape of t and the size of word.
func integersFor(t, word *ir.Type) *ir.Type {
	return t.WithScalar(ir.IntType(word.Bits() / int(t.Lanes())))
}

// updateInLoop tries cmpxchg until memory still holds what the new value was computed from, and returns that.
// The first guess is zero: a load could race, or be one more volatile access.
func updateInLoop(e *irutil.Editor, update *ir.Inst, address ir.Value, word *ir.Type) *ir.Inst {
	entry, done := e.Split(update)
	loop := e.NewBlock("atomicrmw.retry", entry)
	b := ir.Builder{At: ir.AtEnd(loop), Editor: e, Loc: update.Loc()}
	guess := b.Phi(word)
	next := toWord(b, updated(b, update.Atomic.Operator, fromWord(b, guess, update.Typ), update.Args[1]), word)
	exchange := withTraitsOf(update, b.CmpXchg(address, guess, next, update.Atomic.Ordering, "monotonic"))
	found := b.ExtractValue(exchange, 0)
	b.CondBr(b.ExtractValue(exchange, 1), done, loop)
	b.AddIncoming(guess, found, loop)
	e.RedirectEdgeWith(irutil.Edge{From: entry}, loop, func(*ir.Inst) ir.Value { return ir.Zero(word) })
	return found
}

// updated returns what atomicrmw stores in place of old.
func updated(b ir.Builder, operator string, old, x ir.Value) ir.Value {
	t := old.Type()
	switch operator {
	case "add":
		return b.Add(old, x)
	case "sub":
		return b.Sub(old, x)
	case "and":
		return b.And(old, x)
	case "nand":
		return b.Xor(b.And(old, x), uniform(t, ir.NewInt(t.Scalar(), -1)))
	case "or":
		return b.Or(old, x)
	case "xor":
		return b.Xor(old, x)
	case "fadd":
		return b.FAdd(old, x)
	case "fsub":
		return b.FSub(old, x)
	case "uinc_wrap":
		return b.Select(b.ICmp(ir.UGE, old, x), ir.Zero(t), b.Add(old, uniform(t, ir.NewInt(t.Scalar(), 1))))
	case "udec_wrap":
		wraps := b.Or(b.ICmp(ir.EQ, old, ir.Zero(t)), b.ICmp(ir.UGT, old, x))
		return b.Select(wraps, x, b.Sub(old, uniform(t, ir.NewInt(t.Scalar(), 1))))
	case "usub_cond":
		return b.Select(b.ICmp(ir.UGE, old, x), b.Sub(old, x), old)
	case "usub_sat":
		return b.Select(b.ICmp(ir.UGE, old, x), b.Sub(old, x), ir.Zero(t))
	}
	extremum := extrema[slices.IndexFunc(extrema, func(row extremumRow) bool { return row.operator == operator })].intrinsic
	name, signature, _ := extremum.Signature(ir.Dialect{Version: feature.Newest}, t) // which takes any such type
	return b.Call(b.Func().Module.Declare(name, signature), old, x)
}

type extremumRow struct {
	operator  string
	intrinsic ir.Intrinsic
}

var extrema = []extremumRow{
	{"fmax", ir.IntrMaxNum}, {"fmin", ir.IntrMinNum}, {"fmaximum", ir.IntrMaximum}, {"fminimum", ir.IntrMinimum},
	{"fmaximumnum", ir.IntrMaximumNum}, {"fminimumnum", ir.IntrMinimumNum},
	{"max", ir.IntrSMax}, {"min", ir.IntrSMin}, {"umax", ir.IntrUMax}, {"umin", ir.IntrUMin},
}
