package irutil

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// ReplaceAllUses makes every use of old, an instruction or parameter of f, a use of another value of its type.
// It takes one sweep over f; to replace many values in one, use an [Editor].
func ReplaceAllUses(f *ir.Function, old, with ir.Value) {
	editor := NewEditor(f)
	editor.Replace(old, with)
	editor.Apply()
}

// ReplaceGlobals makes every use of some globals, in instructions, in constants and by other globals, a use of another
// constant of the same type. The globals stay in the module, and metadata that names one by itself still does.
func ReplaceGlobals(m *ir.Module, with map[ir.Global]ir.Constant) {
	s := substitution(with)
	for g := range m.Globals() {
		s.inAttachments(g.Sym().Attachments)
	}
	for _, v := range m.Vars {
		v.Init = s.of(v.Init)
	}
	for _, alias := range m.Aliases {
		alias.Target = s.of(alias.Target)
	}
	for _, f := range m.Funcs {
		f.Prefix, f.Prologue, f.Personality = s.of(f.Prefix), s.of(f.Prologue), s.of(f.Personality)
		for inst := range f.Insts() {
			s.inOperands(inst.Args)
			s.inAttachments(inst.Attachments)
		}
	}
	for _, node := range m.Metadata.Nodes() {
		s.inFields(node)
	}
}

// BitCast returns a constant as another type, with at most one cast.
func BitCast(c ir.Constant, t *ir.Type) ir.Constant {
	if c = withoutBitCast(c); c.Type() == t {
		return c
	}
	return &ir.ConstExpr{Operation: ir.Operation{Op: ir.OpBitCast, Typ: t}, Args: []ir.Constant{c}}
}

func withoutBitCast(c ir.Constant) ir.Constant {
	if cast, ok := c.(*ir.ConstExpr); ok && cast.Op == ir.OpBitCast {
		return cast.Args[0]
	}
	return c
}

type substitution map[ir.Global]ir.Constant

// of makes new constants, because the old ones may be shared.
func (s substitution) of(c ir.Constant) ir.Constant {
	if g, ok := c.(ir.Global); ok && s[g] != nil {
		return s[g]
	}
	parts, isChanged := ir.Parts(c), false
	for i, part := range parts {
		if next := s.of(part); next != part {
			if !isChanged {
				parts, isChanged = slices.Clone(parts), true
			}
			parts[i] = next
		}
	}
	if !isChanged {
		return c
	}
	switch c := c.(type) {
	case *ir.ConstExpr:
		if c.Op == ir.OpBitCast {
			return BitCast(parts[0], c.Typ)
		}
		expr := *c
		expr.Args = parts
		return &expr
	case *ir.ConstWrapper:
		parts[0] = withoutBitCast(parts[0]) // dso_local_equivalent and no_cfi take only a name
		return BitCast(ir.NewWrapper(c.Keyword, parts...), c.Type())
	case *ir.ConstSplat:
		return ir.NewSplat(c.Type(), parts[0])
	}
	return ir.NewAggregate(c.Type(), parts...)
}

func (s substitution) inOperands(operands []ir.Value) {
	for i, operand := range operands {
		if c, ok := operand.(ir.Constant); ok {
			operands[i] = s.of(c)
		} else {
			s.inMetadata(operand)
		}
	}
}

func (s substitution) inAttachments(list ir.Attachments) {
	for _, a := range list {
		s.inMetadata(a.Node)
	}
}

// inMetadata leaves numbered nodes to the walk over the table.
func (s substitution) inMetadata(v ir.Value) {
	switch v := v.(type) {
	case *ir.MDValue:
		if c, ok := v.Value.(ir.Constant); ok && len(ir.Parts(c)) > 0 {
			v.Value = s.of(c)
		}
	case *ir.MDArgList:
		s.inOperands(v.Values)
	case *ir.MDNode:
		if _, isNumbered := v.Number(); !isNumbered {
			s.inFields(v)
		}
	}
}

func (s substitution) inFields(node *ir.MDNode) {
	if node.Text() != "" { // it holds no global
		return
	}
	for field := range node.Fields() {
		s.inMetadata(field.Value)
	}
}
