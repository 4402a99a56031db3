package ir

// Effects is what an instruction may do besides giving a result. Undefined behavior is no effect: see
// [Opcode.MayTrap] before moving an instruction to where it runs more often.
type Effects struct {
	// Memory is relative to the instruction: ArgumentMemory is what its own pointer operands reach, so a plain load
	// reads ArgumentMemory. An instruction that synchronizes has AnyMemory.
	Memory       MemoryEffects
	MayUnwind    bool // for an invoke, to its own unwind block
	MayNotReturn bool // it may loop for ever, trap or end the program
	// IsVolatile and Synchronizes are about the instruction itself. For what a callee does, see Memory.
	IsVolatile   bool
	Synchronizes bool // it is a fence, or atomic and more than unordered
	removal      removal
}

// removal says whether an unused instruction may go, where its effects don't decide that.
type removal uint8

const (
	removableIfHarmless removal = iota
	neverRemovable              // such as a terminator or debug info
	alwaysRemovable             // such as llvm.stacksave, whose effects only keep it in its place
)

// Reads reports whether the instruction may read memory.
func (e Effects) Reads() bool { return e.Memory&Everywhere(Reads) != 0 }

// Writes reports whether the instruction may write memory. Volatile and synchronizing ones count as writing.
func (e Effects) Writes() bool { return e.Memory&Everywhere(Writes) != 0 }

// AlwaysContinues reports whether the instruction is sure to finish without unwinding.
func (e Effects) AlwaysContinues() bool { return !e.MayUnwind && !e.MayNotReturn }

// HasSideEffects reports whether the instruction may write memory, unwind or not return.
func (e Effects) HasSideEffects() bool { return e.Writes() || !e.AlwaysContinues() }

// IsRemovable reports whether the instruction may go if nothing uses its result. Terminators, pads and debug info
// never may.
func (e Effects) IsRemovable() bool {
	return e.removal == alwaysRemovable || e.removal == removableIfHarmless && !e.HasSideEffects()
}

// makeVolatile adds what a volatile access may do to a device, which includes stopping the program.
func (e *Effects) makeVolatile() {
	e.Memory |= InaccessibleMemory.Only(Reads | Writes)
	e.IsVolatile, e.MayNotReturn = true, true
}

// Effects returns what the instruction may do. It allocates nothing.
func (i *Inst) Effects() Effects {
	var e Effects
	switch i.Op {
	case OpLoad:
		return i.accessEffects(Reads)
	case OpStore:
		return i.accessEffects(Writes)
	case OpFence, OpCmpXchg, OpAtomicRMW:
		return i.accessEffects(Reads | Writes)
	case OpCall, OpInvoke, OpCallBr:
		e = i.callEffects()
	case OpVAArg: // it advances the list, and reads what the list points to
		e.Memory = ArgumentMemory.Only(Writes) | Everywhere(Reads)
	case OpCatchPad, OpCatchRet: // the personality makes and destroys the exception object
		e.Memory = AnyMemory
	case OpResume:
		e.MayUnwind = true
	case OpCleanupRet:
		e.MayUnwind = len(i.Blocks) == 0
	case OpCatchSwitch:
		e.MayUnwind = !i.Flags.Has(HasUnwindBlock)
	}
	if i.Op.has(opTerminator|opPad|opDebugRecord) || i.Flags&(MustTail|InAlloca) != 0 || i.Typ == Token {
		e.removal = neverRemovable
	}
	return e
}

func (i *Inst) accessEffects(a Access) Effects {
	e := Effects{Memory: ArgumentMemory.Only(a)}
	if i.Atomic != nil && i.Atomic.Ordering != "unordered" {
		e.Memory, e.Synchronizes = AnyMemory, true
	}
	if i.Flags.Has(Volatile) {
		e.makeVolatile()
	}
	return e
}

func (i *Inst) callEffects() Effects {
	site := i.Call.FuncAttrs.decoded()
	callee, in := anything, NotIntrinsic
	if f := i.CalledFunc(); f != nil {
		if in = f.Intrinsic(); in.IsKnown() {
			callee = intrinsics[in].behavior
		} else {
			declared := f.FuncAttrs.decoded()
			callee.memory, callee.keywords = declared.allowedMemory(), declared.keywords
		}
	}
	keywords := site.keywords | callee.keywords
	e := Effects{
		Memory:       site.allowedMemory() & callee.memory,
		MayUnwind:    keywords&NoUnwind == 0,
		MayNotReturn: keywords&(WillReturn|NoReturn) != WillReturn,
		removal:      callee.removal,
	}
	if in != NotIntrinsic {
		i.adjustForIntrinsic(in, &e)
	} else if asm, ok := i.Callee().(*InlineAsm); ok && asm.SideEffect {
		e.makeVolatile()
	}
	if e.Memory.At(ArgumentMemory) != Reads|Writes && !in.IsKnown() {
		e.Memory |= ArgumentMemory.Only(i.passingAccess())
	}
	// A coroutine may resume on another thread, and which thread runs is hidden state that even memory(none) may read.
	if (!in.IsKnown() || in == IntrThreadLocalAddress) && !e.Reads() && i.isInPresplitCoroutine() {
		e.Memory |= InaccessibleMemory.Only(Reads)
	}
	if len(i.Call.Bundles) > 0 {
		e.Memory |= Everywhere(i.bundleAccess())
		e.removal = neverRemovable
	}
	return e
}

func (i *Inst) adjustForIntrinsic(in Intrinsic, e *Effects) {
	switch {
	case in == UnknownIntrinsic:
		if e.Memory != NoMemory { // an argument may make it volatile, which its attributes don't show
			e.Memory |= InaccessibleMemory.Only(Reads | Writes)
			e.IsVolatile = true
		}
		if i.Typ == Void {
			e.removal = neverRemovable
		}
	case in.IsConstrained() && !i.KeepsFloatExceptions():
		e.Memory &= Everywhere(Reads) // the rounding mode
	case i.isVolatileMemIntrinsic(in):
		e.makeVolatile()
	}
}

func (i *Inst) isVolatileMemIntrinsic(in Intrinsic) bool {
	if !in.IsMemTransfer() && !in.IsMemset() {
		return false
	}
	flag, ok := i.Args[3].(*ConstInt)
	return !ok || !flag.IsZero()
}

// KeepsFloatExceptions reports whether a call to a constrained intrinsic must raise its floating-point exceptions.
func (i *Inst) KeepsFloatExceptions() bool {
	text, _ := i.Args[len(i.Call.ArgAttrs)-1].(MDString)
	return text != "fpexcept.ignore" && text != "fpexcept.maytrap"
}

func (i *Inst) isInPresplitCoroutine() bool {
	return i.Parent != nil && i.Parent.Parent != nil && i.Parent.Parent.FuncAttrs.Is(PresplitCoroutine)
}

// passingAccess returns what passing the arguments does to their memory, whatever the callee's attributes say.
func (i *Inst) passingAccess() (a Access) {
	const maxSearched = 256 // callers ask once for each argument
	if len(i.Call.ArgAttrs) > maxSearched {
		return Reads | Writes
	}
	for n := range i.Call.ArgAttrs {
		if i.ArgIs(n, InAllocaArg|Preallocated) {
			return Reads | Writes
		}
		if i.ArgIs(n, ByVal) {
			a = Reads
		}
	}
	return a
}

// bundleAccess returns what a call's operand bundles may do to any memory.
func (i *Inst) bundleAccess() (a Access) {
	if len(i.Call.Bundles) == 0 || i.Intrinsic() == IntrAssume {
		return 0
	}
	for _, bundle := range i.Call.Bundles {
		switch bundle.Tag {
		case "ptrauth", "kcfi", "convergencectrl":
		case "deopt", "funclet":
			a |= Reads
		default:
			return Reads | Writes
		}
	}
	return a
}

// ArgAccess returns what a call may do through the pointer that is its operand n. The call may also reach the same
// memory through another argument or, once the pointer is captured, as OtherMemory.
func (i *Inst) ArgAccess(n int) Access {
	in := i.Intrinsic()
	a := Reads | Writes
	switch {
	case i.ArgIs(n, ByVal): // the callee gets a copy
		a = Reads
	case i.ArgIs(n, InAllocaArg|Preallocated):
	case i.ArgIs(n, ReadNone):
		a = 0
	case in.IsMemTransfer() && n == 0, i.ArgIs(n, WriteOnly):
		a = Writes
	case in.IsMemTransfer() && n == 1, i.ArgIs(n, ReadOnly):
		a = Reads
	}
	return a&i.callEffects().Memory.At(ArgumentMemory) | i.bundleAccess()
}

// MayCapture reports whether a call may keep, return or reveal any part of the pointer that is its operand n.
func (i *Inst) MayCapture(n int) bool {
	switch in := i.Intrinsic(); in {
	case IntrMemcpy, IntrMemcpyInline, IntrMemmove, IntrMemset, IntrMemsetInline:
		return n >= len(i.Call.ArgAttrs) || i.isVolatileMemIntrinsic(in) // a device sees the address
	case IntrLifetimeStart, IntrLifetimeEnd, IntrInvariantStart, IntrInvariantEnd, IntrPrefetch, IntrObjectSize,
		IntrMaskedLoad, IntrMaskedExpandLoad:
		return n >= len(i.Call.ArgAttrs) || !i.Args[n].Type().IsPointer()
	case IntrMaskedStore, IntrMaskedCompressStore:
		return n != 1
	case IntrAssume:
		return false
	}
	return !i.ArgIs(n, NoCapture|ByVal)
}
