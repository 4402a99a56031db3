package ir

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
)

// UsesDebugRecords reports whether the module's text has records such as #dbg_value, and not calls such as
// llvm.dbg.value. LLVM refuses a mix. A pass may always make records, since the printer writes them as calls
// where this is false, and calls as records where it is true. It looks at every function's name.
func (m *Module) UsesDebugRecords() bool {
	return m.Dialect.Has(feature.DebugRecords) && (m.Metadata.keepsRecords || !m.DeclaresDebugIntrinsics())
}

// KeepDebugRecords has records printed as records even if the module declares llvm.dbg.*. The reader calls it for
// a text that has some, since LLVM allows unused declarations beside them.
func (m *Module) KeepDebugRecords() { m.Metadata.keepsRecords = true }

// DeclaresDebugIntrinsics reports whether the module has a function llvm.dbg.*.
func (m *Module) DeclaresDebugIntrinsics() bool {
	m.symbols.mutex.Lock()
	defer m.symbols.mutex.Unlock()
	return slices.ContainsFunc(m.Funcs, func(f *Function) bool { return strings.HasPrefix(f.Name, "llvm.dbg.") })
}
