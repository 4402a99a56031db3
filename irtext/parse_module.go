package irtext

import (
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

func startsTopLevel(word string) bool {
	switch word {
	case "define", "declare", "attributes", "source_filename", "target", "module", "deplibs",
		"uselistorder", "uselistorder_bb":
		return true
	}
	return false
}

// topLevel reads everything but function bodies, and checks that all that it names is defined.
func (p *parser) topLevel() {
	p.choosePointerStyle()
	for p.seek(0); p.kind != tokEOF; {
		p.entity()
	}
	p.types.checkDefined("type", "%")
	p.comdats.checkDefined("comdat", "$")
	p.checkMetadataDefined()
	p.topLevelDone = true
	for _, again := range p.rereads {
		p.seek(again.offset)
		again.read()
	}
}

func (p *parser) entity() {
	switch p.kind {
	case tokMetaRef:
		if !p.deferNodes() {
			p.nodeDefinition()
		}
	case tokMetaName:
		p.namedMetadataDefinition()
	case tokGlobal:
		p.variableOrAlias()
	case tokLocal:
		p.typeDefinition()
	case tokComdat:
		p.comdatDefinition()
	case '^':
		p.summaryEntry()
	default:
		if p.kind != tokWord || !startsTopLevel(p.text) {
			p.failExpected("a definition or declaration")
		}
		p.keywordEntity()
	}
}

func (p *parser) keywordEntity() {
	m := p.module
	switch p.text {
	case "define", "declare":
		p.function()
	case "attributes":
		p.attrGroupDefinition()
	case "source_filename":
		m.SourceFilename = p.setting()
	case "target":
		switch p.next(); {
		case p.isWord("triple"):
			if m.Triple = p.setting(); strings.HasPrefix(m.Triple, "amdgpu") {
				p.uses(feature.AMDGPUTriples)
			}
		case p.isWord("datalayout"):
			m.DataLayout = p.setting()
			p.dateLayout(m.DataLayout)
			p.programAddrSpace = ir.ProgramAddrSpace(m.DataLayout)
		default:
			p.failExpected("'triple' or 'datalayout'")
		}
	case "module":
		p.moduleAsm()
	case "deplibs": // which every release that reads it ignores
		p.predates(feature.DepLibs.Row().Went)
		p.next()
		p.expect('=')
		p.expect('[')
		p.list(']', func() { p.stringLiteral() })
	default:
		p.skipUseListOrder()
	}
}

// setting reads keyword = "value".
func (p *parser) setting() string {
	p.next()
	p.expect('=')
	return p.stringLiteral()
}

// skipUseListOrder drops a directive that has no meaning for the program, and that any change would break.
func (p *parser) skipUseListOrder() {
	if p.acceptWord("uselistorder_bb") {
		p.take(tokGlobal, "a function")
		p.expect(',')
		p.take(tokLocal, "a block")
	} else {
		p.next()
		p.value(p.firstClassType())
	}
	p.expect(',')
	p.expect('{')
	p.list('}', func() { p.unsigned("an index", maxNumber) })
}

func (p *parser) comdatNamed(text string, offset int) *forwardEntry[*ir.Comdat] {
	entry := p.comdats.get(name{text: text})
	if entry == nil {
		entry = &forwardEntry[*ir.Comdat]{value: &ir.Comdat{Name: text}, firstUse: offset}
		p.comdats.set(name{text: text}, entry)
	}
	return entry
}

func (p *parser) comdatDefinition() {
	entry := p.comdatNamed(p.text, p.start)
	if entry.defined {
		p.fail("redefinition of comdat " + p.spelling())
	}
	p.next()
	p.expect('=')
	p.expectWord("comdat")
	entry.defined, entry.value.Selection = true, p.take(tokWord, "a selection kind such as 'any'").text
	p.module.Comdats = append(p.module.Comdats, entry.value)
}

// summaryEntry reads ^0 = kind: (...) or ^0 = kind: 1.
func (p *parser) summaryEntry() {
	p.next()
	number := p.take(tokInt, "a number").text
	p.expect('=')
	kind := p.text
	if !p.accept(tokLabel) {
		p.take(tokWord, "the kind of a summary entry")
		p.expect(':')
	}
	var value string
	if p.kind == '(' {
		value = "(" + p.balanced() + ")"
	} else {
		value = p.take(tokInt, "'(' or a number").text
	}
	p.module.Summary = append(p.module.Summary, "^"+number+" = "+kind+": "+value)
}

// symbolKeywords reads the linkage and what follows it. It reports whether the linkage marks a declaration.
func (p *parser) symbolKeywords(s *ir.Symbol) (declared bool) {
	for p.kind == tokWord {
		switch word := p.text; word {
		case "external":
			declared = true
		case "extern_weak", "private", "internal", "available_externally", "linkonce", "linkonce_odr", "weak",
			"weak_odr", "common", "appending":
			s.Linkage, declared = ir.Linkage(word), word == "extern_weak"
		case "dso_local":
			s.DSOLocal = true
		case "dso_preemptable", "default":
		case "hidden", "protected":
			s.Visibility = word
		case "dllimport", "dllexport":
			s.DLLStorage = word
		case "unnamed_addr", "local_unnamed_addr":
			s.UnnamedAddr = word
		case "thread_local":
			s.ThreadLocal = word
			if p.next(); p.kind == '(' {
				s.ThreadLocal += "(" + p.balanced() + ")"
			}
			continue
		default:
			return declared
		}
		p.next()
	}
	return declared
}

// placement reads one of section, partition, comdat and align, if one is next.
func (p *parser) placement(s *ir.Symbol) bool {
	start := p.start
	switch p.acceptOneOf("section", "partition", "comdat", "align") {
	case "section":
		s.Section = p.stringLiteral()
	case "partition":
		s.Partition = p.stringLiteral()
	case "align":
		s.Align = p.alignment()
	case "comdat":
		comdatName := s.Name
		if p.accept('(') {
			comdatName = p.take(tokComdat, "a comdat").text
			p.expect(')')
		}
		s.Comdat = p.comdatNamed(comdatName, start).value
	default:
		return false
	}
	return true
}

func (p *parser) variableOrAlias() {
	n, start := p.name, p.start
	p.next()
	p.expect('=')
	var s ir.Symbol
	declared := p.symbolKeywords(&s)
	if kind := p.acceptOneOf("alias", "ifunc"); kind != "" {
		alias := &ir.Alias{Symbol: s, IsIFunc: kind == "ifunc"}
		p.alias(alias)
		p.defineGlobal(alias, n, start)
		return
	}
	v := &ir.Variable{Symbol: s}
	addrSpace := p.addrSpace(0)
	v.ExternallyInitialized = p.acceptWord("externally_initialized")
	if v.IsConstant = p.acceptWord("constant"); !v.IsConstant && !p.acceptWord("global") {
		p.failExpected("'global', 'constant', 'alias' or 'ifunc'")
	}
	v.ValueType = p.memberType()
	v.Typ = p.pointerTo(v.ValueType, addrSpace)
	if p.defineGlobal(v, n, start); v.HasShortStructors() {
		p.predates(feature.ShortStructors.Row().Went)
	}
	if !declared {
		p.withForwardGlobals(func() { v.Init = p.constant(v.ValueType) })
	}
	v.Properties = p.symbolTrailer(&v.Symbol)
	v.Attrs = p.attributes(afterVariable)
	p.module.Vars = append(p.module.Vars, v)
}

func (p *parser) alias(a *ir.Alias) {
	a.ValueType = p.aliasType()
	start := p.start
	p.withForwardGlobals(func() {
		if p.kind == tokWord && opcodeOf(p.text) != ir.OpInvalid {
			a.Target = p.constantExpr()
		} else {
			a.Target = p.typedConstant()
		}
	})
	if !a.Target.Type().IsPointer() {
		failAt(start, "an alias or ifunc must refer to a pointer")
	}
	if !a.IsIFunc {
		p.matchAddress(a.Target.Type(), a.ValueType)
	}
	a.Typ = p.pointerTo(a.ValueType, a.Target.Type().AddrSpace())
	if unknown := p.symbolTrailer(&a.Symbol); unknown != nil {
		failAt(p.lastEnd-len(unknown[0]), "an alias or ifunc can't have "+unknown[0])
	}
	p.module.Aliases = append(p.module.Aliases, a)
}

// symbolTrailer reads the comma-separated items after an initializer, and returns those that it doesn't know.
func (p *parser) symbolTrailer(s *ir.Symbol) (others []string) {
	for p.accept(',') {
		if p.kind == tokMetaName {
			s.Attachments = append(s.Attachments, p.attachment())
		} else if !p.placement(s) {
			item := p.take(tokWord, "a property such as 'align'").text
			if item == "code_model" {
				item = string(ir.AppendQuoted([]byte(item+" "), p.stringLiteral()))
			} else if !strings.Contains(item, "sanitize") {
				failAt(p.lastEnd-len(item), "unknown property '"+item+"'")
			}
			others = append(others, item)
		}
	}
	return others
}
