package irtext

import (
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// metadata reads anything that can follow the type metadata.
func (p *parser) metadata() ir.Metadata {
	switch {
	case p.kind == tokMetaName && p.text == "DIArgList":
		return p.argList()
	case p.kind == '!' && p.byteAt(skip(p.src, p.end, &isSpace)) == '"':
		p.next()
		return ir.MDString(p.stringLiteral())
	case p.kind == tokMetaRef, p.kind == tokMetaName, p.kind == '!', p.isWord("distinct"):
		return p.node()
	}
	wrapper := p.wrapperSlab.New()
	wrapper.Value = p.wrappedValue()
	return wrapper
}

func (p *parser) wrappedValue() ir.Value {
	if p.refuseMetadataType(); !p.atType() {
		p.failExpected("metadata or a typed value")
	}
	return p.value(p.firstClassType())
}

func (p *parser) argList() *ir.MDArgList {
	p.implies(feature.DebugArgLists.Row().Came)
	list := new(ir.MDArgList)
	p.next()
	p.expect('(')
	p.list(')', func() { list.Values = append(list.Values, p.wrappedValue()) })
	return list
}

func (p *parser) attachment() ir.Attachment {
	return ir.Attachment{Kind: ir.Unescape(p.take(tokMetaName, "an attachment such as !dbg").text), Node: p.node()}
}

// node reads a reference to a node, or a node that is written in place.
func (p *parser) node() *ir.MDNode {
	if p.kind == tokMetaRef {
		n := p.numberedNode(p.number, p.start)
		p.next()
		return n
	}
	const empty = "!DIExpression()" // by far the most common one
	if p.kind == tokMetaName && strings.HasPrefix(p.src[p.start:], empty) {
		if p.emptyExpression == nil {
			p.emptyExpression = ir.NewNode("DIExpression")
		}
		p.seek(p.start + len(empty))
		return p.emptyExpression
	}
	n := new(ir.MDNode)
	p.nodeContent(n)
	return n
}

func (p *parser) numberedNode(number uint32, offset int) *ir.MDNode {
	if !p.topLevelDone {
		return p.module.Metadata.Reserve(number)
	}
	n := p.module.Metadata.Node(number)
	if n == nil {
		failAt(offset, "use of undefined metadata "+name{number: number}.spell("!"))
	}
	return n
}

// checkMetadataDefined finds the place of an undefined reference only when there is one, by reading again.
func (p *parser) checkMetadataDefined() {
	if p.definedNodes == p.module.Metadata.Len() {
		return
	}
	for p.seek(0); p.kind != tokEOF; p.next() {
		if p.kind == tokMetaRef {
			if n := p.module.Metadata.Node(p.number); n == nil || !n.IsDefined() {
				p.fail("use of undefined metadata " + p.spell("!"))
			}
		}
	}
}

// nodeDefinition reads !0 = ....
func (p *parser) nodeDefinition() {
	n := p.module.Metadata.Reserve(p.number)
	if n.IsDefined() {
		p.fail("redefinition of metadata " + p.spelling())
	}
	p.definedNodes++
	p.next()
	p.expect('=')
	p.nodeContent(n)
}

func (p *parser) namedMetadataDefinition() {
	text := ir.Unescape(p.text)
	named := p.namedMetadata[text]
	if named == nil {
		named = &ir.NamedMetadata{Name: text}
		p.namedMetadata[text] = named
		p.module.NamedMetadata = append(p.module.NamedMetadata, named)
	}
	p.next()
	p.expect('=')
	p.expect('!')
	p.expect('{')
	p.list('}', func() { named.Nodes = append(named.Nodes, p.node()) })
}

func (p *parser) nodeContent(n *ir.MDNode) {
	n.Distinct = p.acceptWord("distinct")
	if p.kind == tokMetaName {
		if end, ok := p.plainNodeEnd(); ok {
			n.SetText(p.src[p.start+1:end], &p.module.Metadata)
			p.seek(end)
			return
		}
	} else if !p.accept('!') {
		p.refuseMetadataType()
		p.failExpected("a metadata node")
	}
	if p.depth > 0 {
		p.nodeFields(n) // the outermost node is read again if need be
	} else {
		p.withForwardGlobals(func() { p.nodeFields(n) })
	}
}

// nodeFields reads a tuple from its brace, or a specialised node from its name.
func (p *parser) nodeFields(n *ir.MDNode) {
	p.nest()
	outer, mark := p.inConstant, p.fields.mark()
	p.inConstant = true
	kind := ""
	if p.kind == tokMetaName {
		kind = p.take(tokMetaName, "").text
		p.expect('(')
		p.list(')', func() { p.fields.push(p.field()) })
	} else {
		p.expect('{')
		p.list('}', func() { p.fields.push(ir.MDField{Value: p.metadataOrNull()}) })
	}
	n.SetFields(kind, p.fields.pop(mark))
	p.inConstant = outer
	p.unnest()
}

func (p *parser) metadataOrNull() ir.Metadata {
	if p.acceptWord("null") {
		return nil
	}
	return p.metadata()
}

func (p *parser) field() (field ir.MDField) {
	if p.kind == tokLabel {
		field.Name = p.take(tokLabel, "").text
	}
	switch {
	case p.kind == '{' && field.Name == bareTupleField:
		tuple := new(ir.MDNode)
		p.nodeFields(tuple)
		field.Value = tuple
	case p.kind == tokInt, p.kind == tokString, p.kind == tokWord && !p.atType() && p.text != "null":
		var text []byte
		for ; p.kind == tokInt || p.kind == tokString || p.kind == tokWord || p.kind == '|'; p.next() {
			text = p.appendToken(text)
		}
		field.Value = ir.MDLiteral(text)
	default:
		field.Value = p.metadataOrNull()
	}
	return field
}

// bareTupleField is the field of GenericDINode whose tuple is written without its !.
const bareTupleField = "operands"

// isPlainNodeByte leaves out the rare letter x, to find extraData at no cost.
var isPlainNodeByte = byteSet(strings.Replace(letters, "x", "", 1) + digits + " ,:_|-.+")

// hasRespeltValue reports whether text starts with a field that holds a float or bytes, which releases spell differently.
func hasRespeltValue(text, field string) bool {
	text, ok := strings.CutPrefix(text, field)
	if !ok {
		return false
	}
	text = text[skip(text, 0, &isSpace):]
	word := text[:skip(text, 0, &isNameByte)]
	t := primitiveType(word)
	return t != nil && t.IsFloat() || isWidthTypeWord(word) && word[0] == 'b'
}

// plainNodeEnd finds the end of a specialised node that can stay as text, and notes the nodes that it names.
func (p *parser) plainNodeEnd() (end int, ok bool) {
	src, depth := p.src, 0
	if p.byteAt(p.end) != '(' {
		return 0, false
	}
	for i := p.end; ; {
		i = skipLong(src, i, &isPlainNodeByte)
		switch p.byteAt(i) {
		case '(':
			depth++
			i++
		case ')':
			i++
			if depth--; depth == 0 {
				return i, p.text != "DITemplateValueParameter" ||
					!hasRespeltValue(src[p.end+max(strings.LastIndex(src[p.end:i], "value:"), 0):i], "value:")
			}
		case 'x':
			if i++; hasRespeltValue(src[i:], "traData:") {
				return 0, false
			}
		case '"':
			i = stringEnd(src, i)
		case '!':
			if next := p.byteAt(i + 1); isDigit[next] {
				number, end := scanNumber(src, i+1)
				p.numberedNode(number, i)
				i = end
			} else if i++; !isLetter[next] && next != '"' {
				return 0, false
			}
		default:
			return 0, false
		}
	}
}
