package irtext

import (
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// body is the text of a function's blocks, from its opening brace to after its closing one.
type body struct {
	function   *ir.Function
	start, end int
}

// function reads a header, and leaves the body for later.
func (p *parser) function() {
	f := p.funcSlab.New()
	f.Module = p.module
	isDefinition := p.text == "define"
	p.next()
	if !isDefinition {
		p.functionAttachments(f)
	}
	p.symbolKeywords(&f.Symbol)
	f.CallingConv = p.callingConv()
	var result *ir.Type
	start := p.start
	f.ResultAttrs, result = p.resultType()
	p.checkResultType(result, start)
	start = p.start
	p.defineGlobal(f, p.take(tokGlobal, "the function's name"), start)
	p.parameters(f, result, isDefinition)
	f.UnnamedAddr = p.acceptOneOf("unnamed_addr", "local_unnamed_addr")
	f.Typ = p.pointerTo(f.ValueType, p.codeAddrSpace())
	p.functionTrailer(f)
	p.module.Funcs = append(p.module.Funcs, f)
	if isDefinition {
		p.functionAttachments(f)
		p.deferBody(f)
	}
}

// codeAddrSpace reads the address space of a function or a callee.
func (p *parser) codeAddrSpace() uint32 {
	if p.isWord("addrspace") || p.programAddrSpace != 0 {
		p.uses(feature.FunctionAddrSpace)
	}
	return p.addrSpace(p.programAddrSpace)
}

func (p *parser) functionAttachments(f *ir.Function) {
	for p.kind == tokMetaName {
		f.Attachments = append(f.Attachments, p.attachment())
	}
}

func (p *parser) parameters(f *ir.Function, result *ir.Type, isDefinition bool) {
	var nextNumber uint32
	var startsBare bool
	variadic, mark := false, p.params.mark()
	p.typeList = p.typeList[:0]
	p.expect('(')
	p.list(')', func() {
		if variadic = p.acceptEllipsis(); variadic {
			return
		}
		param := p.paramSlab.New()
		param.Typ, param.ID = p.firstClassType(), f.NewID()
		param.Attrs = p.attributes(beforeValue)
		n, start := name{number: implicitNumber}, p.start
		if p.kind == tokLocal {
			n = p.take(tokLocal, "")
		}
		switch isBare := n.text == "" && n.number == implicitNumber; {
		case isBare && isDefinition:
			p.dateUnnumberedParam()
			fallthrough
		case isBare:
			startsBare = startsBare || len(p.typeList) == 0
		case n.text == "":
			p.uses(feature.NumberedParams)
			if startsBare && n.number+1 == nextNumber { // LLVM 10 to 17 miscount (i8, i8 %0), whose second is %1
				n.number++
			}
		}
		if param.Name = n.text; n.text == "" {
			param.Number = int32(p.nextNumber(n, &nextNumber, start))
		}
		p.params.push(param)
		p.typeList = append(p.typeList, param.Typ)
	})
	f.Params, f.ValueType = p.params.pop(mark), ir.FuncOf(result, variadic, p.typeList...)
}

func (p *parser) functionTrailer(f *ir.Function) {
	for {
		if attrs := p.attributes(afterHeader); f.FuncAttrs == nil {
			f.FuncAttrs = attrs
		} else if attrs != nil {
			f.FuncAttrs = joinAttrs(f.FuncAttrs, attrs)
		}
		if p.placement(&f.Symbol) {
			continue
		}
		switch p.acceptOneOf("prefalign", "gc", "prefix", "prologue", "personality") {
		case "prefalign":
			p.uses(feature.PrefAlign)
			f.PrefAlign = p.alignment()
		case "gc":
			f.GC = p.stringLiteral()
		case "prefix":
			p.withForwardGlobals(func() { f.Prefix = p.typedConstant() })
		case "prologue":
			p.withForwardGlobals(func() { f.Prologue = p.typedConstant() })
		case "personality":
			p.withForwardGlobals(func() { f.Personality = p.typedConstant() })
		default:
			return
		}
	}
}

func (p *parser) deferBody(f *ir.Function) {
	if p.kind != '{' {
		p.failExpected("'{'")
	}
	end, closed := p.braceOnOwnLine()
	if !closed {
		end, closed = closingBrace(p.src, p.start)
	}
	if closed {
		p.bodies = append(p.bodies, body{f, p.start, end})
		p.seek(end)
	} else {
		p.body(body{f, p.start, end}) // it finds what is wrong, and where
	}
}

func (p *parser) body(text body) {
	f := text.function
	p.depth, p.inConstant, p.ateComma = 0, false, false
	p.enter(f, text.end-text.start)
	for _, param := range f.Params {
		p.defineParam(param, int(f.Pos)-1)
	}
	p.seek(text.start + 1)
	if p.kind == '}' {
		p.fail("a function's body needs at least one block")
	}
	mark := p.blocks.mark()
	for p.kind != '}' && !p.atUseListOrder() {
		p.blocks.push(p.block())
	}
	for p.atUseListOrder() {
		p.skipUseListOrder()
	}
	if p.kind != '}' {
		p.failExpected("'}'")
	}
	if p.end != text.end && p.hasTrusted {
		p.fail("the body ends elsewhere than its lines suggest")
	}
	p.checkLocalsDefined()
	f.SetBlocks(p.blocks.pop(mark))
	p.fn = nil
}

func (p *parser) atUseListOrder() bool { return p.isWord("uselistorder") }

func (p *parser) block() *ir.Block {
	n, start := name{number: implicitNumber}, p.start
	if p.kind == tokLabel {
		if n = p.take(tokLabel, ""); n.text == "" {
			p.uses(feature.NumberedLabels)
		}
	} else if strings.Contains(p.src[p.lastEnd:start], "\n"+labelComment) {
		p.lacks(feature.NumberedLabels)
	}
	b := p.defineBlock(n, start)
	mark := p.insts.mark()
	for !p.usualInstructions(b) {
		if p.kind == tokLabel || p.kind == '}' {
			p.fail("block " + b.Ref() + " must end in a terminator such as 'br' or 'ret'")
		}
		inst := p.instruction()
		inst.Parent = b
		if p.insts.push(inst); inst.Op.IsTerminator() {
			break
		}
	}
	b.Insts = p.insts.pop(mark)
	return b
}
