package main

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// readManual returns the README, the examples that its commands read, and every file that links lead to from there.
func readManual(root fs.FS) ([]file, error) {
	manual := collector{root: root, seen: map[string]bool{}}
	for _, name := range []string{"README.md", "examples"} {
		if err := manual.add(name); err != nil {
			return nil, err
		}
	}
	return manual.files, nil
}

type collector struct {
	root  fs.FS
	seen  map[string]bool
	files []file
}

// add takes a file, or all the files in a folder, and what they link to.
func (c *collector) add(fileOrFolder string) error {
	return fs.WalkDir(c.root, fileOrFolder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || c.seen[name] {
			return err
		}
		data, err := fs.ReadFile(c.root, name)
		if err != nil {
			return err
		}
		page := file{name, 0o644, data}
		c.seen[name], c.files = true, append(c.files, page)
		for _, l := range localLinks(page) {
			if err := c.add(l.target); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
		return nil
	})
}

// A link leads to a path from the root and, if anchor is not empty, to a heading there.
type link struct{ target, anchor string }

var (
	code        = regexp.MustCompile("(?s)```.*?```|`[^`]*`")
	destination = regexp.MustCompile(`\]\(([^():\s]+)\)`) // without a colon, so no URL
)

// localLinks returns the links of a Markdown page that stay within the project.
func localLinks(page file) (links []link) {
	if path.Ext(page.name) != ".md" {
		return nil
	}
	for _, match := range destination.FindAllSubmatch(code.ReplaceAll(page.data, nil), -1) {
		target, anchor, _ := strings.Cut(string(match[1]), "#")
		if target == "" {
			target = path.Base(page.name)
		}
		links = append(links, link{path.Join(path.Dir(page.name), target), anchor})
	}
	return links
}
