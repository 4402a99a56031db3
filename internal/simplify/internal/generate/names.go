package main

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/internal/simplify/internal/rule"
	"github.com/gopt/gopt/ir"
)

// spelled returns the Go name that differs from a keyword only in case.
func spelled(keyword, names string) string {
	list := strings.Fields(names)
	return list[slices.IndexFunc(list, func(name string) bool { return strings.EqualFold(name, keyword) })]
}

func operationName(op ir.Opcode) string {
	return spelled(op.String(), `Add Sub Mul UDiv SDiv URem SRem Shl LShr AShr And Or Xor FNeg FAdd FSub FMul FDiv
		Trunc ZExt SExt ICmp FCmp Select Call`)
}

func opcodeName(op ir.Opcode) string { return "ir.Op" + operationName(op) }

func flagNames(flags ir.Flags) string {
	switch flags {
	case 0:
		return "0"
	case ir.FastMath:
		return "ir.FastMath"
	}
	var names []string
	for keyword := range strings.FieldsSeq(flags.String()) {
		names = append(names, "ir."+spelled(keyword, "NUW NSW Exact Disjoint NNeg SameSign NNaN NInf NSZ"))
	}
	return strings.Join(names, "|")
}

var intrinsicNames = map[string]string{
	"smin": "ir.IntrSMin", "smax": "ir.IntrSMax", "umin": "ir.IntrUMin", "umax": "ir.IntrUMax", "scmp": "ir.IntrSCmp",
	"ucmp": "ir.IntrUCmp", "abs": "ir.IntrAbs", "fshl": "ir.IntrFShl", "ctpop": "ir.IntrCtpop", "fabs": "ir.IntrFAbs",
	"usub_sat": "ir.IntrUSubSat",
}

func predicate(p rule.Predicate) string {
	return map[string]string{
		"":  "ir." + strings.ToUpper(p.Fixed.String()),
		"P": "P", "swapped": "P.Swapped()", "inverse": "P.Inverse()", "unsigned": "unsigned(P)",
	}[p.OfP]
}
