package proved

import (
	"fmt"

	"github.com/gopt/gopt/internal/analysis/pointsto"
	"github.com/gopt/gopt/ir"
)

// nameOf describes what some accesses touch, such as "%block in @main, bytes 8 to 11".
func nameOf(accesses []*access) string {
	first, isOnly := accesses[0].Objects[0], true
	offsets, size, end := accesses[0].Span.Offsets, int64(0), int64(0)
	for _, a := range accesses {
		offsets, size, end = offsets.Join(a.Span.Offsets), max(size, a.Span.Size), max(end, a.Span.End())
		for _, o := range a.Objects {
			if isOnly = isOnly && o == first; o.ID < first.ID {
				first = o
			}
		}
	}
	name := objectName(first)
	if !isOnly {
		name += " and others"
	}
	span := pointsto.Span{Offsets: offsets, Size: size}
	switch {
	case span.Stride > size && span.Hi-span.Lo > span.Stride:
		return fmt.Sprintf("%s, bytes %d to %d of every %d", name, span.Lo, span.Lo+size-1, span.Stride)
	case span.IsUnbounded():
		return fmt.Sprintf("%s, from byte %d", name, span.Lo)
	}
	return fmt.Sprintf("%s, bytes %d to %d", name, span.Lo, end-1)
}

// maxName bounds the names that are quoted, since one function or object may be in any number of nodes.
const maxName = 1024

func objectName(o *pointsto.Object) string {
	switch origin := o.Origin.(type) {
	case *ir.Inst:
		if f := origin.Parent.Parent; len(origin.Name)+len(f.Name) <= maxName {
			return origin.Ref() + " in " + f.Ref()
		}
	case ir.Global:
		if len(origin.Sym().Name) <= maxName {
			return origin.Sym().Ref()
		}
	}
	return fmt.Sprint("object ", o.ID)
}
