package feature_test

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gopt/gopt/feature"
)

var update = flag.Bool("update", false, "write docs/features.md")

const page, pageHead = "../docs/features.md", `# Features by release

What came and went from LLVM 7 to 23, and what [conversion](releases.md) does for a release that lacks it. A rewrite that
isn't possible in some case is an error too. CPUs, their features and the targets' intrinsics are too many to list.
This page is made from package ` + "`feature`" + ` by
` + "`go test ./feature -run Docs -update`" + `.
`

func TestDocsShowTheTable(t *testing.T) {
	want := pageHead
	for _, kind := range slices.Concat(feature.Kinds, targetKinds()) {
		want += section(kind)
	}
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(page); err != nil || string(got) != want {
		t.Errorf("%s is out of date (%v); run this test with -update", page, err)
	}
}

// targetKinds shows the rows that hold for some targets only.
func targetKinds() []*feature.Kind {
	on := func(archs, systems string) string {
		text := " on " + strings.ReplaceAll(archs, " ", "/")
		if systems != "" {
			text += " (" + strings.NewReplacer(" ", "/", "!", "not ").Replace(systems) + ")"
		}
		return text
	}
	layouts, passing := &feature.Kind{Title: "Entries of data layouts"}, &feature.Kind{Title: "Arguments and results"}
	for _, c := range feature.LayoutChanges {
		layouts.Rows = append(layouts.Rows, feature.Row{Name: c.New + on(c.Archs, c.Systems), Came: c.Came, Remedy: feature.Rewrite})
	}
	for _, c := range feature.PassingChanges {
		passing.Rows = append(passing.Rows, feature.Row{Name: "a new place for " + c.Type + on(c.Archs, c.Systems), Came: c.Came})
	}
	return []*feature.Kind{layouts, passing}
}

// section has a line for each span of releases and remedy, and leaves out what all releases have.
func section(kind *feature.Kind) string {
	names := map[feature.Row][]string{}
	for _, row := range kind.Rows {
		if !row.In(feature.Oldest) || !row.In(feature.Newest) {
			key := feature.Row{Came: max(row.Came, feature.Oldest), Went: row.Went, Remedy: row.Remedy}
			names[key] = append(names[key], "`"+strings.ReplaceAll(row.Name, "|", `\|`)+"`")
		}
	}
	text := fmt.Sprintf("\n## %s\n\n| Releases | Elsewhere | Features |\n|---|---|---|\n", kind.Title)
	for _, key := range slices.SortedFunc(maps.Keys(names), func(a, b feature.Row) int {
		return cmp.Or(a.Came-b.Came, a.Went-b.Went, cmp.Compare(a.Remedy, b.Remedy))
	}) {
		remedy := [...]string{feature.Refuse: "error", feature.Drop: "dropped", feature.Rewrite: "rewritten", feature.Keep: "kept"}
		text += fmt.Sprintf("| %s | %s | %s |\n", span(key), remedy[key.Remedy], strings.Join(names[key], ", "))
	}
	return text
}

func span(row feature.Row) string {
	switch {
	case row.Went == 0:
		return "from " + strconv.Itoa(row.Came)
	case row.Came == feature.Oldest:
		return "up to " + strconv.Itoa(row.Went-1)
	}
	return fmt.Sprintf("%d to %d", row.Came, row.Went-1)
}

func TestNamesAreUnique(t *testing.T) {
	for _, kind := range feature.Kinds {
		for i, row := range kind.Rows {
			if found, _ := kind.Find(row.Name); row.Name == "" || found != row {
				t.Errorf("%s: row %d, %q, has no name of its own", kind.Title, i, row.Name)
			}
		}
	}
}
