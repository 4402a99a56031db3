// Package transform holds the edits that several passes make: removing dead code, unreachable blocks and trivial phis,
// and keeping debug info true while they do.
package transform
