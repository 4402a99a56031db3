package irtext

import (
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
)

// Print writes a module in its dialect. The module must be valid, and must not change meanwhile.
//
// It numbers the nodes and attribute groups that have no number in m, in the order of the text, and adds a
// suffix such as .1 to a local name that is taken. It leaves m as it is.
func Print(w io.Writer, m *ir.Module) error {
	shared, added := newModuleNumbers(m), newAdditions(m)
	pieces := modulePieces(m)
	return parallel.InOrder(len(pieces), func(i int, p *printer) {
		p.moduleNumbers, p.out = shared, slices.Grow(p.out[:0], min(len(m.Source.Text), bytesPerPiece))
		if pieces[i].lines != nil {
			pieces[i].lines(p)
		}
	}, func(i int, p *printer) error { return p.write(w, added, pieces[i].added) })
}

// write writes the text so far, and then what more prints, until that is nothing.
func (p *printer) write(w io.Writer, added *additions, more func(*printer, *additions)) error {
	for {
		if p.fillHoles(added); len(p.out) > 0 {
			if !p.module.Dialect.Has(feature.DoubledBackslash) { // a backslash stands only in escapes
				p.out = bytes.ReplaceAll(p.out, []byte(`\\`), []byte(`\5C`))
			}
			if _, err := w.Write(p.out); err != nil {
				return err
			}
		}
		if p.out = p.out[:0]; more != nil {
			more(p, added)
		}
		if len(p.out) == 0 {
			return nil
		}
	}
}

// fragment returns the text so far. Nodes without a number are called !new0 and so on, which no change
// elsewhere in the module affects.
func (p *printer) fragment(more func(*printer, *additions)) string {
	var text strings.Builder
	_ = p.write(&text, &additions{module: p.module, nodePrefix: "!new"}, more) // writing to a Builder can't fail
	return text.String()
}

// FormatModule returns what [Print] writes.
func FormatModule(m *ir.Module) string {
	var text strings.Builder
	_ = Print(&text, m) // writing to a Builder can't fail
	return text.String()
}

// FormatFunc returns a function's text. It reads no other function's body, so a pass may call it.
// Nodes that only [Print] would number are called !new0 and so on, and are defined after the function.
func FormatFunc(f *ir.Function) string {
	p := &printer{moduleNumbers: &moduleNumbers{module: f.Module, asRead: true}}
	p.function(f)
	return p.fragment((*printer).addedNodes)
}

// FormatInst returns an instruction's text for a message, with unnamed values numbered as they were read.
func FormatInst(inst *ir.Inst) string {
	p := messagePrinter()
	if inst.Parent != nil && inst.Parent.Parent != nil && inst.Parent.Parent.Module != nil {
		p.module = inst.Parent.Parent.Module
	}
	p.inst(inst)
	return strings.TrimSpace(p.fragment(nil))
}

// FormatValue returns an operand's text, without its type, for a message.
func FormatValue(v ir.Value) string {
	p := messagePrinter()
	p.value(v)
	return p.fragment(nil)
}

func messagePrinter() *printer {
	newest := &ir.Module{Dialect: ir.Dialect{Version: ir.NewestLLVM}}
	return &printer{moduleNumbers: &moduleNumbers{module: newest, asRead: true}}
}

// printer appends text to out. It serves one thread at a time.
type printer struct {
	*moduleNumbers
	out    []byte
	fn     *ir.Function // being printed, and numbered in locals
	locals localNumbers
	preds  predecessors

	holes      []hole
	spare      []byte       // trades places with out when holes are filled
	inline     []*ir.MDNode // the nodes that are being written in place, from the outermost
	intrinsics debugIntrinsicSet
}

func (p *printer) text(s string) { p.out = append(p.out, s...) }

func (p *printer) number(n int64) {
	digit := func(place int64) byte { return '0' + byte(uint32(n)/uint32(place)%10) }
	switch short := uint64(n); { // as most alignments, indices and numbers of values are
	case short < 10:
		p.out = append(p.out, digit(1))
	case short < 100:
		p.out = append(p.out, digit(10), digit(1))
	case short < 1000:
		p.out = append(p.out, digit(100), digit(10), digit(1))
	default:
		p.out = strconv.AppendInt(p.out, n, 10)
	}
}

func (p *printer) quoted(s string) { p.out = ir.AppendQuoted(p.out, s) }

// word appends a space and s, unless s is empty.
func (p *printer) word(s string) {
	if s != "" {
		p.out = append(append(p.out, ' '), s...)
	}
}

func (p *printer) textIf(condition bool, s string) {
	if condition {
		p.text(s)
	}
}

// comma separates item i of a list from the one before it.
func (p *printer) comma(i int) {
	if i > 0 {
		p.out = append(p.out, ',', ' ')
	}
}

// moduleNumbers numbers what has no name and can be referred to from anywhere in a module.
type moduleNumbers struct {
	module                         *ir.Module
	programAddrSpace               uint32
	asRead                         bool // for a fragment: keep the numbers of the input
	globals                        map[*ir.Symbol]int32
	groups                         map[*ir.AttrGroup]bool
	recordsAsCalls, callsAsRecords bool

	mutex  sync.Mutex
	blocks map[*ir.Function][]int32 // only of functions that a blockaddress names
}

func newModuleNumbers(m *ir.Module) *moduleNumbers {
	n := &moduleNumbers{
		module:  m,
		globals: map[*ir.Symbol]int32{},
		groups:  map[*ir.AttrGroup]bool{},
		blocks:  map[*ir.Function][]int32{},
	}
	if m.Dialect.Has(feature.FunctionAddrSpace) {
		n.programAddrSpace = ir.ProgramAddrSpace(m.DataLayout)
	}
	n.recordsAsCalls = !m.UsesDebugRecords()
	n.callsAsRecords = !n.recordsAsCalls && m.DeclaresDebugIntrinsics()
	for _, group := range m.AttrGroups {
		n.groups[group] = true
	}
	for g := range m.Globals() {
		if s := g.Sym(); s.Name == "" {
			n.globals[s] = int32(len(n.globals))
		}
	}
	return n
}

func (n *moduleNumbers) globalNumber(s *ir.Symbol) int32 {
	if n.asRead {
		return s.Number
	}
	return n.globals[s]
}

func (n *moduleNumbers) blockNumber(b *ir.Block) int32 {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.blocks[b.Parent] == nil {
		var numbers localNumbers
		numbers.assign(b.Parent, n.module.Dialect)
		n.blocks[b.Parent] = numbers.blocks
	}
	return n.blocks[b.Parent][b.ID]
}
