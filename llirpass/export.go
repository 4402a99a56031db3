package llirpass

import (
	llir "github.com/llir/llvm/ir"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// llirRelease is the LLVM whose IR llir holds.
const llirRelease = 14

// Read returns the IR of any release that gopt reads as an llir module. Use it in place of asm.ParseBytes for the
// output of clang 15 and later, or of rustc. name appears in errors. See [Export] for the rest.
func Read(name string, data []byte) (m *llir.Module, notes []string, err error) {
	own, err := irtext.Parse(name, data)
	if err != nil {
		return nil, nil, err
	}
	return Export(own)
}

// Export converts a module of gopt's own for LLVM 14, with typed pointers, and returns it as an llir module. It uses
// own up. The notes are those of [convert.To], and say what was lost. What LLVM 14 can't express, or llir would
// change, is an error.
func Export(own *ir.Module) (m *llir.Module, notes []string, err error) {
	if err := irutil.Verify(own); err != nil {
		return nil, nil, err
	}
	if notes, err = convert.To(own, llirRelease); err != nil {
		return nil, nil, err
	}
	reference, err := irtext.ParseString(convertedName, irtext.FormatModule(own))
	if err != nil {
		return nil, nil, err
	}
	m, _, fault := cross(reference)
	if fault != nil {
		return nil, nil, fault
	}
	return m, notes, nil
}
