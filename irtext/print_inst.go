package irtext

import "github.com/gopt/gopt/ir"

const (
	tailFlags    = ir.Tail | ir.MustTail | ir.NoTail
	continuation = "\n          "
)

func (p *printer) inst(inst *ir.Inst) {
	switch isRecord := inst.Op.IsDebugRecord(); {
	case isRecord && p.recordsAsCalls:
		p.debugCall(inst)
		return
	case isRecord:
		p.debugRecord(inst.Op, inst.Args, inst.Loc())
		return
	case p.callsAsRecords && inst.DebugOp() != ir.OpInvalid && inst.Loc() != nil && inst.Typ == ir.Void:
		p.debugRecord(inst.DebugOp(), inst.CallArgs(), inst.Loc())
		return
	}
	p.text(" ")
	if inst.Typ != ir.Void {
		p.text(" ")
		p.local(inst.Name, inst.ID, inst.Number)
		p.text(" =")
	}
	p.flags(inst.Flags & tailFlags)
	p.word(inst.Op.String())
	p.textIf(inst.Atomic != nil && !inst.Op.IsAlwaysAtomic(), " atomic")
	p.flags(inst.Flags &^ (tailFlags | ir.Cleanup | ir.HasUnwindBlock))
	switch op := inst.Op; {
	case op.IsCall():
		p.call(inst)
	case op.IsMemoryOp():
		p.memoryOperands(inst)
	case op.IsPad(), op == ir.OpCatchRet, op == ir.OpCleanupRet:
		p.exceptionOperands(inst)
	case op.IsTerminator():
		p.terminatorOperands(inst)
	case op == ir.OpPhi:
		p.phi(inst)
	default:
		p.predicate(&inst.Operation)
		p.text(" ")
		p.operation(&inst.Operation, inst.Args, nil)
	}
	p.attachments(", ", inst.Attachments)
	p.text("\n")
}

func (p *printer) flags(flags ir.Flags) {
	if flags != 0 {
		p.out = flags.Append(p.out)
	}
}

func (p *printer) predicate(o *ir.Operation) {
	if o.Op == ir.OpICmp || o.Op == ir.OpFCmp {
		p.word(o.Pred.String())
	}
}

// operation prints the operands of an instruction or, if expr is set, of a constant expression.
func (p *printer) operation(o *ir.Operation, args []ir.Value, expr *ir.ConstExpr) {
	if o.Op == ir.OpGetElementPtr {
		p.typ(o.Elem)
		p.text(", ")
	}
	typed := len(args) // the rest are printed without their types
	switch {
	case o.Op == ir.OpExtractValue, expr == nil && (o.Op.IsBinary() || o.Op == ir.OpICmp || o.Op == ir.OpFCmp):
		typed = 1
	case o.Op == ir.OpInsertValue:
		typed = 2
	}
	for i, arg := range args {
		p.comma(i)
		p.textIf(expr != nil && i > 0 && i == expr.InRangeArg, "inrange ")
		switch index, isInt := arg.(*ir.ConstInt); {
		case i < typed:
			p.operand(arg)
		case isInt && (o.Op == ir.OpExtractValue || o.Op == ir.OpInsertValue):
			unsigned, _ := index.Uint64()
			p.number(int64(unsigned))
		default:
			p.value(arg)
		}
	}
	if o.Op.IsCast() {
		p.text(" to ")
		p.typ(o.Typ)
	} else if o.Op == ir.OpVAArg {
		p.text(", ")
		p.typ(o.Typ)
	}
}

func (p *printer) operands(args []ir.Value) {
	for i, arg := range args {
		p.comma(i)
		p.operand(arg)
	}
}

func (p *printer) target(before string, b *ir.Block) {
	p.text(before)
	p.text("label ")
	p.block(b)
}

func (p *printer) targetList(blocks []*ir.Block) {
	p.text(" [")
	for i, b := range blocks {
		p.comma(i)
		p.target("", b)
	}
	p.text("]")
}

func (p *printer) terminatorOperands(inst *ir.Inst) {
	separator := " "
	if len(inst.Args) > 0 {
		p.text(" ")
		p.operand(inst.Args[0])
		separator = ", "
	}
	switch inst.Op {
	case ir.OpRet:
		p.textIf(len(inst.Args) == 0, " void")
	case ir.OpBr:
		for _, b := range inst.Blocks {
			p.target(separator, b)
		}
	case ir.OpSwitch:
		p.target(separator, inst.Blocks[0])
		p.text(" [")
		for i := 1; i < len(inst.Args); i++ {
			p.text("\n    ")
			p.operand(inst.Args[i])
			p.target(", ", inst.Blocks[i])
		}
		p.text("\n  ]")
	case ir.OpIndirectBr:
		p.text(",")
		p.targetList(inst.Blocks)
	}
}

func (p *printer) phi(inst *ir.Inst) {
	p.word(inst.Typ.String())
	p.text(" ")
	for i, arg := range inst.Args {
		p.comma(i)
		p.text("[ ")
		p.value(arg)
		p.text(", ")
		p.block(inst.Blocks[i])
		p.text(" ]")
	}
}

func (p *printer) memoryOperands(inst *ir.Inst) {
	switch inst.Op {
	case ir.OpAlloca:
		p.word(inst.Elem.String())
	case ir.OpLoad:
		p.word(inst.Typ.String())
	case ir.OpAtomicRMW:
		p.word(inst.Atomic.Operator)
	}
	if len(inst.Args) > 0 {
		p.textIf(inst.Op == ir.OpAlloca || inst.Op == ir.OpLoad, ",")
		p.text(" ")
		p.operands(inst.Args)
	}
	if atomic := inst.Atomic; atomic != nil {
		p.keyed(" syncscope(", atomic.SyncScope)
		p.textIf(atomic.SyncScope != "", ")")
		p.word(atomic.Ordering)
		p.word(atomic.FailureOrdering)
	}
	p.align(", ", inst.Align)
	if inst.Op == ir.OpAlloca {
		p.addrSpace(", ", inst.Typ.AddrSpace(), 0)
	}
}

func (p *printer) call(inst *ir.Inst) {
	site, signature := inst.Call, inst.Elem
	p.word(site.CallingConv)
	p.word(site.ResultAttrs.String())
	p.addrSpace(" ", inst.Callee().Type().AddrSpace(), p.programAddrSpace)
	if signature.IsVariadic() {
		p.word(signature.String())
	} else {
		p.word(signature.Result().String())
	}
	p.text(" ")
	p.value(inst.Callee())
	p.text("(")
	for i, arg := range inst.CallArgs() {
		p.comma(i)
		p.typ(arg.Type())
		p.word(site.ArgAttrs[i].String())
		p.text(" ")
		p.value(arg)
	}
	if inst.Flags.Has(ir.MustTail) && p.fn != nil && p.fn.ValueType.IsVariadic() {
		p.comma(len(site.ArgAttrs))
		p.text("...")
	}
	p.text(")")
	p.groupedAttrs(site.FuncAttrs)
	p.bundles(site.Bundles, inst.Args[len(site.ArgAttrs):])
	switch inst.Op {
	case ir.OpInvoke:
		p.target(continuation+"to ", inst.Blocks[0])
		p.target(" unwind ", inst.Blocks[1])
	case ir.OpCallBr:
		p.target(continuation+"to ", inst.Blocks[0])
		p.targetList(inst.Blocks[1:])
	}
}

func (p *printer) bundles(bundles []ir.Bundle, args []ir.Value) {
	if len(bundles) == 0 {
		return
	}
	p.text(" [ ")
	for i, bundle := range bundles {
		p.comma(i)
		p.quoted(bundle.Tag)
		p.text("(")
		p.operands(args[:bundle.Len])
		p.text(")")
		args = args[bundle.Len:]
	}
	p.text(" ]")
}

func (p *printer) exceptionOperands(inst *ir.Inst) {
	if inst.Op == ir.OpLandingPad {
		p.landingPad(inst)
		return
	}
	if inst.Op.IsPad() {
		p.text(" within ")
	} else {
		p.text(" from ")
	}
	p.value(inst.Args[0])
	switch inst.Op {
	case ir.OpCatchSwitch:
		handlers := len(inst.Blocks)
		if inst.Flags.Has(ir.HasUnwindBlock) {
			handlers--
		}
		p.targetList(inst.Blocks[:handlers])
		p.unwindTarget(inst.Blocks[handlers:])
	case ir.OpCleanupRet:
		p.unwindTarget(inst.Blocks)
	case ir.OpCatchRet:
		p.target(" to ", inst.Blocks[0])
	default:
		p.text(" [")
		p.operands(inst.Args[1:])
		p.text("]")
	}
}

func (p *printer) unwindTarget(optional []*ir.Block) {
	if len(optional) == 0 {
		p.text(" unwind to caller")
	} else {
		p.target(" unwind ", optional[0])
	}
}

func (p *printer) landingPad(inst *ir.Inst) {
	p.word(inst.Typ.String())
	p.textIf(inst.Flags.Has(ir.Cleanup), continuation+"cleanup")
	for _, clause := range inst.Args {
		if clause.Type().Kind() == ir.ArrayKind {
			p.text(continuation + "filter ")
		} else {
			p.text(continuation + "catch ")
		}
		p.operand(clause)
	}
}
