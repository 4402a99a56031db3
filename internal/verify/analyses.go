package verify

import "github.com/gopt/gopt/ir"

// Analyses is what the verifier needs from irutil, which imports this package.
type Analyses interface {
	Shape(t *ir.Type) Shape
	// Depth counts the levels of structs and arrays in t.
	Depth(t *ir.Type) int
	IndexBits(addrSpace uint32) (bits int, certain bool)
	NewFlow() Flow
}

// Shape is what the data layout says of a type.
type Shape struct {
	Bits      uint64
	IsFixed   bool // Bits is the whole size
	IsSized   bool // also true of scalable types
	IsEndless bool // holds a struct that contains itself
}

// Flow analyses the control flow of one function at a time.
type Flow interface {
	Graph(f *ir.Function) Graph
	// Tree returns the dominators of the last graph.
	Tree() Tree
}

// Graph is a control-flow graph.
type Graph interface {
	Preds(b *ir.Block) []*ir.Block
	Reachable(b *ir.Block) bool
}

// Tree is a dominator tree.
type Tree interface {
	Parent(b *ir.Block) *ir.Block
	Dominates(a, b *ir.Block) bool
}
