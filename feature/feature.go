// Package feature is the table of what came and went in LLVM IR, from release 7 to 23. The reader dates a module by
// it, passes ask it what they may write, package convert rewrites by it, and docs/releases.md is made from it.
//
// Each file holds the rows of one [Kind].
package feature

import "sync"

// The releases that the table covers.
const (
	Oldest = 7
	Newest = 23
)

// Row is one feature.
type Row struct {
	Name   string
	Came   int // the first release that has it; at most Oldest for one that was always there
	Went   int // the first release that no longer has it, or 0
	Remedy Remedy
}

// Remedy is what conversion does about a feature that the release lacks.
type Remedy uint8

// The remedies.
const (
	Refuse  Remedy = iota // it is an error
	Drop                  // it goes, which only loses information
	Rewrite               // the same is said in another way
	Keep                  // the text stays, and means a little more or less
)

// In reports whether a release has the feature.
func (r Row) In(release int) bool { return r.Came <= release && (r.Went == 0 || release < r.Went) }

// Kind is the rows of one kind of feature, such as attributes.
type Kind struct {
	Title string // in the plural, as a heading
	Rows  []Row

	indexing sync.Once
	index    map[string]Row
}

// Find returns the row of a name.
func (k *Kind) Find(name string) (Row, bool) {
	k.indexing.Do(func() {
		k.index = make(map[string]Row, len(k.Rows))
		for _, row := range k.Rows {
			k.index[row.Name] = row
		}
	})
	row, ok := k.index[name]
	return row, ok
}
