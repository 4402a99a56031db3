// Package irutil edits the IR of package ir, and answers questions about it.
//
// An [Editor] changes a function, and keeps its uses, predecessors, dominators and loops current. A [Mapper] clones code.
// [Layout] knows the sizes of types, and [Verify] whether a module is well formed.
//
// Code that only reads can make its own [CFG], [DomTree], [Loops] and [Uses], which don't follow later edits.
package irutil
