package eval

import (
	"github.com/gopt/gopt/internal/softfloat"
	"github.com/gopt/gopt/ir"
)

func mayFoldLibCall(*ir.Inst) bool { return false }

func (e Evaluator) libCall(*ir.Inst, []ir.Constant) ir.Constant { return nil }

func (e Evaluator) transcendental(string, []softfloat.Float) (softfloat.Float, bool) {
	return softfloat.Float{}, false
}
