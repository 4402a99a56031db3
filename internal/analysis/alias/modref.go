package alias

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

const readsAndWrites = ir.Reads | ir.Writes

// ModRef returns what an instruction may do to a location. One that synchronizes reads and writes all that another
// thread can reach. Freeing an object, and starting or ending its lifetime, writes it. Unwinding, and the order of
// volatile accesses among themselves, are for the caller to mind.
func (q *Query) ModRef(inst *ir.Inst, l *Location, when When) ir.Access {
	return q.access(inst, l, when, readsAndWrites)
}

// MayWrite is [Query.ModRef] for one half of the answer, and quicker.
func (q *Query) MayWrite(inst *ir.Inst, l *Location, when When) bool {
	return q.access(inst, l, when, ir.Writes) != 0
}

// MayRead is the other half.
func (q *Query) MayRead(inst *ir.Inst, l *Location, when When) bool {
	return q.access(inst, l, when, ir.Reads) != 0
}

func (q *Query) access(inst *ir.Inst, l *Location, when When, asked ir.Access) (a ir.Access) {
	switch {
	case inst.Call != nil:
		a = q.callAccess(inst, l, when, asked)
	case inst.Op == ir.OpLoad && inst.Atomic == nil:
		a = q.ownAccess(inst, l, when, asked&ir.Reads)
	case inst.Op == ir.OpStore && inst.Atomic == nil:
		a = q.ownAccess(inst, l, when, asked&ir.Writes)
	case inst.Op.IsComputation() || inst.Op == ir.OpPhi:
		return 0
	default:
		a = q.otherAccess(inst, l, when, asked)
	}
	if a&ir.Writes != 0 && q.IsConstant(l) {
		a &^= ir.Writes
	}
	return a
}

// ownAccess returns a if an access may overlap a location.
func (q *Query) ownAccess(access *ir.Inst, l *Location, when When, a ir.Access) ir.Access {
	if a == 0 {
		return 0
	}
	pointer, t := access.Access()
	switch q.compare(q.address(pointer), q.SizeOf(t), &l.Address, l.Size, when) {
	case No:
		return 0
	case May:
		if q.excludedByTags(access, l, when) {
			return 0
		}
	}
	return a
}

func (q *Query) excludedByTags(inst *ir.Inst, l *Location, when When) bool {
	if len(inst.Attachments) == 0 || l.Tags == (Tags{}) {
		return false
	}
	tags := q.TagsOf(inst)
	return q.tagsExclude(&tags, &l.Tags, when)
}

func (q *Query) otherAccess(inst *ir.Inst, l *Location, when When, asked ir.Access) ir.Access {
	effects := inst.Effects()
	memory := effects.Memory
	// LLVM keeps the order of accesses through a noalias parameter, and programs spin on such memory.
	if effects.Synchronizes && q.mayBeInParameter(l) {
		return asked
	}
	a := q.ambientAccess(inst, memory, l, asked)
	own := memory.At(ir.ArgumentMemory) & asked &^ a
	if pointer, _ := inst.Access(); pointer != nil {
		return a | q.ownAccess(inst, l, when, own)
	}
	if inst.Op == ir.OpVAArg && q.compare(q.address(inst.Args[0]), Anywhere, &l.Address, l.Size, when) != No {
		a |= own
	}
	return a
}

// ambientAccess returns what an instruction may do to a location without being given a pointer to it.
func (q *Query) ambientAccess(inst *ir.Inst, memory ir.MemoryEffects, l *Location, asked ir.Access) ir.Access {
	a := memory.At(ir.OtherMemory) & asked
	if errno := memory.At(ir.ErrnoMemory) & asked; errno&^a != 0 && q.mayBeErrno(l) {
		a |= errno
	}
	if a == 0 || q.isPrivate(l, inst) {
		return 0
	}
	return a
}

func (q *Query) isPrivate(l *Location, at *ir.Inst) bool {
	var one [1]ir.Value
	for _, object := range q.accessedObjects(l.Base, &one) {
		if object == at || !q.IsPrivateAt(object, at) {
			return false
		}
	}
	return true
}

func (q *Query) mayBeInParameter(l *Location) bool {
	var one [1]ir.Value
	return slices.ContainsFunc(q.objects(l.Base, &one), func(object ir.Value) bool {
		_, ok := object.(*ir.Param)
		return ok
	})
}

// maxErrnoSize is that of the widest int.
const maxErrnoSize = 4

func (q *Query) mayBeErrno(l *Location) bool {
	switch object := q.Object(l.Base).(type) {
	case *ir.Variable:
		if object.Linkage.IsLocal() {
			return false
		}
	case *ir.Inst:
		if IsLocal(object) {
			return false
		}
	}
	return l.Size <= maxErrnoSize || !l.IsOneValue
}

// Effects is [ir.Inst.Effects] with what is known of the C library.
func Effects(inst *ir.Inst) ir.Effects {
	effects := inst.Effects()
	if inst.Call != nil && effects.Memory != ir.NoMemory {
		libc.Called(inst).Narrow(&effects)
	}
	return effects
}

func (q *Query) callAccess(call *ir.Inst, l *Location, when When, asked ir.Access) ir.Access {
	var known libc.Func
	switch in := call.Intrinsic(); {
	case in == ir.NotIntrinsic:
		known = libc.Called(call)
	case in.IsDebugInfo():
		return 0
	case in.IsLifetime():
		return q.argumentAccess(call.Args[len(call.Args)-2], Anywhere, l, when, asked&ir.Writes)
	case in == ir.IntrInvariantStart || in == ir.IntrInvariantEnd: // no store may cross them
		return q.argumentAccess(call.Args[len(call.Args)-2], Anywhere, l, when, asked&ir.Reads)
	case in == ir.IntrStackRestore:
		if alloca := ir.DefBy(q.Object(l.Base), ir.OpAlloca); alloca == nil || !irutil.IsStaticAlloca(alloca) {
			return asked
		}
		return 0
	}
	effects := call.Effects()
	known.Narrow(&effects)
	if effects.Memory.Access()&asked == 0 {
		return 0
	}
	a := q.ambientAccess(call, effects.Memory, l, asked)
	if known.ReturnsNewObject() {
		a |= q.argumentAccess(call, Anywhere, l, when, asked&ir.Writes)
	}
	through := effects.Memory.At(ir.ArgumentMemory) & asked
	for n, arg := range call.Args[:len(call.Args)-1] {
		switch t := arg.Type(); {
		case through&^a == 0:
		case t.IsPointer():
			own := through & call.ArgAccess(n) & known.ArgAccess(n) &^ a
			a |= q.argumentAccess(arg, argumentSize(call, known), l, when, own)
		case t.Scalar().IsPointer() || t.IsAggregate():
			a |= q.ambientAccess(call, ir.OtherMemory.Only(through), l, asked)
		}
	}
	if a != 0 && q.excludedByTags(call, l, when) {
		return 0
	}
	return a
}

func (q *Query) argumentAccess(pointer ir.Value, size int64, l *Location, when When, a ir.Access) ir.Access {
	if a == 0 || q.compare(q.address(pointer), size, &l.Address, l.Size, when) == No {
		return 0
	}
	return a
}

// argumentSize returns how much a call touches at each of its pointers.
func argumentSize(call *ir.Inst, known libc.Func) int64 {
	if in := call.Intrinsic(); in.IsMemTransfer() || in.IsMemset() || known.Role == libc.Copies || known.Role == libc.Fills {
		return ConstantSize(call.Args[2])
	}
	return Anywhere
}
