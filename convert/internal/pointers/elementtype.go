package pointers

import (
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

const (
	elementType = "elementtype"
	// preservers need elementtype in every release that has it. The other intrinsics do only with opaque pointers.
	preservers = "preserve.array.access.index preserve.struct.access.index"
)

// pointeeReaders are the intrinsics whose meaning depends on a pointee, by the argument that has it.
var pointeeReaders = [...]string{
	"aarch64.ldxr aarch64.ldaxr arm.ldrex. arm.ldaex. " + preservers,
	"aarch64.stxr aarch64.stlxr arm.strex. arm.stlex.",
	statepoint,
}

// fitElementTypes gives the calls to intrinsics the attribute elementtype where the release needs it, and takes it
// away where the release lacks it. The module's pointers are typed.
func fitElementTypes(j *job.Job) {
	row, _ := feature.Attributes.Find(elementType)
	places := map[*ir.Function]int{}
	for _, f := range j.Module.Funcs {
		if !isIntrinsic(f) {
			continue
		}
		i := slices.IndexFunc(pointeeReaders[:], func(family string) bool { return inFamily(f.Name, family) })
		isDue := !row.In(j.Release) || j.Has(feature.OpaquePointers) || inFamily(f.Name, preservers)
		if isDue && i >= 0 && i < len(f.Params) && f.Params[i].Typ.IsPointer() {
			places[f] = i
		}
	}
	if len(places) == 0 {
		return
	}
	j.EachDefinition(func(f *ir.Function) {
		for call := range f.Insts() {
			i, isReader := places[call.CalledFunc()]
			if !isReader {
				continue
			}
			site := *call.Call
			site.ArgAttrs, call.Call = slices.Clone(site.ArgAttrs), &site
			if row.In(j.Release) {
				site.ArgAttrs[i] = site.ArgAttrs[i].With(ir.Attr{Name: elementType, Type: call.Args[i].Type().Elem()})
			} else {
				site.ArgAttrs[i] = site.ArgAttrs[i].Without(elementType)
			}
		}
	})
}
