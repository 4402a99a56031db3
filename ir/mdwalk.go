package ir

import (
	"slices"
	"strings"
)

// DropUnusedMetadata drops the numbered nodes and the attribute groups that no global, instruction or named
// metadata reaches. The others keep their numbers. What comes back into use later is numbered by the printer.
func (m *Module) DropUnusedMetadata() { newMDWalk(m).dropUnreached() }

// PruneMetadata is [Module.ReplaceInMetadata] and then [Module.DropUnusedMetadata], in one walk.
func (m *Module) PruneMetadata(replace func(Constant) Constant) {
	w := newMDWalk(m)
	w.replace = onlyForGlobals(replace)
	w.dropUnreached()
}

func (w *mdWalk) dropUnreached() {
	m := w.module
	groups := map[*AttrGroup]bool{}
	w.attrs = func(attrs *AttrSet) {
		for _, attr := range attrs.List() {
			if attr.Group != nil {
				groups[attr.Group] = true
			}
		}
	}
	w.run()
	m.AttrGroups = slices.DeleteFunc(slices.Clone(m.AttrGroups), func(g *AttrGroup) bool { return !groups[g] })
	for _, n := range m.Metadata.Nodes() {
		if !w.mark(n) {
			continue
		}
		n.dropped = true
		m.Metadata.dropped++
		if n.content != nil && w.replace != nil { // it may come back into use
			w.pending = append(w.pending, n)
		}
	}
	w.finishPending()
}

// ReplaceInMetadata calls replace for each constant in the module's metadata that names a global or a block, such
// as @f or a cast of it, and puts the result in its place. To only look, return the argument. For a global that is
// going away return nil: a node then holds null, and a debug record poison.
func (m *Module) ReplaceInMetadata(replace func(Constant) Constant) {
	m.ReplaceConstantsInMetadata(onlyForGlobals(replace))
}

func onlyForGlobals(replace func(Constant) Constant) func(Constant) Constant {
	return func(c Constant) Constant {
		if namesGlobal(c) {
			return replace(c)
		}
		return c
	}
}

// ReplaceConstantsInMetadata is [Module.ReplaceInMetadata] for all constants, numbers too.
func (m *Module) ReplaceConstantsInMetadata(replace func(Constant) Constant) {
	w := newMDWalk(m)
	w.replace = replace
	for _, n := range m.Metadata.Nodes() {
		if w.mark(n) && n.content != nil { // text holds no global, and names only nodes of the table
			w.pending = append(w.pending, n)
		}
	}
	w.run()
}

// mdWalk visits each node that a module reaches once, without recursion.
type mdWalk struct {
	module  *Module
	seenOwn []bool // by number
	seen    map[*MDNode]bool
	pending []*MDNode

	attrs   func(*AttrSet)
	replace func(Constant) Constant // may be nil
	found   func(*MDNode)           // may be nil
}

func newMDWalk(m *Module) *mdWalk {
	return &mdWalk{
		module: m, seenOwn: make([]bool, len(m.Metadata.dense)), seen: map[*MDNode]bool{}, attrs: func(*AttrSet) {},
	}
}

func (w *mdWalk) run() {
	for _, named := range w.module.NamedMetadata {
		for _, n := range named.Nodes {
			w.reach(n)
		}
	}
	for g := range w.module.Globals() {
		w.attachments(g.Sym().Attachments)
	}
	for _, v := range w.module.Vars {
		w.attrs(v.Attrs)
	}
	for _, f := range w.module.Funcs {
		w.attrs(f.FuncAttrs)
		for inst := range f.Insts() {
			w.inst(inst)
		}
	}
	w.finishPending()
}

func (w *mdWalk) finishPending() {
	for len(w.pending) > 0 {
		n := w.pending[len(w.pending)-1]
		w.pending = w.pending[:len(w.pending)-1]
		w.operands(n)
	}
}

func (w *mdWalk) inst(inst *Inst) {
	w.attachments(inst.Attachments)
	if inst.Call != nil {
		w.attrs(inst.Call.FuncAttrs)
	} else if !inst.Op.IsDebugRecord() && !inst.Op.IsPad() {
		return
	}
	for _, arg := range inst.Args {
		switch arg := arg.(type) {
		case *MDNode:
			w.reach(arg)
		case *MDValue:
			w.recordOperand(&arg.Value)
		case *MDArgList:
			for i := range arg.Values {
				w.recordOperand(&arg.Values[i])
			}
		}
	}
}

func (w *mdWalk) attachments(list Attachments) {
	for _, a := range list {
		w.reach(a.Node)
	}
}

// mark reports whether n is seen for the first time.
func (w *mdWalk) mark(n *MDNode) (isNew bool) {
	if own := w.module.Metadata.dense; int(n.number) < len(own) && own[n.number] == n {
		isNew, w.seenOwn[n.number] = !w.seenOwn[n.number], true
	} else {
		isNew, w.seen[n] = !w.seen[n], true
	}
	return isNew
}

func (w *mdWalk) reach(n *MDNode) {
	if n != nil && (n.numbered || n.Kind() != "DIExpression") && w.mark(n) {
		w.pending = append(w.pending, n)
		if w.found != nil {
			w.found(n)
		}
	}
}

func (w *mdWalk) operands(n *MDNode) {
	switch {
	case n.content == nil:
		w.textOperands(n)
	case n.content.location != nil:
		l := n.content.location
		w.reach(l.Scope)
		w.reach(l.InlinedAt)
		w.reach(l.extended)
	default:
		for i := range n.content.fields {
			switch field := &n.content.fields[i]; operand := field.Value.(type) {
			case *MDNode:
				w.reach(operand)
			case *MDValue:
				if with := w.replaced(operand.Value); with == nil {
					field.Value = nil
				} else if with != operand.Value {
					field.Value = &MDValue{with}
				}
			}
		}
	}
}

// textOperands doesn't decode fields. A string with "!1" in it keeps that node, which does no harm.
func (w *mdWalk) textOperands(n *MDNode) {
	for rest, found := n.text, n.table != nil; found; {
		_, rest, found = strings.Cut(rest, "!")
		var number uint32
		digits := 0
		for ; digits < len(rest) && rest[digits]-'0' < 10; digits++ {
			number = 10*number + uint32(rest[digits]-'0')
		}
		if digits > 0 {
			w.reach(n.table.Node(number))
		}
	}
}

func (w *mdWalk) recordOperand(v *Value) {
	if with := w.replaced(*v); with == nil {
		*v = Poison((*v).Type())
	} else if with != *v {
		*v = with
	}
}

func (w *mdWalk) replaced(v Value) Value {
	if w.replace == nil {
		return v
	}
	if c, ok := v.(Constant); ok {
		return w.replace(c)
	}
	return v
}

func namesGlobal(c Constant) bool {
	switch c.(type) {
	case Global, *ConstBlockAddress:
		return true
	}
	return slices.ContainsFunc(Parts(c), namesGlobal)
}
