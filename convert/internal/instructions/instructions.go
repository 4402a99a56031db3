// Package instructions converts the instructions, flags and types that a release lacks.
package instructions

import (
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Convert rewrites or refuses all but the atomic instructions.
func Convert(j *job.Job) {
	refuseTypes(j)
	stack := ir.LayoutAddrSpace(j.Module.DataLayout, "A")
	j.EachDefinition(func(f *ir.Function) {
		for inst := range f.Insts() {
			inst.Flags &^= missingFlags(j, inst)
			switch {
			case inst.Op == ir.OpPtrToAddr && !j.Has(feature.PtrToAddr):
				inst.Op = ir.OpPtrToInt // the address is the low bits
			case inst.Op == ir.OpAlloca && inst.Typ.AddrSpace() != stack:
				j.Require(job.Place(inst), feature.AllocaInAnySpace)
			case inst.Op == ir.OpCmpXchg && isWasm(j):
				j.Require(job.Place(inst), feature.WasmCmpXchg)
			case isWideFloatCast(inst):
				j.Require(job.Place(inst), feature.WideFloatCasts)
			case inst.Call != nil:
				checkCall(j, inst)
			}
		}
	})
	j.Edit(is(ir.OpCallBr), func(e *irutil.Editor, call *ir.Inst) { convertCallBr(j, e, call) })
	if j.Has(feature.PoisonMasks) {
		j.Edit(hasUndefLanes, keepUndefLanes)
	}
	if !j.Has(feature.WideDivision) {
		lowerWideDivisions(j)
	}
	if !j.Has(feature.FNeg) {
		j.Edit(is(ir.OpFNeg), lowerFNeg)
	}
	if !j.Has(feature.Freeze) {
		j.Edit(is(ir.OpFreeze), func(e *irutil.Editor, freeze *ir.Inst) { lowerFreeze(j, e, freeze) })
	}
}

func isWasm(j *job.Job) bool { return strings.HasPrefix(j.Module.Triple, "wasm") }

func is(op ir.Opcode) func(*ir.Inst) bool { return func(inst *ir.Inst) bool { return inst.Op == op } }

func missingFlags(j *job.Job, inst *ir.Inst) ir.Flags {
	missing := inst.Op.ValueFlags() &^ j.Module.Dialect.ValueFlags(inst.Op)
	if kind := inst.Typ.Kind(); kind == ir.ArrayKind && !j.Has(feature.ArrayFastMath) ||
		kind == ir.StructKind && !j.Has(feature.StructFastMath) {
		missing |= ir.FastMath
	}
	return missing
}

func checkCall(j *job.Job, call *ir.Inst) {
	for _, bundle := range call.Call.Bundles {
		if row, isMissing := j.Missing(&feature.Bundles, bundle.Tag); isMissing {
			j.Lacks(job.Place(call), `the operand bundle "`+bundle.Tag+`"`, row)
		}
	}
	if asm, ok := call.Callee().(*ir.InlineAsm); ok {
		if asm.MayThrow {
			j.Require(job.Place(call), feature.UnwindingAsm)
		}
		if strings.Contains(asm.Constraints, "{@cc") {
			j.Require(job.Place(call), feature.AsmFlagOutputs)
		}
	}
}

// replace puts a value in the place of an instruction, under its name if the value is new.
func replace(e *irutil.Editor, old *ir.Inst, with ir.Value) {
	if inst, ok := with.(*ir.Inst); ok && inst.Pos == ir.NoPos && inst.Name == "" {
		inst.Name = old.Name
	}
	e.Replace(old, with)
}

// uniform returns a scalar in the shape of t.
func uniform(t *ir.Type, lane ir.Constant) ir.Constant {
	if t.IsVector() {
		return ir.NewSplat(t, lane)
	}
	return lane
}
