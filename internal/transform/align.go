package transform

import (
	"strconv"

	"github.com/gopt/gopt/ir"
)

// AlignAttrs returns the attributes of a pointer argument that has an alignment and nothing else.
func AlignAttrs(align ir.Align) *ir.AttrSet {
	return ir.NewAttrSet(ir.Attr{Name: "align", Value: strconv.FormatUint(max(align.Bytes(), 1), 10)})
}

// ArgAlign returns the alignment that a call gives to a pointer argument, which is at least 1.
func ArgAlign(call *ir.Inst, i int) ir.Align {
	align, _ := call.ArgAttr(i, "align")
	return ir.AlignOf(max(align.Uint(), 1))
}

// AlignAt returns the alignment at an offset from an aligned address.
func AlignAt(base ir.Align, offset uint64) ir.Align {
	all := max(base.Bytes(), 1) | offset
	return ir.AlignOf(all & -all)
}
