package passes

import (
	"errors"
	"fmt"
	"runtime/debug"

	"github.com/gopt/gopt/ir"
)

// Crash is the error for a pass that panicked. The module is then in no usable state.
type Crash struct {
	Pass     string
	Function string // such as @main; empty if the pass was not working on one function
	Cause    string
	Stack    string
}

func (c *Crash) Error() string {
	return fmt.Sprintf("internal error in %s: %s", activity(c.Pass, c.Function), c.Cause)
}

// catch, when deferred, turns a panic into a [*Crash].
func (s *stage) catch(f *ir.Function, err *error) {
	if cause := recover(); cause != nil {
		*err = &Crash{Pass: s.name, Function: refOf(f), Cause: fmt.Sprint(cause), Stack: string(debug.Stack())}
	}
}

// blame adds the pass and the function to an error, if there is one.
func (pm *manager) blame(s *stage, f *ir.Function, lead string, err error) error {
	if err == nil {
		return nil
	}
	lead += activity(s.name, refOf(f)) + ": "
	if placed, ok := errors.AsType[*ir.Error](err); ok {
		blamed := *placed
		blamed.Message = pm.Module.Source.ErrorAt(ir.NoPos, lead).Message + placed.Message
		return &blamed
	}
	pos := ir.NoPos
	if f != nil {
		pos = f.Pos
	}
	return pm.Module.Source.ErrorAt(pos, lead+err.Error())
}

func refOf(f *ir.Function) string {
	if f == nil {
		return ""
	}
	return f.Ref()
}

func activity(passName, function string) string {
	if function == "" {
		return passName
	}
	return passName + " on " + function
}
