package mem2reg

import (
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

func (p *promoter) obstacle(s *slot) string {
	for u := range p.usesOf(s) {
		if u.role(s) == escapes {
			return "is used by " + irtext.FormatInst(u.inst)
		}
	}
	return "may be stored to after a call that returns twice"
}
