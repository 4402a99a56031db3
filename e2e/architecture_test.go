package e2e

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestDocsListPackagesInImportOrder holds the code to the tables of docs/architecture.md.
func TestDocsListPackagesInImportOrder(t *testing.T) {
	root := os.DirFS("..")
	page, err := fs.ReadFile(root, "docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	listed, imports := listedPackages(string(page)), packageImports(t, root)
	place := func(pkg string) int {
		if at := slices.Index(listed, pkg); at >= 0 {
			return at
		}
		return slices.Index(listed, path.Dir(pkg)+"/*")
	}
	isUsed := map[int]bool{}
	for pkg, imported := range imports {
		if isUsed[place(pkg)] = true; place(pkg) < 0 {
			t.Errorf("%s is not listed", pkg)
		}
		for _, other := range imported {
			if 0 <= place(other) && place(other) <= place(pkg) {
				t.Errorf("%s imports %s, which is not listed after it", pkg, other)
			}
		}
	}
	for i, name := range listed {
		if !isUsed[i] {
			t.Errorf("%s is listed, but is no package", name)
		}
	}
}

// listedPackages returns the names in the first column, where a/{b,c} stands for a/b and a/c.
func listedPackages(page string) (names []string) {
	_, section, _ := strings.Cut(page, "\n## Packages\n")
	section, _, _ = strings.Cut(section, "\n## ")
	name := regexp.MustCompile("`([^`{]*)\\{?([^`}]*)\\}?`")
	for _, cell := range regexp.MustCompile(`(?m)^\|[^|]*`).FindAllString(section, -1) {
		for _, match := range name.FindAllStringSubmatch(cell, -1) {
			for end := range strings.SplitSeq(match[2], ",") {
				names = append(names, match[1]+end)
			}
		}
	}
	return names
}

// packageImports returns the project's packages, each with those of them that it imports outside its tests.
func packageImports(t *testing.T, root fs.FS) map[string][]string {
	imports := map[string][]string{}
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go", entry.Name() == "tools.go": // which is never compiled
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, text, parser.ImportsOnly)
		if err != nil {
			return err
		}
		own := imports[path.Dir(name)]
		for _, spec := range file.Imports {
			other, isOwn := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/gopt/gopt/")
			if isOwn && !strings.HasSuffix(name, "_test.go") && !slices.Contains(own, other) {
				own = append(own, other)
			}
		}
		imports[path.Dir(name)] = own
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}
