package pointers

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// inFamily reports whether an intrinsic's name, after "llvm.", starts with one of some space-separated prefixes.
func inFamily(name, prefixes string) bool {
	name = strings.TrimPrefix(name, "llvm.")
	for prefix := range strings.FieldsSeq(prefixes) {
		if strings.HasPrefix(name, prefix) {
			return true
		}
	}
	return false
}

const statepoint = "experimental.gc.statepoint"

// pointeeRule says what some pointers of a family of intrinsics point to.
type pointeeRule struct {
	family string
	// places has a digit for each parameter that the rule is for, and r for the result. Empty is for all pointers.
	places string
	// pointee gets the [dataType].
	pointee func(data *ir.Type) *ir.Type
}

func whole(data *ir.Type) *ir.Type    { return data }
func toBytePointer(*ir.Type) *ir.Type { return bytePointer(0) }
func toEmpty(*ir.Type) *ir.Type       { return ir.StructOf(false) }
func toI8(*ir.Type) *ir.Type          { return ir.I8 }
func toI16(*ir.Type) *ir.Type         { return ir.I16 }
func toI32(*ir.Type) *ir.Type         { return ir.I32 }
func toI64(*ir.Type) *ir.Type         { return ir.I64 }
func toMMX(*ir.Type) *ir.Type         { return ir.X86MMX }

// pointeeRules are for the pointers that LLVM 7 to 14 don't take as i8*: their signatures or verifiers forbid it, or
// their back ends find the size of an access in the pointee. The first rule for a name counts.
var pointeeRules = []pointeeRule{
	{"invariant.start", "r", toEmpty},
	{"swift.async.context.addr", "r", toBytePointer},
	{"invariant.end", "0", toEmpty},
	{"gcroot objc.destroyWeak objc.initWeak objc.loadWeak objc.storeStrong objc.storeWeak", "0", toBytePointer},
	{"gcread stackprotector", "1", toBytePointer},
	{"gcwrite", "2", toBytePointer},
	{"objc.copyWeak objc.moveWeak objc.arc.annotation.", "", toBytePointer},
	{"masked.load masked.store vp.load vp.store", "", whole},
	{"masked.gather masked.expandload vp.gather", "0", (*ir.Type).Scalar},
	{"masked.scatter masked.compressstore vp.scatter", "1", (*ir.Type).Scalar},
	{"matrix.column aarch64.sve.ld aarch64.sve.st", "", (*ir.Type).Scalar},
	{"riscv.vlseg riscv.vlsseg riscv.vloxseg riscv.vluxseg", "", (*ir.Type).Scalar},
	{"riscv.vsseg riscv.vssseg riscv.vsoxseg riscv.vsuxseg", "", (*ir.Type).Scalar},
	{"riscv.vl riscv.vs", "", whole},
	{"nvvm.ldg. nvvm.ldu. nvvm.atomic. amdgcn.atomic. amdgcn.global.atomic. amdgcn.flat.atomic. amdgcn.ds.", "0", whole},
	{"nvvm.mbarrier. nvvm.cp.async.mbarrier. s390.ntstg hexagon.L4.loadd.locked hexagon.S4.stored.locked", "", toI64},
	{"wasm.atomic.wait.i64 wasm.memory.atomic.wait64 wasm.load64. wasm.store64.", "", toI64},
	{"wasm.atomic. wasm.memory.atomic. wasm.load32. wasm.store32.", "", toI32},
	{"wasm.load16. wasm.store16.", "", toI16},
	{"riscv.masked.atomicrmw. riscv.masked.cmpxchg. hexagon.L2.loadw.locked hexagon.S2.storew.locked", "", toI32},
	{"hexagon.V6.vS32b.qpred hexagon.V6.vS32b.nqpred hexagon.V6.vS32b.nt.qpred hexagon.V6.vS32b.nt.nqpred", "", toI8},
	{"hexagon.V6.vL32b. hexagon.V6.vS32b. hexagon.V6.vS32Ub.", "", whole},
	{"x86.mmx.movnt.dq", "", toMMX},
}

// intrinsicSignature returns the typed signature of an intrinsic, given one in which every pointer is i8*.
func intrinsicSignature(name string, shape *ir.Type) *ir.Type {
	at := slices.IndexFunc(pointeeRules, func(rule pointeeRule) bool { return inFamily(name, rule.family) })
	if at < 0 {
		return shape
	}
	rule, parts := pointeeRules[at], retype.Parts(shape)
	data := dataType(name, parts)
	for i, t := range parts {
		if rule.places == "" && t.IsPointer() || strings.ContainsRune(rule.places, placeOf(i)) && t.Scalar().IsPointer() {
			parts[i] = pointingTo(t, rule.pointee(data))
		}
	}
	return retype.WithParts(shape, parts)
}

// refuseTypedAggregates refuses the loads of Hexagon that return the next address in a struct. It must point to the
// data, and a pointer in a first-class aggregate is always i8* here.
func refuseTypedAggregates(j *job.Job) {
	for _, f := range j.Module.Funcs {
		if isIntrinsic(f) && inFamily(f.Name, "hexagon.V6.vL32b.") && f.ValueType.Result().IsAggregate() {
			j.Refusef(f.Pos, "gopt can't give %s the typed pointers that LLVM %d needs", f.Ref(), j.Release)
		}
	}
}

// dataType returns what an intrinsic loads or stores, given the parts of its signature.
func dataType(name string, parts []*ir.Type) *ir.Type {
	switch result := parts[0]; {
	case len(parts) == 1:
		return ir.I8
	case inFamily(name, "hexagon.V6.vS32"):
		return parts[len(parts)-1]
	case result == ir.Void:
		return parts[1]
	case result.Kind() == ir.StructKind && result.Len() > 0:
		return result.Member(0)
	default:
		return result
	}
}

// placeOf names part i of a signature: r for the result, and a digit for a parameter.
func placeOf(part int) rune {
	if part == 0 {
		return 'r'
	}
	return '0' + rune(part-1)
}

// callSignature returns the signature of an intrinsic as one call needs it, whose elementtype gives a pointee.
func callSignature(call *ir.Inst, f *ir.Function, declared *ir.Type) *ir.Type {
	parts := retype.Parts(declared)
	for i, attrs := range call.Call.ArgAttrs[:len(parts)-1] {
		if pointee := pointeeAttr(attrs); pointee != nil {
			parts[1+i] = pointingTo(parts[1+i], pointee)
			if member := preservedMember(call, f.Name, pointee); member != nil && parts[0].IsPointer() {
				parts[0] = pointingTo(parts[0], member)
			}
		}
	}
	return retype.WithParts(declared, parts)
}

// preservedMember returns what the result of a preserve.*.access.index points to, or nil. The BPF back end puts a
// getelementptr in the call's place, so the types must agree.
func preservedMember(call *ir.Inst, name string, base *ir.Type) *ir.Type {
	switch {
	case len(call.CallArgs()) < 2:
		return nil
	case inFamily(name, "preserve.struct."):
		return base.Indexed(call.Args[1])
	case inFamily(name, "preserve.array."):
		dimensions, _ := irutil.IntValue(call.Args[1])
		for ; dimensions > 0 && base.Kind() == ir.ArrayKind; dimensions-- {
			base = base.Elem()
		}
		return base
	}
	return nil
}
