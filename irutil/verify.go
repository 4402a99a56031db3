package irutil

import (
	"github.com/gopt/gopt/internal/verify"
	"github.com/gopt/gopt/ir"
)

// Verify returns the first fault in a module as an [*ir.Error], or nil if there is none.
//
// It checks what passes rely on: structure, types, phis, exception pads and dominance. Where LLVM 14 to 22
// differ, it follows the most lenient, except that a typed pointer must point to the type that it is used with,
// and no struct may contain itself.
func Verify(m *ir.Module) error {
	layout, err := LayoutOf(m)
	if err != nil {
		return err
	}
	return verify.Module(m, analyses{layout})
}

// VerifyFunc is [Verify] for one function. It reads no other function's body, so those may be edited meanwhile.
func VerifyFunc(f *ir.Function) error {
	if f.Module == nil {
		return &ir.Error{Message: f.Ref() + " belongs to no module"}
	}
	layout, err := LayoutOf(f.Module)
	if err != nil {
		return err
	}
	return VerifyFuncWith(f, layout)
}

// VerifyFuncWith is [VerifyFunc] for a caller that has the layout of f's module, which remembers its structs.
func VerifyFuncWith(f *ir.Function, layout *Layout) error {
	return verify.Function(f, analyses{layout})
}

// analyses lends the verifier what this package computes.
type analyses struct{ *Layout }

func (a analyses) Shape(t *ir.Type) verify.Shape {
	s := a.shapeOf(t)
	return verify.Shape{Bits: s.bits, IsFixed: s.sizing == fixedSize, IsSized: s.sizing < unsized, IsEndless: s.sizing == endless}
}

func (a analyses) Depth(t *ir.Type) int { return a.depthOf(t) }

func (analyses) NewFlow() verify.Flow { return new(flowMemory) }

// flowMemory builds one function's graph and tree after another in the same memory.
type flowMemory struct {
	cfg CFG
	dom DomTree
}

func (m *flowMemory) Graph(f *ir.Function) verify.Graph {
	m.cfg.Build(f)
	return &m.cfg
}

func (m *flowMemory) Tree() verify.Tree {
	m.dom.Build(&m.cfg)
	return &m.dom
}
