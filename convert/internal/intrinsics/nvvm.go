package intrinsics

import (
	"strings"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// nvvmRule returns the rule for an intrinsic of NVPTX. Those that were only renamed are among the [synonyms].
func nvvmRule(name string) rule {
	switch name {
	case "barrier.cta.sync.aligned.all": // NVVM knows only this name for __syncthreads
		return func(r *rewriter) bool { return isFirstBarrier(r) && r.become("llvm.nvvm.barrier0") }
	case "barrier.cta.red.and.aligned.all", "barrier.cta.red.or.aligned.all", "barrier.cta.red.popc.aligned.all":
		return reduceAtBarrier
	case "match.any.sync.i64", "match.all.sync.i64p":
		return resizeLaneMask
	case "mulhi.s", "mulhi.us":
		return multiplyHigh
	case "sad.s", "sad.us", "sad.ll", "sad.ull":
		return addDifference
	case "reflect":
		return func(r *rewriter) bool {
			generic := r.PointerTo(ir.I8)
			return r.args[0].Type().AddrSpace() != 0 && r.become(r.name, r.AddrSpaceCast(r.args[0], generic))
		}
	case "f2f16.rn":
		return func(r *rewriter) bool {
			return r.replaceByCall(func(v ir.Value) ir.Value { return r.BitCast(v, ir.Half) }, "llvm.nvvm.f2h.rn", ir.I16, r.args...)
		}
	}
	if instruction, isPure := ptxInstruction(name); instruction != "" {
		return func(r *rewriter) bool { return r.writePTX(instruction, isPure) }
	}
	return nil
}

func isFirstBarrier(r *rewriter) bool { n, ok := literal(r.args[0]); return ok && n == 0 }

func reduceAtBarrier(r *rewriter) bool {
	operation, _, _ := strings.Cut(strings.TrimPrefix(r.name, "llvm.nvvm.barrier.cta.red."), ".")
	return isFirstBarrier(r) && r.replaceByCall(r.resizeResult,
		"llvm.nvvm.barrier0."+operation, ir.I32, r.ZExt(r.args[1], ir.I32))
}

// resizeLaneMask converts the mask of a warp's 32 lanes, which was once as wide as the values that are matched.
func resizeLaneMask(r *rewriter) bool {
	results, _, ok := r.fixedSignature(r.name)
	if !ok {
		return false
	}
	if len(results) == 1 {
		return r.replaceByCall(r.resizeResult, r.name, results[0], r.args...)
	}
	return r.replaceByCall(func(v ir.Value) ir.Value {
		return r.pair(transform.ZExtOrTrunc(r.Builder, r.ExtractValue(v, 0), r.call.Typ.Member(0)), r.ExtractValue(v, 1))
	}, r.name, ir.StructOf(false, results...), r.args...)
}

func multiplyHigh(r *rewriter) bool {
	extend := r.SExt
	if strings.HasSuffix(r.name, ".us") {
		extend = r.ZExt
	}
	product := r.Mul(extend(r.args[0], ir.I32), extend(r.args[1], ir.I32))
	return r.replace(r.Trunc(r.LShr(product, ir.NewInt(ir.I32, 16)), ir.I16))
}

// addDifference computes |x - y| + z.
func addDifference(r *rewriter) bool {
	less := ir.SLT
	if strings.HasPrefix(r.name, "llvm.nvvm.sad.u") {
		less = ir.ULT
	}
	x, y := r.args[0], r.args[1]
	return r.replace(r.Add(r.Select(r.ICmp(less, x, y), r.Sub(y, x), r.Sub(x, y)), r.args[2]))
}

// ptxInstruction returns the instruction of an intrinsic, if PTX had that long before LLVM named it, or "".
// Front ends wrote these as inline assembly.
func ptxInstruction(name string) (instruction string, isPure bool) {
	switch name {
	case "activemask":
		return "activemask.b32 $0;", false
	case "exit":
		return "exit;", false
	case "read.ptx.sreg.globaltimer":
		return "mov.u64 $0, %globaltimer;", false
	case "read.ptx.sreg.globaltimer.lo":
		return "mov.u32 $0, %globaltimer_lo;", false
	case "rcp.approx.ftz.f":
		return "rcp.approx.ftz.f32 $0, $1;", true
	case "rsqrt.approx.ftz.d":
		return "rsqrt.approx.ftz.f64 $0, $1;", true
	case "div.full", "div.full.ftz":
		return name + ".f32 $0, $1, $2;", true
	}
	switch family, _, _ := strings.Cut(name, "."); {
	case family == "add" && strings.HasSuffix(name, ".sat.f"):
		return name + "32 $0, $1, $2;", true
	case family == "fma" && strings.HasSuffix(name, ".sat.f"):
		return name + "32 $0, $1, $2, $3;", true
	case family == "shfl" && strings.HasSuffix(name, "32p"): // with a flag that says whether the lane is in range
		mode := name[:strings.LastIndexByte(name, '.')]
		if strings.HasPrefix(name, "shfl.sync.") {
			return mode + ".b32 $0|$1, $3, $4, $5, $2;", false
		}
		return mode + ".b32 $0|$1, $2, $3, $4;", false
	}
	return "", false
}

func (r *rewriter) writePTX(instruction string, isPure bool) bool {
	registers := map[*ir.Type]string{ir.I1: "b", ir.I32: "r", ir.I64: "l", ir.Float: "f", ir.Double: "d"}
	var constraints []string
	for _, t := range append([]*ir.Type{r.call.Typ}, r.call.Typ.Fields()...) {
		if registers[t] != "" {
			constraints = append(constraints, "="+registers[t])
		}
	}
	for _, arg := range r.args {
		constraints = append(constraints, registers[arg.Type()])
	}
	r.redirect(&ir.InlineAsm{Typ: r.PointerTo(r.call.Elem), Text: instruction, Constraints: strings.Join(constraints, ","),
		SideEffect: !isPure}, r.call.Elem, r.args)
	attrs := ir.NoUnwind.Attrs()
	if isPure {
		attrs = append(attrs, ir.MemoryEffects(0).Attrs(r.Job.Module.Dialect)...)
	} else {
		attrs = append(attrs, ir.Attr{Name: "convergent"})
	}
	r.call.Call.FuncAttrs = ir.NewAttrSet(attrs...)
	return true
}
