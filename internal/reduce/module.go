package reduce

import (
	"regexp"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func removeModuleLines(m *ir.Module, take func() bool) {
	reset(&m.SourceFilename, take)
	reset(&m.Triple, take)
	// Where functions, globals and allocas live is a part of their types.
	if ir.LayoutAddrSpace(m.DataLayout, "P")|ir.LayoutAddrSpace(m.DataLayout, "G")|ir.LayoutAddrSpace(m.DataLayout, "A") == 0 {
		reset(&m.DataLayout, take)
	}
	if len(m.AsmTargets) == 0 {
		m.Asm = untaken(m.Asm, take)
	} else if take() {
		m.Asm, m.AsmTargets = nil, nil
	}
	if len(m.Summary) > 0 && take() {
		m.Summary = nil
	}
}

func removeUnusedComdats(m *ir.Module, take func() bool) {
	used := map[*ir.Comdat]bool{}
	for g := range m.Globals() {
		used[g.Sym().Comdat] = true
	}
	m.Comdats = slices.DeleteFunc(m.Comdats, func(c *ir.Comdat) bool { return !used[c] && take() })
}

var localName = regexp.MustCompile(`%("[^"]*"|[-\w$.]+)`)

// removeUnusedTypes looks for the names in the text, where no use can hide. A value of the same name keeps a type.
func removeUnusedTypes(m *ir.Module, take func() bool) {
	types, unused := m.Types, map[string]*ir.Type{}
	if len(types) == 0 {
		return
	}
	for _, def := range types {
		unused[def.Ref] = def.Type
	}
	m.Types = nil
	for texts := []string{irtext.FormatModule(m)}; len(texts) > 0; texts = texts[1:] {
		for _, name := range localName.FindAllString(texts[0], -1) {
			if t := unused[name]; t != nil && t.IsIdentified() {
				texts = append(texts, t.Body())
			}
			delete(unused, name)
		}
	}
	m.Types = slices.DeleteFunc(types, func(def ir.TypeDef) bool { return unused[def.Ref] != nil && take() })
}

// emptyStructs frees the types that a struct names, where nothing looks at its fields.
func emptyStructs(m *ir.Module, take func() bool) {
	for i, def := range m.Types {
		if def.Type.IsIdentified() && len(def.Type.Fields()) > 0 && def.Type.Name() != "" && take() {
			m.Types[i].Type = ir.NamedStruct(def.Type.Name())
			m.Types[i].Type.SetBody(false)
		}
	}
}

// renumber has the printer number values, blocks, attribute groups and metadata from 0.
func renumber(m *ir.Module, take func() bool) {
	if !take() {
		return
	}
	for _, f := range m.Funcs {
		for _, p := range f.Params {
			p.Number = 0
		}
		for _, b := range f.Blocks {
			b.Number = 0
			for _, inst := range b.Insts {
				inst.Number = 0
			}
		}
	}
	for _, n := range m.AllMetadata() {
		n.SetFields(n.Kind(), slices.Collect(n.Fields())) // as text, it would need the old table
	}
	usesRecords := m.UsesDebugRecords()
	m.Metadata, m.AttrGroups = ir.MDTable{}, nil
	if usesRecords {
		m.KeepDebugRecords()
	}
}
