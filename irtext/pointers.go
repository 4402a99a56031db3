package irtext

import (
	"errors"
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// pointerStyle says how a reader takes pointer types such as i8*.
type pointerStyle uint8

const (
	// asWritten keeps them, unless the text also has ptr. It stops with errNeedsOpaque where a cast is missing.
	asWritten pointerStyle = iota
	// alwaysOpaque reads them as ptr.
	alwaysOpaque
	// withCasts is asWritten where a missing cast is a fault, for the reader or the verifier to report.
	withCasts
)

// errNeedsOpaque ends the reading of a text whose types agree only once pointees are ignored, as they are from
// LLVM 15 on: call i32 @puts([3 x i8]* @text).
var errNeedsOpaque = errors.New("the text needs opaque pointers")

// choosePointerStyle must run first, because a global's type depends on the style.
func (p *parser) choosePointerStyle() {
	if p.style == alwaysOpaque || p.mentionsPtr() {
		p.uses(feature.OpaquePointers)
	} else {
		p.module.Dialect.TypedPointers = true
	}
}

// mentionsPtr reports whether the text has the keyword ptr, outside its strings and comments.
func (p *parser) mentionsPtr() (found bool) {
	// A comment that doesn't lex is reported when its turn comes.
	_ = p.try(func() {
		for from, code := 0, 0; !found; {
			offset := strings.Index(p.src[from:], "ptr")
			if offset < 0 {
				return
			}
			at := from + offset
			if from = at + len("ptr"); p.isWholeWord(at, from) {
				for code < at {
					_, code = passMark(p.src, code, at)
				}
				found, from = code == at, max(from, code)
			}
		}
	})
	return found
}

// isWholeWord reports whether the bytes from start to end are neither a name nor a label, nor part of one.
func (p *parser) isWholeWord(start, end int) bool {
	before, after := p.byteAt(start-1), p.byteAt(end)
	return !isMetaNameByte[before] && before != '%' && before != '@' && before != '!' && !isNameByte[after] && after != ':'
}

// matchPointees gives up on typed pointers if they are all that keeps two types apart. Any other mismatch is left
// to be reported in the types that the text spells.
func (p *parser) matchPointees(a, b *ir.Type) {
	if a != b && p.style == asWritten && sameButForPointees(a, b) {
		panic(syntaxError{needsOpaque: true})
	}
}

func sameButForPointees(a, b *ir.Type) bool {
	switch {
	case a == b:
		return true
	case a == nil || b == nil || a.Kind() != b.Kind():
		return false
	case a.IsPointer():
		return a.AddrSpace() == b.AddrSpace()
	case a.Kind() == ir.ArrayKind, a.IsVector():
		return a.Len() == b.Len() && a.IsScalable() == b.IsScalable() && sameButForPointees(a.Elem(), b.Elem())
	case a.Kind() == ir.StructKind:
		return !a.IsIdentified() && !b.IsIdentified() && a.IsPacked() == b.IsPacked() &&
			slices.EqualFunc(a.Fields(), b.Fields(), sameButForPointees)
	}
	return false
}

// matchAddress is matchPointees for an address that is used to reach a pointee.
func (p *parser) matchAddress(address, pointee *ir.Type) {
	if written := address.Scalar(); written.IsPointer() && written.Elem() != nil && written.Elem() != pointee {
		p.matchPointees(written, ir.PointerType(written.AddrSpace()))
	}
}

// matchOperands is matchPointees for the operands that spell their own types, which only the verifier compares.
func (p *parser) matchOperands(o *ir.Operation, args []ir.Value) {
	if !p.module.Dialect.TypedPointers {
		return
	}
	switch o.Op {
	case ir.OpLoad:
		p.matchAddress(args[0].Type(), o.Typ)
	case ir.OpStore:
		p.matchAddress(args[1].Type(), args[0].Type())
	case ir.OpGetElementPtr:
		p.matchAddress(args[0].Type(), o.Elem)
	case ir.OpAtomicRMW, ir.OpCmpXchg:
		for _, value := range args[1:] {
			p.matchAddress(args[0].Type(), value.Type())
		}
	case ir.OpICmp, ir.OpShuffleVector:
		p.matchPointees(args[0].Type(), args[1].Type())
	case ir.OpSelect:
		p.matchPointees(args[1].Type(), args[2].Type())
	case ir.OpInsertElement:
		p.matchPointees(o.Typ.Elem(), args[1].Type())
	case ir.OpInsertValue:
		member := o.Typ
		for _, index := range args[2:] {
			member = member.Indexed(index)
		}
		p.matchPointees(member, args[1].Type())
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		for i, param := range o.Elem.Params()[:min(len(o.Elem.Params()), len(args))] {
			p.matchPointees(param, args[i].Type())
		}
	case ir.OpRet:
		if len(args) > 0 {
			p.matchPointees(p.fn.ValueType.Result(), args[0].Type())
		}
	case ir.OpLandingPad:
		p.matchException(o.Typ)
	case ir.OpResume:
		p.matchException(args[0].Type())
	}
}

// matchException is matchPointees for the one type that a function's landing pads and resumes share.
func (p *parser) matchException(t *ir.Type) {
	p.matchPointees(p.exception, t)
	p.exception = t
}
