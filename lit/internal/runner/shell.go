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

// Run runs the commands in one shell until one fails. The shell starts in tempDir, which also holds %t,
// and looks for programs in binDir before PATH.
func (s *Script) Run(ctx context.Context, binDir, tempDir string) error {
	var output transcript
	path := "PATH=" + binDir + string(os.PathListSeparator) + os.Getenv("PATH")
	shell, err := interp.New(
		interp.Dir(tempDir),
		interp.Env(expand.ListEnviron(append(os.Environ(), path)...)),
		interp.Params("-o", "pipefail"),
		interp.StdIO(nil, &output, &output),
		interp.ExecHandlers(withBuiltins),
	)
	if err != nil {
		return err
	}
	for _, c := range s.commands {
		text, err := s.substitute(c.text, tempDir)
		if err == nil {
			err = runLine(ctx, shell, text)
		}
		if printed := output.take(); err != nil {
			return fmt.Errorf("%s:%d: %w\n$ %s\n%s", s.path, c.line, err, text, printed)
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
		"%s": s.path,
		"%S": filepath.Dir(s.path),
		"%p": filepath.Dir(s.path),
		"%t": filepath.Join(tempDir, filepath.Base(s.path)+".tmp"),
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
