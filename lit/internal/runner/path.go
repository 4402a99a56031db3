package runner

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// HasProgram reports whether a RUN line would find the named program.
func (c Config) HasProgram(name string) bool {
	return slices.ContainsFunc(c.searchPath(), func(dir string) bool {
		_, err := exec.LookPath(filepath.Join(dir, name))
		return err == nil
	})
}

// searchPath has only absolute folders, because RUN lines start in another folder than the runner.
func (c Config) searchPath() []string {
	dirs := slices.Clone(c.BinDirs)
	for _, dir := range filepath.SplitList(os.Getenv("PATH")) {
		if absolute, err := filepath.Abs(dir); err == nil {
			dirs = append(dirs, absolute)
		}
	}
	if c.GoptDir != "" {
		dirs = append(dirs, c.GoptDir)
	}
	return dirs
}

// locate returns the path of one of gopt's commands if it is in BinDirs or GoptDir, and otherwise just the name.
func (c Config) locate(name string) string {
	if c.GoptDir != "" && (name == "gopt" || strings.HasPrefix(name, "gopt-")) {
		for _, dir := range append(slices.Clip(c.BinDirs), c.GoptDir) {
			if path, err := exec.LookPath(filepath.Join(dir, name)); err == nil {
				return path
			}
		}
	}
	return name
}
