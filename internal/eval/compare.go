package eval

import (
	"github.com/gopt/gopt/internal/num/apint"
	"github.com/gopt/gopt/ir"
)

func isEquality(pred ir.Predicate) bool { return pred == ir.EQ || pred == ir.NE }

func holdsWhenEqual(pred ir.Predicate) bool { return Holds(pred, apint.Zero(1), apint.Zero(1)) }

// intCompare computes an icmp of scalar integers or pointers.
func (e Evaluator) intCompare(pred ir.Predicate, a, b ir.Constant) ir.Constant {
	x, knowX := Int(a)
	y, knowY := Int(b)
	switch {
	case knowX && knowY:
		return ir.Bool(Holds(pred, x, y))
	case isUndef(a) && isUndef(b), (isUndef(a) || isUndef(b)) && isEquality(pred):
		return ir.Undef(ir.I1)
	case isUndef(a) || isUndef(b) || sameValue(a, b): // take undef to equal the other operand
		return ir.Bool(holdsWhenEqual(pred))
	case knowX || isZero(a) && !knowY:
		pred, a, b = pred.Swapped(), b, a
	}
	switch {
	case isZero(b) && (pred == ir.UGE || pred == ir.ULT):
		return ir.Bool(pred == ir.UGE)
	case a.Type().IsPointer():
		return e.comparePointers(pred, a, b)
	}
	p := e.pointerBehind(a, pred)
	if p == nil {
		return nil
	}
	if q := e.pointerBehind(b, pred); q != nil && q.Type().AddrSpace() == p.Type().AddrSpace() {
		return e.comparePointers(pred, p, q)
	}
	if isZero(b) {
		return e.comparePointers(pred, p, ir.Zero(p.Type()))
	}
	return nil
}

// pointerBehind returns the pointer that c was cast from, if pred orders both alike.
func (e Evaluator) pointerBehind(c ir.Constant, pred ir.Predicate) ir.Constant {
	pointer := addressOperand(c)
	if pointer == nil {
		return nil
	}
	t := e.integerFor(pointer.Type())
	if t == nil || c.Type().Bits() < t.Bits() || pred.IsSigned() && c.Type() != t {
		return nil
	}
	return pointer
}

func (e Evaluator) comparePointers(pred ir.Predicate, p, q ir.Constant) ir.Constant {
	a, b := e.addressOf(p, allOffsets), e.addressOf(q, allOffsets)
	if x, y := e.numericAddress(a), e.numericAddress(b); x != nil && y != nil {
		if x.Type().Bits() != a.offset.Width() { // releases differ on whether the bits above the index count
			return nil
		}
		return e.intCompare(pred, x, y)
	}
	switch sameBase := sameValue(a.base, b.base); {
	case sameBase && (isEquality(pred) || a.offset.Eq(b.offset)):
		return ir.Bool(Holds(pred, a.offset, b.offset))
	case pred.IsSigned(): // an object may straddle the sign boundary
		return nil
	case sameBase && e.cannotWrap(a) && e.cannotWrap(b):
		bias := apint.MinSigned(a.offset.Width()) // offsets are signed
		return ir.Bool(Holds(pred, a.offset.Xor(bias), b.offset.Xor(bias)))
	case isZero(q) && e.IsNonNull(p):
		return ir.Bool(Holds(pred, apint.One(1), apint.Zero(1)))
	case !sameBase && isEquality(pred) && e.isUniqueAddress(a) && e.isUniqueAddress(b):
		return ir.Bool(pred == ir.NE)
	}
	return nil
}

// cannotWrap reports whether an address is poison or lies in the object of its base.
func (e Evaluator) cannotWrap(a address) bool {
	return a.flags.Has(ir.InBounds) || a.offset.IsZero() || e.isInBounds(a)
}

// isUniqueAddress reports whether an address lies in a global that shares it with no other.
func (e Evaluator) isUniqueAddress(a address) bool {
	switch g := a.base.(type) {
	case *ir.Function:
		return a.offset.IsZero() && e.hasIdentity(&g.Symbol)
	case *ir.Variable:
		room, inside := e.bytesLeft(a)
		return inside && room > 0 && e.hasIdentity(&g.Symbol)
	}
	return false
}

func (e Evaluator) hasIdentity(s *ir.Symbol) bool {
	return !e.linkage.IsInterposable(s) && s.UnnamedAddr == "" && !isAbsolute(s)
}

// isAbsolute reports whether a symbol stands for any number that the linker is given.
func isAbsolute(s *ir.Symbol) bool { return s.Attachments.Get("absolute_symbol") != nil }

// NullIsValid reports whether an object may lie at null.
func (e Evaluator) NullIsValid(addrSpace uint32) bool {
	return addrSpace != 0 || e.fn != nil && e.fn.FuncAttrs.Is(ir.NullPointerIsValid)
}

// HasIndexBits reports whether a pointer's offsets are known to be computed in at least so many bits.
func (e Evaluator) HasIndexBits(pointer *ir.Type, least int) bool {
	width, isCertain := e.layout.IndexBits(pointer.AddrSpace())
	return isCertain && width >= least
}

// IsNonNull reports whether c is a pointer that is sure not to be null, unless it is poison.
func (e Evaluator) IsNonNull(c ir.Constant) bool {
	if !c.Type().IsPointer() {
		return false
	}
	a := e.addressOf(c, allOffsets)
	if number := e.numericAddress(a); number != nil {
		x, _ := Int(number)
		return !x.ZExtOrTrunc(a.offset.Width()).IsZero()
	}
	if e.NullIsValid(c.Type().AddrSpace()) || !e.cannotWrap(a) {
		return false
	}
	switch base := a.base.(type) {
	case *ir.ConstBlockAddress:
		return true
	case *ir.Alias: // its target may be any expression
		return false
	case ir.Global:
		return base.Sym().Linkage != ir.ExternWeak && !isAbsolute(base.Sym())
	}
	return false
}
