// Package pass says what a pass is and what it sees while it runs. Package passes lists and runs them.
package pass

import (
	"fmt"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Pass is a transformation that a pipeline can name.
type Pass struct {
	Name    string
	Summary string // one line, for -print-passes
	Params  []Param
	// Required marks a pass without which the module would be wrong. It skips no function, not even an optnone one.
	Required bool
	// New is called once for each time that the pass runs on a module, with the parameters that the pipeline
	// gives it. Each of them is the Name of one of Params.
	New func(params []string) (Runner, error)
}

// Param is a switch that a pipeline turns on with pass<name>.
type Param struct {
	Name    string
	Summary string // one line, for -print-passes
}

// Runner does the work of one run of a pass. Any step may be nil.
type Runner struct {
	// Globals runs first, and alone. It must not look into function bodies, which earlier passes may not have
	// finished yet: that spares the threads a wait.
	Globals func(*Context) error
	// Module runs next, and alone. It must leave the bodies that [Context.Skips] names as they are.
	Module func(*Context) error
	// Function then runs on each definition that is not skipped, on several at a time. The Function steps of
	// consecutive passes run back to back on one function, so a step may read other functions' headers, but
	// never their bodies.
	Function func(*Context, *ir.Function) error
}

// Context is what one run of a pass works on. The loop that runs the pipeline fills it in.
type Context struct {
	Module *ir.Module
	Layout *irutil.Layout
	// Explicit says that the user named the pass, rather than getting it from "default". A pass that can do
	// nothing for a module usually says so only if it was named.
	Explicit bool
	// IgnoreOptnone says that functions marked optnone are transformed like any other.
	IgnoreOptnone bool
	// OnNote, if set, receives the text of each [Context.Notef].
	OnNote func(text string)
	// OnPassed and OnMissed, if set, receive each [Context.Remarkf].
	OnPassed, OnMissed func(Remark)
	// Withheld holds further functions to skip.
	Withheld map[*ir.Function]bool
}

// Skips reports whether passes must leave the body of f alone.
func (c *Context) Skips(f *ir.Function) bool {
	return !c.IgnoreOptnone && f.FuncAttrs.Has("optnone") || c.Withheld[f]
}

// Notef tells the user something in one line, which is shown once however often it is given.
// It may be called from several Function steps at a time. Quote text from the input with %q.
func (c *Context) Notef(format string, args ...any) {
	if c.OnNote != nil {
		c.OnNote(fmt.Sprintf(format, args...))
	}
}
