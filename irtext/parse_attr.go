package irtext

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// attrPlace is where a list of attributes stands. Attributes are read by shape, so any word is one unless it
// can start what follows the list in that place.
type attrPlace uint8

const (
	beforeType    attrPlace = iota // of a result
	beforeValue                    // of a parameter or argument
	afterCall                      // of a call's function
	afterHeader                    // of a function
	afterVariable                  // of a global variable
	inGroup
)

func (p *parser) atAttribute(place attrPlace) bool {
	switch p.kind {
	case tokString:
		return true
	case tokAttrGroup:
		return place >= afterCall && place != inGroup
	case tokWord:
		return p.isAttributeWord(place)
	}
	return false
}

func (p *parser) isAttributeWord(place attrPlace) bool {
	switch place {
	case beforeType:
		return !p.atType() && p.text != "addrspace"
	case beforeValue:
		return p.text == "noundef" || !p.atConstantWord()
	case afterCall:
		return p.isAttributeWord(inGroup) && p.continuesAttributes()
	case afterHeader:
		switch p.text {
		case "section", "partition", "comdat", "align", "prefalign", "gc", "prefix", "prologue", "personality", "to":
			return false
		}
		return !startsInstruction(p.text) && !startsTopLevel(p.text)
	case afterVariable:
		return !startsTopLevel(p.text) && p.continuesAttributes()
	}
	// A pass may move attributes between a group, a header and a call, so all three take the same words.
	return p.text == "align" || p.isAttributeWord(afterHeader)
}

// continuesAttributes takes only a known word from a new line, so that a misspelt instruction is reported as one.
func (p *parser) continuesAttributes() bool {
	return !p.startsLine() || slices.Contains(functionAttributes, p.text)
}

var functionAttributes = strings.Fields(`
	align alignstack allockind allocsize alwaysinline argmemonly builtin cold convergent coro_elide_safe
	coro_only_destroy_when_complete disable_sanitizer_instrumentation fn_ret_thunk_extern hot hybrid_patchable
	inaccessiblemem_or_argmemonly inaccessiblememonly inlinehint jumptable memory minsize mustprogress naked
	nobuiltin nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate nofree noimplicitfloat
	noinline nomerge nonlazybind noprofile norecurse noredzone noreturn nosanitize_bounds nosanitize_coverage nosync
	nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize preallocated presplitcoroutine readnone
	readonly returns_twice safestack sanitize_address sanitize_alloc_token sanitize_hwaddress sanitize_memory
	sanitize_memtag sanitize_numerical_stability sanitize_realtime sanitize_realtime_blocking sanitize_thread
	sanitize_type shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong strictfp
	uwtable vscale_range willreturn writeonly denormal_fpenv flatten noipa nooutline`)

func (p *parser) attributes(place attrPlace) *ir.AttrSet {
	if !p.atAttribute(place) {
		return nil
	}
	start := p.start
	if place == beforeValue {
		// The commonest lists, such as "noundef nonnull align 8", have been read before, and a local value follows.
		text, isSpaced := strings.CutSuffix(textBefore(p.src[start:], '%'), " ")
		if set := p.valueAttrSets[text]; set != nil && isSpaced {
			p.seek(start + len(text))
			return set
		}
	}
	p.attrList = p.attrList[:0]
	for more := true; more; more = p.atAttribute(place) {
		p.attrList = append(p.attrList, p.attribute())
	}
	text := p.src[start:p.lastEnd]
	set := p.attrSets[text]
	if set == nil || place == beforeValue && p.valueAttrSets[text] == nil {
		set = ir.NewAttrSet(p.attrList...)
		if p.attrSets[text] = set; place == beforeValue {
			p.valueAttrSets[text] = set
		}
		for _, attr := range p.attrList {
			if !attr.Quoted {
				p.dateAttribute(attr)
			}
		}
	}
	return set
}

func (p *parser) attribute() ir.Attr {
	attr, kind := ir.Attr{Name: p.text}, p.kind
	if kind == tokAttrGroup {
		attr = ir.Attr{Group: p.attrGroup(p.number)}
	}
	p.lastAttrWord = p.start
	p.next()
	switch {
	case kind == tokAttrGroup:
	case kind == tokString:
		attr.Quoted = true
		if p.accept('=') {
			attr.Value = p.stringLiteral()
		}
	case p.accept('='), attr.Name == "align":
		attr.Value = strconv.FormatUint(p.alignment().Bytes(), 10)
	case p.kind == '(' && takesType(attr.Name):
		p.next()
		attr.Type = p.typ()
		p.expect(')')
	case p.kind == '(':
		attr.Value = p.attributeArgument()
	}
	return attr
}

func takesType(attribute string) bool {
	switch attribute {
	case "byval", "byref", "sret", "inalloca", "preallocated", "elementtype":
		return true
	}
	return false
}

var isPlainArgumentByte = byteSet(letters + digits + " ,:-_")

func (p *parser) attributeArgument() string {
	end := skip(p.src, p.end, &isPlainArgumentByte)
	if p.byteAt(end) != ')' {
		return p.balanced()
	}
	argument := strings.TrimSpace(p.src[p.end:end])
	p.seek(end + 1)
	return argument
}

// attrGroup returns a group, defined or not: LLVM takes a group that is never defined to be empty.
func (p *parser) attrGroup(number uint32) *ir.AttrGroup {
	group := p.attrGroups[number]
	if group == nil {
		group = &ir.AttrGroup{Number: int(number)}
		if !p.topLevelDone {
			p.attrGroups[number] = group
		}
	}
	return group
}

// attrGroupDefinition reads attributes #0 = { ... }. A second definition adds to the first.
func (p *parser) attrGroupDefinition() {
	p.next()
	group := p.attrGroup(p.take(tokAttrGroup, "a group such as #0").number)
	p.expect('=')
	p.expect('{')
	attrs := p.attributes(inGroup)
	if attrs == nil {
		p.failExpected("an attribute")
	}
	p.expect('}')
	if group.Attrs == nil {
		group.Attrs = attrs
		p.module.AttrGroups = append(p.module.AttrGroups, group)
	} else {
		group.Attrs = joinAttrs(group.Attrs, attrs)
	}
}

func joinAttrs(a, b *ir.AttrSet) *ir.AttrSet {
	return ir.NewAttrSet(append(append([]ir.Attr(nil), a.List()...), b.List()...)...)
}

// resultType reads the attributes and the type of a function's result.
func (p *parser) resultType() (*ir.AttrSet, *ir.Type) {
	attrs := p.attributes(beforeType)
	if attrs != nil && (p.kind == tokGlobal || p.kind == '*') {
		p.seek(p.lastAttrWord) // what looked like an attribute is an unknown type
	}
	return attrs, p.typeOrVoid()
}

// callingConv reads an optional calling convention.
func (p *parser) callingConv() string {
	if p.kind != tokWord || !isCallingConv(p.text) {
		return ""
	}
	word := p.take(tokWord, "").text
	switch {
	case word == "ccc":
		return ""
	case word == "cc":
		return word + strconv.FormatUint(p.unsigned("a calling convention", 1023), 10)
	case p.kind == '(':
		return word + "(" + p.balanced() + ")"
	}
	return word
}

func isCallingConv(word string) bool {
	if strings.HasSuffix(word, "cc") || strings.HasPrefix(word, "cc") && skip(word, 2, &isDigit) == len(word) {
		return true
	}
	switch target, _, found := strings.Cut(word, "_"); target {
	case "amdgpu", "aarch64", "spir", "ptx":
		return found
	}
	return false
}

func (p *parser) alignment() ir.Align {
	start := p.start
	parenthesised := p.accept('(')
	bytes := p.unsigned("an alignment", ir.MaxAlign)
	if parenthesised {
		p.expect(')')
	}
	if bytes == 0 || bytes&(bytes-1) != 0 {
		failAt(start, "an alignment must be a power of two")
	}
	if bytes > feature.OldMaxAlign {
		p.uses(feature.HugeAlign)
	}
	return ir.AlignOf(bytes)
}
