package pointers

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// renames remembers the types that the names of a module's intrinsics were mangled for.
type renames struct {
	module     *ir.Module
	intrinsics []*ir.Function
	signatures map[*ir.Function]*ir.Type
}

func isIntrinsic(f *ir.Function) bool { return ir.IsIntrinsicName(f.Name) && f.IsDeclaration() }

func newRenames(m *ir.Module) *renames {
	r := &renames{module: m, signatures: map[*ir.Function]*ir.Type{}}
	for _, f := range m.Funcs {
		if isIntrinsic(f) {
			r.intrinsics, r.signatures[f] = append(r.intrinsics, f), f.ValueType
		}
	}
	return r
}

// addVariant adds a copy of an intrinsic, which still has the name of the original.
func (r *renames) addVariant(f, original *ir.Function) {
	r.intrinsics, r.signatures[f] = append(r.intrinsics, f), r.signatures[original]
}

// apply mangles each name for the type that its intrinsic has now, and merges the declarations that become equal.
func (r *renames) apply() {
	named, merged := map[string]*ir.Function{}, map[ir.Global]ir.Constant{}
	for _, f := range r.intrinsics {
		mangled := remangle(f.Name, r.signatures[f], f.ValueType)
		name := mangled
		for n := 0; named[name] != nil && named[name].ValueType != f.ValueType; n++ {
			name = mangled + "." + strconv.Itoa(n) // the name was mangled wrongly, which LLVM's reader corrects
		}
		if first := named[name]; first != nil {
			merged[f] = first
			first.Implicit = first.Implicit && f.Implicit
			continue
		}
		named[name] = f
		r.module.Rename(f, name)
	}
	transform.ReplaceAndRemove(r.module, merged)
}

// remangle respells the suffixes of a name that stand for types with pointers. Suffixes come in the order of the
// results and parameters that they stand for, so this needs no knowledge of the intrinsic.
func remangle(name string, from, to *ir.Type) string {
	was, is := overloadable(name, from), overloadable(name, to)
	done, rest := "", name
	for rest != "" {
		part, _, _ := strings.Cut(rest, ".")
		spelled := part
		for i := range was {
			if old := was[i].Mangled(); strings.HasPrefix(rest+".", old+".") { // a struct's name may hold dots
				part, spelled, was, is = old, is[i].Mangled(), was[i+1:], is[i+1:]
				break
			}
		}
		done, rest = done+"."+spelled, strings.TrimPrefix(rest[len(part):], ".")
	}
	return done[1:]
}

// overloadable returns the types in a signature that a suffix may stand for.
func overloadable(name string, signature *ir.Type) []*ir.Type {
	result, params := signature.Result(), signature.Params()
	switch {
	case strings.HasPrefix(name, "llvm.invariant.") && len(params) > 0: // the other pointer is always {}*
		return params[len(params)-1:]
	case result.Kind() == ir.StructKind && !result.IsIdentified():
		return slices.Concat([]*ir.Type{result}, result.Fields(), params)
	}
	return retype.Parts(signature)
}
