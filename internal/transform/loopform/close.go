package loopform

import (
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Close puts a loop into closed SSA form, so that whoever copies or removes its blocks need only mend the phis of its exit
// blocks. Debug info outside names those phis too, or else nothing. It needs no dominators and changes no edge. It
// reports false, and changes nothing, if the loop has a value that is used outside and that no phi can carry.
func Close(e *irutil.Editor, l *irutil.Loop) bool { return CloseBlocks(e, l, l.Blocks) }

// CloseBlocks is [Close] for the values of some of the loop's blocks.
func CloseBlocks(e *irutil.Editor, l *irutil.Loop, blocks []*ir.Block) bool {
	var escaping []*ir.Inst
	for _, b := range blocks {
		for inst := range b.All() {
			isUsed := anyOutside(l, e.Users(inst))
			if isUsed && !CanPassPhi(inst) {
				return false
			}
			if isUsed || anyOutside(l, e.DebugUsers(inst)) {
				escaping = append(escaping, inst)
			}
		}
	}
	if escaping != nil {
		exits := ExitBlocks(l)
		beyond := funnelOf(l, exits)
		for _, def := range escaping {
			closeValue(e, l, exits, beyond, def)
		}
	}
	return true
}

// CanPassPhi reports whether the users of inst may get it through a phi. Lifetime markers must name an alloca itself.
func CanPassPhi(inst *ir.Inst) bool { return inst.Typ != ir.Token && inst.Op != ir.OpAlloca }

func anyOutside(l *irutil.Loop, uses func(func(irutil.Use) bool)) (found bool) {
	uses(func(use irutil.Use) bool {
		found = !l.Contains(use.Point().Block)
		return !found
	})
	return found
}

// closeValue offers a phi in every exit block, and inserts those that a use leads back to. Only those are sure to be
// dominated by def.
func closeValue(e *irutil.Editor, l *irutil.Loop, exits []*ir.Block, beyond funnel, def *ir.Inst) {
	name := def.Name
	if name != "" {
		name += ".lcssa"
	}
	updater := transform.NewUpdater(e, def.Typ, name)
	offered := make([]*ir.Inst, len(exits))
	for i, exit := range exits {
		offered[i] = e.NewInst(ir.OpPhi, def.Typ)
		offered[i].Name, offered[i].Parent = name, exit
		updater.Define(exit, offered[i])
	}
	onward := slices.IndexFunc(exits, leadsOn)
	if onward >= 0 && (slices.ContainsFunc(exits[onward+1:], leadsOn) || !IsDedicated(e, l, exits[onward])) {
		onward = -1
	}
	phiIn := func(b *ir.Block) *ir.Inst {
		if at, found := slices.BinarySearchFunc(exits, b, func(a, b *ir.Block) int { return int(a.ID - b.ID) }); found {
			return offered[at]
		}
		if onward >= 0 { // it dominates every use beyond the exits, so there is nothing to search
			return offered[onward]
		}
		return nil
	}
	valueIn := func(b *ir.Block) ir.Value {
		if l.Contains(b) {
			return def
		}
		if l.WasUnreachable(b) { // def need not dominate any exit
			return ir.Poison(def.Typ)
		}
		if phi := phiIn(b); phi != nil {
			return phi
		}
		if beyond.neck != nil && !slices.Contains(beyond.before, b) {
			b = beyond.neck
		}
		return updater.AtEnd(b)
	}
	for use := range e.Users(def) {
		e.SetArg(use.Inst, use.Index, valueIn(use.Point().Block))
	}
	for isComplete := false; !isComplete; { // an exit that isn't dedicated may need the phi of another
		isComplete = true
		for _, phi := range offered {
			if len(phi.Args) == 0 && e.NumUses(phi) > 0 {
				for _, pred := range e.Preds(phi.Parent) {
					phi.Args, phi.Blocks = append(phi.Args, valueIn(pred)), append(phi.Blocks, pred)
				}
				e.Insert(phi, ir.AtStart(phi.Parent))
				isComplete = false
			}
		}
	}
	for use := range e.DebugUsers(def) {
		if b := use.Inst.Parent; !l.Contains(b) {
			v := ir.Value(ir.Poison(def.Typ))
			if phi := phiIn(b); phi != nil && len(phi.Args) > 0 {
				v = phi
			}
			e.SetMention(use, def, v)
		}
	}
}

func leadsOn(b *ir.Block) bool { return len(b.Succs()) > 0 }
