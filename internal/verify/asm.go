package verify

import (
	"fmt"
	"strings"

	"github.com/gopt/gopt/ir"
)

// checkAsmCall matches arguments with constraints. In "=r,=*m,r,~{cc}" only the second and third take one.
func checkAsmCall(call *ir.Inst, constraints string) error {
	attrs, i := call.Call.ArgAttrs, 0
	for constraint := range strings.SplitSeq(constraints, ",") {
		rest, isOutput := strings.CutPrefix(constraint, "=")
		isIndirect := strings.HasPrefix(rest, "*")
		if rest == "" || rest[0] == '~' || rest[0] == '!' || isOutput && !isIndirect {
			continue
		}
		if i < len(attrs) && attrs[i].Has("elementtype") != isIndirect {
			return fmt.Errorf("argument %d must have elementtype exactly if its constraint %q is indirect", i+1, constraint)
		}
		i++
	}
	if i != len(attrs) {
		return fmt.Errorf("the constraints take %s, not %d", exactly(i).describe("argument"), len(attrs))
	}
	return nil
}
