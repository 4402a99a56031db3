package irtext

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// piece prints a run of a module's lines.
type piece struct {
	lines func(*printer)
	// added prints what the pieces before have turned out to need, so it has to wait for its turn.
	added func(*printer, *additions)
}

// linesPerPiece keeps a printer's buffer in the cache, and the cost of taking turns small.
const linesPerPiece = 1024

// bytesPerPiece is enough for most.
const bytesPerPiece = 192 * linesPerPiece

// modulePieces cuts a module into pieces, in the order in which LLVM prints.
func modulePieces(m *ir.Module) []piece {
	var l layout
	if m.SourceFilename != "" || m.DataLayout != "" || m.Triple != "" {
		l = append(l, piece{lines: (*printer).header})
	}
	if len(m.Asm) > 0 {
		addSpaced(&l, []*ir.Module{m}, (*printer).moduleAsm)
	}
	addSection(&l, m.Types, (*printer).typeDef)
	for comdats := range slices.Chunk(m.Comdats, linesPerPiece) {
		addSpaced(&l, comdats, (*printer).comdat)
	}
	addSection(&l, m.Vars, (*printer).variable)
	ifuncs := len(m.Aliases)
	for ifuncs > 0 && m.Aliases[ifuncs-1].IsIFunc {
		ifuncs--
	}
	addSection(&l, m.Aliases[:ifuncs], (*printer).alias)
	addSection(&l, m.Aliases[ifuncs:], (*printer).alias)
	l.addFunctions(slices.DeleteFunc(slices.Clone(m.Funcs), func(f *ir.Function) bool { return f.Implicit }))
	l.thenAdd((*printer).addedIntrinsics)
	addSection(&l, m.AttrGroups, (*printer).attrGroup)
	l.thenAdd((*printer).addedGroups)
	addSection(&l, m.NamedMetadata, (*printer).namedMetadata)
	addSection(&l, m.Metadata.Nodes(), (*printer).nodeDefinition)
	l.thenAdd((*printer).addedNodes)
	addSection(&l, m.Summary, (*printer).text)
	return l
}

type layout []piece

func (l *layout) thenAdd(added func(*printer, *additions)) {
	if len(*l) > 0 {
		*l = append(*l, piece{added: added})
	}
}

// addSection adds a line for each item, and a blank line before them all.
func addSection[T any](l *layout, items []T, line func(*printer, T)) {
	blank := len(*l) > 0
	for chunk := range slices.Chunk(items, linesPerPiece) {
		startBlank := blank
		*l = append(*l, piece{lines: func(p *printer) {
			p.textIf(startBlank, "\n")
			for _, item := range chunk {
				line(p, item)
				p.text("\n")
			}
		}})
		blank = false
	}
}

// addSpaced adds one piece with a blank line before each item.
func addSpaced[T any](l *layout, items []T, lines func(*printer, T)) {
	startsFile := len(*l) == 0
	*l = append(*l, piece{lines: func(p *printer) {
		for i, item := range items {
			p.textIf(i > 0 || !startsFile, "\n")
			lines(p, item)
		}
	}})
}

func (l *layout) addFunctions(funcs []*ir.Function) {
	start, lines := 0, 0
	for i, f := range funcs {
		if lines += 2 + f.NumIDs(); lines >= linesPerPiece || i == len(funcs)-1 {
			addSpaced(l, funcs[start:i+1], (*printer).function)
			start, lines = i+1, 0
		}
	}
}

func (p *printer) header() {
	m := p.module
	for _, setting := range [][2]string{
		{"source_filename = ", m.SourceFilename},
		{"target datalayout = ", m.DataLayout},
		{"target triple = ", m.Triple},
	} {
		p.keyed(setting[0], setting[1])
		p.textIf(setting[1] != "", "\n")
	}
}

// keyed prints a keyword and a string, unless the string is empty.
func (p *printer) keyed(keyword, value string) {
	if value != "" {
		p.text(keyword)
		p.quoted(value)
	}
}

func (p *printer) typeDef(def ir.TypeDef) {
	p.text(def.Ref)
	p.text(" = type ")
	if def.Type.String() == def.Ref {
		p.text(def.Type.Body())
	} else {
		p.typ(def.Type)
	}
}

func (p *printer) comdat(c *ir.Comdat) {
	p.out = ir.AppendName(append(p.out, '$'), c.Name)
	p.text(" = comdat ")
	p.text(c.Selection)
	p.text("\n")
}

func (p *printer) attrGroup(group *ir.AttrGroup) {
	p.text("attributes #")
	p.number(int64(group.Number))
	p.text(" = {")
	for _, attr := range group.Attrs.List() {
		p.out = attr.Append(append(p.out, ' '), true)
	}
	p.text(" }")
}

func (p *printer) linkage(s *ir.Symbol) {
	p.word(string(s.Linkage))
	p.textIf(s.DSOLocal, " dso_local")
	p.word(s.Visibility)
	p.word(s.DLLStorage)
}

func (p *printer) variable(v *ir.Variable) {
	p.global(&v.Symbol)
	p.text(" =")
	p.textIf(v.Init == nil && v.Linkage == ir.External, " external")
	p.linkage(&v.Symbol)
	p.word(v.ThreadLocal)
	p.word(v.UnnamedAddr)
	p.addrSpace(" ", v.Typ.AddrSpace(), 0)
	p.textIf(v.ExternallyInitialized, " externally_initialized")
	if v.IsConstant {
		p.text(" constant ")
	} else {
		p.text(" global ")
	}
	if v.Init != nil {
		p.operand(v.Init)
	} else {
		p.typ(v.ValueType)
	}
	p.placement(&v.Symbol, ", ", v.Properties)
	p.attachments(", ", v.Attachments)
	p.groupedAttrs(v.Attrs)
}

func (p *printer) alias(a *ir.Alias) {
	p.global(&a.Symbol)
	p.text(" =")
	p.linkage(&a.Symbol)
	p.word(a.ThreadLocal)
	p.word(a.UnnamedAddr)
	if a.IsIFunc {
		p.text(" ifunc ")
	} else {
		p.text(" alias ")
	}
	p.typ(a.ValueType)
	p.text(", ")
	if expr, ok := a.Target.(*ir.ConstExpr); ok && (expr.Op.IsCast() || expr.Op == ir.OpGetElementPtr) {
		p.value(expr)
	} else {
		p.operand(a.Target)
	}
	p.placement(&a.Symbol, ", ", nil)
	p.attachments(", ", a.Attachments)
}

// addrSpace prints an address space unless both it and the default are zero.
func (p *printer) addrSpace(separator string, addrSpace, byDefault uint32) {
	if addrSpace != 0 || byDefault != 0 {
		p.text(separator + "addrspace(")
		p.number(int64(addrSpace))
		p.text(")")
	}
}

func (p *printer) placement(s *ir.Symbol, separator string, properties []string) {
	if s.Section != "" || s.Partition != "" {
		p.keyed(separator+"section ", s.Section)
		p.keyed(separator+"partition ", s.Partition)
	}
	for _, property := range properties {
		p.text(separator + property)
	}
	if s.Comdat != nil {
		p.text(separator)
		p.text("comdat")
		if s.Comdat.Name != s.Name {
			p.out = append(ir.AppendName(append(p.out, "($"...), s.Comdat.Name), ')')
		}
	}
	p.align(separator, s.Align)
}

func (p *printer) align(separator string, align ir.Align) {
	if align != 0 {
		p.text(separator)
		p.text("align ")
		p.number(int64(align.Bytes()))
	}
}
