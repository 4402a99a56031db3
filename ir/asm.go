package ir

import (
	"iter"
	"strings"
)

// ArgConstraints yields the constraint of each argument of a call to a, and whether it is indirect: the argument is
// then the address of the operand. In "=r,=*m,r,~{cc}" only the second and third take an argument.
func (a *InlineAsm) ArgConstraints() iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for constraint := range strings.SplitSeq(a.Constraints, ",") {
			rest, isOutput := strings.CutPrefix(constraint, "=")
			isIndirect := strings.HasPrefix(rest, "*")
			if rest == "" || rest[0] == '~' || rest[0] == '!' || isOutput && !isIndirect {
				continue
			}
			if !yield(constraint, isIndirect) {
				return
			}
		}
	}
}
