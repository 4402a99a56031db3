package instcombine

import (
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// note counts a rule that is about to be applied to the root.
func (c *combiner) note(rule string) {
	if c.fuel--; !c.Wants(applied) {
		return
	}
	if c.root.Typ == ir.Void {
		c.Remarkf(applied, c.root, "applied %s to a %v", rule, c.root.Op)
	} else {
		c.Remarkf(applied, c.root, "applied %s to %s", rule, c.root.Ref())
	}
}

// replace puts v in the place of the root. Like the next two, it returns true, for a rule to return in turn.
func (c *combiner) replace(rule string, v ir.Value) bool {
	c.note(rule)
	if made, ok := v.(*ir.Inst); ok && made.ID >= c.firstNew {
		made.Name = c.root.Name
	}
	c.replaceInst(c.root, v)
	return true
}

// remove erases the root, which nothing uses.
func (c *combiner) remove(rule string) bool {
	c.note(rule)
	c.erase(c.root)
	return true
}

// update lets change set any field of the root. It must not write to the old Args.
func (c *combiner) update(rule string, change func()) bool {
	c.note(rule)
	old := c.root.Args
	c.Update(c.root, change)
	c.queueUsers(c.root)
	c.queue(c.root)
	for _, arg := range old {
		c.release(arg)
	}
	return true
}

func (c *combiner) replaceInst(inst *ir.Inst, v ir.Value) {
	c.queueUsers(inst)
	c.ReplaceAllUses(inst, v)
	c.erase(inst)
}

// erase also erases at once what dies with inst, so that the counts of uses are right for the next rule.
func (c *combiner) erase(inst *ir.Inst) {
	for dead := append(make([]*ir.Inst, 0, 8), inst); len(dead) > 0; {
		if inst = transform.Pop(&dead); inst.Parent == nil {
			continue
		}
		transform.Erase(c.Editor, inst)
		for _, arg := range inst.Args {
			if def, ok := arg.(*ir.Inst); ok && def.Parent != nil && transform.IsDead(c.Editor, def) {
				dead = append(dead, def)
			} else {
				c.release(arg)
			}
		}
	}
}
