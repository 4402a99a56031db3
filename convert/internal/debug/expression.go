package debug

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// expression returns a DIExpression that the release reads, which is n itself if that needs no change. It reports
// false if there is none that computes the same.
func (c *converter) expression(n *ir.MDNode) (*ir.MDNode, bool) {
	if !c.usesLackingOperator(n) {
		return n, true
	}
	e, ok := ir.DIExprOf(n)
	if !ok {
		return nil, false
	}
	if e, ok = c.operations(e); !ok {
		return nil, false
	}
	return e.Node(), true
}

func (c *converter) usesLackingOperator(n *ir.MDNode) bool {
	for field := range n.Fields() {
		if word, _ := field.Value.(ir.MDLiteral); c.lacksOperator(ir.DwarfOp(word)) {
			return true
		}
	}
	return false
}

func (c *converter) lacksOperator(op ir.DwarfOp) bool {
	return c.lacks(&feature.DebugOperators, strings.TrimRight(string(op), "0123456789"))
}

func (c *converter) operations(e ir.DIExpr) (lowered ir.DIExpr, ok bool) {
	for i := 0; i < len(e); i++ {
		switch op := e[i]; {
		case !c.lacksOperator(op.Op):
			lowered = append(lowered, op)
		case op.Op == "DW_OP_LLVM_tag_offset": // the tag of an address doesn't change what is there
		case op == ir.DwarfArg.With(0) && i == 0: // without a list, the operand starts on the stack
		case op.Op == "DW_OP_consts":
			lowered = append(lowered, ir.DwarfConstU.With(op.Args[0]))
		case op.Op == "DW_OP_deref_size" && 8*op.Args[0] == c.addressBits:
			lowered = append(lowered, ir.DwarfDeref.With())
		case op.Op == ir.DwarfConvert && i+1 < len(e) && e[i+1].Op == ir.DwarfConvert:
			i++
			cast, ok := c.integerCast(op, e[i])
			if !ok {
				return nil, false
			}
			lowered = append(lowered, cast...)
		default:
			return nil, false
		}
	}
	return lowered, true
}

// integerCast does the work of a pair of DW_OP_LLVM_convert, which is how LLVM writes trunc, zext and sext.
// From 8 signed bits, for one, that is ((x & 255) ^ 128) - 128.
func (c *converter) integerCast(from, to ir.DIOp) (ir.DIExpr, bool) {
	bits, encoding := min(from.Args[0], to.Args[0]), from.Args[1]
	if bits == 0 || max(from.Args[0], to.Args[0]) > min(c.addressBits, 64) || encoding != to.Args[1] {
		return nil, false
	}
	low := ir.DIExpr{ir.DwarfConstU.With(1<<bits - 1), ir.DwarfAnd.With()}
	if encoding != ir.DwarfSigned {
		return low, encoding == ir.DwarfUnsigned
	}
	sign := ir.DwarfConstU.With(1 << (bits - 1))
	return append(low, sign, ir.DwarfXor.With(), sign, ir.DwarfMinus.With()), true
}

// fragmentOf returns the expression that only says which part of its variable n describes.
func fragmentOf(n ir.Value) ir.DIExpr {
	e, _ := ir.DIExprOf(n)
	return e[len(e.WithoutFragment()):]
}

// dereferenced returns the expression for the value at the address that e computes.
func dereferenced(e ir.DIExpr) *ir.MDNode {
	return slices.Insert(slices.Clip(e), len(e.WithoutFragment()), ir.DwarfDeref.With()).Node()
}
