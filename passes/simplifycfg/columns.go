package simplifycfg

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// column emits the code that gives entry number index.
type column func(b ir.Builder, index ir.Value) ir.Value

// columnOf returns the cheapest column for some entries, or nil. Those that are nil may be anything.
func (s *simplifier) columnOf(t *ir.Type, entries []ir.Constant) column {
	sample := ir.Zero(t)
	for i, entry := range entries {
		if entry == nil || ir.IsUndef(entry) || ir.IsPoison(entry) {
			entries[i] = nil
		} else {
			sample = entry
		}
	}
	if !slices.ContainsFunc(entries, func(c ir.Constant) bool { return c != nil && !ir.Identical(c, sample) }) {
		return func(ir.Builder, ir.Value) ir.Value { return sample }
	}
	wordBits, isKnown := s.ctx.Layout.PointerBits(0)
	if t.IsInt() && t.Bits() <= 64 {
		if c := linearColumn(t, entries); c != nil {
			return c
		}
		if len(entries)*t.Bits() <= min(wordBits, 64) {
			return packedColumn(t, entries)
		}
	}
	if !isKnown || !s.allowsTables() {
		return nil
	}
	if !s.mayAddGlobals {
		s.wantsTable = true
		return nil
	}
	for i := range entries {
		entries[i] = cmp.Or(entries[i], sample)
	}
	return func(b ir.Builder, index ir.Value) ir.Value {
		table, word := s.addTable(ir.NewAggregate(ir.ArrayOf(uint64(len(entries)), t), entries...)), ir.IntType(wordBits)
		return b.Load(t, b.InBoundsGEP(table.ValueType, table, ir.Zero(word), transform.ZExtOrTrunc(b, index, word)))
	}
}

func bitsOf(entry ir.Constant) uint64 {
	value, _ := entry.(*ir.ConstInt).Uint64()
	return value
}

// linearColumn is first + index * step, if the entries are that.
func linearColumn(t *ir.Type, entries []ir.Constant) column {
	if entries[0] == nil || entries[1] == nil {
		return nil
	}
	first, step := bitsOf(entries[0]), bitsOf(entries[1])-bitsOf(entries[0])
	for i, entry := range entries {
		if entry != nil && !ir.Identical(entry, ir.NewInt(t, int64(first+uint64(i)*step))) {
			return nil
		}
	}
	return func(b ir.Builder, index ir.Value) ir.Value {
		v := transform.ZExtOrTrunc(b, index, t)
		if step != 1 {
			v = b.Mul(v, ir.NewInt(t, int64(step)))
		}
		return offsetFrom(b, v, -int64(first))
	}
}

// packedColumn shifts an entry out of one integer that holds them all.
func packedColumn(t *ir.Type, entries []ir.Constant) column {
	packed, word := uint64(0), ir.I32
	for i, entry := range entries {
		if entry != nil {
			packed |= bitsOf(entry) << (i * t.Bits())
		}
	}
	if len(entries)*t.Bits() > word.Bits() {
		word = ir.I64
	}
	return func(b ir.Builder, index ir.Value) ir.Value {
		shift := transform.ZExtOrTrunc(b, index, word)
		if t.Bits() > 1 {
			shift = b.Mul(shift, ir.NewInt(word, int64(t.Bits())))
		}
		return b.Trunc(b.LShr(ir.NewInt(word, int64(packed)), shift), t)
	}
}

// allowsTables is false where the user has ruled them out, and on GPUs, whose constants need an address space.
func (s *simplifier) allowsTables() bool {
	attr, _ := s.f.FuncAttrs.Get(`"no-jump-tables"`)
	return attr.Value != "true" && !s.f.FuncAttrs.Is(ir.Convergent) && ir.LayoutAddrSpace(s.ctx.Module.DataLayout, "G") == 0
}

func (s *simplifier) addTable(entries ir.Constant) *ir.Variable {
	m, stem := s.ctx.Module, "switch.table."+s.f.Name
	name := stem
	for n := len(m.Vars); m.Global(name) != nil; n++ {
		name = stem + "." + strconv.Itoa(n)
	}
	table := &ir.Variable{IsConstant: true, Init: entries, Symbol: ir.Symbol{
		Name: name, Linkage: ir.Private, UnnamedAddr: "unnamed_addr",
		ValueType: entries.Type(), Typ: m.Dialect.PointerTo(entries.Type(), 0),
	}}
	m.Add(table)
	return table
}
