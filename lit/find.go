package lit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	sourceExtensions = []string{".c", ".cc", ".cpp", ".cxx", ".rs"}
	// LLVM's lit leaves its temporary files in Output.
	skippedFolders = []string{"Inputs", "Output"}
	// testMark tells a test, even one that has lost its RUN line, from a source file that tests only use.
	testMark = regexp.MustCompile(`RUN:|(?://|/\*)\s*CHECK(?:-[A-Z]+)?:`)
)

// Find returns the tests in files and folders, each once. A path that holds no test is an error.
//
// In a folder, the tests are the .ll files, and the C, C++ and Rust files that have a RUN or CHECK line.
// It skips what is hidden, and folders named Inputs or Output.
func (c Config) Find(paths ...string) ([]Test, error) {
	var tests []Test
	seen := map[string]bool{}
	settings, err := newSettings(c)
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		files, err := testFiles(path)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			absolute, err := filepath.Abs(file)
			if err != nil {
				return nil, err
			}
			if seen[absolute] {
				continue
			}
			seen[absolute] = true
			surroundings, err := settings.forTest(absolute)
			if err != nil {
				return nil, err
			}
			tests = append(tests, Test{file, c, surroundings})
		}
	}
	return tests, nil
}

func testFiles(path string) ([]string, error) {
	info, err := os.Stat(path)
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: %w", path, pathError.Err)
	}
	switch {
	case err != nil:
		return nil, err
	case info.Mode().IsRegular():
		return []string{path}, nil
	case !info.IsDir():
		return nil, fmt.Errorf("%s is neither a regular file nor a folder", path)
	}
	files, err := walk(path, []fs.FileInfo{info})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("no tests in %s: a test is a .ll, C, C++ or Rust file with a RUN line", path)
	}
	return files, err
}

// walk follows links, except back to a folder that it is in.
func walk(dir string, ancestors []fs.FileInfo) (files []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") || slices.Contains(skippedFolders, entry.Name()) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		switch info, err := os.Stat(path); {
		case err != nil, info.Mode().IsRegular():
			if isTest(path) {
				files = append(files, path)
			}
		case info.IsDir() && !slices.ContainsFunc(ancestors, func(a fs.FileInfo) bool { return os.SameFile(a, info) }):
			inner, err := walk(path, append(ancestors, info))
			if err != nil {
				return nil, err
			}
			files = append(files, inner...)
		}
	}
	return files, nil
}

// isTest takes a source file that can't be read for a test, which then reports why.
func isTest(path string) bool {
	if extension := filepath.Ext(path); !slices.Contains(sourceExtensions, extension) {
		return extension == ".ll"
	}
	text, err := os.ReadFile(path)
	return err != nil || testMark.Match(text)
}
