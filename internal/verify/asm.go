package verify

import (
	"fmt"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// checkAsmCall matches arguments with constraints.
func (v *verifier) checkAsmCall(call *ir.Inst, asm *ir.InlineAsm) error {
	attrs, i := call.Call.ArgAttrs, 0
	for constraint, isIndirect := range asm.ArgConstraints() {
		if i < len(attrs) && attrs[i].Has("elementtype") != isIndirect &&
			(!isIndirect || v.module.Dialect.Has(feature.AsmElementType) || call.Args[i].Type().Elem() == nil) {
			return fmt.Errorf("argument %d must have elementtype exactly if its constraint %q is indirect", i+1, constraint)
		}
		i++
	}
	if i != len(attrs) {
		return fmt.Errorf("the constraints take %s, not %d", exactly(i).describe("argument"), len(attrs))
	}
	return nil
}
