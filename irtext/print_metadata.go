package irtext

import (
	"fmt"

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

// node prints a reference to n, or n itself if it has no number.
func (p *printer) node(n *ir.MDNode) {
	if number, ok := n.Number(); ok {
		p.text("!")
		p.number(int64(number))
	} else {
		p.nodeContent(n)
	}
}

func (p *printer) nodeDefinition(n *ir.MDNode) {
	p.node(n)
	p.text(" = ")
	p.nodeContent(n)
}

func (p *printer) nodeContent(n *ir.MDNode) {
	p.textIf(n.Distinct, "distinct ")
	p.text("!")
	switch {
	case n.Text() != "":
		p.text(n.Text())
	case n.Kind() == "":
		p.fields("{", n, "}")
	default:
		p.text(n.Kind())
		p.fields("(", n, ")")
	}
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
		p.node(n)
	}
	p.text("}")
}

func (p *printer) attachments(separator string, list ir.Attachments) {
	for _, attachment := range list {
		p.text(separator)
		p.metadataName(attachment.Kind)
		p.text(" ")
		p.node(attachment.Node)
	}
}
