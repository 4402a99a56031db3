package licm

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// cell is memory at an invariant address, with the loop's plain loads and stores of it as one type.
type cell struct {
	pointer  ir.Value
	typ      *ir.Type
	location alias.Location // without tags
	members  []step
	tags     []alias.Tags // the different ones of the members
	hasLoads bool
	// align is the alignment that the address is known to have before the loop, if canLoad.
	align   ir.Align
	canLoad bool
}

// candidate is a plain load or store of an invariant address.
type candidate struct {
	step
	typ     *ir.Type // nil once it is a member of a cell
	address alias.Address
}

// promote keeps cells in registers: they are loaded before the loop and, where that is safe, stored only after it.
func (m *mover) promote() {
	if len(m.writers) == 0 {
		return
	}
	m.candidates = m.candidates[:0]
	for _, s := range m.accesses {
		if s.Op != ir.OpLoad && s.Op != ir.OpStore || !m.holds(s.Inst) || !alias.IsSimple(s.Inst) {
			continue
		}
		if pointer, t := s.Access(); m.isFixed(pointer) && t != ir.X86AMX {
			m.candidates = append(m.candidates, candidate{s, t, m.q.Address(pointer)})
		}
	}
	for i := range m.candidates {
		store := &m.candidates[i]
		if store.typ == nil || store.Op != ir.OpStore || m.q.SizeOf(store.typ) <= 0 {
			continue
		}
		if !m.spend(len(m.candidates)/4 + len(m.loop.Blocks)) {
			m.storeStays(store.Inst, overBudget, nil)
			return
		}
		m.promoteCell(m.cellOf(store.Inst), store.Inst)
	}
}

func (c *cell) isAccessedBy(access *candidate) bool {
	if access.typ != c.typ || access.address.Offset != c.location.Offset {
		return false
	}
	pointer, _ := access.Access()
	distance, ok := c.location.Distance(&access.address)
	return ok && distance == 0 && pointer.Type() == c.pointer.Type()
}

func (m *mover) cellOf(store *ir.Inst) *cell {
	c := &m.cell
	*c = cell{location: m.q.LocationOf(store), members: c.members[:0], tags: c.tags[:0]}
	c.pointer, c.typ = store.Access()
	c.location.Tags = alias.Tags{}
	for i := range m.candidates {
		access := &m.candidates[i]
		if access.typ == nil || access.Inst != store && !c.isAccessedBy(access) {
			continue
		}
		c.members, c.hasLoads, access.typ = append(c.members, access.step), c.hasLoads || access.Op == ir.OpLoad, nil
		if tags := m.q.TagsOf(access.Inst); !slices.Contains(c.tags, tags) {
			c.tags = append(c.tags, tags)
		}
	}
	// The pointers are equal, but one may be poison where its access doesn't run.
	for _, s := range c.members {
		pointer, _ := s.Access()
		isSafe := s.isSure ||
			m.speculates && m.q.IsDereferenceable(pointer, c.location.Size, m.q.AlignOf(s.Inst), m.preheader.Terminator())
		if isSafe && m.q.AllowsExtraLoads() {
			c.pointer, c.align, c.canLoad = pointer, s.Align, true
			break
		}
	}
	return c
}

// promoteCell does as much as is safe. Remarks are made at the cell's first store.
func (m *mover) promoteCell(c *cell, first *ir.Inst) {
	if c.hasLoads && !c.canLoad {
		m.storeStays(first, "its memory may not be safe to load before the loop", nil)
		return
	}
	var model *ir.Inst
	switch writer, reader := m.conflicts(c, c.tags); {
	case m.budget < 0:
		m.storeStays(first, overBudget, nil)
		return
	case writer != nil:
		m.storeStays(first, "its memory may also be written by ", writer)
		return
	case reader != nil:
		m.storeStays(first, "its memory may be read by ", reader)
	default:
		model = m.delayedStore(c, first)
	}
	if model == nil && !c.hasLoads {
		return
	}
	if m.ctx.Wants(promoted) {
		m.ctx.Remarkf(promoted, first, "kept %s in a register in loop %s", irtext.FormatValue(c.pointer), m.loop.Header.Ref())
	}
	m.rewrite(c, model)
}

// conflicts returns an instruction other than the members that may write the cell under any of some tags or, failing
// that, one that may read it.
func (m *mover) conflicts(c *cell, tags []alias.Tags) (writer, reader *ir.Inst) {
	location, members := c.location, c.members
	for _, s := range m.accesses {
		if len(members) > 0 && members[0].Inst == s.Inst {
			members = members[1:]
			continue
		}
		if !m.holds(s.Inst) {
			continue
		}
		if reader != nil && s.Op == ir.OpLoad && s.Atomic == nil {
			m.budget--
			continue
		}
		for _, location.Tags = range tags {
			if !m.spend(1) {
				return s.Inst, nil
			}
			switch access := m.q.ModRef(s.Inst, &location, alias.Across(m.loop)); {
			case access&ir.Writes != 0:
				return s.Inst, nil
			case access != 0 && reader == nil:
				reader = s.Inst
			}
		}
	}
	return nil, reader
}

// storeStays tells why a store is not moved.
func (m *mover) storeStays(store *ir.Inst, why string, culprit *ir.Inst) {
	if m.ctx.Wants(notPromoted) {
		m.ctx.Remarkf(notPromoted, store, "store not moved out of loop %s: %s%s", m.loop.Header.Ref(), why, quote(culprit))
	}
}

// rewrite replaces the cell's loads. Given a model, it also replaces the stores with one like that in each exit.
func (m *mover) rewrite(c *cell, model *ir.Inst) {
	e := m.e
	updater := transform.NewUpdater(e, c.typ, "promoted")
	initial := e.NewInst(ir.OpLoad, c.typ, c.pointer)
	initial.Name, initial.Align = "initial", c.align
	if c.canLoad {
		if model == nil || model.Attachments != nil { // only a member's load can see the value
			if initial.Attachments = c.commonTag(); !slices.ContainsFunc(c.members, m.provesTag) {
				m.tagged[initial] = true
			}
		}
		e.Insert(initial, m.entry())
		updater.Define(m.preheader, initial)
	} else {
		updater.Define(m.preheader, ir.Poison(c.typ))
	}
	for _, s := range c.members {
		if s.Op == ir.OpStore {
			updater.Define(s.Parent, s.Args[0])
		}
	}
	var loads transform.Replacements
	var lastStore *ir.Inst
	for _, s := range c.members {
		switch {
		case s.Op == ir.OpStore:
			lastStore = s.Inst
		case lastStore != nil && lastStore.Parent == s.Parent:
			loads.Add(s.Inst, lastStore.Args[0])
		default:
			loads.Add(s.Inst, updater.AtStart(s.Parent))
		}
	}
	if model != nil {
		for _, exit := range m.exits {
			store := e.NewInst(ir.OpStore, ir.Void, updater.AtStart(exit), model.Args[1])
			store.Align, store.Attachments = model.Align, model.Attachments
			e.Insert(store, ir.AfterPhis(exit))
		}
		for _, s := range c.members {
			if s.Op == ir.OpStore {
				e.Erase(s.Inst)
			}
		}
	}
	loads.Apply(e)
	if c.canLoad && e.NumUses(initial) == 0 {
		e.Erase(initial)
	}
}

// provesTag reports whether the program itself is sure to make an access with its !tbaa.
func (m *mover) provesTag(s step) bool { return s.isSure && !m.tagged[s.Inst] }

// commonTag returns the !tbaa that all members have, if they do.
func (c *cell) commonTag() ir.Attachments {
	tag := c.members[0].Attachments.Get("tbaa")
	if tag == nil || !all(c.members, func(s step) bool { return s.Attachments.Get("tbaa") == tag }) {
		return nil
	}
	return ir.Attachments{{Kind: "tbaa", Node: tag}}
}
