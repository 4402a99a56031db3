package instcombine

import (
	"github.com/gopt/gopt/ir"
)

// HasOneUse is part of [simplify.Builder], like the next three.
func (c *combiner) HasOneUse(inst *ir.Inst) bool { return c.NumUses(inst) == 1 }

// Build leaves out the flags that the dialect lacks.
func (c *combiner) Build(op ir.Operation, x, y, z ir.Value) ir.Value {
	args := []ir.Value{x, y, z}
	for args[len(args)-1] == nil {
		args = args[:len(args)-1]
	}
	op.Flags &= c.Module.Dialect.ValueFlags(op.Op)
	inst := c.newInst(op, args...)
	if v := c.simplifier.Inst(inst); v != nil {
		return v
	}
	return c.insert(inst, c.root)
}

func (c *combiner) CanCall(in ir.Intrinsic, t *ir.Type) bool {
	name, signature, err := in.Signature(c.Module.Dialect, t)
	if err != nil || c.Func().FuncAttrs.Is(ir.StrictFP) { // where every call needs that attribute too
		return false
	}
	f := c.Module.Declare(name, signature)
	return f != nil && f.ValueType == signature && f.CallingConv == ""
}

func (c *combiner) Call(in ir.Intrinsic, args ...ir.Value) ir.Value {
	b := c.Builder(ir.Before(c.root))
	call := b.Call(b.Intrinsic(in, args[0].Type()), args...)
	c.queue(call)
	return call
}

func (c *combiner) newInst(op ir.Operation, args ...ir.Value) *ir.Inst {
	inst := c.NewInst(op.Op, op.Typ, args...)
	inst.Operation = op
	return inst
}

// insert puts a new instruction before another, with the root's location, and queues it.
func (c *combiner) insert(inst, before *ir.Inst) *ir.Inst {
	if loc := c.root.Loc(); loc != nil {
		inst.SetLoc(loc)
	}
	c.Insert(inst, ir.Before(before))
	c.queue(inst)
	return inst
}

func (c *combiner) binary(op ir.Opcode, flags ir.Flags, x, y ir.Value) ir.Value {
	return c.Build(ir.Operation{Op: op, Flags: flags, Typ: x.Type()}, x, y, nil)
}

func (c *combiner) compare(pred ir.Predicate, x, y ir.Value) ir.Value {
	return c.Build(ir.Operation{Op: ir.OpICmp, Pred: pred, Typ: x.Type().WithScalar(ir.I1)}, x, y, nil)
}

func (c *combiner) cast(op ir.Opcode, x ir.Value, to *ir.Type) ir.Value {
	return c.Build(ir.Operation{Op: op, Typ: to}, x, nil, nil)
}

// only returns the attachments of some kinds.
func only(list ir.Attachments, kinds ...string) (kept ir.Attachments) {
	for _, kind := range kinds {
		if node := list.Get(kind); node != nil {
			kept = append(kept, ir.Attachment{Kind: kind, Node: node})
		}
	}
	return kept
}
