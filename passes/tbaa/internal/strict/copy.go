package strict

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/srctype"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// maxRegions bounds the list of a copy, which can grow exponentially with the nesting of records.
const maxRegions = 256

// copied returns the regions of a memcpy that copies one whole record to another of its type, or nil.
func (fn *function) copied(call *ir.Inst) []tree.Region {
	args := call.CallArgs()
	if len(args) < 3 {
		return nil
	}
	to, from := fn.placeOf(args[0]), fn.placeOf(args[1])
	length, isConstant := args[2].(*ir.ConstInt)
	if !isConstant || to.typ == nil || to.typ != from.typ || to.typ.Kind != srctype.Record {
		return nil
	}
	if size, ok := length.Uint64(); !ok || size != to.typ.Size {
		return nil
	}
	// The source may call memcpy on any memory, whatever its pointers are declared as.
	if min(to.origin, from.origin) < selected && (!fn.isAssignment(call) || fn.casts.mayBeInUnion(to.typ)) {
		return nil
	}
	return fn.regionsOf(to.typ)
}

// isAssignment tells *a = *b from memcpy(a, b, n): only in the first is the destination's source location before
// that of the copy.
func (fn *function) isAssignment(call *ir.Inst) bool {
	to, ok := uncast(call.Args[0]).(*ir.Inst)
	if !ok || fn.named[to.ID] || to.Op != ir.OpLoad && to.Op != ir.OpGetElementPtr {
		return false
	}
	first, second := to.Attachments.Get("dbg"), call.Attachments.Get("dbg")
	column := first.UintField("column")
	return first.NodeField("scope") == second.NodeField("scope") &&
		first.LiteralField("line") == second.LiteralField("line") && column > 0 && column < second.UintField("column")
}

// regionsOf lists the scalars of a record. All else is char, even padding, which a call to memcpy must copy.
func (p *program) regionsOf(record *srctype.Type) []tree.Region {
	regions, known := p.regions[record]
	if !known {
		regions = p.flatten(record)
		p.regions[record] = regions
	}
	return regions
}

func (p *program) flatten(record *srctype.Type) []tree.Region {
	if record.Node == nil || record.Dynamic {
		return nil
	}
	var regions []tree.Region
	var end uint64
	fillTo := func(offset uint64) {
		if end < offset {
			regions = append(regions, tree.Region{Offset: end, Size: offset - end, Tag: tree.Plain(p.types.Char)})
		}
	}
	for _, m := range record.Members {
		var parts []tree.Region
		switch {
		case m.Type.IsScalar() && !m.IsBitField:
			parts = []tree.Region{{Size: m.Type.Size, Tag: tree.Plain(m.Type.Node)}}
		case m.Type.Kind == srctype.Record:
			if parts = p.regionsOf(m.Type); parts == nil {
				return nil
			}
		}
		for _, part := range parts {
			if part.Offset += m.Offset; part.Offset < end || len(regions) >= maxRegions {
				return nil // a member lies in the tail padding of a base
			}
			fillTo(part.Offset)
			regions, end = append(regions, part), part.Offset+part.Size
		}
	}
	fillTo(record.Size)
	return regions
}
