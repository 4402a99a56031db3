// Package memfunc says where a pass may add calls of memcpy, memmove and memset.
package memfunc

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

var (
	libraryNames          = []string{"memset", "memcpy", "memmove", "memclr", "bzero", "bcopy"}
	targetsWithoutLibrary = []string{"amdgcn", "r600", "nvptx", "bpf", "spir", "dxil"}
)

// InLibrary is false on targets that lack them, and for a module that is the library: code anywhere in it may be
// a part of memset.
func InLibrary(m *ir.Module) bool {
	return !slices.ContainsFunc(targetsWithoutLibrary, func(arch string) bool { return strings.HasPrefix(m.Triple, arch) }) &&
		!slices.ContainsFunc(libraryNames, func(name string) bool {
			g := m.Global(name)
			f, isFunction := g.(*ir.Function)
			return g != nil && (!isFunction || !f.IsDeclaration() && f.Linkage != ir.AvailableExternally)
		})
}

// MayCall reports whether a function lets its code become calls of an intrinsic such as llvm.memset.
func MayCall(f *ir.Function, in ir.Intrinsic) bool {
	return !f.FuncAttrs.Has(`"no-builtins"`) && !f.FuncAttrs.Has(`"no-builtin-`+strings.TrimPrefix(in.String(), "llvm.")+`"`) &&
		!slices.ContainsFunc(libraryNames, func(name string) bool { return strings.Contains(f.Name, name) })
}
