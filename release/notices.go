package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A library is a module that is compiled into the commands, or Go's standard library.
type library struct {
	name, version string
	root          string
	packages      []string // the folders of those that are compiled in
}

// listLibraries asks the go command what a platform's build is made of. Go comes first.
func listLibraries(target platform) ([]library, error) {
	output, err := target.runGo("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(strings.TrimSpace(string(output)), "\n")
	standard := library{name: "Go", version: version, root: root}

	if output, err = target.runGo("list", "-deps", "-json=Dir,Standard,Module", allCommands); err != nil {
		return nil, err
	}
	modules := map[string]library{}
	for decoder := json.NewDecoder(bytes.NewReader(output)); decoder.More(); {
		var pkg struct {
			Dir      string
			Standard bool
			Module   struct {
				Path, Version, Dir string
				Main               bool
			}
		}
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		if m := pkg.Module; pkg.Standard {
			standard.packages = append(standard.packages, pkg.Dir)
		} else if !m.Main {
			modules[m.Path] = library{m.Path, m.Version, m.Dir, append(modules[m.Path].packages, pkg.Dir)}
		}
	}
	byName := func(a, b library) int { return cmp.Compare(a.name, b.name) }
	return append([]library{standard}, slices.SortedFunc(maps.Values(modules), byName)...), nil
}

var (
	licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)(-\w+)?(\.txt|\.md)?$`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents|copyright)(\.txt|\.md)?$`)
)

// noticeFiles returns paths from the library's root. Code that it took from elsewhere may have a licence of its own,
// so every folder counts from a compiled package up to the root.
func (l library) noticeFiles() (names []string, err error) {
	folders := map[string]bool{".": true}
	for _, pkg := range l.packages {
		folder, err := filepath.Rel(l.root, pkg)
		if err != nil {
			return nil, err
		}
		for ; !folders[folder]; folder = filepath.Dir(folder) {
			folders[folder] = true
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		entries, err := os.ReadDir(filepath.Join(l.root, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && (licenceName.MatchString(name) || noticeName.MatchString(name)) {
				names = append(names, filepath.Join(folder, name))
			}
		}
	}
	if !slices.ContainsFunc(names, licenceName.MatchString) {
		return nil, fmt.Errorf("%s has no licence in %s", l.name, l.root)
	}
	return names, nil
}

// apacheLicence must go with code that is under it, though some libraries only point to it.
//
//go:embed Apache-2.0.txt
var apacheLicence string

// notices joins the licences and notices of the libraries into one file.
func notices(libraries []library) (file, error) {
	text := []byte("gopt's commands contain code from the libraries below, under these terms.\n")
	for _, l := range libraries {
		names, err := l.noticeFiles()
		if err != nil {
			return file{}, err
		}
		for _, name := range names {
			terms, err := os.ReadFile(filepath.Join(l.root, name))
			if err != nil {
				return file{}, err
			}
			text = fmt.Appendf(text, "\n======== %s %s: %s\n\n%s", l.name, l.version, filepath.ToSlash(name), terms)
		}
	}
	if bytes.Contains(text, []byte("Apache License, Version 2.0")) {
		text = fmt.Appendf(text, "\n======== The Apache License, to which some of these refer\n%s", apacheLicence)
	}
	return file{"THIRD-PARTY-NOTICES.txt", 0o644, text}, nil
}
