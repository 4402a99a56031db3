package runner

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

// gracePeriod is how long the runner waits for what should end at once.
const gracePeriod = 3 * time.Second

// A Failure is the error of a RUN line that ran. Other errors mean that the script couldn't start.
type Failure struct {
	Path    string
	Line    int
	Command string // after substitution
	Output  string
	Err     error
}

func (f *Failure) Error() string {
	return fmt.Sprintf("%s:%d: %v\n$ %s\n%s", f.Path, f.Line, f.Err, f.Command, f.Output)
}

func (f *Failure) Unwrap() error { return f.Err }

// A Check is one use of FileCheck.
type Check struct {
	Line    int      // where its RUN line starts
	Args    []string // without the program's name
	Stdin   []byte
	Negated bool // it runs under `not`
	// ReadFile reads a file as FileCheck would, such as that of --input-file. It works only during the call.
	ReadFile func(name string) ([]byte, error)
}

// Run runs the commands in one shell until one fails or ctx ends. The shell starts in a temporary folder, which also
// holds %t. Neither that folder nor a process of the script outlasts the call.
func (s *Script) Run(ctx context.Context) error {
	return s.Capture(ctx, nil)
}

// Capture is [Script.Run] with check in place of FileCheck. Calls don't overlap. If check returns nil, the
// command succeeds, under `not` too. An error ends the script.
func (s *Script) Capture(ctx context.Context, check func(Check) error) (err error) {
	scratch, err := os.MkdirTemp("", "gopt-lit-")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, removeTree(scratch)) }()
	if scratch, err = filepath.Abs(scratch); err != nil {
		return err
	}
	workDir := filepath.Join(scratch, "run")
	if err := os.Mkdir(workDir, 0o777); err != nil {
		return err
	}
	commands, err := s.commands(workDir)
	if err != nil {
		return err
	}
	// A compiler that is killed leaves its temporary files, so those go into scratch too.
	environment := append(os.Environ(), "TMPDIR="+scratch, "TMP="+scratch, "TEMP="+scratch,
		"PATH="+strings.Join(s.config.searchPath(), string(os.PathListSeparator)))
	var output transcript
	programs := &dispatcher{check: check, config: s.config}
	shell, err := interp.New(
		interp.Dir(workDir),
		interp.Env(expand.ListEnviron(environment...)),
		interp.Params("-o", "pipefail"),
		interp.StdIO(nil, &output, &output),
		interp.ExecHandlers(func(interp.ExecHandlerFunc) interp.ExecHandlerFunc { return programs.execute }),
	)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer programs.processes.KillAll()
	defer cancel()
	for _, c := range commands {
		err := runUntilCancelled(context.WithValue(ctx, lineKey{}, c.line), shell, c.syntax)
		if printed := output.take(); err != nil {
			return &Failure{s.Path, c.line, c.text, printed, err}
		}
	}
	return nil
}

// lineKey is the context's key for the number of the RUN line.
type lineKey struct{}

// A command is a RUN line that is ready for the shell.
type command struct {
	line   int
	text   string
	syntax *syntax.File
}

// commands prepares every RUN line before any runs, so that XFAIL can't hide a malformed one.
func (s *Script) commands(workDir string) ([]command, error) {
	var commands []command
	e := newExpander(s, workDir)
	for _, step := range s.steps {
		if step.keyword != keyRun {
			if err := e.define(step); err != nil {
				return nil, s.errorAt(step.line, err)
			}
			continue
		}
		text, err := e.expand(step.text)
		if err != nil {
			return nil, s.errorAt(step.line, err)
		}
		file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
		if err != nil {
			return nil, s.errorAt(step.line, fmt.Errorf("bad shell syntax at %w\n$ %s", err, text))
		}
		commands = append(commands, command{step.line, text, file})
	}
	return commands, nil
}

// runUntilCancelled abandons a shell that is stuck where ctx can't reach it, as in opening a named pipe.
func runUntilCancelled(ctx context.Context, shell *interp.Runner, file *syntax.File) (err error) {
	done := make(chan error, 1)
	go func() { done <- shell.Run(ctx, file) }()
	select {
	case err = <-done:
	case <-ctx.Done():
		select {
		case err = <-done:
		case <-time.After(gracePeriod):
		}
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// removeTree also removes folders that a test has made read-only.
func removeTree(root string) error {
	if os.RemoveAll(root) == nil {
		return nil
	}
	// The second removal reports whatever this fails to repair.
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	return os.RemoveAll(root)
}
