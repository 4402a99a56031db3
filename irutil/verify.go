package irutil

import (
	"cmp"
	"errors"

	"github.com/gopt/gopt/internal/verify"
	"github.com/gopt/gopt/ir"
)

// Verify returns the first fault in a module as an [*ir.Error], or nil if there is none.
//
// It checks structure, types, phis, exception pads and dominance; that the module lists every global, comdat and
// named struct that it uses; attributes, calling conventions and musttail; the intrinsics that gopt knows; the common
// metadata; and the scopes of debug info. Where releases differ, it follows the most lenient, except that a typed
// pointer must point to the type that it is used with, and no struct may contain itself.
//
// A module that a builder was misused on gets that error, [ir.Module.Err].
func Verify(m *ir.Module) error {
	layout, err := LayoutOf(m)
	if err = cmp.Or(m.Err(), err); err != nil {
		return err
	}
	debugFault, fault := verify.Module(m, analyses{layout}, false)
	return cmp.Or(fault, debugFault)
}

// VerifyInput is [Verify] for a module that has just been read. As in LLVM, a fault in debug info is only a warning
// there. The module then loses all its debug info, so that no pass is misled by it or blamed for it.
func VerifyInput(m *ir.Module) (warning *ir.Error, err error) {
	layout, err := LayoutOf(m)
	if err != nil {
		return nil, err
	}
	debugFault, err := verify.Module(m, analyses{layout}, true)
	warning, isFaulty := errors.AsType[*ir.Error](debugFault)
	if isFaulty {
		StripDebugInfo(m)
	}
	return warning, err
}

// VerifyFunc is [Verify] for one function. It reads no other function's body, so those may be edited meanwhile,
// and [ir.Module.Declare] may add more.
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
