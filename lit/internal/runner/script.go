// Package runner runs the RUN lines of a test file as LLVM's lit does.
package runner

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Config is what a test's surroundings add to its script.
type Config struct {
	// BinDirs are searched for programs before PATH. They are absolute.
	BinDirs []string
	// GoptDir comes between BinDirs and PATH for gopt's commands, and last for any other program,
	// because it may be a folder such as /usr/bin.
	GoptDir string
	// Features hold, besides the programs and the operating system.
	Features []string
	// Substitutions has keys such as %cc and %{cc}.
	Substitutions map[string]string
}

// A Script is what a test file asks of the runner.
type Script struct {
	// Path is absolute.
	Path string
	// SkipReason, if not empty, says why the test doesn't apply to this machine.
	SkipReason string
	// LacksPrograms says that the test would apply if more programs were installed.
	LacksPrograms bool
	// ExpectsFailure says that an XFAIL line holds.
	ExpectsFailure bool
	// Retries is how many more times the test may run if it fails.
	Retries int

	config Config
	steps  []directive // RUN, DEFINE and REDEFINE
}

// ErrNoRunLine is the error for a file that has nothing to run.
var ErrNoRunLine = errors.New("no RUN line")

// A directive is a line with a keyword, and its continuations.
type directive struct {
	keyword string
	line    int
	text    string
}

const (
	keyRun         = "RUN:"
	keyDefine      = "DEFINE:"
	keyRedefine    = "REDEFINE:"
	keyRequires    = "REQUIRES:"
	keyUnsupported = "UNSUPPORTED:"
	keyXFail       = "XFAIL:"
	keyRetries     = "ALLOW_RETRIES:"
	keyEnd         = "END."
)

var (
	keywords   = []string{keyRun, keyDefine, keyRedefine, keyRequires, keyUnsupported, keyXFail, keyRetries, keyEnd}
	endLine    = regexp.MustCompile(`\bEND\.\s*$`)
	lineNumber = regexp.MustCompile(`%%|%\(line *(?:([+-]) *(\d{1,9}))?\)`)
)

// Load reads the script in a test file.
func Load(path string, config Config) (*Script, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return parse(path, string(text), config)
}

func parse(path, text string, config Config) (*Script, error) {
	s := &Script{Path: path, config: config}
	directives, err := s.scan(text)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(directives, func(d directive) bool { return d.keyword == keyRun }) {
		return nil, fmt.Errorf("%s: %w", path, ErrNoRunLine)
	}
	for _, d := range directives {
		if err := s.add(d); err != nil {
			return nil, s.errorAt(d.line, err)
		}
	}
	return s, nil
}

func (s *Script) errorAt(line int, err error) error {
	return fmt.Errorf("%s:%d: %w", s.Path, line, err)
}

// scan finds the directives, and joins each to its continuations.
func (s *Script) scan(text string) ([]directive, error) {
	var directives []directive
	var unfinished *directive
	number := 0
	for line := range strings.Lines(text) {
		number++
		keyword, rest := cutKeyword(line)
		if keyword == keyEnd && endLine.MatchString(line) {
			break
		}
		if keyword == "" || keyword == keyEnd {
			continue
		}
		if unfinished != nil && unfinished.keyword != keyword {
			break
		}
		rest, continues := strings.CutSuffix(expandLineNumbers(strings.TrimSpace(rest), number), `\`)
		if unfinished == nil {
			unfinished = &directive{keyword, number, rest}
		} else {
			unfinished.text = strings.TrimSpace(unfinished.text) + " " + rest
		}
		if !continues {
			directives, unfinished = append(directives, *unfinished), nil
		}
	}
	if unfinished != nil {
		err := fmt.Errorf("the line ends in a backslash, but no %s line continues it", unfinished.keyword)
		return nil, s.errorAt(unfinished.line, err)
	}
	return directives, nil
}

// cutKeyword returns the first keyword in a line, if any, and what follows it.
func cutKeyword(line string) (keyword, rest string) {
	first := len(line)
	for _, candidate := range keywords {
		if i := strings.Index(line, candidate); i >= 0 && i < first {
			first, keyword = i, candidate
		}
	}
	return keyword, line[first+len(keyword):]
}

// expandLineNumbers replaces %(line), %(line+n) and %(line-n).
func expandLineNumbers(text string, line int) string {
	return lineNumber.ReplaceAllStringFunc(text, func(found string) string {
		if found == "%%" {
			return found
		}
		parts := lineNumber.FindStringSubmatch(found)
		offset, _ := strconv.Atoi(parts[1] + parts[2]) // 0 if there is none
		return strconv.Itoa(line + offset)
	})
}

func (s *Script) add(d directive) (err error) {
	switch d.keyword {
	case keyRun, keyDefine, keyRedefine:
		if d.text == "" {
			return fmt.Errorf("the %s line is empty", d.keyword)
		}
		s.steps = append(s.steps, d)
	case keyRetries:
		if s.Retries, err = strconv.Atoi(d.text); err != nil || s.Retries < 0 {
			return fmt.Errorf("%s takes a number, not %q", d.keyword, d.text)
		}
	default:
		for condition := range strings.SplitSeq(d.text, ",") {
			if err := s.addCondition(d.keyword, strings.TrimSpace(condition)); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Script) addCondition(keyword, condition string) error {
	if condition == "" {
		return nil
	}
	if keyword == keyXFail && condition == "*" {
		condition = "true"
	}
	holds, err := evaluate(condition, s.config.hasFeature)
	switch {
	case err != nil:
		return err
	case keyword == keyXFail:
		s.ExpectsFailure = s.ExpectsFailure || holds
	case keyword == keyUnsupported && holds:
		s.skip("unsupported with "+condition, false)
	case keyword == keyRequires && !holds:
		couldHold, err := evaluate(condition, s.config.couldHaveFeature)
		s.skip("requires "+condition, couldHold)
		return err
	}
	return nil
}

func (s *Script) skip(reason string, lacksPrograms bool) {
	if s.SkipReason == "" {
		s.SkipReason, s.LacksPrograms = reason, lacksPrograms
		return
	}
	s.SkipReason += "; " + reason
	s.LacksPrograms = s.LacksPrograms && lacksPrograms
}
