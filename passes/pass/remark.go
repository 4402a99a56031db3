package pass

import (
	"fmt"

	"github.com/gopt/gopt/ir"
)

// Event is a kind of thing that a pass does, or declines to do. A pass keeps each in a variable.
type Event struct {
	Name   string // one word, such as Folded
	Counts string // what a count of them is of, such as "instructions folded"
	Missed bool   // it is a refusal
}

// Remark tells of one event and its reason.
type Remark struct {
	*Event
	Pass     string
	Function *ir.Function // nil if the remark is about a variable or an alias
	Global   ir.Global    // the function, variable or alias
	Pos      ir.Pos       // of the instruction, in the module's text
	Location *ir.MDNode   // its !dbg, if it has one
	Message  string
}

// Wants reports whether anybody listens for an event. Ask before working out a message, so that remarks cost nothing
// when they are off.
func (c *Context) Wants(e *Event) bool { return c.listener(e) != nil }

func (c *Context) listener(e *Event) func(Remark) {
	if e.Missed {
		return c.OnMissed
	}
	return c.OnPassed
}

// Remarkf tells of an event at an instruction that is still in its block. It may be called from several Function steps
// at a time. Spell names with their Ref method, which escapes them.
func (c *Context) Remarkf(e *Event, inst *ir.Inst, format string, args ...any) {
	if listener := c.listener(e); listener != nil {
		listener(Remark{
			Event: e, Function: inst.Parent.Parent, Global: inst.Parent.Parent, Pos: inst.Pos,
			Location: inst.Attachments.Get("dbg"), Message: fmt.Sprintf(format, args...),
		})
	}
}

// RemarkOn tells of an event at a global as a whole. The message is the global's name followed by text.
func (c *Context) RemarkOn(e *Event, g ir.Global, text string) {
	if listener := c.listener(e); listener != nil {
		f, _ := g.(*ir.Function)
		listener(Remark{Event: e, Function: f, Global: g, Pos: g.Sym().Pos, Message: g.Sym().Ref() + " " + text})
	}
}
