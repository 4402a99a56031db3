package irtext

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

const (
	maxAddrSpace = 1<<24 - 1
	// maxAliasText bounds a type that %name = type stands for, since each use of the name spells it out.
	maxAliasText = 4096
)

// primitiveType returns the type that is spelt as this one word, or nil.
func primitiveType(word string) *ir.Type {
	switch word {
	case "i1":
		return ir.I1
	case "i8":
		return ir.I8
	case "i16":
		return ir.I16
	case "i32":
		return ir.I32
	case "i64":
		return ir.I64
	case "ptr":
		return ir.Ptr
	case "void":
		return ir.Void
	case "half":
		return ir.Half
	case "bfloat":
		return ir.BFloat
	case "float":
		return ir.Float
	case "double":
		return ir.Double
	case "x86_fp80":
		return ir.X86FP80
	case "fp128":
		return ir.FP128
	case "ppc_fp128":
		return ir.PPCFP128
	case "label":
		return ir.Label
	case "metadata":
		return ir.MetadataType
	case "token":
		return ir.Token
	case "x86_mmx":
		return ir.X86MMX
	case "x86_amx":
		return ir.X86AMX
	}
	return nil
}

// isWidthTypeWord reports whether a word starts as an integer type or a byte type does.
func isWidthTypeWord(word string) bool {
	return len(word) > 1 && (word[0] == 'i' || word[0] == 'b') && isDigit[word[1]]
}

// typeWordLen returns how much of a word can be a type, which needs no space after it: i8addrspace(1), half-1.0.
func typeWordLen(word string) int {
	if isWidthTypeWord(word) {
		return skip(word, 1, &isDigit)
	}
	if before, _, _ := strings.Cut(word, "-"); primitiveType(before) != nil {
		return len(before)
	}
	return len(word)
}

func (p *parser) atType() bool {
	switch p.kind {
	case tokWord:
		return primitiveType(p.text) != nil || isWidthTypeWord(p.text) || p.text == "target"
	case tokLocal, '[', '<', '{':
		return true
	}
	return false
}

// typ reads any type but void.
func (p *parser) typ() *ir.Type {
	start := p.start
	t := p.typeOrVoid()
	if t == ir.Void {
		failAt(start, "only the result of a function can be void")
	}
	return t
}

func (p *parser) typeOrVoid() *ir.Type {
	t := p.baseType()
	if p.kind == '*' || p.kind == '(' || p.isWord("addrspace") {
		return p.typeSuffixes(t)
	}
	return t
}

func (p *parser) baseType() *ir.Type {
	switch p.kind {
	case tokWord:
		t := primitiveType(p.text)
		if t == nil {
			return p.rareWordType()
		}
		if t == ir.BFloat || t == ir.X86AMX {
			p.names(&feature.Types, p.text)
		}
		if p.next(); t == ir.Ptr && p.isWord("addrspace") {
			return p.derived(derivedType{kind: ir.PointerKind, size: uint64(p.addrSpace(0))})
		}
		return t
	case tokLocal:
		return p.namedType()
	case '[', '<', '{':
		p.nest()
		defer p.unnest()
		return p.bracketedType()
	}
	p.failExpected("a type")
	return nil
}

func (p *parser) rareWordType() *ir.Type {
	if p.acceptWord("target") {
		return p.targetType()
	}
	if n := typeWordLen(p.text); n < len(p.text) {
		p.text, p.end = p.text[:n], p.start+n
		return p.baseType()
	}
	if !isWidthTypeWord(p.text) {
		p.fail("unknown type '" + p.text + "'")
	}
	kind, what := ir.IntKind, "an integer"
	if p.text[0] == 'b' {
		kind, what = ir.ByteKind, "a byte type"
		p.uses(feature.ByteTypes)
	}
	bits, err := strconv.Atoi(p.text[1:])
	if err != nil || bits < 1 || bits > ir.MaxIntWidth {
		p.fail(fmt.Sprintf("%s's width must be from 1 to the limit of %d bits", what, ir.MaxIntWidth))
	}
	p.next()
	return p.derived(derivedType{kind: kind, size: uint64(bits)})
}

func (p *parser) targetType() *ir.Type {
	p.names(&feature.Types, "target(...)")
	p.nest()
	defer p.unnest()
	p.expect('(')
	typeName := p.stringLiteral()
	var types []*ir.Type
	var ints []uint32
	for p.accept(',') {
		if p.kind == tokInt || len(ints) > 0 {
			ints = append(ints, uint32(p.unsigned("a type's parameter", math.MaxUint32)))
		} else {
			types = append(types, p.typeOrVoid())
		}
	}
	p.expect(')')
	return ir.TargetType(typeName, types, ints)
}

func (p *parser) namedType() *ir.Type {
	entry := p.types.get(p.name)
	if entry == nil {
		if p.topLevelDone {
			p.fail("use of undefined type " + p.spell("%"))
		}
		entry = p.declareStruct(p.key(), p.start)
	}
	p.next()
	return entry.value
}

func (p *parser) declareStruct(n name, offset int) *forwardEntry[*ir.Type] {
	entry := &forwardEntry[*ir.Type]{firstUse: offset}
	if n.text == "" {
		entry.value = ir.NumberedStruct(int(n.number))
	} else {
		entry.value = ir.NamedStruct(n.text)
	}
	p.types.set(n, entry)
	return entry
}

// typeDefinition reads %name = type ....
func (p *parser) typeDefinition() {
	n, start := p.key(), p.start
	p.next()
	p.expect('=')
	p.expectWord("type")
	entry := p.types.get(n)
	if entry != nil && entry.defined {
		failAt(start, "redefinition of type "+n.spell("%"))
	}
	if p.atStructBody() {
		if entry == nil {
			entry = p.declareStruct(n, start)
		}
		if !p.acceptWord("opaque") {
			packed := p.accept('<')
			entry.value.SetBody(packed, p.structFields(packed)...)
		}
	} else {
		entry = &forwardEntry[*ir.Type]{value: p.typeOrVoid()}
		if p.types.get(n) != nil {
			failAt(start, n.spell("%")+" is used before its definition, which only a struct may be")
		}
		if len(entry.value.String()) > maxAliasText {
			failAt(start, fmt.Sprintf("a named type that is no struct is past the limit of %d bytes", maxAliasText))
		}
		p.types.set(n, entry)
	}
	entry.defined = true
	p.module.Types = append(p.module.Types, ir.TypeDef{Ref: n.spell("%"), Type: entry.value, Pos: ir.Pos(start + 1)})
}

func (p *parser) atStructBody() bool {
	ahead := p.lexer
	ahead.accept('<')
	return ahead.kind == '{' || p.isWord("opaque")
}

func (p *parser) bracketedType() *ir.Type {
	if p.accept('[') {
		shape := derivedType{kind: ir.ArrayKind, size: p.unsigned("an array's length", math.MaxUint64)}
		p.expectWord("x")
		shape.elem = p.memberType()
		p.expect(']')
		return p.derived(shape)
	}
	packed := p.accept('<')
	if p.kind == '{' {
		return ir.StructOf(packed, p.structFields(packed)...)
	}
	return p.vectorType()
}

func (p *parser) vectorType() *ir.Type {
	shape := derivedType{kind: ir.VectorKind, scalable: p.acceptWord("vscale")}
	if shape.scalable {
		p.names(&feature.Types, "<vscale x ...>")
		p.expectWord("x")
	}
	start := p.start
	if shape.size = p.unsigned("a vector's length", math.MaxUint32); shape.size == 0 {
		failAt(start, "a vector needs at least one element")
	}
	p.expectWord("x")
	start = p.start
	shape.elem = p.typ()
	if t := shape.elem; !t.IsInt() && !t.IsFloat() && !t.IsPointer() && !t.IsByte() && t.Kind() != ir.TargetKind {
		failAt(start, "a vector can't hold "+t.String())
	}
	p.expect('>')
	return p.derived(shape)
}

func (p *parser) structFields(packed bool) (fields []*ir.Type) {
	p.expect('{')
	p.list('}', func() { fields = append(fields, p.memberType()) })
	if packed {
		p.expect('>')
	}
	return fields
}

func (p *parser) memberType() *ir.Type {
	start := p.start
	t := p.typ()
	if k := t.Kind(); k == ir.LabelKind || k == ir.MetadataKind || k == ir.FuncKind || k == ir.TokenKind {
		failAt(start, "an aggregate can't hold "+t.String())
	}
	return t
}

// typeSuffixes reads the stars and parameter lists that follow t.
func (p *parser) typeSuffixes(t *ir.Type) *ir.Type {
	defer func(depth int) { p.depth = depth }(p.depth)
	for {
		p.nest()
		switch {
		case p.kind == '(':
			t = p.functionType(t)
		case p.kind == '*' || p.isWord("addrspace"):
			if t == ir.Void || t == ir.Label || t == ir.MetadataType ||
				t.IsPointer() && t.Elem() == nil && p.afterPtr() {
				p.fail("there are no pointers to " + t.String())
			}
			addrSpace := p.addrSpace(0)
			p.expect('*')
			t = p.pointerTo(t, addrSpace)
		default:
			return t
		}
	}
}

// afterPtr tells ptr*, which is an error, from i8** in a module that reads typed pointers as ptr.
func (p *parser) afterPtr() bool { return p.lastEnd >= 3 && p.src[p.lastEnd-3:p.lastEnd] == "ptr" }

func (p *parser) functionType(result *ir.Type) *ir.Type {
	p.checkResultType(result, p.start)
	var params []*ir.Type
	variadic := false
	p.expect('(')
	p.list(')', func() {
		if variadic = p.acceptEllipsis(); !variadic {
			params = append(params, p.firstClassType())
		}
	})
	return ir.FuncOf(result, variadic, params...)
}

func (p *parser) checkResultType(t *ir.Type, offset int) {
	if t.Kind() == ir.FuncKind || t == ir.Label || t == ir.MetadataType {
		failAt(offset, "a function can't return "+t.String())
	}
}

func (p *parser) acceptEllipsis() bool {
	if !p.accept(tokEllipsis) {
		return false
	}
	if p.kind != ')' {
		p.failExpected("')' after '...'")
	}
	return true
}

// firstClassType reads a type that a value can have.
func (p *parser) firstClassType() *ir.Type {
	start := p.start
	t := p.typ()
	if t.Kind() == ir.FuncKind {
		failAt(start, "a value can't have a function type; use a pointer")
	}
	return t
}

// addrSpace reads an optional addrspace(...).
func (p *parser) addrSpace(absent uint32) uint32 {
	if !p.acceptWord("addrspace") {
		return absent
	}
	p.expect('(')
	var addrSpace uint32
	if p.kind == tokString && (p.text == "A" || p.text == "G" || p.text == "P") {
		addrSpace = ir.LayoutAddrSpace(p.module.DataLayout, p.stringLiteral())
	} else {
		addrSpace = uint32(p.unsigned("an address space", maxAddrSpace))
	}
	p.expect(')')
	return addrSpace
}

func (p *parser) pointerTo(pointee *ir.Type, addrSpace uint32) *ir.Type {
	if !p.module.Dialect.TypedPointers {
		if addrSpace == 0 {
			return ir.Ptr
		}
		pointee = nil
	}
	return p.derived(derivedType{kind: ir.PointerKind, size: uint64(addrSpace), elem: pointee})
}

// derivedType describes a type with at most one part.
type derivedType struct {
	elem     *ir.Type
	size     uint64
	kind     ir.TypeKind
	scalable bool
}

func (p *parser) derived(shape derivedType) *ir.Type {
	t := p.derivedTypes[shape]
	if t == nil {
		t = shape.make()
		p.derivedTypes[shape] = t
	}
	return t
}

func (shape derivedType) make() *ir.Type {
	switch {
	case shape.kind == ir.IntKind:
		return ir.IntType(int(shape.size))
	case shape.kind == ir.ByteKind:
		return ir.ByteType(int(shape.size))
	case shape.kind == ir.ArrayKind:
		return ir.ArrayOf(shape.size, shape.elem)
	case shape.scalable:
		return ir.ScalableVectorOf(shape.size, shape.elem)
	case shape.kind == ir.VectorKind:
		return ir.VectorOf(shape.size, shape.elem)
	case shape.elem == nil:
		return ir.PointerType(uint32(shape.size))
	}
	return ir.TypedPointer(shape.elem, uint32(shape.size))
}
