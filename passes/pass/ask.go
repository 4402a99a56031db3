package pass

import (
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/ir"
)

// Fold returns the value of an instruction in a function if its operands are constants, or nil. An instruction that has
// one has no other effect. Where the LangRef allows several results it is one of them, so rely on it only by replacing
// the instruction.
func (c *Context) Fold(inst *ir.Inst) ir.Constant {
	return eval.New(c.Module, c.Layout).In(inst.Parent.Parent).Fold(inst)
}

// KnownBits returns masks of the bits that are 0, and that are 1, in every lane of an integer value, unless it is poison.
// It looks a few instructions back. It reports false for any other type, and past 128 bits.
func (c *Context) KnownBits(v ir.Value) (zero, one *ir.ConstInt, ok bool) {
	if !known.IsTracked(v.Type()) {
		return nil, nil, false
	}
	fact := known.Of(v)
	return eval.IntConstant(fact.KnownZero()), eval.IntConstant(fact.KnownOne()), true
}
