package ir

import (
	"fmt"
	"path"
	"reflect"
	"runtime"
	"strings"
)

// BuildError is a misuse of a [Builder].
type BuildError struct {
	Call    string // such as ir.Builder.Add
	File    string // of the Go code that made the call
	Line    int
	Message string
}

func (e *BuildError) Error() string {
	return fmt.Sprintf("%s:%d: %s: %s", e.File, e.Line, e.Call, Printable(e.Message))
}

// Err returns the first misuse of a [Builder] on this module, as a [*BuildError], or nil. After one, the module lacks
// something that its front end asked for.
func (m *Module) Err() error {
	if err := m.misuse.Load(); err != nil {
		return err
	}
	return nil
}

// Failf reports a misuse as the builder's own methods do. It is for code that extends the builder.
func (b Builder) Failf(format string, args ...any) { b.fail(fmt.Errorf(format, args...)) }

func (b Builder) fail(cause error) {
	err := blameCaller(cause.Error())
	if b.Editor != nil {
		panic(err)
	}
	b.module().misuse.CompareAndSwap(nil, err)
}

// blameCaller finds the call by which the user's code entered this package or package debuginfo.
func blameCaller(message string) *BuildError {
	here := reflect.TypeFor[Builder]().PkgPath()
	var stack [64]uintptr
	frames := runtime.CallersFrames(stack[:runtime.Callers(1, stack[:])])
	err := &BuildError{Message: message}
	for {
		frame, more := frames.Next()
		name := frame.Function
		if !more || !strings.HasPrefix(name, here+".") && !strings.HasPrefix(name, path.Dir(here)+"/debuginfo.") {
			err.File, err.Line = frame.File, frame.Line
			return err
		}
		err.Call = strings.NewReplacer("(*", "", ")", "", "[...]", "").Replace(path.Base(name))
	}
}

// isNil also sees a nil pointer inside the interface, as from a failed look-up.
func isNil(v Value) bool {
	pointer := reflect.ValueOf(v)
	return v == nil || pointer.Kind() == reflect.Pointer && pointer.IsNil()
}
