package licm

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// A loop may ask this many questions about aliasing, and this many more for each of its instructions.
const (
	baseBudget    = 4096
	budgetPerInst = 32
)

// body is what one sweep finds in a loop. Each list is in the order of the loop's blocks.
type body struct {
	loop      *irutil.Loop
	preheader *ir.Block
	own       []step     // the instructions outside inner loops, but for phis, terminators and debug info
	accesses  []step     // all that touch memory
	writers   []*ir.Inst // those of them that may write
	exits     []*ir.Block
	// mayUnwind says that an exception may leave the function from within the loop, along no edge.
	mayUnwind bool
	// mayProgress says that something so far may be atomic, volatile or I/O, with which a loop may run for ever.
	mayProgress    bool
	declaresScopes bool
	budget         int
}

type step struct {
	*ir.Inst
	// isSure says that it runs whenever the loop is entered.
	isSure bool
}

// survey follows the first iteration. While no way has left it, a block is sure to run if all open edges lead to it.
func (m *mover) survey(l *irutil.Loop, preheader *ir.Block) {
	m.body = body{
		loop: l, preheader: preheader, own: m.own[:0], accesses: m.accesses[:0], writers: m.writers[:0], budget: baseBudget,
	}
	cfg, loops := m.e.CFG(), m.e.Loops()
	goesOn, openEdges := true, 1
	for _, b := range l.Blocks {
		for _, pred := range cfg.Preds(b) {
			if cfg.Reachable(pred) && cfg.Index(pred) < cfg.Index(b) {
				openEdges--
			}
		}
		isOwn := loops.Of(b) == l
		for inst := range b.All() {
			if inst.Op == ir.OpPhi || inst.DebugOp() != ir.OpInvalid {
				continue
			}
			s := step{inst, goesOn && openEdges == 0}
			if m.budget += budgetPerInst; isOwn && !inst.Op.IsTerminator() {
				m.own = append(m.own, s)
			}
			if !inst.Op.IsComputation() {
				goesOn = m.noteEffects(s) && goesOn
			}
		}
		for _, succ := range b.Succs() {
			switch {
			case !l.Contains(succ):
				goesOn = goesOn && transform.IsDeadEnd(succ)
			case cfg.Index(succ) > cfg.Index(b):
				openEdges++
			default: // an inner cycle that must make progress, and can't, must end
				goesOn = goesOn && succ != l.Header && !m.mayProgress && m.mustProgress(b, succ)
			}
		}
	}
}

// noteEffects reports whether the instruction is sure to finish.
func (m *mover) noteEffects(s step) bool {
	effects := alias.Effects(s.Inst)
	if effects.Memory != ir.NoMemory {
		m.accesses = append(m.accesses, s)
	}
	if effects.Writes() {
		m.writers = append(m.writers, s.Inst)
	}
	m.mayUnwind = m.mayUnwind || effects.MayUnwind && s.Op != ir.OpInvoke
	m.declaresScopes = m.declaresScopes || s.Intrinsic() == ir.IntrNoAliasScopeDecl
	m.mayProgress = m.mayProgress || s.Atomic != nil ||
		s.Call != nil && !s.Intrinsic().IsKnown() && effects.Memory.With(ir.ErrnoMemory, 0).Access()&ir.Writes != 0
	return effects.AlwaysContinues()
}

// mustProgress reports whether the cycle that an edge closes is promised to end or to have effects.
func (m *mover) mustProgress(from, to *ir.Block) bool {
	if m.e.Func().FuncAttrs.Is(ir.MustProgress | ir.WillReturn) {
		return true
	}
	inner := m.e.Loops().Of(to)
	return inner.Header == to && loopform.Latch(inner) == from && loopform.Property(inner, "llvm.loop.mustprogress") != nil
}

// isInvariant reports whether all operands come from outside the loop.
func (m *mover) isInvariant(inst *ir.Inst) bool {
	return !slices.ContainsFunc(inst.Args, m.loop.Defines)
}

// holds reports whether an instruction that the survey found is still in the loop.
func (m *mover) holds(inst *ir.Inst) bool { return inst.Parent != nil && m.loop.Contains(inst.Parent) }

// spend reports whether the loop's budget allows n more questions.
func (m *mover) spend(n int) bool {
	m.budget -= n
	return m.budget >= 0
}

func (m *mover) exitBlocks() []*ir.Block {
	if m.exits == nil {
		m.exits = loopform.ExitBlocks(m.loop)
	}
	return m.exits
}

// takesCode reports whether an exit has room for instructions that only this loop's end runs. After a coroutine has
// suspended, its frame may be gone.
func (m *mover) takesCode(exit *ir.Block) bool {
	return exit.Terminator().Op != ir.OpCatchSwitch && loopform.IsDedicated(m.e, m.loop, exit) &&
		!m.e.Func().FuncAttrs.Is(ir.PresplitCoroutine)
}

// isFixed reports whether a value may be used before the loop.
func (m *mover) isFixed(v ir.Value) bool { return !m.loop.Defines(v) && !defined.MayTrap(v) }

func all[T any](list []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(list, func(x T) bool { return !holds(x) })
}
