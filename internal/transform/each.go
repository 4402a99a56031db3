package transform

import (
	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// EditEach lets a Module step edit the functions that have an entry in work, in parallel. It returns those that changed,
// in the module's order.
func EditEach[T any](m *ir.Module, work map[*ir.Function]T, edit func(*irutil.Editor, T)) (changed []*ir.Function) {
	var funcs []*ir.Function
	for _, f := range m.Funcs {
		if _, ok := work[f]; ok {
			funcs = append(funcs, f)
		}
	}
	defer ir.Pin(funcs)()
	hasChanged := make([]bool, len(funcs))
	_ = parallel.Each(len(funcs), func(i int) error {
		e := irutil.NewEditor(funcs[i])
		before := e.Changes()
		edit(e, work[funcs[i]])
		hasChanged[i] = e.Changes() != before
		e.Close()
		return nil
	})
	for i, f := range funcs {
		if hasChanged[i] {
			changed = append(changed, f)
		}
	}
	return changed
}
