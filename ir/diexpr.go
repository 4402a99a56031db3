package ir

import (
	"slices"
	"strconv"
	"strings"
)

// DIExpr is what a DIExpression holds: the operations that lead from a debug record's operand to its variable.
// An empty one says that the operand is the variable, or in a declare its address. No method changes its receiver.
type DIExpr []DIOp

// DIOp is one operation, such as DW_OP_plus_uconst 8. The Args that its operator doesn't take are 0.
type DIOp struct {
	Op   DwarfOp
	Args [2]uint64
}

// DwarfOp is an operator, as it is spelled.
type DwarfOp string

// The operators that passes look for or write.
const (
	DwarfDeref      DwarfOp = "DW_OP_deref"
	DwarfStackValue DwarfOp = "DW_OP_stack_value"
	DwarfConstU     DwarfOp = "DW_OP_constu"
	DwarfPlusUConst DwarfOp = "DW_OP_plus_uconst"
	DwarfPlus       DwarfOp = "DW_OP_plus"
	DwarfMinus      DwarfOp = "DW_OP_minus"
	DwarfMul        DwarfOp = "DW_OP_mul"
	DwarfShl        DwarfOp = "DW_OP_shl"
	DwarfAnd        DwarfOp = "DW_OP_and"
	DwarfOr         DwarfOp = "DW_OP_or"
	DwarfXor        DwarfOp = "DW_OP_xor"
	DwarfFragment   DwarfOp = "DW_OP_LLVM_fragment" // the offset and the size, in bits; always last
	DwarfConvert    DwarfOp = "DW_OP_LLVM_convert"  // the bits, and DwarfSigned or DwarfUnsigned
	DwarfArg        DwarfOp = "DW_OP_LLVM_arg"      // an index into the record's DIArgList
	DwarfEntryValue DwarfOp = "DW_OP_LLVM_entry_value"
)

// The encodings that [DwarfConvert] takes.
const (
	DwarfSigned   = 5
	DwarfUnsigned = 8
)

var dwarfEncodings = []MDLiteral{DwarfSigned: "DW_ATE_signed", DwarfUnsigned: "DW_ATE_unsigned"}

// With returns the operation that applies op to args.
func (op DwarfOp) With(args ...uint64) DIOp {
	operation := DIOp{Op: op}
	copy(operation.Args[:], args)
	return operation
}

func (op DwarfOp) numArgs() int {
	switch op {
	case DwarfFragment, DwarfConvert, "DW_OP_bregx", "DW_OP_LLVM_extract_bits_sext", "DW_OP_LLVM_extract_bits_zext":
		return 2
	case DwarfConstU, DwarfPlusUConst, DwarfArg, DwarfEntryValue,
		"DW_OP_consts", "DW_OP_deref_size", "DW_OP_regx", "DW_OP_LLVM_tag_offset":
		return 1
	}
	return 0
}

// DIExprOf decodes a DIExpression. It reports false for any other value, and for an expression with
// operands that it can't assign to their operators.
func DIExprOf(v Value) (e DIExpr, ok bool) {
	node, _ := v.(*MDNode)
	if node.Kind() != "DIExpression" {
		return nil, false
	}
	missing := 0 // operands of the last operator
	for field := range node.Fields() {
		word, _ := field.Value.(MDLiteral)
		if missing == 0 {
			if !strings.HasPrefix(string(word), "DW_OP_") {
				return nil, false
			}
			e, missing = append(e, DIOp{Op: DwarfOp(word)}), DwarfOp(word).numArgs()
			continue
		}
		arg, err := strconv.ParseUint(string(word), 10, 64)
		if err != nil {
			encoding := slices.Index(dwarfEncodings, word)
			if encoding <= 0 {
				return nil, false
			}
			arg = uint64(encoding)
		}
		last := &e[len(e)-1]
		last.Args[last.Op.numArgs()-missing] = arg
		missing--
	}
	if missing > 0 {
		return nil, false
	}
	return e, true
}

// Node returns the expression as a DIExpression.
func (e DIExpr) Node() *MDNode {
	var fields []MDField
	for _, op := range e {
		fields = append(fields, MDField{Value: MDLiteral(op.Op)})
		for i, arg := range op.Args[:op.Op.numArgs()] {
			word := uintLiteral(arg)
			if op.Op == DwarfConvert && i == 1 && (arg == DwarfSigned || arg == DwarfUnsigned) {
				word = dwarfEncodings[arg]
			}
			fields = append(fields, MDField{Value: word})
		}
	}
	return NewNode("DIExpression", fields...)
}

// Has reports whether the expression uses an operator.
func (e DIExpr) Has(op DwarfOp) bool {
	return slices.ContainsFunc(e, func(o DIOp) bool { return o.Op == op })
}

// StartsWith reports whether op is the first operator.
func (e DIExpr) StartsWith(op DwarfOp) bool { return len(e) > 0 && e[0].Op == op }

// IsPlain reports whether the expression computes nothing: it is empty, or only a fragment.
func (e DIExpr) IsPlain() bool { return len(e.WithoutFragment()) == 0 }

// IsStackValue reports whether the expression computes the variable's value, and not its place.
func (e DIExpr) IsStackValue() bool { return e.Has(DwarfStackValue) }

// Fragment is a part of a variable, in bits.
type Fragment struct{ Offset, Size uint64 }

// Fragment returns the part of its variable that the expression describes, unless that is all of it.
func (e DIExpr) Fragment() (Fragment, bool) {
	if last := len(e) - 1; last >= 0 && e[last].Op == DwarfFragment {
		return Fragment{e[last].Args[0], e[last].Args[1]}, true
	}
	return Fragment{}, false
}

// WithoutFragment returns the operations before the fragment.
func (e DIExpr) WithoutFragment() DIExpr {
	if _, ok := e.Fragment(); ok {
		e = e[:len(e)-1]
	}
	return slices.Clip(e)
}

// WithFragment returns the expression with f as its fragment. LLVM refuses one that covers the whole variable.
func (e DIExpr) WithFragment(f Fragment) DIExpr {
	return append(e.WithoutFragment(), DwarfFragment.With(f.Offset, f.Size))
}

// Slice returns the expression for a part of what e describes: bits 8 to 16 of the fragment 32 to 64 are the
// fragment 40 to 48. It reports false if e computes something, or if the part is empty or leaves e's fragment.
func (e DIExpr) Slice(part Fragment) (DIExpr, bool) {
	whole, isPart := e.Fragment()
	if !e.IsPlain() || part.Size == 0 || isPart && (part.Size > whole.Size || part.Offset > whole.Size-part.Size) {
		return nil, false
	}
	return e.WithFragment(Fragment{whole.Offset + part.Offset, part.Size}), true
}

// Prepend returns the expression that first applies ops to the operand, as for a declare whose address moves.
// It reports false if e takes its operands in another way: from a DIArgList, or as an entry value.
func (e DIExpr) Prepend(ops ...DIOp) (DIExpr, bool) {
	if e.Has(DwarfArg) || e.Has(DwarfEntryValue) {
		return nil, false
	}
	return slices.Concat(ops, e), true
}

// PrependValue is [DIExpr.Prepend] for a record that gives a value, so the result is a stack value.
// It also reports false if e computes a place.
func (e DIExpr) PrependValue(ops ...DIOp) (DIExpr, bool) {
	switch {
	case len(ops) == 0 || e.IsStackValue():
		return e.Prepend(ops...)
	case e.IsPlain():
		return slices.Concat(ops, DIExpr{{Op: DwarfStackValue}}, e), true
	}
	return nil, false
}
