package transform

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// IsDead reports whether nothing uses inst and running it has no effect. Debug info is no use, so -g never changes what
// stays.
func IsDead(e *irutil.Editor, inst *ir.Inst) bool {
	return e.NumUses(inst) == 0 && inst.Effects().IsRemovable()
}

// EraseIfDead erases inst if it is dead, and then whatever dies with it.
func EraseIfDead(e *irutil.Editor, inst *ir.Inst) {
	work := append(make([]*ir.Inst, 0, 16), inst)
	for len(work) > 0 {
		if inst = Pop(&work); inst.Parent == nil || !IsDead(e, inst) {
			continue
		}
		Erase(e, inst)
		for _, arg := range inst.Args {
			if def, ok := arg.(*ir.Inst); ok && e.NumUses(def) == 0 {
				work = append(work, def)
			}
		}
	}
}

// EraseDeadAmong is [EraseIfDead] for the instructions among some values, such as the operands of one that has gone.
func EraseDeadAmong(e *irutil.Editor, values ...ir.Value) {
	for _, v := range values {
		if inst, ok := v.(*ir.Inst); ok && e.NumUses(inst) == 0 {
			EraseIfDead(e, inst)
		}
	}
}

// Erase erases an unused instruction, and restates the variables that it held in terms of its operands.
func Erase(e *irutil.Editor, inst *ir.Inst) {
	Salvage(e, inst)
	e.Erase(inst)
}

// RemoveDead erases the instructions that no effect depends on, cycles of phis included. If tell is not nil, it is first
// called with each of them.
func RemoveDead(e *irutil.Editor, tell func(*ir.Inst)) {
	f := e.Func()
	live := make([]bool, f.NumIDs())
	var work, dead []*ir.Inst
	for inst := range f.Insts() {
		if live[inst.ID] || inst.Effects().IsRemovable() {
			continue
		}
		live[inst.ID] = true
		for work = append(work, inst); len(work) > 0; {
			for _, arg := range Pop(&work).Args {
				if def, ok := arg.(*ir.Inst); ok && !live[def.ID] {
					live[def.ID] = true
					work = append(work, def)
				}
			}
		}
	}
	for inst := range f.Insts() {
		if !live[inst.ID] {
			if dead = append(dead, inst); tell != nil {
				tell(inst)
			}
		}
	}
	for _, inst := range dead {
		salvage(e, inst, func(def *ir.Inst) bool { return !live[def.ID] })
	}
	for _, inst := range dead {
		e.Erase(inst)
	}
}

// Pop removes and returns the top of a stack.
func Pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}
