package instcombine

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// retypes reports whether a bitcast is between numbers or vectors of them that fill whole bytes, in a dialect where a
// pointer serves for either. Such a cast is defined as a store and a load.
func (c *combiner) retypes(cast *ir.Inst) bool {
	isPlain := func(t *ir.Type) bool {
		return (t.Scalar().IsInt() || t.Scalar() == ir.Float || t.Scalar() == ir.Double) && t.Scalar().Bits()%8 == 0
	}
	return cast != nil && cast.Op == ir.OpBitCast && !c.Module.Dialect.TypedPointers && isPlain(cast.Typ) &&
		isPlain(cast.Args[0].Type())
}

// accessMetadata is what stays true of an access when its type changes.
var accessMetadata = []string{"dbg", "tbaa", "alias.scope", "noalias", "nontemporal", "invariant.load", "llvm.access.group"}

func (c *combiner) load(load *ir.Inst) bool {
	if !alias.IsSimple(load) || load.Align == 0 {
		return false
	}
	if cast := c.SoleUser(load); c.retypes(cast) {
		retyped := c.newInst(load.Operation, load.Args[0])
		retyped.Typ, retyped.Name, retyped.Attachments = cast.Typ, cast.Name, only(load.Attachments, accessMetadata...)
		c.note("load-retyped")
		c.replaceInst(cast, c.insert(retyped, load))
		return true
	}
	choice := ir.DefBy(load.Args[0], ir.OpSelect)
	return choice != nil && c.HasOneUse(choice) && !load.Typ.IsAggregate() && c.loadBoth(load, choice)
}

// loadBoth selects between two loads that can't trap, as std::min leaves them. What the load's metadata says may be
// false of the one that isn't chosen.
func (c *combiner) loadBoth(load, choice *ir.Inst) bool {
	q := alias.New(c.Editor, c.Layout)
	defer q.Release()
	size, align := q.SizeOf(load.Typ), load.Align.Bytes()
	if size <= 0 || !q.IsDereferenceable(choice.Args[1], size, align, load) ||
		!q.IsDereferenceable(choice.Args[2], size, align, load) || !q.AllowsExtraLoads() {
		return false
	}
	first := c.insert(c.newInst(load.Operation, choice.Args[1]), load)
	second := c.insert(c.newInst(load.Operation, choice.Args[2]), load)
	return c.replace("load-of-select", c.Build(ir.Operation{Op: ir.OpSelect, Typ: load.Typ}, choice.Args[0], first, second))
}

func (c *combiner) store(store *ir.Inst) bool {
	if !alias.IsSimple(store) {
		return false
	}
	if ir.IsPoison(store.Args[0]) { // not undef, which the poison that may be there doesn't refine
		return c.remove("store-poison")
	}
	cast := ir.DefBy(store.Args[0], ir.OpBitCast)
	return c.retypes(cast) && store.Align != 0 &&
		c.update("store-retyped", func() { store.Args = []ir.Value{cast.Args[0], store.Args[1]} })
}

// smallFill turns a memset, or a copy from a constant, of a register's size into a store. Other copies stay: an integer
// can't carry a pointer's provenance, or poison in only some of its bytes.
func (c *combiner) smallFill(call *ir.Inst) bool {
	size, isConstant := irutil.IntValue(call.Args[2])
	switch {
	case !isConstant || call.Effects().IsVolatile:
		return false
	case size == 0:
		return c.remove("fill-nothing")
	case size != 1 && size != 2 && size != 4 && size != 8:
		return false
	}
	t := ir.IntType(int(size) * 8)
	var value *ir.ConstInt
	if fill, isSet := irutil.IntValue(call.Args[1]); isSet {
		value = ir.NewInt(t, fill&0xff*0x0101010101010101)
	} else if value = c.constantAt(call.Args[1], t, 0); value == nil {
		return false
	}
	b := c.Builder(ir.Before(call))
	align, _ := call.ArgAttr(0, "align")
	store := b.Store(value, b.PointerCast(call.Args[0], t)).WithAlign(max(align.Uint(), 1))
	store.Attachments = only(call.Attachments, "dbg", "DIAssignID", "alias.scope", "noalias")
	return c.remove("fill-to-store")
}

// constantAt returns the integer of type t at some bytes after a pointer into a constant, or nil.
func (c *combiner) constantAt(pointer ir.Value, t *ir.Type, offset int64) *ir.ConstInt {
	base, ok := pointer.(ir.Constant)
	if !ok || !base.Type().IsPointer() {
		return nil
	}
	if offset != 0 {
		step := ir.Operation{Op: ir.OpGetElementPtr, Typ: base.Type(), Elem: ir.I8}
		base = &ir.ConstExpr{Operation: step, Args: []ir.Constant{base, ir.NewInt(ir.I64, offset)}}
	}
	value, _ := c.evaluator.Inst(&ir.Inst{Operation: ir.Operation{Op: ir.OpLoad, Typ: t}}, []ir.Constant{base}).(*ir.ConstInt)
	return value
}
