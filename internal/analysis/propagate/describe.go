package propagate

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// Describe says for people what is known about the operands of a reachable instruction, such as
// "%w is in [0, 255] and %k is 42".
func (r *Result) Describe(inst *ir.Inst) string {
	const maxClauses = 4
	var clauses []string
	for i, arg := range inst.Args {
		if ir.LocalID(arg) < 0 || len(clauses) == maxClauses || inst.Op == ir.OpPhi && !r.Reaches(inst.Blocks[i]) {
			continue
		}
		if clause := irtext.FormatValue(arg) + " is " + r.describeOperand(inst, i); !slices.Contains(clauses, clause) {
			clauses = append(clauses, clause)
		}
	}
	if len(clauses) == 0 {
		return "its operands are constant"
	}
	return strings.Join(clauses, " and ")
}

func (r *Result) describeOperand(inst *ir.Inst, i int) string {
	switch s, t := r.operand(inst, i), inst.Args[i].Type(); {
	case s.value != nil:
		return irtext.FormatValue(s.value)
	case IsTracked(t):
		return r.fact(t, s).String()
	case r.TracksFloat(t):
		return r.float(t, s).String()
	case s.nonNull:
		return "not null"
	case s.detail != 0:
		return "partly known"
	}
	return "unknown"
}
