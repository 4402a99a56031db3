package flow

import (
	"strings"

	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/ir"
)

// Promises are the attributes and metadata that describe a value where it is defined.
type Promises struct {
	own, callee *ir.AttrSet
	Metadata    ir.Attachments
}

// PromisesOf returns the promises about a parameter or the result of an instruction.
func PromisesOf(v ir.Value) (p Promises) {
	switch v := v.(type) {
	case *ir.Param:
		p.own = v.Attrs
	case *ir.Inst:
		p.Metadata = v.Attachments
		if v.Call != nil {
			p.own = v.Call.ResultAttrs
		}
		if callee := v.CalledFunc(); callee != nil {
			p.callee = callee.ResultAttrs
		}
	}
	return p
}

// Attr finds an attribute of a parameter, a call's result or the called function's.
func (p Promises) Attr(name string) (ir.Attr, bool) {
	if attr, ok := p.own.Get(name); ok {
		return attr, true
	}
	return p.callee.Get(name)
}

// Bytes returns a number that an attribute or metadata of this name gives, such as dereferenceable, or 0.
func (p Promises) Bytes(name string) uint64 {
	if attr, ok := p.Attr(name); ok {
		return attr.Uint()
	}
	bytes, _ := p.Metadata.Get(name).IntOperand(0)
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
func (p Promises) NoFloatClasses() softfloat.Class {
	mask, _ := p.Metadata.Get("nofpclass").IntOperand(0)
	return softfloat.Class(mask) | NoFloatClasses(p.own) | NoFloatClasses(p.callee)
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
