package strict

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/srctype"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
	"github.com/gopt/gopt/passes/tbaa/internal/typed"
)

// appendTags passes over the accesses whose place has an origin below least.
func (fn *function) appendTags(tags []tree.Assignment, least origin) []tree.Assignment {
	vtableLoads := map[*ir.Inst]bool{}
	if fn.types.IsCXX {
		for inst := range fn.f.Insts() {
			if load := fn.vtableLoad(inst); load != nil {
				vtableLoads[load] = true
			}
		}
	}
	for inst := range fn.f.Insts() {
		a := tree.Assignment{Inst: inst}
		switch address, t := inst.Access(); {
		case vtableLoads[inst] || fn.types.IsCXX && fn.storesVTable(inst):
			a.Tag = tree.Plain(fn.types.VTable)
		case address != nil:
			at := fn.partOfType(fn.placeOf(address), t)
			if inst.Op == ir.OpStore && at.typ != nil && at.typ.IsReference {
				at.base = nil // clang gives no path to the binding of a reference
			}
			if at.origin >= least {
				a.Tag = fn.tag(at)
			}
		case typed.IsMemcpy(inst):
			a.Regions = fn.copied(inst)
		}
		if a.Tag.Access != nil || a.Regions != nil {
			tags = append(tags, a)
		}
	}
	return tags
}

// declarePointers enters the declared type of each pointer that is loaded or stored, where that is known.
func (fn *function) declarePointers(types map[*ir.Inst]*tree.Type) {
	for inst := range fn.f.Insts() {
		if address, t := inst.Access(); address != nil && t.IsPointer() {
			if at := fn.placeOf(address); at.typ != nil && at.typ.Kind == srctype.Pointer {
				types[inst] = at.typ.Node
			}
		}
	}
}

// tag returns the zero tag for a place that must have none.
func (p *program) tag(at place) tree.Tag {
	switch {
	case at.typ == nil || !at.typ.IsScalar(), at.origin < selected && p.casts.mayBeInUnion(at.typ):
		return tree.Tag{}
	case at.origin == pointedTo:
		return tree.Plain(p.casts.scalarNode(at.typ))
	case at.base == nil:
		return tree.Plain(at.typ.Node)
	}
	return tree.Tag{Base: at.base, Access: at.typ.Node, Offset: at.offset}
}

// vtableLoad returns the load of the vtable pointer, if inst is a virtual call.
func (fn *function) vtableLoad(inst *ir.Inst) *ir.Inst {
	if !inst.Op.IsCall() {
		return nil
	}
	entry := ir.DefBy(inst.Callee(), ir.OpLoad)
	if entry == nil {
		return nil
	}
	table := entry.Args[0]
	if slot := ir.DefBy(table, ir.OpGetElementPtr); slot != nil && slot.Elem.IsPointer() {
		table = slot.Args[0]
	}
	load := ir.DefBy(table, ir.OpLoad)
	if load == nil {
		return nil
	}
	object := uncast(load.Args[0])
	isObject := func(arg ir.Value) bool { return uncast(arg) == object }
	if t := fn.placeOf(object).typ; t == nil || !t.Dynamic || !slices.ContainsFunc(inst.CallArgs(), isObject) {
		return nil
	}
	return load
}

// storesVTable reports whether inst stores an address within a vtable at the start of a dynamic class.
func (fn *function) storesVTable(inst *ir.Inst) bool {
	if inst.Op != ir.OpStore {
		return false
	}
	value := inst.Args[0]
	for expr, ok := value.(*ir.ConstExpr); ok; expr, ok = value.(*ir.ConstExpr) {
		value = expr.Args[0]
	}
	table, ok := value.(*ir.Variable)
	t := fn.placeOf(inst.Args[1]).typ
	return ok && strings.HasPrefix(table.Name, "_ZTV") && t != nil && (t.Dynamic || t.Incomplete)
}

// uncast looks through the bitcast that typed pointers need.
func uncast(v ir.Value) ir.Value {
	if cast := ir.DefBy(v, ir.OpBitCast); cast != nil {
		return cast.Args[0]
	}
	return v
}
