// Package llirpass runs gopt's passes on modules of github.com/llir/llvm.
package llirpass

import (
	"github.com/llir/llvm/asm"
	llir "github.com/llir/llvm/ir"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
)

// Run returns a new module: m after the passes of pipeline, which is written as for gopt's -passes.
func Run(m *llir.Module, pipeline string) (*llir.Module, error) {
	steps, err := passes.Builtin().Parse(pipeline)
	if err != nil {
		return nil, err
	}
	own, err := Convert(m)
	if err != nil {
		return nil, err
	}
	if _, err := steps.Run(own, passes.Options{}); err != nil {
		return nil, err
	}
	return asm.ParseString("", irtext.FormatModule(own))
}

// Convert returns m as a verified module of gopt's own.
func Convert(m *llir.Module) (*ir.Module, error) {
	own, err := irtext.ParseString("llir module", m.String())
	if err != nil {
		return nil, err
	}
	own.Dialect = ir.Dialect{Version: ir.OldestLLVM, TypedPointers: true}
	if err := irutil.Verify(own); err != nil {
		return nil, err
	}
	return own, nil
}

// Parse reads a module with llir's parser and converts it. name appears in errors.
func Parse(name string, data []byte) (*ir.Module, error) {
	m, err := asm.ParseBytes(name, data)
	if err != nil {
		return nil, err
	}
	return Convert(m)
}
