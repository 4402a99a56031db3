package proved

import (
	"fmt"

	"github.com/gopt/gopt/internal/pointsto"
	"github.com/gopt/gopt/ir"
)

// nameOf describes what some accesses touch, such as "%buffer in @main, bytes 8 to 11".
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

func objectName(o *pointsto.Object) string {
	inst, ok := o.Origin.(*ir.Inst)
	if !ok {
		return o.Origin.(ir.Global).Sym().Ref()
	}
	return inst.Ref() + " in " + inst.Parent.Parent.Ref()
}
