package propagate

import (
	"github.com/gopt/gopt/internal/analysis/floatfact"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/ir"
)

// Summary is what one function's analysis tells another's about an argument or a result. The zero value says nothing.
type Summary struct {
	integer *intfact.Fact
	float   *floatfact.Fact
}

// Summarize returns what is known about operand i of inst.
func (r *Result) Summarize(inst *ir.Inst, i int) (s Summary) {
	switch t := inst.Args[i].Type(); {
	case r.operand(inst, i) == unknown:
	case IsTracked(t):
		s.integer = new(r.OperandFact(inst, i))
	case r.TracksFloat(t):
		s.float = new(r.OperandFloat(inst, i))
	}
	return s
}

// Join returns what both summaries say.
func (s Summary) Join(other Summary) (both Summary) {
	if s.integer != nil && other.integer != nil {
		if fact := intfact.Join(*s.integer, *other.integer); !fact.IsFull() {
			both.integer = &fact
		}
	}
	if s.float != nil && other.float != nil {
		if fact := floatfact.Join(*s.float, *other.float); !fact.IsFull() {
			both.float = &fact
		}
	}
	return both
}
