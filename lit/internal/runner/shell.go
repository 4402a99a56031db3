package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"mvdan.cc/sh/v3/expand"
	"mvdan.cc/sh/v3/interp"
	"mvdan.cc/sh/v3/syntax"
)

// Run runs the commands in one shell until one fails. The shell starts in a temporary folder, which also holds %t.
func (s *Script) Run(ctx context.Context) error {
	return s.Capture(ctx, nil)
}

// A Check is one use of FileCheck.
type Check struct {
	Line    int      // where its RUN line starts
	Args    []string // without the program's name
	Stdin   []byte
	Negated bool // it runs under `not`
	// ReadFile reads a file as FileCheck would, such as that of --input-file. It works only during the call.
	ReadFile func(name string) ([]byte, error)
}

// Capture is [Script.Run] with check in place of FileCheck. Calls don't overlap. If check returns nil, the
// command succeeds, under `not` too. An error ends the script.
func (s *Script) Capture(ctx context.Context, check func(Check) error) error {
	tempDir, err := os.MkdirTemp("", "gopt-lit-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(tempDir) //nolint:errcheck
	var line int
	var mutex sync.Mutex
	capture := func(next interp.ExecHandlerFunc) interp.ExecHandlerFunc {
		return func(ctx context.Context, args []string) error {
			negated := args[0] == "not" && len(args) > 1 && args[1] == "FileCheck"
			if check == nil || args[0] != "FileCheck" && !negated {
				return next(ctx, args)
			}
			if negated {
				args = args[1:]
			}
			c := call{HandlerContext: interp.HandlerCtx(ctx)}
			var stdin []byte
			if c.Stdin != nil {
				var err error
				if stdin, err = c.read("-"); err != nil {
					return err
				}
			}
			mutex.Lock()
			defer mutex.Unlock()
			return check(Check{line, args[1:], stdin, negated, c.read})
		}
	}
	var output transcript
	path := "PATH=" + strings.Join(append(s.config.BinDirs, os.Getenv("PATH")), string(os.PathListSeparator))
	shell, err := interp.New(
		interp.Dir(tempDir),
		interp.Env(expand.ListEnviron(append(os.Environ(), path)...)),
		interp.Params("-o", "pipefail"),
		interp.StdIO(nil, &output, &output),
		interp.ExecHandlers(capture, withBuiltins),
	)
	if err != nil {
		return err
	}
	for _, c := range s.commands {
		line = c.line
		text, err := s.substitute(c.text, tempDir)
		if err == nil {
			err = runLine(ctx, shell, text)
		}
		if printed := output.take(); err != nil {
			return fmt.Errorf("%s:%d: %w\n$ %s\n%s", s.Path, c.line, err, text, printed)
		}
	}
	return nil
}

func runLine(ctx context.Context, shell *interp.Runner, text string) error {
	file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		return err
	}
	return shell.Run(ctx, file)
}

// substitution matches what LLVM's lit would replace. Any other percent sign is text.
var substitution = regexp.MustCompile(`%(?:%|[/:]?[sSpt]|T|/et|basename_t|if |\{[^}]*\}|\(line[^)]*\))`)

func (s *Script) substitute(text, tempDir string) (string, error) {
	paths := map[string]string{
		"%s": s.Path,
		"%S": filepath.Dir(s.Path),
		"%p": filepath.Dir(s.Path),
		"%t": filepath.Join(tempDir, filepath.Base(s.Path)+".tmp"),
	}
	var errs []error
	text = substitution.ReplaceAllStringFunc(text, func(name string) string {
		if name == "%%" {
			return "%"
		}
		path, ok := paths[name]
		if !ok {
			errs = append(errs, fmt.Errorf("unsupported substitution %s", name))
			return name
		}
		quoted, err := syntax.Quote(filepath.ToSlash(path), syntax.LangBash)
		errs = append(errs, err)
		return quoted
	})
	return text, errors.Join(errs...)
}

// A transcript collects what the commands of a pipeline print, which they do concurrently.
type transcript struct {
	mutex sync.Mutex
	text  strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.text.Write(p)
}

// take returns what was printed since the last call.
func (t *transcript) take() string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	defer t.text.Reset()
	return t.text.String()
}
