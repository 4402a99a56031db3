package irtext

import (
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

func (p *printer) function(f *ir.Function) {
	if f.IsDeclaration() {
		p.text("declare")
		p.attachments(" ", f.Attachments)
		p.signature(f)
		p.text("\n")
		return
	}
	p.fn = f
	p.locals.assign(f, p.module.Dialect)
	p.preds.collect(f)
	p.text("define")
	p.signature(f)
	p.attachments(" ", f.Attachments)
	p.text(" {\n")
	for i, b := range f.Blocks {
		if i > 0 || !p.locals.entryImplied {
			p.label(b)
		}
		for _, inst := range b.Insts {
			p.inst(inst)
		}
	}
	p.text("}\n")
	p.fn = nil
}

func (p *printer) signature(f *ir.Function) {
	p.linkage(&f.Symbol)
	p.word(f.CallingConv)
	p.word(f.ResultAttrs.String())
	p.word(f.ValueType.Result().String())
	p.text(" ")
	p.global(&f.Symbol)
	p.text("(")
	for i, param := range f.Params {
		p.comma(i)
		p.typ(param.Typ)
		p.word(param.Attrs.String())
		if !f.IsDeclaration() && (param.Name != "" || p.module.Dialect.Has(feature.NumberedParams)) {
			p.text(" ")
			p.value(param)
		}
	}
	if f.ValueType.IsVariadic() {
		p.comma(len(f.Params))
		p.text("...")
	}
	p.text(")")
	p.word(f.UnnamedAddr)
	p.addrSpace(" ", f.Typ.AddrSpace(), p.programAddrSpace)
	p.groupedAttrs(f.FuncAttrs)
	p.placement(&f.Symbol, " ", nil)
	if f.PrefAlign != 0 {
		p.text(" prefalign(")
		p.number(int64(f.PrefAlign.Bytes()))
		p.text(")")
	}
	p.keyed(" gc ", f.GC)
	p.keyedConstant(" prefix ", f.Prefix)
	p.keyedConstant(" prologue ", f.Prologue)
	p.keyedConstant(" personality ", f.Personality)
}

func (p *printer) keyedConstant(keyword string, c ir.Constant) {
	if c != nil {
		p.text(keyword)
		p.operand(c)
	}
}

// commentIndent puts comments in LLVM's column.
const commentIndent = "                                                  "

const labelComment = "; <label>:"

func (p *printer) label(b *ir.Block) {
	// Before numbered labels, a comment gave the number of a block that is in use.
	isComment := b.Name == "" && !p.module.Dialect.Has(feature.NumberedLabels)
	isShown := !isComment || b.AddressTaken || p.preds.first[b.ID] >= 0
	p.textIf(b.ID > 0 && isShown, "\n")
	lineStart := len(p.out)
	if isShown {
		p.textIf(isComment, labelComment)
		p.localName(b.Name, p.locals.blocks[b.ID])
		p.text(":")
	}
	if b.ID > 0 {
		p.text(commentIndent[min(len(p.out)-lineStart, len(commentIndent)-1):])
		edge := p.preds.first[b.ID]
		if edge < 0 {
			p.text("; No predecessors!")
		} else {
			p.text("; preds = ")
		}
		for i := 0; edge >= 0; i, edge = i+1, p.preds.edges[edge].next {
			p.comma(i)
			p.block(p.preds.edges[edge].from)
		}
	}
	p.text("\n")
}

// predecessors lists each block's incoming edges, the last in the text first, as LLVM does.
type predecessors struct {
	first []int32
	edges []incomingEdge
}

type incomingEdge struct {
	from *ir.Block
	next int32
}

func (preds *predecessors) collect(f *ir.Function) {
	preds.first, preds.edges = reuse.Resized(preds.first, len(f.Blocks)), preds.edges[:0]
	for i := range preds.first {
		preds.first[i] = -1
	}
	for _, b := range f.Blocks {
		if len(b.Insts) == 0 {
			continue
		}
		for _, to := range b.Succs() {
			preds.edges = append(preds.edges, incomingEdge{b, preds.first[to.ID]})
			preds.first[to.ID] = int32(len(preds.edges) - 1)
		}
	}
}
