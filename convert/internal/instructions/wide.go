package instructions

import (
	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// isWide reports whether t has integers for which the runtime libraries have no routines.
func isWide(t *ir.Type) bool { return t.Scalar().IsInt() && t.Scalar().Bits() > 128 }

func isWideFloatCast(inst *ir.Inst) bool {
	switch inst.Op {
	case ir.OpFPToSI, ir.OpFPToUI:
		return isWide(inst.Typ)
	case ir.OpSIToFP, ir.OpUIToFP:
		return isWide(inst.Args[0].Type())
	}
	return false
}

// lowerWideDivisions also takes those above 64 bits on a 32-bit target, where only WebAssembly's library has __divti3.
func lowerWideDivisions(j *job.Job) {
	isNarrow := false
	if layout := j.Layout(); layout != nil && !isWasm(j) {
		bits, isKnown := layout.IndexBits(0)
		isNarrow = isKnown && bits <= 32
	}
	j.Edit(func(inst *ir.Inst) bool {
		isDivision := inst.Op == ir.OpUDiv || inst.Op == ir.OpSDiv || inst.Op == ir.OpURem || inst.Op == ir.OpSRem
		return isDivision && (isWide(inst.Typ) || isNarrow && inst.Typ.Scalar().Bits() > 64)
	}, lowerDivision)
}

// lowerDivision divides the magnitudes, and gives the result its sign.
func lowerDivision(e *irutil.Editor, div *ir.Inst) {
	b := e.Builder(ir.Before(div))
	var x, y, sign ir.Value = b.Freeze(div.Args[0]), div.Args[1], nil // an undef divisor is undefined anyway
	if div.Op == ir.OpSDiv || div.Op == ir.OpSRem {
		xSign, ySign := b.AShr(x, topBit(div.Typ)), b.AShr(y, topBit(div.Typ))
		if x, y, sign = negateIf(b, x, xSign), negateIf(b, y, ySign), xSign; div.Op == ir.OpSDiv {
			sign = b.Xor(xSign, ySign)
		}
	}
	result, remainder := longDivision(e, div, x, y)
	if div.Op == ir.OpURem || div.Op == ir.OpSRem {
		result = remainder
	}
	if sign != nil {
		result = negateIf(e.Builder(ir.Before(div)), result, sign)
	}
	replace(e, div, result)
}

func topBit(t *ir.Type) ir.Constant {
	return uniform(t, ir.NewInt(t.Scalar(), int64(t.Scalar().Bits()-1)))
}

// negateIf takes a mask of all ones or of all zeros.
func negateIf(b ir.Builder, v, mask ir.Value) ir.Value { return b.Sub(b.Xor(v, mask), mask) }

// longDivision inserts a loop before at. Each round shifts a bit of the dividend out, and one of the quotient in.
func longDivision(e *irutil.Editor, at *ir.Inst, x, y ir.Value) (quotient, remainder ir.Value) {
	t := at.Typ
	entry, done := e.Split(at)
	loop := e.NewBlock("divide", entry)
	b := ir.Builder{At: ir.AtEnd(loop), Editor: e, Loc: at.Loc()}
	bits, rest, count := b.Phi(t), b.Phi(t), b.Phi(ir.I32)
	one := uniform(t, ir.NewInt(t.Scalar(), 1))
	part := b.Or(b.Shl(rest, one), b.LShr(bits, topBit(t)))
	fits := b.ICmp(ir.UGE, part, y)
	quotient, remainder = b.Or(b.Shl(bits, one), b.ZExt(fits, t)), b.Select(fits, b.Sub(part, y), part)
	next := b.Add(count, ir.NewInt(ir.I32, 1))
	b.CondBr(b.ICmp(ir.EQ, next, ir.NewInt(ir.I32, int64(t.Scalar().Bits()))), done, loop)
	b.AddIncoming(bits, quotient, loop)
	b.AddIncoming(rest, remainder, loop)
	b.AddIncoming(count, next, loop)
	e.RedirectEdgeWith(irutil.Edge{From: entry}, loop, func(phi *ir.Inst) ir.Value {
		if phi == bits {
			return x
		}
		return ir.Zero(phi.Typ)
	})
	return quotient, remainder
}
