package ir

// opcodeTraits is a set of facts about an opcode. The methods below say what each means.
type opcodeTraits uint16

const (
	opTerminator opcodeTraits = 1 << iota
	opIntBinary
	opFloatBinary
	opCommutative
	opAssociative
	opDivision
	opShift
	opConversion
	opCalling
	opPad
	opMemoryOp
	opAlwaysAtomic
	opDebugRecord
	opComputation
	opMayTrap
)

var opcodes = [NumOpcodes]struct {
	name   string
	traits opcodeTraits
	flags  Flags
}{
	OpInvalid:         {"invalid", 0, 0},
	OpRet:             {"ret", opTerminator, 0},
	OpBr:              {"br", opTerminator, 0},
	OpSwitch:          {"switch", opTerminator, 0},
	OpIndirectBr:      {"indirectbr", opTerminator, 0},
	OpInvoke:          {"invoke", opTerminator | opCalling | opMayTrap, 0},
	OpCallBr:          {"callbr", opTerminator | opCalling | opMayTrap, 0},
	OpResume:          {"resume", opTerminator, 0},
	OpCatchSwitch:     {"catchswitch", opTerminator | opPad, 0},
	OpCatchRet:        {"catchret", opTerminator, 0},
	OpCleanupRet:      {"cleanupret", opTerminator, 0},
	OpUnreachable:     {"unreachable", opTerminator, 0},
	OpFNeg:            {"fneg", opComputation, FastMath},
	OpAdd:             {"add", opIntBinary | opCommutative | opAssociative, NUW | NSW},
	OpSub:             {"sub", opIntBinary, NUW | NSW},
	OpMul:             {"mul", opIntBinary | opCommutative | opAssociative, NUW | NSW},
	OpUDiv:            {"udiv", opIntBinary | opDivision | opMayTrap, Exact},
	OpSDiv:            {"sdiv", opIntBinary | opDivision | opMayTrap, Exact},
	OpURem:            {"urem", opIntBinary | opDivision | opMayTrap, 0},
	OpSRem:            {"srem", opIntBinary | opDivision | opMayTrap, 0},
	OpShl:             {"shl", opIntBinary | opShift, NUW | NSW},
	OpLShr:            {"lshr", opIntBinary | opShift, Exact},
	OpAShr:            {"ashr", opIntBinary | opShift, Exact},
	OpAnd:             {"and", opIntBinary | opCommutative | opAssociative, 0},
	OpOr:              {"or", opIntBinary | opCommutative | opAssociative, Disjoint},
	OpXor:             {"xor", opIntBinary | opCommutative | opAssociative, 0},
	OpFAdd:            {"fadd", opFloatBinary | opCommutative, FastMath},
	OpFSub:            {"fsub", opFloatBinary, FastMath},
	OpFMul:            {"fmul", opFloatBinary | opCommutative, FastMath},
	OpFDiv:            {"fdiv", opFloatBinary, FastMath},
	OpFRem:            {"frem", opFloatBinary, FastMath},
	OpTrunc:           {"trunc", opConversion, NUW | NSW},
	OpZExt:            {"zext", opConversion, NNeg},
	OpSExt:            {"sext", opConversion, 0},
	OpFPTrunc:         {"fptrunc", opConversion, FastMath},
	OpFPExt:           {"fpext", opConversion, FastMath},
	OpFPToUI:          {"fptoui", opConversion, 0},
	OpFPToSI:          {"fptosi", opConversion, 0},
	OpUIToFP:          {"uitofp", opConversion, NNeg | FastMath},
	OpSIToFP:          {"sitofp", opConversion, FastMath},
	OpPtrToInt:        {"ptrtoint", opConversion, 0},
	OpPtrToAddr:       {"ptrtoaddr", opConversion, 0},
	OpIntToPtr:        {"inttoptr", opConversion, 0},
	OpBitCast:         {"bitcast", opConversion, 0},
	OpAddrSpaceCast:   {"addrspacecast", opConversion, 0},
	OpByteCast:        {"bitcast", opConversion, 0},
	OpAlloca:          {"alloca", opMemoryOp, 0},
	OpLoad:            {"load", opMemoryOp | opMayTrap, 0},
	OpStore:           {"store", opMemoryOp | opMayTrap, 0},
	OpFence:           {"fence", opMemoryOp | opAlwaysAtomic, 0},
	OpCmpXchg:         {"cmpxchg", opMemoryOp | opAlwaysAtomic | opMayTrap, 0},
	OpAtomicRMW:       {"atomicrmw", opMemoryOp | opAlwaysAtomic | opMayTrap, 0},
	OpGetElementPtr:   {"getelementptr", opComputation, InBounds | NUSW | NUW},
	OpICmp:            {"icmp", opComputation, SameSign},
	OpFCmp:            {"fcmp", opComputation, FastMath},
	OpPhi:             {"phi", 0, FastMath},
	OpSelect:          {"select", opComputation, FastMath},
	OpFreeze:          {"freeze", opComputation, 0},
	OpCall:            {"call", opCalling | opMayTrap, FastMath},
	OpVAArg:           {"va_arg", opMayTrap, 0},
	OpExtractElement:  {"extractelement", opComputation, 0},
	OpInsertElement:   {"insertelement", opComputation, 0},
	OpShuffleVector:   {"shufflevector", opComputation, 0},
	OpExtractValue:    {"extractvalue", opComputation, 0},
	OpInsertValue:     {"insertvalue", opComputation, 0},
	OpLandingPad:      {"landingpad", opPad, 0},
	OpCatchPad:        {"catchpad", opPad, 0},
	OpCleanupPad:      {"cleanuppad", opPad, 0},
	OpDbgValue:        {"#dbg_value", opDebugRecord, 0},
	OpDbgDeclare:      {"#dbg_declare", opDebugRecord, 0},
	OpDbgDeclareValue: {"#dbg_declare_value", opDebugRecord, 0},
	OpDbgAssign:       {"#dbg_assign", opDebugRecord, 0},
	OpDbgLabel:        {"#dbg_label", opDebugRecord, 0},
}

func (op Opcode) has(traits opcodeTraits) bool {
	return op < NumOpcodes && opcodes[op].traits&traits != 0
}

// String returns the opcode's keyword.
func (op Opcode) String() string { return opcodes[op].name }

// ValueFlags returns the flags, among [ValueFlags], that op can carry in the newest LLVM.
func (op Opcode) ValueFlags() Flags { return opcodes[op].flags }

// IsTerminator reports whether op ends a block.
func (op Opcode) IsTerminator() bool { return op.has(opTerminator) }

// IsBinary reports whether op is arithmetic or logic on two operands of one type.
func (op Opcode) IsBinary() bool { return op.has(opIntBinary | opFloatBinary) }

// IsIntBinary reports whether op is a binary operator on integers.
func (op Opcode) IsIntBinary() bool { return op.has(opIntBinary) }

// IsCommutative reports whether op is a binary operator whose operands can change places.
func (op Opcode) IsCommutative() bool { return op.has(opCommutative) }

// IsAssociative reports whether op is a binary operator that can be regrouped, if its flags are dropped.
func (op Opcode) IsAssociative() bool { return op.has(opAssociative) }

// IsDivision reports whether op is an integer division or remainder.
func (op Opcode) IsDivision() bool { return op.has(opDivision) }

// IsShift reports whether op is shl, lshr or ashr.
func (op Opcode) IsShift() bool { return op.has(opShift) }

// IsCast reports whether op converts one operand to another type.
func (op Opcode) IsCast() bool { return op.has(opConversion) }

// IsCall reports whether op is call, invoke or callbr.
func (op Opcode) IsCall() bool { return op.has(opCalling) }

// IsPad reports whether op starts a block that exceptions unwind to.
func (op Opcode) IsPad() bool { return op.has(opPad) }

// IsMemoryOp reports whether op is alloca, load, store, fence, cmpxchg or atomicrmw.
func (op Opcode) IsMemoryOp() bool { return op.has(opMemoryOp) }

// IsAlwaysAtomic reports whether op is fence, cmpxchg or atomicrmw, which are atomic without the keyword.
func (op Opcode) IsAlwaysAtomic() bool { return op.has(opAlwaysAtomic) }

// IsDebugRecord reports whether op is one of the #dbg_ records.
func (op Opcode) IsDebugRecord() bool { return op.has(opDebugRecord) }

// IsComputation reports whether op makes a value from its operands alone. A division may still trap.
func (op Opcode) IsComputation() bool {
	return op.has(opComputation | opIntBinary | opFloatBinary | opConversion)
}

// MayTrap reports whether op divides, accesses memory or calls, and so is undefined on some operands.
func (op Opcode) MayTrap() bool { return op.has(opMayTrap) }
