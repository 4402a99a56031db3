package mem2reg

import (
	"fmt"

	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes/pass"
)

var (
	promoted    = &pass.Event{Name: "Promoted", Counts: "variables promoted"}
	notPromoted = &pass.Event{Name: "NotPromoted", Counts: "variables left in memory", Missed: true}
)

// remark must run before the edits are applied.
func (p *promoter) remark(ctx *pass.Context) {
	for i := range p.slots {
		s := &p.slots[i]
		if p.edit != nil && p.edit.Removed(s.alloca) {
			ctx.Remarkf(promoted, s.alloca, "promoted %s: it is only loaded and stored", s.alloca.Ref())
		} else if ctx.Wants(notPromoted) {
			ctx.Remarkf(notPromoted, s.alloca, "not promoted: %s %s", s.alloca.Ref(), p.obstacle(s))
		}
	}
}

// maxQuotedOperands keeps a long call from being spelt out for each of its operands.
const maxQuotedOperands = 64

func (p *promoter) obstacle(s *slot) string {
	for u := range p.usesOf(s) {
		switch {
		case u.role(s) != escapes:
		case len(u.inst.Args) > maxQuotedOperands:
			return fmt.Sprintf("is used by a %s with %d operands", u.inst.Op, len(u.inst.Args))
		default:
			return "is used by " + irtext.FormatInst(u.inst)
		}
	}
	return "may be stored to after a call that returns twice"
}
