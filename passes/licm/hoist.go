package licm

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// hoist meets each operand before its users, so one sweep takes whole expressions.
func (m *mover) hoist() {
	for _, s := range m.own {
		switch {
		case !m.isInvariant(s.Inst):
			if m.speculates {
				m.reassociate(s.Inst)
			}
		case m.canHoist(s):
			m.moveUp(s)
		}
	}
}

func (m *mover) canHoist(s step) bool {
	if s.Op == ir.OpLoad {
		return m.canHoistLoad(s)
	}
	if !s.Op.IsComputation() && (s.Op != ir.OpCall || !isPure(s.Inst)) {
		return false
	}
	return (s.isSure || m.speculates && transform.IsSpeculatable(s.Inst)) && (s.Call == nil || !m.mayChangeResult(s.Inst))
}

// isPure reports whether a call only computes its result, from its arguments and from memory.
func isPure(call *ir.Inst) bool {
	effects := alias.Effects(call)
	return call.Typ != ir.Void && effects.IsRemovable() && !effects.HasSideEffects() && !alias.IsAllocation(call) &&
		!call.CallIs(ir.Convergent|ir.StrictFP|ir.ReturnsTwice)
}

func (m *mover) canHoistLoad(load step) bool {
	if effects := load.Effects(); effects.IsVolatile || effects.Synchronizes {
		return m.stays(load.Inst, "it is volatile or ordered", nil)
	}
	if !load.isSure && (!m.speculates || !m.q.CanSpeculate(load.Inst, m.preheader.Terminator())) {
		return m.stays(load.Inst, "it may not run, and may not be safe to run early", nil)
	}
	location := m.q.LocationOf(load.Inst)
	for i, writer := range m.writers {
		if !m.spend(1) {
			return m.stays(load.Inst, overBudget, nil)
		}
		if m.q.MayWrite(writer, &location, alias.Across(m.loop)) {
			m.writers[0], m.writers[i] = writer, m.writers[0] // it is likely to stop the next load too
			return m.stays(load.Inst, "its memory may be written by ", writer)
		}
	}
	return true
}

const overBudget = "the loop has too many accesses to compare"

// stays tells why a load is not hoisted, and returns false.
func (m *mover) stays(load *ir.Inst, why string, culprit *ir.Inst) bool {
	if m.ctx.Wants(notHoisted) {
		m.ctx.Remarkf(notHoisted, load, "load %s not hoisted: %s%s", load.Ref(), why, quote(culprit))
	}
	return false
}

// maxQuotedOperands keeps a long call from being spelt out for each access that it stops.
const maxQuotedOperands = 16

func quote(inst *ir.Inst) string {
	switch {
	case inst == nil:
		return ""
	case len(inst.Args) > maxQuotedOperands:
		return "a " + inst.Op.String()
	}
	return irtext.FormatInst(inst)
}

// mayChangeResult reports whether the loop may write what a pure call reads.
func (m *mover) mayChangeResult(call *ir.Inst) bool {
	read, when := alias.Effects(call).Memory, alias.Across(m.loop)
	return read != ir.NoMemory && slices.ContainsFunc(m.writers, func(writer *ir.Inst) bool {
		switch in := writer.Intrinsic(); {
		case !m.spend(len(call.Args)):
			return true
		case in == ir.IntrAssume || in == ir.IntrNoAliasScopeDecl: // their writes only keep them in place
			return false
		case writer.Op == ir.OpStore && alias.IsSimple(writer):
			written := m.q.LocationOf(writer)
			return m.q.MayRead(call, &written, when)
		case read != ir.ArgumentMemory.Only(ir.Reads):
			return true
		}
		return slices.ContainsFunc(call.CallArgs(), func(arg ir.Value) bool {
			if t := arg.Type(); !t.IsPointer() {
				return t.Scalar().IsPointer() || t.IsAggregate()
			}
			object := m.q.At(arg, alias.Anywhere)
			return m.q.MayWrite(writer, &object, when)
		})
	})
}

func (m *mover) moveUp(s step) {
	if m.ctx.Wants(hoisted) {
		m.ctx.Remarkf(hoisted, s.Inst, "hoisted %s %s out of loop %s", s.Op, s.Ref(), m.loop.Header.Ref())
	}
	if m.declaresScopes { // it leaves the iteration that its scopes hold in
		s.Attachments = s.Attachments.Without("alias.scope").Without("noalias")
	}
	if !s.isSure {
		tag := s.Attachments.Get("tbaa")
		if transform.DropGuardedFacts(s.Inst); tag != nil {
			s.Attachments, m.tagged[s.Inst] = s.Attachments.With("tbaa", tag), true
		}
	}
	transform.Hoist(m.e, s.Inst, m.entry())
}

// entry returns the point just before the loop.
func (m *mover) entry() ir.Point { return ir.Before(m.preheader.Terminator()) }
