package ir

import "math/bits"

// Alloca makes a stack slot at the insertion point. For a variable, use [Builder.Local].
func (b Builder) Alloca(t *Type) *Inst {
	return b.insert(&Inst{Operation: Operation{Op: OpAlloca, Elem: t}})
}

// ArrayAlloca makes stack space for count values.
func (b Builder) ArrayAlloca(t *Type, count Value) *Inst {
	return b.insert(&Inst{Operation: Operation{Op: OpAlloca, Elem: t}, Args: []Value{count}})
}

// Local makes a stack slot in the entry block, where it is allocated once and mem2reg can promote it.
func (b Builder) Local(t *Type) *Inst {
	if f := b.Func(); f != nil {
		at := AtStart(f.Blocks[0])
		if b.Editor == nil { // keep the slots in order, as inserting takes linear time anyway
			at = afterSlots(at.Block, b.At.Before)
		}
		b.At, b.Loc = at, nil
	}
	return b.Alloca(t)
}

func afterSlots(entry *Block, limit *Inst) Point {
	for inst := range entry.All() {
		if inst.Op != OpAlloca || inst == limit {
			return Before(inst)
		}
	}
	return AtEnd(entry)
}

// Load reads a value of type t.
func (b Builder) Load(t *Type, pointer Value) *Inst {
	return b.insert(&Inst{Operation: Operation{Op: OpLoad, Typ: t}, Args: []Value{pointer}})
}

// Store writes v.
func (b Builder) Store(v, pointer Value) *Inst { return b.emit(OpStore, v, pointer) }

// AtomicLoad is [Builder.Load] with an ordering such as "acquire", and the alignment in bytes that this needs.
func (b Builder) AtomicLoad(t *Type, pointer Value, ordering string, align uint64) *Inst {
	return b.atomic(OpLoad, t, Atomic{Ordering: ordering}, pointer).WithAlign(align)
}

// AtomicStore is [Builder.Store] with an ordering such as "release", and the alignment in bytes that this needs.
func (b Builder) AtomicStore(v, pointer Value, ordering string, align uint64) *Inst {
	return b.atomic(OpStore, nil, Atomic{Ordering: ordering}, v, pointer).WithAlign(align)
}

// Fence orders the memory accesses around it.
func (b Builder) Fence(ordering string) *Inst {
	return b.atomic(OpFence, nil, Atomic{Ordering: ordering})
}

// CmpXchg stores next if memory holds expected. Its result is what memory held, and whether it stored.
func (b Builder) CmpXchg(pointer, expected, next Value, ordering, failureOrdering string) *Inst {
	return b.atomic(OpCmpXchg, nil, Atomic{Ordering: ordering, FailureOrdering: failureOrdering}, pointer, expected, next)
}

// AtomicRMW updates memory with an operator such as "add". Its result is what memory held.
func (b Builder) AtomicRMW(operator string, pointer, v Value, ordering string) *Inst {
	return b.atomic(OpAtomicRMW, nil, Atomic{Ordering: ordering, Operator: operator}, pointer, v)
}

func (b Builder) atomic(op Opcode, t *Type, keywords Atomic, args ...Value) *Inst {
	return b.insert(&Inst{Operation: Operation{Op: op, Typ: t}, Args: args, Atomic: &keywords})
}

// WithAlign sets the alignment, in bytes, of a new alloca or memory access, and returns the instruction.
// Without one, LLVM takes the alignment of the type.
func (i *Inst) WithAlign(bytes uint64) *Inst {
	if i.Parent == nil {
		return i // a placeholder
	}
	switch pointer, _ := i.Access(); {
	case pointer == nil && i.Op != OpAlloca:
		Builder{At: Before(i)}.Failf("%s has no alignment", i.Op)
	case bits.OnesCount64(bytes) != 1 || bytes > MaxAlign:
		Builder{At: Before(i)}.Failf("an alignment must be a power of two up to 2^32, not %d", bytes)
	default:
		i.Align = AlignOf(bytes)
	}
	return i
}

// GEP makes a getelementptr. The first index counts values of type elem, and the others step into one.
func (b Builder) GEP(elem *Type, pointer Value, indices ...Value) *Inst {
	return b.gep(0, elem, append([]Value{pointer}, indices...))
}

// InBoundsGEP is [Builder.GEP] with the promise that the address stays within its object.
func (b Builder) InBoundsGEP(elem *Type, pointer Value, indices ...Value) *Inst {
	return b.gep(InBounds, elem, append([]Value{pointer}, indices...))
}

// FieldAddr returns the address of a member of the struct or array, of type t, that pointer points to.
func (b Builder) FieldAddr(t *Type, pointer Value, path ...int) *Inst {
	return b.gep(InBounds, t, appendPath([]Value{pointer, NewInt(I32, 0)}, path))
}

// ByteGEP returns the address offset bytes after pointer, without flags. Where pointers are typed, it is an i8*.
func (b Builder) ByteGEP(pointer, offset Value) *Inst {
	return b.gep(0, I8, []Value{b.PointerCast(pointer, I8), offset})
}

func (b Builder) gep(flags Flags, elem *Type, args []Value) *Inst {
	return b.insert(&Inst{Operation: Operation{Op: OpGetElementPtr, Flags: flags, Elem: elem}, Args: args})
}

// PointerCast returns pointer as a pointer to pointee, in the same address space. An opaque pointer needs no cast,
// and a constant gets a constant one.
func (b Builder) PointerCast(pointer Value, pointee *Type) Value {
	if isNil(pointer) || !pointer.Type().IsPointer() || pointee == nil || pointee == Void {
		b.Failf("the cast needs a pointer, and a type for it to point to")
		return Poison(b.PointerTo(I8))
	}
	from := pointer.Type()
	if from.Elem() == nil || from.Elem() == pointee {
		return pointer
	}
	to := TypedPointer(pointee, from.AddrSpace())
	c, isConstant := pointer.(Constant)
	if !isConstant {
		return b.BitCast(pointer, to)
	}
	if cast, ok := c.(*ConstExpr); ok && cast.Op == OpBitCast {
		c = cast.Args[0]
	}
	if c.Type() == to {
		return c
	}
	return &ConstExpr{Operation: Operation{Op: OpBitCast, Typ: to}, Args: []Constant{c}}
}

// VAArg reads the next variadic argument from a va_list.
func (b Builder) VAArg(t *Type, list Value) *Inst {
	return b.insert(&Inst{Operation: Operation{Op: OpVAArg, Typ: t}, Args: []Value{list}})
}
