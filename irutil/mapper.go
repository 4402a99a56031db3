package irutil

import (
	"slices"

	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

// Mapper clones the code of one function, into that function or another, and remembers what stands for each value and
// block. What it doesn't know stands for itself. It only reads the source, so several may clone one function at a time.
type Mapper struct {
	values map[int32]ir.Value // by ID
	dense  []ir.Value         // the same, once much of the function is cloned
	blocks map[*ir.Block]*ir.Block
	nodeMapper
}

// NewMapper returns a mapper in which everything stands for itself, for cloning within a function.
func NewMapper() *Mapper {
	return new(Mapper)
}

// ResetToInline forgets all, and prepares for inlining a callee at a call: its parameters stand for the arguments,
// locations get the call's as their inlinedAt, and alias scopes are new, since they hold within one call only.
func (m *Mapper) ResetToInline(callee *ir.Function, call *ir.Inst) {
	*m = Mapper{dense: reuse.Zeroed(m.dense, callee.NumIDs()), nodeMapper: nodeMapper{renewsAll: true}}
	for i, param := range callee.Params {
		m.Map(param, call.Args[i])
	}
	if site, ok := call.Loc().Location(); ok {
		site.AtomGroup, site.AtomRank = 0, 0
		m.inlinedAt = distinctLocation(site) // two calls on one line are still two frames
	}
}

// Map makes an instruction or parameter stand for another value.
func (m *Mapper) Map(old, with ir.Value) {
	switch id := ir.LocalID(old); {
	case int(id) < len(m.dense):
		m.dense[id] = with
	case m.values == nil:
		m.values = map[int32]ir.Value{id: with}
	default:
		m.values[id] = with
	}
}

// MapBlock makes a block stand for another.
func (m *Mapper) MapBlock(old, with *ir.Block) {
	if m.blocks == nil {
		m.blocks = map[*ir.Block]*ir.Block{}
	}
	m.blocks[old] = with
}

// Block returns what a block stands for.
func (m *Mapper) Block(b *ir.Block) *ir.Block {
	if mapped := m.blocks[b]; mapped != nil {
		return mapped
	}
	return b
}

// Value returns what an operand stands for.
func (m *Mapper) Value(v ir.Value) ir.Value {
	switch v := v.(type) {
	case *ir.Inst:
		return m.local(v, v.ID)
	case *ir.Param:
		return m.local(v, v.ID)
	case *ir.Block:
		return m.Block(v)
	case *ir.MDNode:
		return m.node(v)
	case *ir.MDValue:
		if mapped := m.Value(v.Value); mapped != v.Value {
			return &ir.MDValue{Value: mapped}
		}
	case *ir.MDArgList:
		list := &ir.MDArgList{Values: make([]ir.Value, len(v.Values))}
		for i, member := range v.Values {
			list.Values[i] = m.Value(member)
		}
		return list
	case *ir.ConstBlockAddress:
		if mapped := m.blocks[v.Block]; mapped != nil && mapped.AddressTaken {
			return ir.NewBlockAddress(v.Type(), mapped)
		}
	}
	return v
}

func (m *Mapper) local(v ir.Value, id int32) ir.Value {
	var mapped ir.Value
	if int(id) < len(m.dense) {
		mapped = m.dense[id]
	} else {
		mapped = m.values[id]
	}
	if mapped == nil {
		return v
	}
	return mapped
}

// Clone returns a copy of an instruction for the editor's function, with its operands and blocks as they are mapped so
// far, and maps the instruction to it. The copy is in no block yet.
func (m *Mapper) Clone(e *Editor, inst *ir.Inst) *ir.Inst {
	clone := e.NewInst(inst.Op, inst.Typ, inst.Args...)
	m.fill(clone, inst)
	m.Map(inst, clone)
	return clone
}

// fill expects clone to have the operands of inst. It shares what is never changed in place.
func (m *Mapper) fill(clone, inst *ir.Inst) {
	clone.Operation, clone.Name, clone.Pos, clone.Atomic = inst.Operation, inst.Name, inst.Pos, inst.Atomic
	for i, arg := range clone.Args {
		clone.Args[i] = m.Value(arg)
	}
	clone.Blocks = slices.Clone(inst.Blocks)
	for i, b := range clone.Blocks {
		clone.Blocks[i] = m.Block(b)
	}
	if inst.Call != nil {
		site := *inst.Call
		site.ArgAttrs = slices.Clone(site.ArgAttrs)
		clone.Call = &site
	}
	clone.Attachments = m.attachments(inst.Attachments)
}

// CloneBlocks copies blocks into the editor's function, to follow the block after in the text, and returns the copies.
// The edges into and out of the region are the caller's to mend: a copied phi has all the inputs of its original, and
// the phis outside get none.
func (m *Mapper) CloneBlocks(e *Editor, blocks []*ir.Block, after *ir.Block) []*ir.Block {
	clones := make([]*ir.Block, len(blocks))
	for i, b := range blocks {
		after = e.NewBlock(b.Name, after)
		clones[i] = after
		m.MapBlock(b, after)
	}
	m.cloneInsts(blocks, e.NewInst, e.Insert)
	return clones
}

// cloneInsts takes two sweeps, because an operand may be defined further down.
func (m *Mapper) cloneInsts(blocks []*ir.Block, newInst func(ir.Opcode, *ir.Type, ...ir.Value) *ir.Inst,
	insert func(*ir.Inst, ir.Point),
) {
	for _, b := range blocks {
		for inst := range b.All() {
			m.Map(inst, newInst(inst.Op, inst.Typ, inst.Args...))
			m.RenewScope(inst)
		}
	}
	for _, b := range blocks {
		into := ir.AtEnd(m.blocks[b])
		for inst := range b.All() {
			clone := m.local(inst, inst.ID).(*ir.Inst)
			m.fill(clone, inst)
			insert(clone, into)
		}
	}
}

// CloneFunction adds a copy of f to its module under a free name, with debug info of its own. It is outside any comdat.
func CloneFunction(f *ir.Function, name string) *ir.Function {
	clone, m := f.Module.NewFunction(name, f.ValueType), NewMapper()
	m.dense, m.renewsAll, m.subprogram = make([]ir.Value, f.NumIDs()), true, f.Attachments.Get("dbg")
	clone.Symbol = f.Symbol
	clone.Name, clone.Comdat, clone.Attachments = name, nil, m.attachments(f.Attachments)
	clone.CallingConv, clone.ResultAttrs, clone.FuncAttrs, clone.GC = f.CallingConv, f.ResultAttrs, f.FuncAttrs, f.GC
	clone.PrefAlign, clone.Prefix, clone.Prologue, clone.Personality = f.PrefAlign, f.Prefix, f.Prologue, f.Personality
	for i, param := range f.Params {
		clone.Params[i].Name, clone.Params[i].Attrs = param.Name, param.Attrs
		m.Map(param, clone.Params[i])
	}
	for _, b := range f.Blocks {
		m.MapBlock(b, clone.NewBlock(b.Name))
		m.blocks[b].AddressTaken = b.AddressTaken
	}
	newInst := func(op ir.Opcode, t *ir.Type, args ...ir.Value) *ir.Inst {
		return clone.NewInst(op, t, slices.Clone(args)...)
	}
	m.cloneInsts(f.Blocks, newInst, func(inst *ir.Inst, at ir.Point) { at.Block.Append(inst) })
	f.Module.Add(clone)
	return clone
}
