package irtext

import (
	"fmt"
	"slices"

	"github.com/gopt/gopt/ir"
)

func (p *printer) metadata(md ir.Metadata) {
	switch md := md.(type) {
	case nil:
		p.text("null")
	case *ir.MDNode:
		p.node(md)
	case ir.MDString:
		p.text("!")
		p.quoted(string(md))
	case ir.MDLiteral:
		p.text(string(md))
	case *ir.MDValue:
		p.operand(md.Value)
	case *ir.MDArgList:
		p.text("!DIArgList(")
		p.operands(md.Values)
		p.text(")")
	}
}

// maxInline is how deep nodes are written within one another. Deeper ones get numbers.
const maxInline = 64

// node prints a reference to n, or n itself if it needs no number.
func (p *printer) node(n *ir.MDNode) {
	switch number, isNumbered := n.Number(); {
	case isNumbered && (p.module.Metadata.Has(n) || p.asRead):
		p.nodeNumber(number)
	case n.IsShared() || len(p.inline) == maxInline || slices.Contains(p.inline, n):
		p.holes = append(p.holes, hole{offset: len(p.out), node: n})
	default:
		p.inline = append(p.inline, n)
		p.nodeContent(n)
		p.inline = p.inline[:len(p.inline)-1]
	}
}

func (p *printer) nodeNumber(number uint32) {
	p.text("!")
	p.number(int64(number))
}

func (p *printer) nodeDefinition(n *ir.MDNode) {
	number, _ := n.Number()
	p.nodeNumber(number)
	p.text(" = ")
	p.nodeContent(n)
}

func (p *printer) nodeContent(n *ir.MDNode) {
	p.textIf(n.Distinct, "distinct ")
	p.out = append(p.out, '!')
	if text := n.TextIn(&p.module.Metadata); text != "" {
		p.text(text)
		return
	}
	kind := n.Kind()
	if kind == "" {
		p.fields("{", n, "}")
		return
	}
	p.text(kind)
	if kind != "DILocation" || !p.plainLocation(n) {
		p.fields("(", n, ")")
	}
}

// plainLocation is a short cut for what inlining makes by the thousand. It reports whether it applies.
func (p *printer) plainLocation(n *ir.MDNode) bool {
	l, _ := n.Location()
	if !n.IsShared() || !l.IsPlain() || l.Scope == nil {
		return false
	}
	p.text("(line: ")
	p.number(int64(l.Line))
	if l.Column != 0 {
		p.text(", column: ")
		p.number(int64(l.Column))
	}
	p.text(", scope: ")
	p.node(l.Scope)
	if l.InlinedAt != nil {
		p.text(", inlinedAt: ")
		p.node(l.InlinedAt)
	}
	p.text(")")
	return true
}

func (p *printer) fields(opening string, n *ir.MDNode, closing string) {
	p.text(opening)
	i := 0
	for field := range n.Fields() {
		p.comma(i)
		i++
		if field.Name != "" {
			p.text(field.Name)
			p.text(": ")
		}
		if tuple, ok := field.Value.(*ir.MDNode); ok && field.Name == bareTupleField {
			p.fields("{", tuple, "}")
		} else {
			p.metadata(field.Value)
		}
	}
	p.text(closing)
}

func (p *printer) metadataName(name string) {
	p.text("!")
	for i := range len(name) {
		if c := name[i]; isNameByte[c] && (i > 0 || !isDigit[c]) {
			p.out = append(p.out, c)
		} else {
			p.out = fmt.Appendf(p.out, `\%02X`, c)
		}
	}
}

func (p *printer) namedMetadata(named *ir.NamedMetadata) {
	p.metadataName(named.Name)
	p.text(" = !{")
	for i, n := range named.Nodes {
		p.comma(i)
		if n.IsShared() || n.Kind() == "DIExpression" {
			p.node(n)
		} else { // LLVM takes no other node in place here
			p.holes = append(p.holes, hole{offset: len(p.out), node: n})
		}
	}
	p.text("}")
}

func (p *printer) attachments(separator string, list ir.Attachments) {
	for _, attachment := range list {
		p.text(separator)
		switch attachment.Kind {
		case "dbg": // nearly all are one of these two
			p.text("!dbg ")
		case "tbaa":
			p.text("!tbaa ")
		default:
			p.metadataName(attachment.Kind)
			p.text(" ")
		}
		p.node(attachment.Node)
	}
}
