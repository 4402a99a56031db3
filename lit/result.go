package lit

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gopt/gopt/lit/internal/runner"
	"github.com/gopt/gopt/lit/internal/update"
)

// A Status is how a test ended.
type Status int

// The statuses. Those from Fail on are failures.
const (
	Pass        Status = iota
	Updated            // it passed with new CHECK lines
	XFail              // it failed, as its XFAIL line expects
	Unsupported        // it doesn't apply to this machine
	Fail               // a RUN line failed
	XPass              // it passed despite its XFAIL line
	Timeout            // it ran past the time limit
	Unresolved         // it is malformed, can't be updated, or was stopped
)

// String returns the word that LLVM's lit prints.
func (s Status) String() string {
	return [...]string{"PASS", "UPDATED", "XFAIL", "UNSUPPORTED", "FAIL", "XPASS", "TIMEOUT", "UNRESOLVED"}[s]
}

// Failed reports whether the status makes the whole run fail.
func (s Status) Failed() bool { return s >= Fail }

// A Result is the outcome of a test.
type Result struct {
	Status Status
	// Detail says why a test didn't pass. For a RUN line that failed, it has the place, the command and the output.
	Detail  string
	Elapsed time.Duration
}

// A Test is a file that [Config.Find] has found.
type Test struct {
	// Path starts with the path that Find was given.
	Path string

	config       Config
	surroundings runner.Config
}

var errTimeLimit = errors.New("killed at the time limit")

// Run runs the test, and stops it if ctx ends. It leaves no process or temporary file behind.
func (t Test) Run(ctx context.Context) Result {
	start := time.Now()
	status, detail := t.run(ctx)
	return Result{status, detail, time.Since(start)}
}

func (t Test) run(ctx context.Context) (status Status, detail string) {
	script, err := runner.Load(t.Path, t.surroundings)
	switch {
	case err != nil:
		return Unresolved, err.Error()
	case script.LacksPrograms && t.config.Strict:
		return Fail, fmt.Sprintf("%s: %s, and a missing program may not skip a test", script.Path, script.SkipReason)
	case script.SkipReason != "":
		return Unsupported, script.SkipReason
	case t.config.Update && !script.ExpectsFailure:
		return t.update(ctx, script)
	}
	for retries := script.Retries; ; retries-- {
		status, detail = verdict(ctx, script, t.limited(ctx, script.Run))
		if status != Fail || retries == 0 {
			return status, detail
		}
	}
}

func (t Test) update(ctx context.Context, script *runner.Script) (status Status, detail string) {
	var changed bool
	err := t.limited(ctx, func(ctx context.Context) (err error) {
		changed, err = update.File(ctx, script)
		return err
	})
	if err == nil && changed {
		return Updated, script.Path
	}
	return verdict(ctx, script, err)
}

// limited calls run under the time limit.
func (t Test) limited(ctx context.Context, run func(context.Context) error) error {
	if limit := t.config.TimeLimit; limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, limit, fmt.Errorf("%w of %v", errTimeLimit, limit))
		defer cancel()
	}
	return run(ctx)
}

func verdict(ctx context.Context, script *runner.Script, err error) (status Status, detail string) {
	_, ran := errors.AsType[*runner.Failure](err)
	switch {
	case err == nil && script.ExpectsFailure:
		return XPass, script.Path + ": the test passed, but its XFAIL line expects it to fail"
	case err == nil:
		return Pass, ""
	case errors.Is(err, errTimeLimit):
		return Timeout, err.Error()
	case !ran, ctx.Err() != nil:
		return Unresolved, err.Error()
	case script.ExpectsFailure:
		return XFail, err.Error()
	}
	return Fail, err.Error()
}
