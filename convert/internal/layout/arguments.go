package layout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/ir"
)

// signature is what crosses a call, as one of its ends sees it.
type signature struct {
	result  *ir.Type
	args    []*ir.Type
	attrsOf func(arg int) *ir.AttrSet
	within  *ir.Function // whose CPU features count
}

// checkPassing refuses the types that the release passes elsewhere than the module's own release did.
func checkPassing(j *job.Job, target triple.Triple) {
	from := source(j)
	for _, change := range feature.PassingChanges {
		if !change.AppliesTo(target) || change.Came <= from == (change.Came <= j.Release) {
			continue
		}
		var holds func(*ir.Type) bool
		holds = func(t *ir.Type) bool {
			if t.IsAggregate() {
				return slices.ContainsFunc(retype.Parts(t), holds)
			}
			return (t.Scalar().IsInt() || t.Scalar().IsFloat()) && t.Scalar().String() == change.Type
		}
		refuseCalls(j, "passes "+change.Type, change.Came, func(s signature) bool {
			return (holds(s.result) || slices.ContainsFunc(s.args, holds)) && (change.Type != "half" || !hasNativeHalf(s.within))
		})
	}
}

// hasNativeHalf reports whether f has AVX512-FP16, with which half has always been in SSE registers.
func hasNativeHalf(f *ir.Function) bool {
	features, _ := f.FuncAttrs.Get(`"target-features"`)
	return strings.Contains(features.Value, "+avx512fp16")
}

// checkWideArguments is for x86-64, where [feature.WholeI128Arguments] came with the alignment of i128.
func checkWideArguments(j *job.Job) {
	refuseCalls(j, "passes an i128 argument that doesn't fit in registers", feature.WholeI128Arguments.Came,
		func(s signature) bool { return movesI128(s.args, s.attrsOf) })
}

// refuseCalls refuses the functions and calls in which something moves, unless both ends are sure to be compiled
// together.
func refuseCalls(j *job.Job, what string, changed int, moves func(signature) bool) {
	message := fmt.Sprintf("LLVM %d %s elsewhere than the module expects; that changed in LLVM %d", j.Release, what, changed)
	affected := slices.DeleteFunc(slices.Clone(j.Module.Funcs), func(f *ir.Function) bool {
		attrsOf := func(i int) *ir.AttrSet { return f.Params[i].Attrs }
		return ir.IsIntrinsicName(f.Name) || !moves(signature{f.ValueType.Result(), f.ValueType.Params(), attrsOf, f})
	})
	if len(affected) > 0 {
		uses := usage.Find(j.Module, func(g ir.Global) bool { return g.Sym().Linkage.IsLocal() })
		for _, f := range affected {
			if !f.Linkage.IsLocal() || !uses[f].AreAllCalls() {
				j.Refusef(f.Pos, "%s", message)
			}
		}
	}
	eachInst(j.Module, func(inst *ir.Inst) {
		if inst.Call == nil {
			return
		}
		_, isAsm := inst.Callee().(*ir.InlineAsm)
		callee := inst.CalledFunc()
		if isAsm || callee != nil && (!inst.Elem.IsVariadic() || ir.IsIntrinsicName(callee.Name)) {
			return
		}
		var types []*ir.Type
		for _, arg := range inst.CallArgs() {
			types = append(types, arg.Type())
		}
		if moves(signature{inst.Typ, types, func(i int) *ir.AttrSet { return inst.Call.ArgAttrs[i] }, inst.Parent.Parent}) {
			j.Refusef(job.Place(inst), "%s", message)
		}
	})
}

// movesI128 reports whether the old and the new rule may differ. The old one passes an i128 as two i64, so they agree
// if it finds two registers, or none and a stack that is aligned to 16 bytes.
func movesI128(types []*ir.Type, attrsOf func(int) *ir.AttrSet) bool {
	const integerRegisters, floatRegisters = 6, 8
	// Counted in registers, and beyond them in slots of 8 bytes.
	var integers, floats int
	isStackKnown, isCountKnown := true, true
	for i, t := range types {
		switch {
		case t.IsAggregate():
			if holdsWideInt(t) {
				return true
			}
			isCountKnown = false
		case attrsOf(i).Is(ir.ByVal) || t == ir.X86FP80:
			isStackKnown = false
		case t.IsInt() && t.Bits() > 64:
			slots := integers - integerRegisters + max(floats-floatRegisters, 0)
			words := (t.Bits() + 63) / 64
			fits := integers+words <= integerRegisters
			if !isCountKnown || !fits && (integers < integerRegisters || slots%2 != 0 || !isStackKnown) {
				return true
			}
			integers += words
		case t.IsInt() || t.IsPointer():
			integers++
		default:
			floats++
			isStackKnown = isStackKnown && (floats <= floatRegisters || t == ir.Float || t == ir.Double)
		}
	}
	return false
}

func holdsWideInt(t *ir.Type) bool {
	return t.IsInt() && t.Bits() > 64 || t.IsAggregate() && slices.ContainsFunc(retype.Parts(t), holdsWideInt)
}
