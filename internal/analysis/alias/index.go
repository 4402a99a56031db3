package alias

import (
	"github.com/gopt/gopt/ir"
)

// addIndex is add for an operand of a getelementptr with these flags.
func (a *Address) addIndex(index ir.Value, scale int64, flags ir.Flags) bool {
	before := a.Offset
	if !a.add(Term{Index: index, Scale: scale}) {
		return false
	}
	if ir.LocalID(index) >= 0 {
		lead := int64(a.lead) + a.Offset - before
		a.mayGoBack = a.mayGoBack || !isSmall(lead) || !flags.Has(ir.InBounds) ||
			!flags.Has(ir.NUW) && !isNotNegative(index, a.bits)
		a.lead = int32(lead)
	}
	return true
}

// isNotNegative knows an index that is extended with zeros, and a counter that goes up from a constant.
func isNotNegative(index ir.Value, bits uint8) bool {
	if index.Type().Bits() > int(bits) {
		return false
	}
	if wide := ir.DefBy(index, ir.OpSExt); wide != nil {
		index = wide.Args[0]
	}
	isNatural := func(v ir.Value) bool {
		c, ok := v.(*ir.ConstInt)
		return ok && extended(c, false) >= 0
	}
	phi := ir.DefBy(index, ir.OpPhi)
	if phi == nil || len(phi.Args) != 2 {
		return ir.DefBy(index, ir.OpZExt) != nil
	}
	for _, input := range phi.Args {
		next := ir.DefBy(input, ir.OpAdd)
		if !isNatural(input) && (next == nil || !next.Flags.Has(ir.NSW) || next.Args[0] != index || !isNatural(next.Args[1])) {
			return false
		}
	}
	return true
}

// add adds a term, with the constants that its index is made with taken out. It reports whether there was room.
func (a *Address) add(term Term) bool {
	if term.Index.Type().Bits() > int(a.bits) {
		c, ok := term.Index.(*ir.ConstInt)
		if !ok || c.Type().Bits() > 64 {
			return false
		}
		a.mayWrap = true
	}
	if c, ok := term.Index.(*ir.ConstInt); ok {
		a.addProduct(extended(c, term.IsUnsigned), term.Scale)
		return true
	}
	if ir.LocalID(term.Index) < 0 { // each use of undef may differ
		return false
	}
	a.wanders = true
	for n := 0; n < maxSteps && a.peel(&term); n++ {
	}
	if ir.LocalID(term.Index) < 0 {
		return a.add(term)
	}
	at := a.find(term)
	switch {
	case at >= 0:
		a.terms[at].Scale += term.Scale
	case a.numTerms == maxTerms:
		return false
	default:
		at = int(a.numTerms)
		a.terms[at] = term
		a.numTerms++
	}
	a.mayWrap = a.mayWrap || !isSmall(a.terms[at].Scale)
	return true
}

func extended(c *ir.ConstInt, isUnsigned bool) int64 {
	if isUnsigned {
		n, _ := c.Uint64()
		return int64(n)
	}
	n, _ := c.Int64()
	return n
}

// peel takes one extension or operation with a constant off a term's index: 4*sext(i +nsw 1) is 4*sext(i) + 4.
func (a *Address) peel(term *Term) bool {
	inst, ok := term.Index.(*ir.Inst)
	if !ok {
		return false
	}
	switch inst.Op {
	case ir.OpZExt:
		term.Index, term.IsUnsigned = inst.Args[0], true
		return true
	case ir.OpSExt:
		if !term.IsUnsigned {
			term.Index = inst.Args[0]
		}
		return !term.IsUnsigned
	case ir.OpAdd, ir.OpSub, ir.OpOr, ir.OpMul, ir.OpShl:
	default:
		return false
	}
	noWrap, width := ir.NSW, inst.Typ.Bits()
	if term.IsUnsigned {
		noWrap = ir.NUW
	}
	c, ok := inst.Args[1].(*ir.ConstInt)
	isExact := inst.Flags&(noWrap|ir.Disjoint) != 0
	if !ok || !isExact && (inst.Op == ir.OpOr || width < int(a.bits)) {
		return false
	}
	n := extended(c, term.IsUnsigned)
	switch inst.Op {
	case ir.OpSub:
		a.addProduct(-n, term.Scale)
	case ir.OpShl:
		if n < 0 || n >= int64(width)-1 {
			return false
		}
		n = 1 << n
		fallthrough
	case ir.OpMul:
		isExact = isExact && isSmall(n) && isSmall(term.Scale)
		term.Scale *= n
	default:
		a.addProduct(n, term.Scale)
	}
	term.Index, a.mayWrap = inst.Args[0], a.mayWrap || !isExact
	return true
}
