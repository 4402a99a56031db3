package flow

import "github.com/gopt/gopt/ir"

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
