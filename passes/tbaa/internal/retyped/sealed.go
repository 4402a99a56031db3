package retyped

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// Declarations is what debug info says of the pointers in memory, in a module that is as the front end wrote it.
type Declarations struct {
	// Types has the type that each traced load or store of a pointer is declared to access, whatever its tag.
	Types map[*ir.Inst]*tree.Type
	// CastTo has each pointer type T for which the module casts to T *.
	CastTo map[*tree.Type]bool
}

// member is a member of all structs of one layout, since one source type may have several types in the IR.
type member struct {
	layout *ir.Type
	index  uint64
}

// seals finds the sealed members: pointers that don't start their struct, and whose address is never taken.
//
// An access with no tag, or through a void **, may touch any other pointer in memory, and would carry an address from
// each to all. But a member is used only as its declared type. So short of naming a sealed member, an access reaches it
// only by an offset from elsewhere, and with that type.
type seals struct {
	*Declarations // nil if nothing is sealed
	layout        *irutil.Layout
	layouts       map[*ir.Type]*ir.Type
	taken         map[member]bool
}

// A door joins some sealed members to the other accesses that may touch them. Those of the zero door may touch all.
type door struct {
	member   member     // for the accesses that name it but have no tag
	declared *tree.Type // for those through a pointer to this type
	isCast   bool       // for those through any pointer, since the module casts to the member's type
}

// site says which memory an access shares with others.
type site struct {
	tag      tree.Tag
	accessed *ir.Type
	sealed   member // if it is one, and then it shares none but through its doors
	doors    []door
}

func newSeals(m *ir.Module, layout *irutil.Layout, d *Declarations) *seals {
	s := &seals{d, layout, map[*ir.Type]*ir.Type{}, map[member]bool{}}
	if d == nil {
		return s
	}
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			for i, arg := range inst.Args {
				isAddress := inst.Op == ir.OpLoad || inst.Op == ir.OpStore && i == 1
				if !isAddress {
					if selected, _ := s.memberAt(arg); selected.layout != nil {
						s.taken[selected] = true
					}
				}
			}
		}
	}
	return s
}

// memberAt returns the member that an address selects, and its offset, if it has room for a pointer and no more.
func (s *seals) memberAt(address ir.Value) (member, uint64) {
	step, index := lastStep(s.layout, address)
	if !step.IsField || !step.IsKnown || step.From.Name() == "" || isUnion(step.From) || !s.isPointerSized(step.To) {
		return member{}, 0
	}
	position, _ := index.(*ir.ConstInt)
	if position == nil {
		return member{}, 0
	}
	n, _ := position.Uint64()
	return member{s.layoutOf(step.From), n}, step.Bytes
}

func (s *seals) isPointerSized(t *ir.Type) bool {
	size, _ := s.layout.AllocSize(t)
	pointer, _ := s.layout.AllocSize(ir.Ptr)
	return size == pointer
}

// layoutOf keeps the scalars of a struct, and drops the padding at its end, which it lacks as a base class.
func (s *seals) layoutOf(t *ir.Type) *ir.Type {
	if s.layouts[t] == nil {
		var fields []*ir.Type
		for _, field := range t.Fields() {
			if field.IsAggregate() {
				field = ir.I8
			}
			fields = append(fields, erased(field))
		}
		for len(fields) > 0 && fields[len(fields)-1] == ir.I8 {
			fields = fields[:len(fields)-1]
		}
		s.layouts[t] = ir.StructOf(false, fields...)
	}
	return s.layouts[t]
}

// siteOf returns the site of a load, a store or an atomic.
func (s *seals) siteOf(inst *ir.Inst, tag tree.Tag) site {
	address, accessed := inst.Access()
	if s.Declarations == nil || !accessed.IsPointer() {
		return s.unnamed(tag, accessed, nil)
	}
	at := site{tag: tag, accessed: accessed}
	switch selected, offset := s.memberAt(address); {
	case selected.layout == nil:
		return s.unnamed(tag, accessed, s.Types[inst])
	case offset == 0 || s.taken[selected] || tag.Access == nil || tag.Access != s.Types[inst]:
		at.doors = []door{{member: selected}}
	default:
		at.sealed, at.doors = selected, []door{{}, {member: selected}, {declared: tag.Access}}
		if s.CastTo[tag.Access] {
			at.doors = append(at.doors, door{isCast: true})
		}
	}
	return at
}

// unnamed returns the site of an access that names no member. Its declared type may be unknown.
func (s *seals) unnamed(tag tree.Tag, accessed *ir.Type, declared *tree.Type) site {
	at := site{tag: tag, accessed: accessed}
	switch {
	case s.Declarations == nil, erased(accessed) != ir.Ptr && !accessed.IsAggregate():
	case declared == nil:
		at.doors = []door{{}}
	default:
		at.doors = []door{{declared: declared}, {isCast: true}}
	}
	return at
}

// lastStep returns the last step of a getelementptr and its index, or the zero step for any other value.
func lastStep(layout *irutil.Layout, address ir.Value) (last irutil.Step, index ir.Value) {
	if gep := ir.DefBy(address, ir.OpGetElementPtr); gep != nil {
		for i, step := range irutil.Steps(layout, gep.Elem, gep.Args[1:]) {
			last, index = step, gep.Args[1+i]
		}
	}
	return last, index
}
