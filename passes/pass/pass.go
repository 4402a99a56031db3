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
	// BottomUp marks a pass that reads the bodies of callees. It runs as if it stood in cgscc(...): see [Context.Finished].
	BottomUp bool
	// New is called once for each time that the pass runs on a module, with the parameters that the pipeline
	// gives it. Each of them is the Name of one of Params, followed by "=" and a value if it takes one.
	New func(params []string) (Runner, error)
}

// Runner does the work of one run of a pass. Its steps run in this order, and any may be nil.
//
// The Function and Edit steps of consecutive passes run back to back on one function, and on several functions at a
// time. So they may read another function's header but not its body, and must change no header, except with [Context.SetAttrs].
type Runner struct {
	// Globals runs alone. It must change no function's body. In cgscc(...), it runs before any pass there has started.
	Globals func(*Context) error
	// Module runs alone. It must leave the bodies that [Context.Skips] names as they are.
	Module func(*Context) error
	// Function runs on each definition that is not skipped, and may set any field of its body. It counts as a change.
	Function func(*Context, *ir.Function) error
	// Edit is like Function, with an editor. Consecutive passes share that, with its uses, dominators and loops. It
	// reports each change: a pass that made none isn't run on the function again until another has.
	Edit func(*Context, *irutil.Editor) error
	// Finish runs alone, and is the place to change headers. In cgscc(...), it runs after each level of the call graph.
	Finish func(*Context) error
	// End runs alone, once, when the enclosing cgscc(...) is through its last level. Unlike Finish, it keeps no thread waiting.
	End func(*Context) error
}

// Editing returns the New of a pass that has no parameters, and only an Edit step.
func Editing(edit func(*Context, *irutil.Editor) error) func([]string) (Runner, error) {
	return func([]string) (Runner, error) { return Runner{Edit: edit}, nil }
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
	// OnAttrs, if set, receives each [Context.SetAttrs].
	OnAttrs func(*ir.Function, *ir.AttrSet)
	// Withheld holds further functions to skip.
	Withheld map[*ir.Function]bool
	// Finished holds the functions that all passes of the enclosing cgscc(...) are done with, whose bodies any step may
	// read. Those are the current function's callees, except along the calls that close a cycle.
	Finished map[*ir.Function]bool
}

// Skips reports whether passes must leave the body of f alone.
func (c *Context) Skips(f *ir.Function) bool {
	return !c.IgnoreOptnone && f.FuncAttrs.Is(ir.OptNone) || c.Withheld[f]
}

// SetAttrs lets a Function or Edit step replace the attributes of its own function. They change before the next pass
// gets the function, which has to wait for the other threads. So it is for rare changes that later passes must see.
func (c *Context) SetAttrs(f *ir.Function, attrs *ir.AttrSet) {
	if c.OnAttrs != nil {
		c.OnAttrs(f, attrs)
	} else {
		f.FuncAttrs = attrs
	}
}

// Notef tells the user something in one line, which is shown once however often it is given.
// It may be called from several Function steps at a time. Quote text from the input with %q.
func (c *Context) Notef(format string, args ...any) {
	if c.OnNote != nil {
		c.OnNote(fmt.Sprintf(format, args...))
	}
}

// OnModule returns the New of a pass that has no parameters, and only a Module step.
func OnModule(step func(*Context) error) func([]string) (Runner, error) {
	return func([]string) (Runner, error) { return Runner{Module: step}, nil }
}
