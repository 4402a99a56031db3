// Package spelling converts between the spellings of LLVM 7 to 13 and the later ones. Those releases leave much unsaid
// that a pointer's type or a value's size implies. [Modernize] says it, so that no other step needs a typed pointer to
// know it, and [Lower] takes back what the release doesn't read. Labels and parameters are up to the printer.
package spelling

import (
	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// Modernize must run while the pointers are as they were read.
func Modernize(j *job.Job) {
	if !j.Module.Dialect.TypedPointers {
		return
	}
	Clarify(j)
	if !j.Has(feature.ShortStructors) {
		widenStructors(j.Module)
	}
	if j.Has(feature.TypedResolvers) && !j.Has(feature.OpaquePointers) {
		castResolvers(j.Module)
	}
}

// Clarify is the part of [Modernize] that passes need too, whatever the release.
func Clarify(j *job.Job) {
	moveAlignOperands(j)
	renameVariables(j.Module)
	namePointees(j)
}

// Lower must run last, once the pointers are typed.
func Lower(j *job.Job) {
	if j.Release >= ir.DefaultLLVM {
		return
	}
	l := newLowering(j)
	for g := range j.Module.Globals() {
		l.global(g)
	}
	j.EachDefinition(func(f *ir.Function) {
		for inst := range f.Insts() {
			l.inst(inst)
		}
	})
}
