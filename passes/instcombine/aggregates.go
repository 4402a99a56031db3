package instcombine

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

func (c *combiner) extractValue(extract *ir.Inst) bool {
	def, ok := extract.Args[0].(*ir.Inst)
	if !ok {
		return false
	}
	switch def.Op {
	case ir.OpInsertValue:
		return c.extractInserted(extract, def)
	case ir.OpExtractValue:
		path := slices.Concat(def.Args, extract.Args[1:])
		return c.update("extract-nested", func() { extract.Args = path })
	case ir.OpLoad:
		return c.loadMember(extract, def)
	case ir.OpCall:
		return c.checkedArithmetic(extract, def)
	}
	return false
}

// maxInserts bounds the insertions into other members that an extraction is moved past.
const maxInserts = 16

func (c *combiner) extractInserted(extract, insert *ir.Inst) bool {
	path := extract.Args[1:]
	for range maxInserts {
		written := insert.Args[2:]
		if shared := min(len(path), len(written)); slices.EqualFunc(path[:shared], written[:shared], ir.Identical) {
			return len(path) > shared &&
				c.update("extract-from-inserted", func() { extract.Args = slices.Concat(insert.Args[1:2], path[shared:]) })
		}
		earlier := ir.DefBy(insert.Args[0], ir.OpInsertValue)
		if earlier == nil {
			return c.update("extract-past-inserts", func() { extract.Args = slices.Concat(insert.Args[:1], path) })
		}
		insert = earlier
	}
	return false
}

// loadMember loads only the member that is wanted, where the whole was loaded.
func (c *combiner) loadMember(extract, load *ir.Inst) bool {
	if !c.HasOneUse(load) || !alias.IsSimple(load) || load.Align == 0 || c.indexType(load.Args[0].Type()) == nil {
		return false
	}
	pointerType := c.Module.Dialect.PointerTo(extract.Typ, load.Args[0].Type().AddrSpace())
	gep := c.newInst(ir.Operation{Op: ir.OpGetElementPtr, Flags: ir.InBounds, Typ: pointerType, Elem: load.Typ},
		slices.Concat(load.Args, []ir.Value{ir.NewInt(ir.I32, 0)}, extract.Args[1:])...)
	a, ok := c.stepBack(addressAt(gep))
	if !ok || a.index != nil || a.offset < 0 {
		return false
	}
	align := transform.AlignAt(load.Align, uint64(a.offset))
	member := c.newInst(ir.Operation{Op: ir.OpLoad, Typ: extract.Typ, Align: align}, c.insert(gep, load))
	member.Attachments = only(load.Attachments, "alias.scope", "noalias")
	return c.replace("load-member", c.insert(member, load))
}

// checkedArithmetic handles a with.overflow whose outcome is known, or of which only one half is used.
func (c *combiner) checkedArithmetic(extract, call *ir.Inst) bool {
	op, isSigned := eval.Intrinsic(call).CheckedOp()
	if op == ir.OpInvalid || !call.Args[0].Type().IsInt() || !known.IsTracked(call.Args[0].Type()) {
		return false
	}
	x, y, noWrap := call.Args[0], call.Args[1], ir.NUW
	if isSigned {
		noWrap = ir.NSW
	}
	overflows := intfact.Overflow(op, isSigned, known.Of(x), known.Of(y))
	switch member, _ := irutil.IntValue(extract.Args[1]); {
	case member == 0 && overflows.IsZero():
		return c.replace("checked-cannot-overflow", c.binary(op, noWrap, x, y))
	case member == 0:
		return c.HasOneUse(call) && c.replace("checked-result-only", c.binary(op, 0, x, y))
	case overflows.IsSingle():
		return c.replace("checked-overflow-known", ir.Bool(!overflows.IsZero()))
	}
	return op == ir.OpSub && !isSigned && c.HasOneUse(call) && c.replace("checked-borrow-only", c.compare(ir.ULT, x, y))
}

// shuffledLane extracts a lane from the vector that a shuffle took it from.
func (c *combiner) shuffledLane(extract *ir.Inst) bool {
	shuffle := ir.DefBy(extract.Args[0], ir.OpShuffleVector)
	wanted, isConstant := irutil.IntValue(extract.Args[1])
	if shuffle == nil || !isConstant || wanted < 0 || shuffle.Typ.IsScalable() {
		return false
	}
	lane, isPicked := irutil.IntValue(ir.Member(shuffle.Args[2].(ir.Constant), uint64(wanted)))
	lanes := int64(shuffle.Args[0].Type().Len())
	return isPicked && lane >= 0 && c.update("extract-shuffled-lane", func() {
		extract.Args = []ir.Value{shuffle.Args[lane/lanes], ir.NewInt(ir.I64, lane%lanes)}
	})
}
