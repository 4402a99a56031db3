package ir

// Opcode says what an instruction or constant expression does.
type Opcode uint8

// The opcodes. Each comment lists the instruction's Args and, after a semicolon, its Blocks.
const (
	OpInvalid Opcode = iota

	OpRet         // [value]
	OpBr          // [condition]; target, or the targets if true and if false
	OpSwitch      // value, case...; default, target... (Args[i] leads to Blocks[i])
	OpIndirectBr  // address; target...
	OpInvoke      // as call; normal, unwind
	OpCallBr      // as call; fallthrough, indirect...
	OpResume      // exception
	OpCatchSwitch // parent pad; handler..., [unwind, with the flag HasUnwindBlock]
	OpCatchRet    // pad; target
	OpCleanupRet  // pad; [unwind]
	OpUnreachable

	OpFNeg // x

	OpAdd // x, y, like the rest of this group
	OpSub
	OpMul
	OpUDiv
	OpSDiv
	OpURem
	OpSRem
	OpShl
	OpLShr
	OpAShr
	OpAnd
	OpOr
	OpXor
	OpFAdd
	OpFSub
	OpFMul
	OpFDiv
	OpFRem

	OpTrunc // x, like the rest of this group
	OpZExt
	OpSExt
	OpFPTrunc
	OpFPExt
	OpFPToUI
	OpFPToSI
	OpUIToFP
	OpSIToFP
	OpPtrToInt
	OpPtrToAddr
	OpIntToPtr
	OpBitCast
	OpAddrSpaceCast

	OpAlloca        // [count]
	OpLoad          // pointer
	OpStore         // value, pointer
	OpFence         // nothing
	OpCmpXchg       // pointer, expected, new
	OpAtomicRMW     // pointer, value
	OpGetElementPtr // pointer, index...

	OpICmp           // x, y
	OpFCmp           // x, y
	OpPhi            // value...; predecessor... (Args[i] comes from Blocks[i])
	OpSelect         // condition, if true, if false
	OpFreeze         // x
	OpCall           // argument..., bundle operand..., callee
	OpVAArg          // list
	OpExtractElement // vector, index
	OpInsertElement  // vector, element, index
	OpShuffleVector  // x, y, mask
	OpExtractValue   // aggregate, index... (each an i32 constant)
	OpInsertValue    // aggregate, member, index... (each an i32 constant)
	OpLandingPad     // clause... (a filter if its type is an array, and otherwise a catch)
	OpCatchPad       // catchswitch, argument...
	OpCleanupPad     // parent pad, argument...

	// Debug records stand in a block like instructions. Their Args are those of the matching intrinsic,
	// and their location is their !dbg attachment.
	OpDbgValue        // value, variable, expression
	OpDbgDeclare      // address, variable, expression
	OpDbgDeclareValue // value, variable, expression
	OpDbgAssign       // value, variable, expression, ID, address, address expression
	OpDbgLabel        // label

	// NumOpcodes is one more than the largest opcode.
	NumOpcodes
)

var opcodeNames = [NumOpcodes]string{
	"invalid", "ret", "br", "switch", "indirectbr", "invoke", "callbr", "resume", "catchswitch", "catchret",
	"cleanupret", "unreachable", "fneg",
	"add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor",
	"fadd", "fsub", "fmul", "fdiv", "frem",
	"trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp", "ptrtoint", "ptrtoaddr",
	"inttoptr", "bitcast", "addrspacecast",
	"alloca", "load", "store", "fence", "cmpxchg", "atomicrmw", "getelementptr",
	"icmp", "fcmp", "phi", "select", "freeze", "call", "va_arg", "extractelement", "insertelement", "shufflevector",
	"extractvalue", "insertvalue", "landingpad", "catchpad", "cleanuppad",
	"#dbg_value", "#dbg_declare", "#dbg_declare_value", "#dbg_assign", "#dbg_label",
}

// String returns the opcode's keyword.
func (op Opcode) String() string { return opcodeNames[op] }

// IsTerminator reports whether op ends a block.
func (op Opcode) IsTerminator() bool { return op >= OpRet && op <= OpUnreachable }

// IsBinary reports whether op is arithmetic or logic on two operands of one type.
func (op Opcode) IsBinary() bool { return op >= OpAdd && op <= OpFRem }

// IsIntBinary reports whether op is a binary operator on integers.
func (op Opcode) IsIntBinary() bool { return op >= OpAdd && op <= OpXor }

// IsCommutative reports whether op is a binary operator whose operands can change places.
func (op Opcode) IsCommutative() bool {
	return op == OpAdd || op == OpMul || op >= OpAnd && op <= OpFAdd || op == OpFMul
}

// IsCast reports whether op converts one operand to another type.
func (op Opcode) IsCast() bool { return op >= OpTrunc && op <= OpAddrSpaceCast }

// IsCall reports whether op is call, invoke or callbr.
func (op Opcode) IsCall() bool { return op == OpCall || op == OpInvoke || op == OpCallBr }

// IsPad reports whether op starts a block that exceptions unwind to.
func (op Opcode) IsPad() bool { return op >= OpLandingPad && op <= OpCleanupPad || op == OpCatchSwitch }

// IsDebugRecord reports whether op is one of the #dbg_ records.
func (op Opcode) IsDebugRecord() bool { return op >= OpDbgValue }

// Predicate is the condition of a comparison. Those of fcmp are sets of the four outcomes FloatOEQ,
// FloatOGT, FloatOLT and FloatUNO.
type Predicate uint8

// The predicates of fcmp, then those of icmp.
const (
	FloatFalse Predicate = iota
	FloatOEQ
	FloatOGT
	FloatOGE
	FloatOLT
	FloatOLE
	FloatONE
	FloatORD
	FloatUNO
	FloatUEQ
	FloatUGT
	FloatUGE
	FloatULT
	FloatULE
	FloatUNE
	FloatTrue

	EQ
	NE
	UGT
	UGE
	ULT
	ULE
	SGT
	SGE
	SLT
	SLE
)

var predicateNames = [...]string{
	"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
	"eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle",
}

// String returns the predicate's keyword.
func (p Predicate) String() string { return predicateNames[p] }

// IsSigned reports whether p orders integers as signed.
func (p Predicate) IsSigned() bool { return p >= SGT }

// Inverse returns the predicate that holds exactly when p doesn't.
func (p Predicate) Inverse() Predicate {
	if p <= FloatTrue {
		return FloatTrue - p
	}
	return [...]Predicate{NE, EQ, ULE, ULT, UGE, UGT, SLE, SLT, SGE, SGT}[p-EQ]
}

// Swapped returns the predicate that says the same of the operands in the other order.
func (p Predicate) Swapped() Predicate {
	if p <= FloatTrue {
		return p&^FloatONE | p&FloatOGT<<1 | p&FloatOLT>>1
	}
	return [...]Predicate{EQ, NE, ULT, ULE, UGT, UGE, SLT, SLE, SGT, SGE}[p-EQ]
}
