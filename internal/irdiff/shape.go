package irdiff

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
)

// encoder writes the shape of one item, and collects its references. Every field of the IR must go in, such that no
// two meanings get one shape, and two spellings of one meaning do.
type encoder struct {
	*snapshot
	index  *localIndex
	locals []int32
	refs   []ref
	attrs  *ir.AttrSet
}

func (s *snapshot) encoder(index *localIndex) *encoder { return &encoder{snapshot: s, index: index} }

// finish completes an item with what was written since the last one.
func (e *encoder) finish(it item) item {
	it.shape, it.locals, it.refs, it.attrs = string(e.scratch), e.locals, e.refs, e.attrs
	e.scratch, e.locals, e.refs, e.attrs = e.scratch[:0], nil, nil, nil
	return it
}

func (e *encoder) word(text string) { e.scratch = append(append(e.scratch, text...), ' ') }

func (e *encoder) number(n uint64) { e.scratch = append(strconv.AppendUint(e.scratch, n, 10), ' ') }

// quoted is for text that may hold anything.
func (e *encoder) quoted(texts ...string) {
	for _, text := range texts {
		e.number(uint64(len(text)))
		e.word(text)
	}
}

func (e *encoder) flag(flags ...bool) {
	for _, isSet := range flags {
		if isSet {
			e.word("+")
		} else {
			e.word("-")
		}
	}
}

func (e *encoder) refer(r ref) {
	e.word("&" + r.role)
	e.refs = append(e.refs, r)
}

func (e *encoder) typ(t *ir.Type) {
	if t == nil {
		e.word("-")
	} else {
		e.typeText(t.String(), true)
	}
}

func (e *encoder) typeText(text string, isUse bool) {
	if !strings.Contains(text, "%") {
		e.word(text)
		return
	}
	for _, part := range splitType(text) {
		u := e.types[part]
		if u != nil && isUse {
			u.isUsed = true
		}
		if u != nil && u.isUnnamed() {
			e.refer(ref{to: u})
		} else {
			e.word(part)
		}
	}
}

// splitType cuts a type's text around the names in it: "{ %T*, i8 }" gives "{ ", "%T" and "*, i8 }".
func splitType(text string) (parts []string) {
	start, isQuoted := 0, false
	for i := range len(text) {
		c := text[i]
		isQuoted = isQuoted != (c == '"')
		if !isQuoted && i > start && (c == '%' || text[start] == '%' && strings.IndexByte(" ,*)]>}", c) >= 0) {
			parts, start = append(parts, text[start:i]), i
		}
	}
	return append(parts, text[start:])
}

func (e *encoder) symbol(s *ir.Symbol) {
	e.quoted(s.Name, string(s.Linkage), s.Visibility, s.DLLStorage, s.ThreadLocal, s.UnnamedAddr, s.Section, s.Partition)
	isLocalAnyway := s.Linkage.IsLocal() || s.Visibility != "" && s.Linkage != ir.ExternWeak
	e.flag(s.DSOLocal || isLocalAnyway, s.Comdat != nil)
	if s.Comdat != nil {
		e.quoted(s.Comdat.Name)
	}
	e.number(uint64(s.Align))
	e.number(uint64(s.Typ.AddrSpace()))
	e.typ(s.ValueType)
	e.attachments(s.Attachments)
}

func (e *encoder) variable(g ir.Global) {
	e.symbol(g.Sym())
	switch g := g.(type) {
	case *ir.Variable:
		e.word("variable")
		e.flag(g.IsConstant, g.ExternallyInitialized)
		e.optional(g.Init)
		e.funcAttrs(g.Attrs)
		e.quoted(slices.Sorted(slices.Values(g.Properties))...)
	case *ir.Alias:
		e.word("alias")
		e.flag(g.IsIFunc)
		e.operand(g.Target)
	}
}

func (e *encoder) signature(f *ir.Function) {
	e.symbol(&f.Symbol)
	e.flag(f.IsDeclaration())
	e.quoted(f.CallingConv, f.GC)
	e.number(uint64(f.PrefAlign))
	e.valueAttrs(f.ResultAttrs)
	for _, param := range f.Params {
		e.valueAttrs(param.Attrs)
	}
	e.funcAttrs(f.FuncAttrs)
	e.optional(f.Prefix)
	e.optional(f.Prologue)
	e.optional(f.Personality)
}

func (e *encoder) optional(c ir.Constant) {
	if e.flag(c != nil); c != nil {
		e.operand(c)
	}
}

func (e *encoder) operation(o ir.Operation) {
	e.word(o.Op.String())
	if o.Op == ir.OpICmp || o.Op == ir.OpFCmp {
		e.number(uint64(o.Pred))
	}
	e.number(uint64(o.Align))
	e.number(uint64(o.Flags))
	e.typ(o.Typ)
	e.typ(o.Elem)
}

func (e *encoder) inst(inst *ir.Inst) {
	args := inst.Args
	switch op := inst.DebugOp(); {
	case op != ir.OpInvalid && inst.Intrinsic() != ir.IntrDbgAddr:
		if e.word(op.String()); inst.Call != nil {
			args = inst.CallArgs()
		}
	default:
		operation := inst.Operation
		operation.Align = e.alignment(inst)
		e.operation(operation)
		if inst.Call != nil {
			e.callSite(inst.Call)
		}
		if a := inst.Atomic; a != nil {
			e.quoted(a.Ordering, a.FailureOrdering, a.Operator, a.SyncScope)
		}
		if inst.Op == ir.OpAlloca && len(args) == 1 && ir.Identical(args[0], ir.NewInt(ir.I32, 1)) {
			args = nil
		}
	}
	if inst.Op == ir.OpShuffleVector {
		args = []ir.Value{args[0], args[1], poisonForUndef(args[2])}
	}
	for _, arg := range args {
		e.operand(arg)
	}
	for _, b := range inst.Blocks {
		e.value(b)
	}
	e.attachments(inst.Attachments)
}

// poisonForUndef respells a shuffle's mask, in which the two mean the same.
func poisonForUndef(mask ir.Value) ir.Value {
	if ir.IsUndef(mask) {
		return ir.Poison(mask.Type())
	}
	if lanes, ok := mask.(*ir.ConstAggregate); ok {
		return ir.MapParts(lanes, func(lane ir.Constant) ir.Constant { return poisonForUndef(lane).(ir.Constant) })
	}
	return mask
}

// alignment fills in what LLVM takes where the text gives none.
func (e *encoder) alignment(inst *ir.Inst) ir.Align {
	if inst.Align != 0 || e.layout == nil {
		return inst.Align
	}
	var bytes uint64
	switch _, accessed := inst.Access(); inst.Op {
	case ir.OpAlloca:
		bytes, _ = e.layout.PrefAlign(inst.Elem)
	case ir.OpLoad, ir.OpStore:
		bytes, _ = e.layout.ABIAlign(accessed)
	case ir.OpCmpXchg, ir.OpAtomicRMW:
		bytes, _ = e.layout.StoreSize(accessed)
	}
	return ir.AlignOf(bytes)
}

func (e *encoder) callSite(site *ir.CallSite) {
	e.quoted(site.CallingConv)
	e.valueAttrs(site.ResultAttrs)
	e.number(uint64(len(site.ArgAttrs)))
	for _, attrs := range site.ArgAttrs {
		e.valueAttrs(attrs)
	}
	e.funcAttrs(site.FuncAttrs)
	for _, bundle := range site.Bundles {
		e.quoted(bundle.Tag)
		e.number(uint64(bundle.Len))
	}
}

func (e *encoder) attachments(list ir.Attachments) {
	byKind := func(a, b ir.Attachment) int { return cmp.Compare(a.Kind, b.Kind) }
	if !slices.IsSortedFunc(list, byKind) {
		list = slices.SortedStableFunc(slices.Values(list), byKind)
	}
	for _, a := range list {
		e.quoted(a.Kind)
		e.node(a.Kind, a.Node)
	}
	e.word(";")
}

func (e *encoder) node(role string, n *ir.MDNode) { e.refer(ref{role: role, to: e.nodeUnit(n)}) }

// fields writes a node's fields, and returns what names the node, if anything does.
func (e *encoder) fields(n *ir.MDNode) (name string) {
	fields := slices.DeleteFunc(slices.Collect(n.Fields()), isDefault)
	slices.SortStableFunc(fields, func(a, b ir.MDField) int { return cmp.Compare(a.Name, b.Name) })
	for _, field := range fields {
		e.word(field.Name)
		switch value := field.Value.(type) {
		case *ir.MDNode:
			e.node(field.Name, value)
		case ir.MDLiteral:
			text := ir.Unescape(string(value))
			if e.quoted(text); field.Name == "name" {
				name = text
			}
		default:
			e.value(value)
		}
	}
	return name
}

// isDefault reports whether a field of a specialised node says what its absence would. Not every zero does: count: 0.
func isDefault(field ir.MDField) bool {
	switch literal, _ := field.Value.(ir.MDLiteral); field.Name {
	case "":
		return false
	case "line", "column", "scopeLine", "arg", "size", "offset", "align", "runtimeVersion", "flags":
		return field.Value == nil || literal == "0" || literal == "DIFlagZero"
	case "isOptimized", "isLocal", "isUnsigned", "isImplicitCode":
		return literal == "false"
	case "tag", "emissionKind":
		return literal == "DW_TAG_base_type" || literal == "NoDebug"
	}
	return field.Value == nil
}
