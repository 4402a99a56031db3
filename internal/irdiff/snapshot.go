package irdiff

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// snapshot is a module as units.
type snapshot struct {
	module *ir.Module
	only   []string
	layout *irutil.Layout // nil if it is malformed

	header, namedTypes unit
	globals            []*unit // those to compare, in the order of the text
	distinct           []*unit // the nodes that have an identity

	units    map[ir.Value]*unit // of globals and nodes
	types    map[string]*unit   // by their spelling
	texts    map[ir.Global]string
	unread   []*unit
	attrText map[attrKey]string
	scratch  []byte
}

func newSnapshot(m *ir.Module, only []string) *snapshot {
	s := &snapshot{
		module: m, only: only,
		header: unit{class: moduleLines, name: "module"}, namedTypes: unit{class: typeLines, name: "types"},
		units: make(map[ir.Value]*unit, m.Metadata.Len()), types: map[string]*unit{},
		texts: map[ir.Global]string{}, attrText: map[attrKey]string{},
	}
	s.layout, _ = irutil.LayoutOf(m) // only to fill in alignments that the text leaves out
	lines := topLevelLines(m)
	for i, v := range m.Vars {
		s.texts[v] = lines.globals[i]
	}
	for i, a := range m.Aliases {
		s.texts[a] = lines.globals[len(m.Vars)+i]
	}
	for i, def := range m.Types {
		s.types[def.Ref] = &unit{class: definedType, name: def.Ref, hasIdentity: true, items: []item{{text: lines.types[i]}}}
	}
	for g := range m.Globals() {
		f, isFunc := g.(*ir.Function)
		if isFunc && f.IsDeclaration() && f.Intrinsic().IsDebugInfo() { // records need no declarations
			continue
		}
		if len(only) == 0 || isFunc && IsNamed(f, only) {
			s.globals = append(s.globals, s.globalUnit(g))
		}
	}
	if len(only) == 0 {
		s.readHeader(lines)
	}
	s.readAll()
	s.readTypes()
	_, unnamed := splitByName(s.globals)
	for _, u := range unnamed {
		u.gist = u.contentHash(0, map[hashKey]uint64{})
	}
	return s
}

// moduleText holds the lines outside functions, each list in the order of the module's own.
type moduleText struct {
	types, comdats, globals, namedMetadata, settings []string
	newNodes                                         map[string]string
}

func topLevelLines(m *ir.Module) moduleText {
	text := moduleText{newNodes: map[string]string{}}
	isInBody := false
	for line := range strings.SplitSeq(irtext.FormatModule(m), "\n") {
		switch {
		case isInBody || strings.HasPrefix(line, "define "):
			isInBody = line != "}"
		case line == "" || strings.HasPrefix(line, "declare ") || strings.HasPrefix(line, "attributes "):
		case line[0] == '%':
			text.types = append(text.types, line)
		case line[0] == '$':
			text.comdats = append(text.comdats, line)
		case line[0] == '@':
			text.globals = append(text.globals, line)
		case line[0] != '!':
			text.settings = append(text.settings, line)
		case !isDigit(line[1]):
			text.namedMetadata = append(text.namedMetadata, line)
		default:
			name := leadingName(line)
			if number, _ := strconv.ParseUint(name[1:], 10, 32); uint32(number) >= m.Metadata.NextNumber() {
				text.newNodes[name] = line
			}
		}
	}
	return text
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func (s *snapshot) readHeader(lines moduleText) {
	m := s.module
	impliedLayout, _ := irutil.TripleLayout(m.Triple, ir.NewestLLVM)
	for _, line := range lines.settings {
		it := item{text: line, shape: strings.ReplaceAll(line, `\\`, `\5C`)}
		switch it.topic, _, _ = strings.Cut(line, " = "); it.topic {
		case "source_filename":
			it.isOptional = m.SourceFilename == "<stdin>" || strings.HasSuffix(m.SourceFilename, ".ll")
		case "target datalayout":
			it.isOptional = m.DataLayout == impliedLayout
		}
		s.header.items = append(s.header.items, it)
	}
	isUsed := map[*ir.Comdat]bool{}
	for g := range m.Globals() {
		isUsed[g.Sym().Comdat] = true
	}
	var named []item
	for i, comdat := range m.Comdats {
		topic := "$" + comdat.Name
		named = append(named, item{text: lines.comdats[i], shape: topic + " " + comdat.Selection, topic: topic, isOptional: !isUsed[comdat]})
	}
	for i, list := range m.NamedMetadata {
		e := s.encoder(nil)
		e.quoted(list.Name)
		for _, n := range list.Nodes {
			e.node("", n)
		}
		named = append(named, e.finish(item{text: lines.namedMetadata[i], topic: "!" + list.Name}))
	}
	slices.SortFunc(named, byTopic)
	s.header.items, s.header.newNodes = append(s.header.items, named...), lines.newNodes
}

func byTopic(a, b item) int { return cmp.Compare(a.topic, b.topic) }

// readTypes comes last, when it is known which types are in use.
func (s *snapshot) readTypes() {
	for _, def := range s.module.Types {
		u, e := s.types[def.Ref], s.encoder(nil)
		if def.Type.String() == def.Ref {
			e.typeText(def.Type.Body(), false)
		} else {
			e.typeText(def.Type.String(), false)
		}
		u.items[0] = e.finish(u.items[0])
		u.gist = hashOf(u.items[0].shape)
	}
	for _, def := range s.module.Types {
		if u := s.types[def.Ref]; u.isUsed {
			s.markTypesIn(u)
		}
	}
	for _, def := range s.module.Types {
		if u := s.types[def.Ref]; !u.isUnnamed() && (u.isUsed || len(s.only) == 0) {
			it := u.items[0]
			it.shape, it.topic, it.isOptional = def.Ref+it.shape, def.Ref, !u.isUsed || len(s.only) > 0
			s.namedTypes.items = append(s.namedTypes.items, it)
		}
	}
	slices.SortFunc(s.namedTypes.items, byTopic)
}

func (s *snapshot) markTypesIn(u *unit) {
	_, body, _ := strings.Cut(u.items[0].text[len(u.name):], " = type ")
	for _, name := range splitType(body) {
		if member := s.types[name]; member != nil && !member.isUsed {
			member.isUsed = true
			s.markTypesIn(member)
		}
	}
}

// globalUnit returns a unit that readAll will fill.
func (s *snapshot) globalUnit(g ir.Global) *unit {
	u := s.units[g]
	if u == nil {
		u = &unit{class: variable, name: g.Sym().Ref(), origin: g, global: g, hasIdentity: true}
		if _, isFunc := g.(*ir.Function); isFunc {
			u.class = function
		}
		s.units[g], s.unread = u, append(s.unread, u)
	}
	return u
}

// nodeUnit returns a unit that readAll will fill.
func (s *snapshot) nodeUnit(n *ir.MDNode) *unit {
	u := s.units[n]
	if u == nil {
		frozen := *n
		u = &unit{class: debugNode, origin: n, node: &frozen, hasIdentity: n.Distinct || n.Operand(0) == n}
		if number, ok := n.Number(); ok {
			u.name = "!" + strconv.Itoa(int(number))
		}
		if u.hasIdentity {
			s.distinct = append(s.distinct, u)
		}
		s.units[n], s.unread = u, append(s.unread, u)
	}
	return u
}

func (s *snapshot) readAll() {
	for len(s.unread) > 0 {
		u := s.unread[len(s.unread)-1]
		s.unread = s.unread[:len(s.unread)-1]
		switch g := u.global.(type) {
		case nil:
			s.readNode(u)
		case *ir.Function:
			s.readFunction(u, g)
		default:
			e := s.encoder(nil)
			e.variable(g)
			u.items, u.newNodes = []item{e.finish(item{text: s.texts[g]})}, s.header.newNodes
		}
	}
}

// reread returns a function as it was, or nil if it is new, and as it is.
func (s *snapshot) reread(f *ir.Function) (before, after *unit) {
	if after = s.units[f]; after == nil {
		after = s.globalUnit(f)
		s.globals = append(s.globals, after)
	} else {
		old := *after
		before, s.unread = &old, append(s.unread, after)
	}
	s.readAll()
	return before, after
}

func (s *snapshot) readNode(u *unit) {
	kind := u.node.Kind()
	if kind == "" || kind == "DILocation" || kind == "DIExpression" {
		u.class = plainNode
	}
	e := s.encoder(nil)
	e.word(kind)
	e.flag(u.hasIdentity)
	name := e.fields(u.node)
	u.items = []item{e.finish(item{})}
	u.gist = mix(hashOf(kind), hashOf(name))
}
