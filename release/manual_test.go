package main

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestManualHoldsEveryPage(t *testing.T) {
	root := os.DirFS("..")
	manual, err := readManual(root)
	check(t, err)
	for _, pattern := range []string{"README.md", "CHANGELOG.md", "docs/*.md", "docs/*/*.md", "lit/*.md", "examples/*.ll"} {
		names, err := fs.Glob(root, pattern)
		check(t, err)
		for _, name := range names {
			if !slices.ContainsFunc(manual, func(f file) bool { return f.name == name }) {
				t.Errorf("the archives lack %s, since no link leads there", name)
			}
		}
	}
}

func TestLinksLeadToHeadings(t *testing.T) {
	manual, err := readManual(os.DirFS(".."))
	check(t, err)
	heading, punctuation := regexp.MustCompile(`(?m)^#+ (.*)`), regexp.MustCompile(`[^\w -]`)
	headings := map[link]bool{}
	for _, page := range manual {
		for _, match := range heading.FindAllStringSubmatch(string(page.data), -1) {
			words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
			headings[link{page.name, strings.ReplaceAll(words, " ", "-")}] = true
		}
	}
	for _, page := range manual {
		for _, l := range localLinks(page) {
			if l.anchor != "" && !headings[l] {
				t.Errorf("%s links to %s#%s, which is no heading", page.name, l.target, l.anchor)
			}
		}
	}
}

func TestManualFollowsLinks(t *testing.T) {
	root := fstest.MapFS{
		"README.md":        {Data: []byte("[a](docs/a.md#top), [web](https://llvm.org), `f[i](x)`\n```go\ng[i](y)\n```")},
		"docs/a.md":        {Data: []byte("[back](../README.md), [here](#top), [`rules`](../rules)")},
		"docs/unlinked.md": {},
		"rules/a.txt":      {Data: []byte("[no](link)")},
		"examples/a.ll":    {},
	}
	manual, err := readManual(root)
	check(t, err)
	var names []string
	for _, f := range manual {
		names = append(names, f.name)
	}
	if want := []string{"README.md", "docs/a.md", "rules/a.txt", "examples/a.ll"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}

	delete(root, "rules/a.txt")
	if _, err := readManual(root); err == nil || !strings.Contains(err.Error(), "docs/a.md: open rules") {
		t.Errorf("a broken link gives the error %v", err)
	}
}
