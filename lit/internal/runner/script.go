// Package runner runs the RUN lines of a test file as LLVM's lit does.
package runner

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/testing/testtool"
)

// A Script is what a test file asks of the runner.
type Script struct {
	// Programs must be on PATH for the test to run.
	Programs []string
	// SkipReason, if not empty, says why the test doesn't apply to this machine.
	SkipReason string

	// Path is absolute.
	Path string

	config   Config
	commands []command
}

// Config is what a test's surroundings add to its script.
type Config struct {
	// BinDirs are searched for programs before PATH.
	BinDirs []string
}

// A command is a RUN line with its continuations.
type command struct {
	line int
	text string
}

var (
	keyword = regexp.MustCompile(`(RUN:|REQUIRES:|UNSUPPORTED:|XFAIL:|ALLOW_RETRIES:|(?:RE)?DEFINE:|END\.)(.*)`)
	feature = regexp.MustCompile(`^[\w.+-]+$`)
	systems = []string{"system-linux", "system-darwin", "system-windows"}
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
	s := &Script{Path: path, config: config}
	for i, line := range strings.Split(string(text), "\n") {
		if found := keyword.FindStringSubmatch(line); found != nil {
			if err := s.add(found[1], strings.TrimSpace(found[2]), i+1); err != nil {
				return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
			}
		}
	}
	if len(s.commands) == 0 {
		return nil, fmt.Errorf("%s: no RUN line", path)
	}
	if last := s.unfinished(); last != nil {
		return nil, fmt.Errorf("%s:%d: the last RUN line ends in a backslash", path, last.line)
	}
	return s, nil
}

// unfinished returns the last command if the next RUN line continues it.
func (s *Script) unfinished() *command {
	if n := len(s.commands); n > 0 && strings.HasSuffix(s.commands[n-1].text, `\`) {
		return &s.commands[n-1]
	}
	return nil
}

func (s *Script) add(keyword, text string, line int) error {
	switch keyword {
	case "RUN:":
		if text == "" {
			return errors.New("the RUN line is empty")
		}
		if last := s.unfinished(); last != nil {
			last.text = strings.TrimSuffix(last.text, `\`) + " " + text
		} else {
			s.commands = append(s.commands, command{line, text})
		}
	case "REQUIRES:", "UNSUPPORTED:":
		for name := range strings.SplitSeq(text, ",") {
			if err := s.addFeature(keyword, strings.TrimSpace(name)); err != nil {
				return err
			}
		}
	default:
		return fmt.Errorf("%s is unsupported", keyword)
	}
	return nil
}

// addFeature takes note of a feature, which is a program or an operating system.
func (s *Script) addFeature(keyword, name string) error {
	isSystem, isThisSystem := strings.HasPrefix(name, "system-"), name == "system-"+runtime.GOOS
	switch {
	case !feature.MatchString(name) || isSystem && !slices.Contains(systems, name):
		return fmt.Errorf("unsupported feature %q: list programs or %s", name, strings.Join(systems, ", "))
	case keyword == "UNSUPPORTED:":
		if isThisSystem || testtool.Installed(name) {
			s.SkipReason = "unsupported with " + name
		}
	case !isSystem:
		s.Programs = append(s.Programs, name)
	case !isThisSystem:
		s.SkipReason = "requires " + name
	}
	return nil
}
