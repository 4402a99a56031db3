package job

import (
	"slices"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// EachDefinition visits the functions that have a body, several at a time.
func (j *Job) EachDefinition(visit func(*ir.Function)) {
	definitions := slices.DeleteFunc(slices.Clone(j.Module.Funcs), (*ir.Function).IsDeclaration)
	defer ir.Pin(definitions)()
	_ = parallel.Workers(len(definitions), func() func(int) error { // no visit fails
		return func(i int) error {
			visit(definitions[i])
			return nil
		}
	})
}

// Edit calls edit for each instruction that needs it, several functions at a time. It opens no editor for a function
// that has none, and doesn't visit what edit inserts.
func (j *Job) Edit(needs func(*ir.Inst) bool, edit func(*irutil.Editor, *ir.Inst)) {
	j.EachDefinition(func(f *ir.Function) {
		var found []*ir.Inst
		for inst := range f.Insts() {
			if needs(inst) {
				found = append(found, inst)
			}
		}
		if found == nil {
			return
		}
		e := irutil.NewEditor(f)
		defer e.Close()
		for _, inst := range found {
			if inst.Parent != nil {
				edit(e, inst)
			}
		}
	})
}
