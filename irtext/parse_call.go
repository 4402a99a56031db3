package irtext

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// call reads call, invoke and callbr.
func (p *parser) call(inst *ir.Inst) {
	site := p.callSlab.New()
	inst.Call = site
	site.CallingConv = p.callingConv()
	site.ResultAttrs = p.attributes(beforeType)
	addrSpace := p.codeAddrSpace()
	start := p.start
	attrs, written := p.resultType()
	if attrs != nil {
		failAt(start, "attributes come before addrspace")
	}

	// The callee's type depends on the arguments, so it is resolved after them.
	callee := p.lexer
	p.skipCallee()
	p.arguments(site)
	var known ir.Global
	if callee.kind == tokGlobal {
		known = p.globals.get(callee.name)
	}
	if written.IsPointer() && written.Elem() != nil {
		p.checkCalleeType(written, &callee, known, start)
	}
	inst.Elem = p.signature(written, known, start)
	inst.Typ = inst.Elem.Result()
	p.dateCall(callee.text, site)
	if text := p.src[p.opcodeStart:callee.start]; inst.Op == ir.OpCall && addrSpace == 0 && p.callHeads[text] == nil {
		p.callHeads[text] = &callHead{inst.Flags, site.CallingConv, site.ResultAttrs, written}
	}
	site.FuncAttrs = p.attributes(afterCall)
	p.bundles(site)
	target := p.callee(callee, known, inst.Elem, addrSpace)
	if asm, ok := target.(*ir.InlineAsm); ok {
		p.dateAsmCall(asm, site.ArgAttrs)
	}
	p.values.push(target)

	if inst.Op != ir.OpCall {
		p.expectWord("to")
		p.target()
	}
	switch inst.Op {
	case ir.OpInvoke:
		p.expectWord("unwind")
		p.target()
	case ir.OpCallBr:
		p.targetList()
	}
}

func (p *parser) skipCallee() {
	switch {
	case p.acceptWord("asm"):
		p.inlineAsm(nil)
	case p.kind == tokWord && (opcodeOf(p.text) != ir.OpInvalid || p.text == "blockaddress" || p.text == "ptrauth"):
		for p.kind == tokWord {
			if p.text == "inrange" {
				p.next()
				p.balanced()
			} else {
				p.next()
			}
		}
		p.balanced()
	case p.acceptOneOf("dso_local_equivalent", "no_cfi") != "",
		p.kind == tokGlobal, p.kind == tokLocal, p.kind == tokWord:
		p.next()
	default:
		p.failExpected("the function to call")
	}
}

// callee goes back to read the callee that starts at the token in saved.
func (p *parser) callee(saved lexer, known ir.Global, signature *ir.Type, addrSpace uint32) ir.Value {
	t := p.pointerTo(signature, addrSpace)
	switch {
	case known != nil && known.Type() == t:
		return known
	case known == nil && saved.kind == tokGlobal && strings.HasPrefix(saved.text, "llvm."):
		return p.implicitIntrinsic(saved.text, signature)
	}
	after := p.lexer
	p.lexer = saved
	var v ir.Value
	if p.acceptWord("asm") {
		v = p.inlineAsm(t)
	} else {
		v = p.value(t)
	}
	p.lexer = after
	return v
}

func (p *parser) inlineAsm(t *ir.Type) *ir.InlineAsm {
	asm := &ir.InlineAsm{Typ: t}
	asm.SideEffect = p.acceptWord("sideeffect")
	asm.AlignStack = p.acceptWord("alignstack")
	asm.IntelDialect = p.acceptWord("inteldialect")
	asm.MayThrow = p.acceptWord("unwind")
	asm.Text = p.stringLiteral()
	p.expect(',')
	asm.Constraints = p.stringLiteral()
	return asm
}

func (p *parser) arguments(site *ir.CallSite) {
	p.expect('(')
	p.list(')', func() {
		if p.acceptEllipsis() { // musttail forwards its function's own variable arguments
			return
		}
		t := p.firstClassType()
		if t == ir.MetadataType {
			p.argAttrs.push(nil)
		} else {
			p.argAttrs.push(p.argumentAttributes())
		}
		p.values.push(p.value(t))
	})
	site.ArgAttrs = p.argAttrs.pop(0)
}

func (p *parser) argumentAttributes() *ir.AttrSet {
	attrs := p.attributes(beforeValue)
	if attrs != nil && (p.kind == ',' || p.kind == ')') {
		p.seek(p.lastAttrWord) // what looked like an attribute is a misspelt value
	}
	return attrs
}

// signature returns a call's function type, of which only the result need be written.
func (p *parser) signature(written *ir.Type, callee ir.Global, offset int) *ir.Type {
	if written.Kind() == ir.FuncKind {
		return written
	}
	if f, ok := callee.(*ir.Function); ok && p.fitsCall(f.ValueType, written) {
		return f.ValueType
	}
	p.typeList = p.typeList[:0]
	for _, arg := range p.values.items {
		p.typeList = append(p.typeList, arg.Type())
	}
	p.checkResultType(written, offset)
	return ir.FuncOf(written, false, p.typeList...)
}

// fitsCall reports whether a function type is that of a call with this result and the arguments so far.
func (p *parser) fitsCall(t, result *ir.Type) bool {
	return t.Result() == result && !t.IsVariadic() &&
		slices.EqualFunc(t.Params(), p.values.items, func(param *ir.Type, arg ir.Value) bool { return param == arg.Type() })
}

func (p *parser) bundles(site *ir.CallSite) {
	if !p.accept('[') {
		return
	}
	p.list(']', func() {
		bundle := ir.Bundle{Tag: p.stringLiteral()}
		p.names(&feature.Bundles, bundle.Tag)
		p.expect('(')
		p.list(')', func() {
			p.operand()
			bundle.Len++
		})
		site.Bundles = append(site.Bundles, bundle)
	})
}
