// Package annotation reads what attributes and metadata say about a value, such as nonnull, !range or nofpclass.
package annotation

import (
	"strings"

	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// Set holds the attributes and metadata that describe a value where it is defined.
type Set struct {
	own, callee *ir.AttrSet
	Metadata    ir.Attachments
}

// Of returns the annotations of a parameter or the result of an instruction.
func Of(v ir.Value) (s Set) {
	switch v := v.(type) {
	case *ir.Param:
		s.own = v.Attrs
	case *ir.Inst:
		s.Metadata = v.Attachments
		if v.Call != nil {
			s.own = v.Call.ResultAttrs
		}
		if callee := v.CalledFunc(); callee != nil {
			s.callee = callee.ResultAttrs
		}
	}
	return s
}

// Attr finds an attribute of a parameter, a call's result or the called function's.
func (s Set) Attr(name string) (ir.Attr, bool) {
	if attr, ok := s.own.Get(name); ok {
		return attr, true
	}
	return s.callee.Get(name)
}

// Bytes returns a number that an attribute or metadata of this name gives, such as dereferenceable, or 0.
func (s Set) Bytes(name string) uint64 {
	if attr, ok := s.Attr(name); ok {
		return attr.Uint()
	}
	bytes, _ := s.Metadata.Get(name).IntOperand(0)
	return uint64(max(bytes, 0))
}

var floatClasses = map[string]softfloat.Class{
	"all": 0x3ff, "nan": 0x3, "inf": 0x204, "norm": 0x108, "sub": 0x90, "zero": 0x60,
	"snan": softfloat.ClassSignalingNaN, "qnan": softfloat.ClassQuietNaN,
	"ninf": softfloat.ClassNegInf, "nnorm": softfloat.ClassNegNormal,
	"nsub": softfloat.ClassNegSubnormal, "nzero": softfloat.ClassNegZero,
	"pinf": softfloat.ClassPosInf, "pnorm": softfloat.ClassPosNormal,
	"psub": softfloat.ClassPosSubnormal, "pzero": softfloat.ClassPosZero,
}

// NoFloatClasses returns the classes that nofpclass rules out.
func (s Set) NoFloatClasses() softfloat.Class {
	mask, _ := s.Metadata.Get("nofpclass").IntOperand(0)
	return softfloat.Class(mask) | NoFloatClasses(s.own) | NoFloatClasses(s.callee)
}

// NoFloatClasses returns the classes that a nofpclass among attrs rules out.
func NoFloatClasses(attrs *ir.AttrSet) softfloat.Class {
	attr, _ := attrs.Get("nofpclass")
	classes := softfloat.Class(attr.Uint())
	for name := range strings.FieldsSeq(attr.Value) {
		classes |= floatClasses[name]
	}
	return classes
}
