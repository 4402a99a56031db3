package sroa

import (
	"github.com/gopt/gopt/internal/transform/promote"
	"github.com/gopt/gopt/ir"
)

// refusal ends a sentence about an alloca, or leads up to an instruction.
type refusal string

const (
	escapes        refusal = "has its address taken by"
	merged         refusal = "is one of several addresses in"
	variableOffset refusal = "is accessed at an offset that is not constant by"
	variableLength refusal = "is accessed with a length that is not constant by"
	outOfBounds    refusal = "is accessed outside its bounds by"
	volatile       refusal = "has a volatile access:"
	overlapping    refusal = "is copied onto itself by"
	tooLarge       refusal = "is accessed as too many members, or ones of unknown size, by"
	inconvertible  refusal = "holds a type that can't be converted for"
	needsLayout    refusal = "can't be split without a data layout, because of"
	unknownSize    refusal = "has no constant size"
	special        refusal = "belongs to a calling convention"
	tooManyPieces  refusal = "would have too many pieces"
	onlyCopied     refusal = "holds bytes that are copied on, and that no register fits"
	returnsTwice   refusal = "may be stored to after a call that returns twice"
	tooDeep        refusal = "is at the end of too long a chain of other variables"
)

// explain plans once more, to say why each alloca is still there.
func (s *splitter) explain() {
	s.scanAll()
	s.plan()
	for _, o := range s.objects {
		why := string(o.refusal)
		if o.culprit != nil {
			why += " " + promote.Quote(o.culprit)
		}
		if why == "" {
			why = string(tooDeep)
		}
		s.ctx.Remarkf(notPromoted, o.alloca, "not promoted: %s %s", promote.Name(s.Editor, o.alloca), why)
	}
	s.forget()
}

func (o *object) refuse(why refusal, culprit *ir.Inst) {
	if o.refusal == "" {
		o.refusal, o.culprit = why, culprit
	}
}
