// Package transform holds the edits that several passes, or conversion, make: removing dead code, unreachable blocks
// and trivial phis, moving and merging instructions, repairing SSA form, and keeping debug info true meanwhile.
package transform
