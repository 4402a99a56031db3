package irtext

import (
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// opcodeTable finds an opcode from a few bytes of its keyword, without hashing all of it.
var opcodeTable = func() (table [256]ir.Opcode) {
	for op := ir.OpInvalid + 1; op < ir.NumOpcodes; op++ {
		slot := opcodeSlot(op.String())
		for table[slot] != ir.OpInvalid {
			slot++
		}
		table[slot] = op
	}
	return table
}()

func opcodeSlot(word string) uint8 {
	return word[0]*29 + word[len(word)/2]*7 + word[len(word)-1]*3 + uint8(len(word))
}

func opcodeOf(word string) ir.Opcode {
	for slot := opcodeSlot(word); ; slot++ {
		if op := opcodeTable[slot]; op == ir.OpInvalid || op.String() == word {
			return op
		}
	}
}

func tailFlag(word string) ir.Flags {
	switch word {
	case "tail":
		return ir.Tail
	case "musttail":
		return ir.MustTail
	case "notail":
		return ir.NoTail
	}
	return 0
}

func startsInstruction(word string) bool {
	return opcodeOf(word) != ir.OpInvalid || tailFlag(word) != 0
}

func (p *parser) instruction() *ir.Inst {
	inst := p.instSlab.New()
	inst.Pos, inst.Typ, inst.ID = p.pos(), ir.Void, p.fn.NewID()
	n, start := name{number: implicitNumber}, p.start
	isNamed := p.kind == tokLocal
	if isNamed {
		n = p.name
		p.next()
		p.expect('=')
	}
	p.opcodeStart = p.start
	p.opcode(inst)
	p.operands(inst)
	inst.Args, inst.Blocks = p.values.pop(0), p.targets.pop(0)
	p.matchOperands(&inst.Operation, inst.Args)
	for p.ateComma || p.accept(',') {
		p.ateComma = false
		p.attachments.push(p.attachment())
	}
	inst.Attachments = p.attachments.pop(0)
	if inst.Typ != ir.Void {
		return p.defineInst(inst, n, start)
	}
	if isNamed {
		failAt(start, "this instruction has no result to name "+n.spell("%"))
	}
	return inst
}

func (p *parser) opcode(inst *ir.Inst) {
	if p.kind != tokWord && p.kind != tokRecord {
		p.failExpected("an instruction")
	}
	if inst.Op = opcodeOf(p.text); inst.Op == ir.OpInvalid {
		if inst.Flags = tailFlag(p.text); inst.Flags == 0 {
			if startsTopLevel(p.text) {
				p.failExpected("an instruction or '}'")
			}
			p.fail("unknown instruction '" + p.text + "'")
		}
		if p.next(); !p.isWord("call") {
			p.failExpected("'call'")
		}
		inst.Op = ir.OpCall
	}
	p.next()
	p.valueFlags(&inst.Operation)
}

func (p *parser) valueFlags(o *ir.Operation) {
	for allowed := o.Op.ValueFlags(); allowed != 0 && p.kind == tokWord; p.next() {
		flag := valueFlag(p.text)
		if flag == 0 {
			break
		}
		if !allowed.Has(flag) {
			p.fail(o.Op.String() + " can't have the flag '" + p.text + "'")
		}
		o.Flags |= flag
	}
	p.implies(ir.FirstRelease(o.Op, o.Flags))
}

func valueFlag(word string) ir.Flags {
	switch word {
	case "inbounds":
		return ir.InBounds
	case "nusw":
		return ir.NUSW
	case "nuw":
		return ir.NUW
	case "nsw":
		return ir.NSW
	case "exact":
		return ir.Exact
	case "disjoint":
		return ir.Disjoint
	case "nneg":
		return ir.NNeg
	case "samesign":
		return ir.SameSign
	case "fast":
		return ir.FastMath
	case "reassoc":
		return ir.Reassoc
	case "nnan":
		return ir.NNaN
	case "ninf":
		return ir.NInf
	case "nsz":
		return ir.NSZ
	case "arcp":
		return ir.ARcp
	case "contract":
		return ir.Contract
	case "afn":
		return ir.AFn
	}
	return 0
}

// operands reads what follows the opcode and its flags, onto the stacks of values and targets.
func (p *parser) operands(inst *ir.Inst) {
	switch op := inst.Op; {
	case op.IsCall():
		p.call(inst)
	case op.IsMemoryOp():
		p.memoryOperands(inst)
	case op.IsDebugRecord():
		p.debugRecord(inst)
	case op.IsPad(), op == ir.OpCatchRet, op == ir.OpCleanupRet:
		p.exceptionOperands(inst)
	case op.IsTerminator():
		p.terminatorOperands(op)
	case op == ir.OpPhi:
		p.phi(inst)
	case op == ir.OpVAArg:
		p.operand()
		p.expect(',')
		inst.Typ = p.firstClassType()
	default:
		if op == ir.OpICmp || op == ir.OpFCmp {
			inst.Pred = p.predicate(op)
		}
		p.operation(&inst.Operation, nil)
	}
}

// operand reads a type and a value, and returns the type.
func (p *parser) operand() *ir.Type {
	t := p.firstClassType()
	p.values.push(p.value(t))
	return t
}

func (p *parser) nextOperand() *ir.Type {
	p.expect(',')
	return p.operand()
}

// more consumes a comma and reports whether operands, and not attachments, follow it.
func (p *parser) more() bool {
	if p.ateComma || !p.accept(',') {
		return false
	}
	p.ateComma = p.kind == tokMetaName && !p.inConstant
	return !p.ateComma
}

func (p *parser) flag(word string, flag ir.Flags) ir.Flags {
	if p.acceptWord(word) {
		return flag
	}
	return 0
}

func (p *parser) target() {
	p.expectWord("label")
	p.blockName()
}

func (p *parser) blockName() {
	if p.kind != tokLocal {
		p.failExpected("the name of a block")
	}
	b, ok := p.local(ir.Label).(*ir.Block)
	if !ok {
		failAt(p.lastEnd-1, "this is not a block")
	}
	p.targets.push(b)
}

func (p *parser) targetList() {
	p.expect('[')
	p.list(']', p.target)
}

func (p *parser) terminatorOperands(op ir.Opcode) {
	switch op {
	case ir.OpRet:
		if t := p.typeOrVoid(); t != ir.Void {
			p.values.push(p.value(t))
		}
	case ir.OpBr:
		if !p.isWord("label") {
			p.operand()
			p.expect(',')
			p.target()
			p.expect(',')
		}
		p.target()
	case ir.OpSwitch:
		p.switchCase()
		for p.expect('['); !p.accept(']'); {
			p.switchCase()
		}
	case ir.OpIndirectBr:
		p.operand()
		p.expect(',')
		p.targetList()
	case ir.OpResume:
		p.operand()
	}
}

func (p *parser) switchCase() {
	p.operand()
	p.expect(',')
	p.target()
}

func (p *parser) phi(inst *ir.Inst) {
	inst.Typ = p.firstClassType()
	for more := p.kind == '['; more; more = p.more() {
		p.expect('[')
		p.values.push(p.value(inst.Typ))
		p.expect(',')
		p.blockName()
		p.expect(']')
	}
}

func (p *parser) memoryOperands(inst *ir.Inst) {
	if inst.Op == ir.OpAlloca {
		p.alloca(inst)
		return
	}
	if inst.Op.IsAlwaysAtomic() || p.acceptWord("atomic") {
		inst.Atomic = new(ir.Atomic)
	}
	if inst.Op == ir.OpCmpXchg {
		inst.Flags |= p.flag("weak", ir.Weak)
	}
	if inst.Op != ir.OpFence {
		inst.Flags |= p.flag("volatile", ir.Volatile)
	}
	switch inst.Op {
	case ir.OpLoad:
		inst.Typ = p.explicitType(ir.OpLoad, (*parser).firstClassType)
		p.operand()
	case ir.OpStore:
		p.operand()
		p.nextOperand()
	case ir.OpCmpXchg:
		p.operand()
		inst.Typ = ir.StructOf(false, p.nextOperand(), ir.I1)
		p.nextOperand()
	case ir.OpAtomicRMW:
		inst.Flags |= p.flag("elementwise", ir.Elementwise)
		if p.atType() {
			p.failExpected("an operator such as 'add'")
		}
		inst.Atomic.Operator = p.take(tokWord, "an operator such as 'add'").text
		p.names(&feature.AtomicOperators, inst.Atomic.Operator)
		p.operand()
		inst.Typ = p.nextOperand()
		p.dateUpdate(inst)
	}
	if inst.Atomic != nil {
		p.orderings(inst)
	}
	if inst.Op != ir.OpFence && p.more() {
		p.expectWord("align")
		if inst.Align = p.alignment(); inst.Op.IsAlwaysAtomic() {
			p.uses(feature.AtomicAlign)
		}
	}
}

func (p *parser) dateUpdate(rmw *ir.Inst) {
	switch {
	case rmw.Flags.Has(ir.Elementwise):
		p.uses(feature.ElementwiseAtomics)
	case rmw.Typ.IsVector() && rmw.Typ.Elem().IsInt():
		p.uses(feature.IntVectorAtomics)
	}
}

func (p *parser) orderings(inst *ir.Inst) {
	if p.acceptWord("syncscope") {
		p.expect('(')
		inst.Atomic.SyncScope = p.stringLiteral()
		p.expect(')')
	}
	inst.Atomic.Ordering = p.ordering()
	if inst.Op == ir.OpCmpXchg {
		inst.Atomic.FailureOrdering = p.ordering()
	}
}

func (p *parser) ordering() string {
	word := p.acceptOneOf("unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst")
	if word == "" {
		p.failExpected("an ordering such as 'seq_cst'")
	}
	return word
}

func (p *parser) alloca(inst *ir.Inst) {
	inst.Flags |= p.flag("inalloca", ir.InAlloca)
	inst.Flags |= p.flag("swifterror", ir.SwiftError)
	inst.Elem = p.memberType()
	var addrSpace uint32
	for first := true; p.more(); first = false {
		switch {
		case p.acceptWord("align"):
			inst.Align = p.alignment()
		case p.isWord("addrspace"):
			addrSpace = p.addrSpace(0)
		case first:
			p.operand()
		default:
			p.failExpected("'align' or 'addrspace'")
		}
	}
	inst.Typ = p.pointerTo(inst.Elem, addrSpace)
}

func (p *parser) exceptionOperands(inst *ir.Inst) {
	if inst.Op == ir.OpLandingPad {
		inst.Typ = p.firstClassType()
		if p.isWord("personality") {
			failAncient(p.start, "3.7", "a landing pad names the personality")
		}
		inst.Flags |= p.flag("cleanup", ir.Cleanup)
		for p.isWord("catch") || p.isWord("filter") {
			p.clause()
		}
		return
	}
	if inst.Op.IsPad() {
		inst.Typ = ir.Token
		p.expectWord("within")
	} else {
		p.expectWord("from")
	}
	p.values.push(p.value(ir.Token))
	switch inst.Op {
	case ir.OpCatchSwitch:
		p.targetList()
		if p.unwindTarget() {
			inst.Flags |= ir.HasUnwindBlock
		}
	case ir.OpCleanupRet:
		p.unwindTarget()
	case ir.OpCatchRet:
		p.expectWord("to")
		p.target()
	default:
		p.expect('[')
		p.list(']', func() { p.operand() })
	}
}

func (p *parser) clause() {
	isFilter, start := p.text == "filter", p.start
	p.next()
	c := p.typedConstant()
	if isFilter != (c.Type().Kind() == ir.ArrayKind) {
		failAt(start, "a filter clause takes an array, and a catch clause anything else")
	}
	p.values.push(c)
}

// unwindTarget reports whether it read a block, and not "to caller".
func (p *parser) unwindTarget() bool {
	p.expectWord("unwind")
	if p.acceptWord("to") {
		p.expectWord("caller")
		return false
	}
	p.target()
	return true
}

func (p *parser) debugRecord(inst *ir.Inst) {
	if !p.metRecord {
		p.metRecord = true
		p.mutex.Lock()
		p.module.KeepDebugRecords()
		p.mutex.Unlock()
	}
	count := 3
	switch inst.Op {
	case ir.OpDbgAssign:
		count = 6
	case ir.OpDbgLabel:
		count = 1
	}
	p.expect('(')
	for range count {
		p.values.push(p.metadata())
		p.expect(',')
	}
	p.attachments.push(ir.Attachment{Kind: "dbg", Node: p.node()})
	p.expect(')')
}
