package irtext

import (
	"strings"

	"github.com/gopt/gopt/ir"
)

// This file is a short cut past the lexer, for the commonest instructions as LLVM spells them, with opaque pointers.
// At anything else it gives up, and the general parser reads that line from its start.
//
// Each function takes the text from some place on, and returns what follows the part that it has read. Giving up is
// returning "", which every later step passes on. No instruction ends the text, since a brace follows the last.

// usualInstructions reads as many as it can of a block, and reports whether that is at its end.
func (p *parser) usualInstructions(b *ir.Block) (isEnded bool) {
	if p.module.Dialect.TypedPointers {
		return false
	}
	text := p.src[p.start:]
	for !isEnded {
		inst, rest := p.usualInstruction(text)
		if inst == nil {
			p.values.drop()
			p.targets.drop()
			p.argAttrs.drop()
			p.attachments.drop()
			break
		}
		inst.Parent, text, isEnded = b, rest, inst.Op.IsTerminator()
		p.insts.push(inst)
	}
	if at := p.offsetOf(text); at != p.start {
		p.seek(at)
	}
	return isEnded
}

func (p *parser) offsetOf(rest string) int { return len(p.src) - len(rest) }

func (p *parser) usualInstruction(s string) (*ir.Inst, string) {
	start, n, isNamed := p.offsetOf(s), name{number: implicitNumber}, strings.HasPrefix(s, "%")
	if isNamed {
		n, s = usualName(s[1:])
		s = after(s, " = ")
	}
	o := ir.Operation{Typ: ir.Void}
	var site *ir.CallSite
	switch word := s[:skip(s, 0, &isNameByte)]; word {
	case "call", "tail":
		site, s = p.usualCall(&o, s)
	case "":
		s = p.usualRecord(&o, s)
	default:
		o.Op = opcodeOf(word)
		s = p.usualOperands(&o, after(s[len(word):], " "))
	}
	for strings.HasPrefix(s, ", !") {
		s = p.usualAttachment(s[len(", !"):])
	}
	lineEnd := s
	if s = s[skip(s, 0, &isSpace):]; !startsStatement(s) || lineEnd[0] != '\n' || isNamed == (o.Typ == ir.Void) {
		return nil, ""
	}
	if o.Op.IsTerminator() {
		s = lineEnd // the next block may need the comments before it
	}
	inst := p.instSlab.New()
	inst.Operation, inst.Call, inst.Pos, inst.ID = o, site, ir.Pos(start+1), p.fn.NewID()
	inst.Args, inst.Blocks, inst.Attachments = p.values.pop(0), p.targets.pop(0), p.attachments.pop(0)
	if isNamed {
		inst = p.defineInst(inst, n, start)
	}
	return inst, s
}

// startsStatement reports whether s starts with what can't go on from the line before.
func startsStatement(s string) bool {
	if s == "" || s[0] == '%' || s[0] == '}' {
		return s != ""
	}
	end := skip(s, 0, &isNameByte)
	if end == 0 {
		return strings.HasPrefix(s, "#dbg_")
	}
	return strings.HasPrefix(s[end:], ":") || startsInstruction(s[:end])
}

func after(s, prefix string) string {
	if strings.HasPrefix(s, prefix) {
		return s[len(prefix):]
	}
	return ""
}

func (p *parser) usualOperands(o *ir.Operation, s string) string {
	if o.Op.ValueFlags() != 0 {
		s = p.usualFlags(o, s)
	}
	var t *ir.Type
	switch op := o.Op; {
	case op == ir.OpLoad:
		o.Typ, s = p.usualType(s)
		return usualAlign(o, p.usualValue(ir.Ptr, after(s, ", ptr ")))
	case op == ir.OpStore:
		_, s = p.usualOperand(s)
		return usualAlign(o, p.usualValue(ir.Ptr, after(s, ", ptr ")))
	case op == ir.OpAlloca:
		o.Typ = ir.Ptr
		o.Elem, s = p.usualType(s)
		return usualAlign(o, s)
	case op == ir.OpGetElementPtr:
		return p.usualAddress(o, s)
	case op == ir.OpBr && strings.HasPrefix(s, "i1 "):
		s = p.usualValue(ir.I1, s[len("i1 "):])
		return p.usualTarget(after(p.usualTarget(after(s, ", ")), ", "))
	case op == ir.OpBr:
		return p.usualTarget(s)
	case op == ir.OpRet && strings.HasPrefix(s, "void"):
		return s[len("void"):]
	case op == ir.OpRet:
		_, s = p.usualOperand(s)
		return s
	case op == ir.OpSExt, op == ir.OpZExt, op == ir.OpTrunc:
		_, s = p.usualOperand(s)
		o.Typ, s = p.usualType(after(s, " to "))
		return s
	case op == ir.OpICmp:
		t, s = p.usualOperand(usualPredicate(o, s))
		o.Typ = ir.I1
	case op.IsBinary():
		t, s = p.usualOperand(s)
		o.Typ = t
	default:
		return ""
	}
	return p.usualValue(t, after(s, ", "))
}

func (p *parser) usualFlags(o *ir.Operation, s string) string {
	for {
		end := skip(s, 0, &isLetter)
		flag := valueFlag(s[:end])
		if flag == 0 || !o.Op.ValueFlags().Has(flag) || !strings.HasPrefix(s[end:], " ") {
			break
		}
		o.Flags, s = o.Flags|flag, s[end+1:]
	}
	if o.Flags != 0 {
		p.implies(ir.FirstRelease(o.Op, o.Flags))
	}
	return s
}

func usualPredicate(o *ir.Operation, s string) string {
	word := s[:skip(s, 0, &isLetter)]
	for o.Pred = ir.EQ; o.Pred <= ir.SLE; o.Pred++ {
		if o.Pred.String() == word {
			return after(s[len(word):], " ")
		}
	}
	return ""
}

func usualAlign(o *ir.Operation, s string) string {
	bytes, s := usualNumber(after(s, ", align "))
	if bytes == 0 || bytes&(bytes-1) != 0 {
		return ""
	}
	o.Align = ir.AlignOf(uint64(bytes))
	return s
}

func (p *parser) usualAddress(o *ir.Operation, s string) string {
	o.Typ = ir.Ptr
	o.Elem, s = p.usualType(s)
	s = p.usualValue(ir.Ptr, after(s, ", ptr "))
	for reached := o.Elem; strings.HasPrefix(s, ", i"); {
		if _, s = p.usualOperand(s[len(", "):]); s != "" && len(p.values.items) > 2 {
			if reached = reached.Indexed(p.values.items[len(p.values.items)-1]); reached == nil {
				return ""
			}
		}
	}
	return s
}

// usualRecord reads #dbg_declare and #dbg_value with an empty expression, once the general parser has met a record.
func (p *parser) usualRecord(o *ir.Operation, s string) string {
	switch {
	case !p.metRecord || p.emptyExpression == nil:
		return ""
	case strings.HasPrefix(s, "#dbg_declare("):
		o.Op, s = ir.OpDbgDeclare, s[len("#dbg_declare("):]
	default:
		o.Op, s = ir.OpDbgValue, after(s, "#dbg_value(")
	}
	if _, s = p.usualOperand(s); s == "" {
		return ""
	}
	wrapper := p.wrapperSlab.New()
	wrapper.Value, p.values.items[0] = p.values.items[0], wrapper
	variable, s := p.usualNode(after(s, ", !"))
	location, s := p.usualNode(after(s, ", !DIExpression(), !"))
	p.values.push(variable)
	p.values.push(p.emptyExpression)
	p.attachments.push(ir.Attachment{Kind: "dbg", Node: location})
	return after(s, ")")
}

// usualAttachment starts after the "!".
func (p *parser) usualAttachment(s string) string {
	var a ir.Attachment
	if strings.HasPrefix(s, "dbg !") {
		a.Kind, s = "dbg", s[len("dbg !"):]
	} else {
		a.Kind, s = "tbaa", after(s, "tbaa !")
	}
	a.Node, s = p.usualNode(s)
	p.attachments.push(a)
	return s
}
