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
	OpByteCast // a bitcast from or to a byte type, which unlike OpBitCast may take a pointer apart or strip its provenance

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
