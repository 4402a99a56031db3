package sroa

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// home says that a variable, or a fragment of one, lives at an offset in an object.
type home struct {
	marker     *ir.Inst
	offset     uint64
	expression ir.DIExpr // without what leads to the address
}

// describePieces declares each slot as a fragment of the variables that lived there. Promotion makes values of those.
func (s *splitter) describePieces(o *object) {
	var homes []home
	var assignments []*ir.Inst
	for _, pointer := range o.pointers {
		for use := range s.DebugUsers(pointer) {
			if _, isSingle := use.Value().(*ir.MDValue); !isSingle {
				continue
			}
			if h, ok := homeOf(o, use.Inst, use.Index); ok {
				h.offset += s.places[pointer.ID].offset
				homes = append(homes, h)
			} else if use.Inst.DebugOp() == ir.OpDbgAssign && use.Index == transform.AddressArg {
				assignments = append(assignments, use.Inst)
			}
		}
	}
	slices.SortFunc(homes, func(a, b home) int { return cmp.Compare(a.marker.ID, b.marker.ID) })
	homes = slices.DeleteFunc(homes, func(h home) bool { return h.marker.Parent == nil || !s.declarePieces(o, h) })
	s.dropAssignments(o, homes, assignments)
}

// homeOf reads a marker that gives one of the object's pointers as the address of a variable.
func homeOf(o *object, marker *ir.Inst, operand int) (h home, ok bool) {
	op := marker.DebugOp()
	if op == ir.OpInvalid {
		return h, false
	}
	h.marker = marker
	h.expression, ok = ir.DIExprOf(marker.Args[transform.ExpressionArg])
	switch {
	case op == ir.OpDbgDeclare:
		h.offset, h.expression = leadingOffset(h.expression)
	case op == ir.OpDbgValue:
		h.offset, h.expression = leadingOffset(h.expression)
		if ok = ok && h.expression.StartsWith(ir.DwarfDeref) && h.expression[1:].IsPlain(); ok {
			h.expression = h.expression[1:]
		}
	case op == ir.OpDbgAssign && operand == transform.AddressArg &&
		marker.Args[transform.AssignIDArg] == o.alloca.Attachments.Get("DIAssignID"):
		address, isKnown := ir.DIExprOf(marker.Args[transform.AddressExpressionArg])
		h.offset, address = leadingOffset(address)
		ok = ok && isKnown && len(address) == 0
	default:
		return h, false
	}
	return h, ok && h.offset <= maxSize
}

func leadingOffset(e ir.DIExpr) (uint64, ir.DIExpr) {
	switch {
	case e.StartsWith(ir.DwarfPlusUConst):
		return e[0].Args[0], e[1:]
	case e.StartsWith(ir.DwarfConstU) && e[1:].StartsWith(ir.DwarfPlus):
		return e[0].Args[0], e[2:]
	}
	return 0, e
}

// declarePieces replaces a marker, and reports whether it did. If not, its variable is still listed, without a value.
func (s *splitter) declarePieces(o *object, h home) (declared bool) {
	for i := range o.pieces {
		p := &o.pieces[i]
		slot := cmp.Or(p.value, p.bytes)
		if slot == nil || !p.has(written) {
			continue
		}
		if expression, ok := o.expressionFor(p, h); ok {
			declare := s.NewInst(ir.OpDbgDeclare, ir.Void, &ir.MDValue{Value: slot}, h.marker.Args[transform.VariableArg],
				expression.Node())
			declare.SetLoc(h.marker.Loc())
			s.Insert(declare, ir.Before(h.marker))
			declared = true
		}
	}
	if declared {
		s.Erase(h.marker)
	}
	return declared
}

func (o *object) expressionFor(p *piece, h home) (ir.DIExpr, bool) {
	if !h.expression.IsPlain() { // the piece can only be the variable's address
		isAddress := len(h.expression) == 1 && h.expression.StartsWith(ir.DwarfDeref)
		return h.expression, isAddress && p.start == h.offset && p.value != nil && p.t.IsPointer()
	}
	whole, isFragment := h.expression.Fragment()
	if !isFragment {
		whole.Size = transform.VariableBits(h.marker)
	}
	offset, size := 8*(p.start-h.offset), 8*p.size()
	bigEndian, _ := o.layout.BigEndian()
	switch {
	case p.start < h.offset:
	case offset == 0 && (size == whole.Size || whole.Size == 0 && p.size() == o.size):
		return h.expression, true
	case offset >= whole.Size, o.layout == standIn: // whose offsets are not the target's
	case offset+size > whole.Size && bigEndian: // the variable is not in the value's low bits
	case offset == 0 && size > whole.Size:
		return h.expression, true
	default:
		return h.expression.Slice(ir.Fragment{Offset: offset, Size: min(size, whole.Size-offset)})
	}
	return nil, false
}

// dropAssignments removes the markers of assignment tracking whose writes are about to get their own.
func (s *splitter) dropAssignments(o *object, homes []home, assignments []*ir.Inst) {
	if len(assignments) == 0 {
		return
	}
	isDescribed := map[ir.Value]bool{} // the variables, and the IDs of the writes
	for _, h := range homes {
		isDescribed[h.marker.Args[transform.VariableArg]] = true
	}
	for _, u := range o.users {
		isDescribed[u.Inst.Attachments.Get("DIAssignID")] = true
	}
	for _, marker := range assignments {
		if marker.Parent != nil && isDescribed[marker.Args[transform.VariableArg]] && isDescribed[marker.Args[transform.AssignIDArg]] {
			s.Erase(marker)
		}
	}
}
