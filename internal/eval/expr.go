package eval

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// A result is written out at each use, and can be the operand of the next. These bounds keep it short.
const (
	maxExprParts = 32           // in a new constant expression
	maxParts     = 2 * maxLanes // in any other constant, or in a type that is searched
)

// everyPart reports whether c is written with at most budget constants, all of which pass the test.
func everyPart(c ir.Constant, budget int, test func(ir.Constant) bool) bool {
	return subtractParts(c, budget, test) >= 0
}

// subtractParts returns what is left of the budget, or a negative number.
func subtractParts(c ir.Constant, budget int, test func(ir.Constant) bool) int {
	budget--
	if text, ok := c.(*ir.ConstString); ok {
		budget -= len(text.Bytes)
	}
	parts := ir.Parts(c)
	if budget < len(parts) || !test(c) {
		return -1
	}
	for _, part := range parts {
		if budget = subtractParts(part, budget, test); budget < 0 {
			break
		}
	}
	return budget
}

// ifSmall returns c if it is short enough to be copied to every use, and otherwise nil.
func ifSmall(c ir.Constant) ir.Constant {
	if c != nil && everyPart(c, maxParts, func(ir.Constant) bool { return true }) {
		return c
	}
	return nil
}

// sameValue is [ir.Identical] with bounded work.
func sameValue(a, b ir.Constant) bool { return a == b || ifSmall(a) != nil && ir.Identical(a, b) }

// everyLeaf reports whether t is small and all the types within it, other than arrays and structs, pass the test.
func everyLeaf(t *ir.Type, test func(*ir.Type) bool) bool {
	pending := append(make([]*ir.Type, 0, 8), t)
	for budget := maxParts; len(pending) > 0; budget-- {
		t, pending = pending[len(pending)-1], pending[:len(pending)-1]
		switch {
		case budget < len(t.Fields())+len(pending) || t.IsOpaque():
			return false
		case t.Kind() == ir.StructKind:
			pending = append(pending, t.Fields()...)
		case t.Kind() == ir.ArrayKind:
			pending = append(pending, t.Elem())
		case !test(t):
			return false
		}
	}
	return true
}

// hasZero reports whether t is sure to have a zeroinitializer.
func hasZero(t *ir.Type) bool { return everyLeaf(t, hasConstants) }

// isPortable reports whether an operation on scalars, once LLVM has it, is a constant expression up to LLVM 22.
func isPortable(op ir.Opcode) bool {
	switch op {
	case ir.OpAdd, ir.OpSub, ir.OpXor, ir.OpTrunc, ir.OpPtrToInt, ir.OpPtrToAddr, ir.OpIntToPtr, ir.OpBitCast,
		ir.OpAddrSpaceCast, ir.OpGetElementPtr:
		return true
	}
	return false
}

// expression returns the operation as a constant expression, or nil if it can't or shouldn't be one.
func expression(o ir.Operation, args ...ir.Constant) ir.Constant {
	if !isPortable(o.Op) || slices.Contains(args, nil) {
		return nil
	}
	expr := &ir.ConstExpr{Operation: o, Args: slices.Clone(args)}
	if !everyPart(expr, maxExprParts, canMove) {
		return nil
	}
	return expr
}

// canMove reports whether part means the same wherever it is evaluated, and in every release.
func canMove(part ir.Constant) bool {
	switch part := part.(type) {
	case *ir.ConstExpr:
		return isPortable(part.Op)
	case ir.Global: // a coroutine can change threads between a definition and its use
		return part.Sym().ThreadLocal == ""
	}
	return true
}

// Simplify folds the constant expressions inside c. It returns c itself if none of them goes away.
func (e Evaluator) Simplify(c ir.Constant) ir.Constant {
	switch c := c.(type) {
	case *ir.ConstExpr:
		return e.simplifyExpr(c)
	case *ir.ConstAggregate:
		if members, changed := e.simplifyEach(c.Members); changed {
			return e.aggregate(c.Type(), members)
		}
	case *ir.ConstSplat:
		if lane := e.Simplify(c.Lane); lane != c.Lane {
			if simpler := e.splat(c.Type(), lane); simpler != nil {
				return simpler
			}
		}
	}
	return c
}

func (e Evaluator) simplifyEach(parts []ir.Constant) (_ []ir.Constant, changed bool) {
	for i, part := range parts {
		if simpler := e.Simplify(part); simpler != part {
			if !changed {
				parts, changed = slices.Clone(parts), true
			}
			parts[i] = simpler
		}
	}
	return parts, changed
}

func (e Evaluator) simplifyExpr(c *ir.ConstExpr) ir.Constant {
	if isSimplestAddress(c) || c.Op == ir.OpShuffleVector && c.Typ.IsScalable() {
		return c
	}
	if args, changed := e.simplifyEach(c.Args); changed {
		rebuilt := *c
		rebuilt.Args = args
		c = &rebuilt
	}
	if hasInRange(c) {
		return c
	}
	if folded := e.operation(&c.Operation, c.Args); folded != nil && countExprs(folded) < countExprs(c) {
		return folded
	}
	return c
}

// isSimplestAddress recognizes quickly most of the expressions in real code: one step from a global.
func isSimplestAddress(c *ir.ConstExpr) bool {
	base, ok := c.Args[0].(ir.Global)
	switch {
	case !ok || !c.Typ.IsPointer():
		return false
	case c.Op == ir.OpGetElementPtr:
		return all(c.Args[1:], isNumber) && (c.Typ != base.Type() || !all(c.Args[1:], isZero))
	}
	return c.Op.IsCast() && c.Typ != base.Type()
}

// countExprs returns how many expressions c is written with, up to a bound.
func countExprs(c ir.Constant) (count int) {
	complete := everyPart(c, maxParts, func(part ir.Constant) bool {
		if _, ok := part.(*ir.ConstExpr); ok {
			count++
		}
		return true
	})
	if !complete {
		return maxParts
	}
	return count
}
