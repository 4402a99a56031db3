package runner

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
	"mvdan.cc/sh/v3/interp"
)

// A builtin stands in for a program that a machine with only Go may lack.
// It returns an exit status when its answer is no. Any other error ends the test,
// so that `not` can't turn a misuse into a pass.
type builtin struct {
	options  string // the one-letter options that it takes
	operands int    // how many it takes, or 0 for any number
	answers  bool   // status 1 from the program that it stands in for means no, not an error
	run      func(call) error
}

var builtins = map[string]builtin{
	"cat":   {run: cat},
	"cmp":   {operands: 2, answers: true, run: compare},
	"count": {operands: 1, run: count},
	"cp":    {operands: 2, run: cp},
	"diff":  {operands: 2, options: "u", answers: true, run: compare},
	"mkdir": {options: "p", run: mkdir},
	"rm":    {options: "rf", run: rm},
}

// A call is one use of a builtin.
type call struct {
	interp.HandlerContext
	options  string
	operands []string
}

func newCall(ctx context.Context) call {
	return call{HandlerContext: interp.HandlerCtx(ctx)}
}

// parse sorts args into the options and operands of c.
func (b builtin) parse(c *call, args []string) error {
	for _, arg := range args {
		switch letters, isOption := strings.CutPrefix(arg, "-"); {
		case !isOption || letters == "":
			c.operands = append(c.operands, arg)
		case strings.Trim(letters, b.options) == "":
			c.options += letters
		default:
			return fmt.Errorf("unsupported option %s", arg)
		}
	}
	if b.operands != 0 && len(c.operands) != b.operands {
		return fmt.Errorf("got %d operands, want %d", len(c.operands), b.operands)
	}
	return nil
}

func (c call) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(c.Dir, name)
}

// read returns the content of a file, or of standard input for "-".
func (c call) read(name string) ([]byte, error) {
	switch {
	case name != "-":
		return os.ReadFile(c.path(name))
	case c.Stdin == nil:
		return nil, errors.New("nothing is connected to standard input")
	}
	return io.ReadAll(c.Stdin)
}

func (c call) answerNo(reason string) error {
	fmt.Fprintln(c.Stderr, reason)
	return interp.ExitStatus(1)
}

func cat(c call) error {
	if len(c.operands) == 0 {
		c.operands = []string{"-"}
	}
	for _, name := range c.operands {
		data, err := c.read(name)
		if err != nil {
			return err
		}
		if _, err := c.Stdout.Write(data); err != nil {
			return err
		}
	}
	return nil
}

func compare(c call) error {
	a, errA := c.read(c.operands[0])
	b, errB := c.read(c.operands[1])
	if err := errors.Join(errA, errB); err != nil || bytes.Equal(a, b) {
		return err
	}
	return c.answerNo(string(diff.Diff(c.operands[0], a, c.operands[1], b)))
}

// count checks the number of lines on standard input.
func count(c call) error {
	want, err := strconv.Atoi(c.operands[0])
	if err != nil {
		return err
	}
	data, err := c.read("-")
	if err != nil {
		return err
	}
	if got := bytes.Count(data, []byte("\n")); got != want {
		return c.answerNo(fmt.Sprintf("got %d lines, want %d:\n%s", got, want, data))
	}
	return nil
}

func cp(c call) error {
	source, target := c.operands[0], c.path(c.operands[1])
	data, err := c.read(source)
	if err != nil {
		return err
	}
	if info, err := os.Stat(target); err == nil && info.IsDir() {
		target = filepath.Join(target, filepath.Base(source))
	}
	mode := os.FileMode(0o666)
	if info, err := os.Stat(c.path(source)); err == nil {
		mode |= info.Mode().Perm() // a script stays executable
	}
	return os.WriteFile(target, data, mode)
}

func mkdir(c call) error {
	create := os.Mkdir
	if strings.Contains(c.options, "p") {
		create = os.MkdirAll
	}
	for _, name := range c.operands {
		if err := create(c.path(name), 0o777); err != nil {
			return err
		}
	}
	return nil
}

func rm(c call) error {
	if slices.Contains(c.operands, "") {
		return errors.New("a name is empty") // it would stand for the working folder
	}
	remove := os.Remove
	if strings.Contains(c.options, "r") {
		remove = os.RemoveAll
	}
	for _, name := range c.operands {
		err := remove(c.path(name))
		if errors.Is(err, os.ErrNotExist) && strings.Contains(c.options, "f") {
			continue
		}
		if err != nil {
			return err
		}
	}
	return nil
}
