package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/internal/diffpage"
	"github.com/gopt/gopt/internal/filecheck"
	"github.com/gopt/gopt/internal/irdiff"
	"github.com/gopt/gopt/internal/reduce"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/lit"
	"github.com/gopt/gopt/passes"
)

// andFile separates the two files of a tool that takes two.
const andFile = "\n; ---\n"

// run does a job and returns its output. A job is a pipeline, -llvm-version=N, or the name of a tool.
func run(job, text string, options passes.Options) (string, error) {
	switch job {
	case "gopt-diff":
		return diff(text)
	case "gopt-filecheck":
		return check(text), nil
	case "gopt-reduce":
		return shrink(text)
	case "gopt-lit":
		return test(text, lit.Config{})
	case "gopt-lit -update":
		return test(text, lit.Config{Update: true})
	}
	m, err := load(text)
	if err == nil {
		err = apply(job, m, options)
	}
	if err != nil {
		return "", err
	}
	return irtext.FormatModule(m), nil
}

func load(text string) (*ir.Module, error) {
	m, err := irtext.ParseString("shape.ll", text)
	if err != nil {
		return nil, err
	}
	return m, irutil.Verify(m)
}

func apply(job string, m *ir.Module, options passes.Options) error {
	if release, err := strconv.Atoi(strings.TrimPrefix(job, "-llvm-version=")); err == nil {
		_, err = convert.To(m, release)
		return err
	}
	pipeline, err := passes.Builtin().Parse(job)
	if err == nil {
		_, err = pipeline.Run(m, options)
	}
	return err
}

// diff compares two modules, or one with what the default pipeline makes of it. It returns the text and the page.
func diff(text string) (string, error) {
	first, second, hasTwo := strings.Cut(text, andFile)
	if !hasTwo {
		var err error
		if second, err = run("default", first, passes.Options{}); err != nil {
			return "", err
		}
	}
	a, errA := load(first)
	b, errB := load(second)
	if err := errors.Join(errA, errB); err != nil {
		return "", err
	}
	var output strings.Builder
	page := diffpage.Page{Result: irdiff.Compare(a, b, irdiff.Options{})}
	for _, change := range page.Changes {
		output.WriteString(change.Unified(irdiff.Style{Context: irdiff.DefaultContext}))
	}
	err := page.Write(&output)
	return output.String(), err
}

// check returns "passed", or FileCheck's messages.
func check(text string) string {
	checks, input, _ := strings.Cut(text, andFile)
	files := map[string]string{"checks": checks, "-": input}
	read := func(name string) ([]byte, error) { return []byte(files[name]), nil }
	if err := filecheck.Run([]string{"checks"}, read); err != nil {
		return err.Error()
	}
	return "passed"
}

// shrink reduces a module to what mentions @kept. The number of candidates should grow with the logarithm of the size.
func shrink(text string) (string, error) {
	m, err := load(text)
	if err != nil {
		return "", err
	}
	return reduce.Module(context.Background(), m, reduce.Options{
		Test: func(_ context.Context, candidate string) (bool, error) {
			return strings.Contains(candidate, "call void @kept("), nil
		},
	})
}

// test runs a lit test, which finds the second file at %s.out. It returns the status and the test as it is then.
func test(text string, config lit.Config) (output string, err error) {
	dir, err := os.MkdirTemp("", "scale")
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	path := filepath.Join(dir, "shape.ll")
	script, data, _ := strings.Cut(text, andFile)
	err = errors.Join(os.WriteFile(path, []byte(script), 0o600), os.WriteFile(path+".out", []byte(data), 0o600))
	if err != nil {
		return "", err
	}
	tests, err := config.Find(path)
	if err != nil {
		return "", err
	}
	result := tests[0].Run(context.Background())
	updated, err := os.ReadFile(path)
	return result.Status.String() + result.Detail + "\n" + string(updated), err
}
