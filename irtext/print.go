package irtext

import (
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

// Print writes a module in its dialect. The module must be valid, and must not change meanwhile.
func Print(w io.Writer, m *ir.Module) error {
	shared := newModuleNumbers(m)
	pieces := modulePieces(m)
	// Pieces are made in parallel, and each is written once the one before it is.
	turns := make([]chan error, len(pieces)+1)
	for i := range turns {
		turns[i] = make(chan error, 1)
	}
	turns[0] <- nil
	return parallel.Workers(len(pieces), func() func(int) error {
		p := &printer{moduleNumbers: shared}
		return func(i int) (err error) {
			defer func() { turns[i+1] <- err }()
			p.out = p.out[:0]
			pieces[i](p)
			if err = <-turns[i]; err == nil && len(p.out) > 0 {
				_, err = w.Write(p.out)
			}
			return err
		}
	})
}

// FormatModule returns what [Print] writes.
func FormatModule(m *ir.Module) string {
	var text strings.Builder
	_ = Print(&text, m) // writing to a Builder can't fail
	return text.String()
}

// FormatFunc returns a function's text. It reads no other function's body, so a pass may call it.
func FormatFunc(f *ir.Function) string {
	p := &printer{moduleNumbers: &moduleNumbers{module: f.Module, asRead: true}}
	p.function(f)
	return string(p.out)
}

// FormatInst returns an instruction's text for a message, with unnamed values numbered as they were read.
func FormatInst(inst *ir.Inst) string {
	p := messagePrinter()
	if inst.Parent != nil && inst.Parent.Parent != nil {
		p.module = inst.Parent.Parent.Module
	}
	p.inst(inst)
	return strings.TrimSpace(string(p.out))
}

// FormatValue returns an operand's text, without its type, for a message.
func FormatValue(v ir.Value) string {
	p := messagePrinter()
	p.value(v)
	return string(p.out)
}

func messagePrinter() *printer {
	newest := &ir.Module{Dialect: ir.Dialect{Version: ir.NewestLLVM}}
	return &printer{moduleNumbers: &moduleNumbers{module: newest, asRead: true}}
}

// printer appends text to out. Each thread has its own.
type printer struct {
	*moduleNumbers
	out    []byte
	fn     *ir.Function // being printed, and numbered in locals
	locals localNumbers
	preds  predecessors
}

func (p *printer) text(s string) { p.out = append(p.out, s...) }

func (p *printer) number(n int64) { p.out = strconv.AppendInt(p.out, n, 10) }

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
	module           *ir.Module
	programAddrSpace uint32
	asRead           bool // for a fragment: keep the numbers of the input
	globals          map[*ir.Symbol]int32

	mutex  sync.Mutex
	blocks map[*ir.Function][]int32 // only of functions that a blockaddress names
}

func newModuleNumbers(m *ir.Module) *moduleNumbers {
	n := &moduleNumbers{
		module:           m,
		programAddrSpace: ir.ProgramAddrSpace(m.DataLayout),
		globals:          map[*ir.Symbol]int32{},
		blocks:           map[*ir.Function][]int32{},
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
	if n.asRead {
		return b.Number
	}
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.blocks[b.Parent] == nil {
		var numbers localNumbers
		numbers.assign(b.Parent)
		n.blocks[b.Parent] = numbers.blocks
	}
	return n.blocks[b.Parent][b.ID]
}

// localNumbers numbers a function's unnamed values and blocks, by their IDs.
type localNumbers struct {
	values, blocks []int32
	entryImplied   bool // the entry block needs no label
}

// assign keeps the numbers of the input where the dialect allows gaps, so that a diff shows only real changes.
func (n *localNumbers) assign(f *ir.Function) {
	n.values, n.blocks = reuse.Resized(n.values, f.NumIDs()), reuse.Resized(n.blocks, len(f.Blocks))
	keep := f.Module.Dialect.Has(ir.NumberingGaps)
	var next int32
	take := func(asRead int32) int32 {
		if keep {
			next = max(next, asRead)
		}
		next++
		return next - 1
	}
	for _, param := range f.Params {
		if param.Name == "" {
			n.values[param.ID] = take(param.Number)
		}
	}
	afterParams := next
	for i, b := range f.Blocks {
		if b.Name == "" {
			n.blocks[i] = take(b.Number)
		}
		for _, inst := range b.Insts {
			if inst.Name == "" && inst.Typ != ir.Void {
				n.values[inst.ID] = take(inst.Number)
			}
		}
	}
	n.entryImplied = len(f.Blocks) > 0 && f.Blocks[0].Name == "" && n.blocks[0] == afterParams
}
