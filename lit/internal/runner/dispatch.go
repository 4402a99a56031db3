package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"

	"github.com/gopt/gopt/internal/filecheck"
	"github.com/gopt/gopt/internal/process"
)

// A dispatcher runs the commands that aren't the shell's own.
type dispatcher struct {
	config    Config
	processes process.Set

	check      func(Check) error // stands in for FileCheck, if not nil
	checkMutex sync.Mutex
}

func (d *dispatcher) execute(ctx context.Context, args []string) error {
	name, rest := args[0], args[1:]
	switch b, isBuiltin := builtins[name]; {
	case name == "not":
		return d.not(ctx, rest)
	case name == "env":
		return d.env(ctx, args)
	case name == "FileCheck" && d.check != nil:
		return d.capture(ctx, rest, false)
	case name == "FileCheck":
		return named(name, fileCheck(newCall(ctx), rest))
	case isBuiltin:
		return named(name, d.builtin(ctx, b, args))
	}
	return d.start(ctx, args)
}

func named(program string, err error) error {
	if err != nil {
		return fmt.Errorf("%s: %w", program, err)
	}
	return nil
}

func fileCheck(c call, args []string) error {
	err := filecheck.Run(args, c.read)
	if errors.Is(err, filecheck.ErrMismatch) {
		return c.answerNo(err.Error())
	}
	return err
}

func (d *dispatcher) capture(ctx context.Context, args []string, negated bool) (err error) {
	c := newCall(ctx)
	var stdin []byte
	if c.Stdin != nil {
		if stdin, err = c.read("-"); err != nil {
			return err
		}
	}
	d.checkMutex.Lock()
	defer d.checkMutex.Unlock()
	line, _ := ctx.Value(lineKey{}).(int)
	return d.check(Check{line, args, stdin, negated, c.read})
}

// builtin leaves a use that b doesn't know, such as `diff -w`, to the machine's own program.
func (d *dispatcher) builtin(ctx context.Context, b builtin, args []string) error {
	c := newCall(ctx)
	misuse := b.parse(&c, args[1:])
	if misuse == nil {
		return b.run(c)
	}
	if _, err := interp.LookPathDir(c.Dir, c.Env, args[0]); err != nil {
		return misuse
	}
	err := d.start(ctx, args)
	if status, ok := errors.AsType[interp.ExitStatus](err); ok && (status != 1 || !b.answers) {
		return errors.New(err.Error()) // no longer a status that `not` would accept
	}
	return err
}

// not succeeds if a command fails by itself, and with --crash if it crashes.
func (d *dispatcher) not(ctx context.Context, args []string) error {
	wantsCrash := len(args) > 0 && args[0] == "--crash"
	if wantsCrash {
		args = args[1:]
	}
	c := newCall(ctx)
	var err error
	switch {
	case len(args) == 0:
		return errors.New("not: no command given")
	case args[0] == "FileCheck" && d.check != nil:
		return d.capture(ctx, args[1:], true)
	case !interp.IsBuiltin(args[0]):
		err = d.execute(ctx, args)
	case c.Builtin(ctx, args) != nil:
		err = interp.ExitStatus(1)
	}
	_, hasStatus := errors.AsType[interp.ExitStatus](err)
	abnormal, isAbnormal := errors.AsType[process.AbnormalExit](err)
	switch {
	case wantsCrash && abnormal.Crashed:
		return nil
	case isAbnormal, err != nil && !hasStatus:
		return err
	case wantsCrash:
		return c.answerNo("not: " + args[0] + " didn't crash")
	case err == nil:
		return c.answerNo("not: " + args[0] + " succeeded")
	}
	return nil
}

// env carries out `env NAME=VALUE... COMMAND` itself, so that the command may be one that the runner supplies.
func (d *dispatcher) env(ctx context.Context, args []string) error {
	rest := args[1:]
	i := slices.IndexFunc(rest, func(arg string) bool {
		return strings.HasPrefix(arg, "-") || !strings.Contains(arg, "=")
	})
	if i < 0 || strings.HasPrefix(rest[i], "-") {
		return d.start(ctx, args)
	}
	handler := interp.HandlerCtx(ctx)
	handler.Env = expand.ListEnviron(append(process.Environ(handler.Env), rest[:i]...)...)
	return d.execute(interp.WithHandlerContext(ctx, handler), rest[i:])
}

// start runs a program that is not built in.
func (d *dispatcher) start(ctx context.Context, args []string) error {
	return d.processes.Run(ctx, append([]string{d.config.locate(args[0])}, args[1:]...))
}
