package lit

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gopt/gopt/lit/internal/runner"
)

// settingsFile gives substitutions and features to the tests in its folder and below.
const settingsFile = "gopt-lit.cfg"

var substitutionName = regexp.MustCompile(`^(?:%?[_a-zA-Z][-+:\w]*|%\{[_a-zA-Z][-+:\w]*\})$`)

// settings combines a Config with the settings files around each test.
type settings struct {
	given   runner.Config
	folders map[string]runner.Config
}

func newSettings(c Config) (*settings, error) {
	given := runner.Config{Features: c.Features, Substitutions: map[string]string{}}
	for _, dir := range c.BinDirs {
		absolute, err := filepath.Abs(dir)
		if err != nil {
			return nil, err
		}
		given.BinDirs = append(given.BinDirs, absolute)
	}
	if c.GoptDir != "" {
		var err error
		if given.GoptDir, err = filepath.Abs(c.GoptDir); err != nil {
			return nil, err
		}
	}
	// In this order, %cc comes after cc and so overrides it.
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(c.Substitutions))) {
		if err := define(given.Substitutions, name, c.Substitutions[name]); err != nil {
			return nil, err
		}
	}
	return &settings{given, map[string]runner.Config{}}, nil
}

func define(substitutions map[string]string, name, value string) error {
	switch {
	case !substitutionName.MatchString(name):
		return fmt.Errorf("%q can't name a substitution: write it like cc, %%cc or %%{cc}", name)
	case strings.HasPrefix(name, "%"):
		substitutions[name] = value
	default:
		substitutions["%"+name], substitutions["%{"+name+"}"] = value, value
	}
	return nil
}

func (s *settings) forTest(absolutePath string) (runner.Config, error) {
	config, err := s.ofFolder(filepath.Dir(absolutePath))
	return override(config, s.given), err
}

func override(outer, inner runner.Config) runner.Config {
	substitutions := map[string]string{}
	maps.Copy(substitutions, outer.Substitutions)
	maps.Copy(substitutions, inner.Substitutions)
	return runner.Config{
		BinDirs:       slices.Concat(inner.BinDirs, outer.BinDirs),
		GoptDir:       inner.GoptDir,
		Features:      slices.Concat(inner.Features, outer.Features),
		Substitutions: substitutions,
	}
}

// ofFolder reads the settings of a folder, and of those above it up to the top of its repository.
func (s *settings) ofFolder(dir string) (runner.Config, error) {
	if config, ok := s.folders[dir]; ok {
		return config, nil
	}
	config, err := readSettings(filepath.Join(dir, settingsFile))
	if err != nil {
		return config, err
	}
	if parent := filepath.Dir(dir); parent != dir && !isRepository(dir) && !isShared(parent) {
		outer, err := s.ofFolder(parent)
		if err != nil {
			return config, err
		}
		config = override(outer, config)
	}
	s.folders[dir] = config
	return config, nil
}

func isRepository(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, ".git"))
	return err == nil
}

// isShared reports whether dir is like /tmp, where another user could leave commands for our tests to run.
func isShared(dir string) bool {
	info, err := os.Stat(dir)
	return err != nil || info.Mode()&fs.ModeSticky != 0
}

func readSettings(path string) (runner.Config, error) {
	config := runner.Config{Substitutions: map[string]string{}}
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return config, err
	}
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		if err := addSetting(&config, strings.TrimSpace(line), filepath.Dir(path)); err != nil {
			return config, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
	}
	return config, nil
}

func addSetting(config *runner.Config, line, dir string) error {
	name, value, isSetting := strings.Cut(line, "=")
	name, value = strings.TrimSpace(name), strings.TrimSpace(value)
	switch {
	case line == "", line[0] == '#':
	case isSetting && strings.HasPrefix(name, "%"):
		return define(config.Substitutions, name, value)
	case isSetting && name == "features":
		config.Features = append(config.Features, strings.Fields(strings.ReplaceAll(value, ",", " "))...)
	case isSetting && name == "path":
		if !filepath.IsAbs(value) {
			value = filepath.Join(dir, value)
		}
		config.BinDirs = append(config.BinDirs, value)
	default:
		return fmt.Errorf("expected `%%NAME = TEXT`, `features = NAMES` or `path = FOLDER`, not %q", line)
	}
	return nil
}
