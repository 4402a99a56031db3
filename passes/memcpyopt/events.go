package memcpyopt

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/ir"
)

// side is a set of the two places that may become one.
type side uint8

const (
	guest side = 1 << iota // a whole alloca, which goes
	host                   // the bytes that it is copied to or from
)

// event is what an instruction does to the two sides.
type event struct {
	inst *ir.Inst
	// A write may change some bytes. A kill ends the need for all that were there.
	reads, writes, kills side
}

// pointer is derived from an object, at an offset if that is fixed.
type pointer struct {
	value   ir.Value
	offset  int64
	isFixed bool
}

// maxEvents bounds the uses of the two objects.
const maxEvents = 256

// gather adds an event for each use of an object that may touch a range of it. It reports false if the address may be
// seen or kept, so that the events are not all.
func (o *optimizer) gather(s side, object ir.Value, start, size int64) bool {
	o.pointers = append(o.pointers[:0], pointer{object, 0, true})
	for i := 0; i < len(o.pointers); i++ {
		p := o.pointers[i]
		for use := range o.Users(p.value) {
			inst := use.Inst
			if len(o.events)+len(o.pointers) > maxEvents {
				return false
			}
			if (inst.Op == ir.OpGetElementPtr || inst.Op == ir.OpBitCast) && inst.Typ.IsPointer() {
				address := o.query.Address(inst)
				o.pointers = append(o.pointers, pointer{inst, address.Offset, address.Base == object && address.IsFixed()})
				continue
			}
			access, length, ok := o.accessBy(inst, use.Index)
			if !ok {
				return false
			}
			e, isExact := event{inst: inst}, p.isFixed && length >= 0
			switch {
			case inst.Intrinsic().IsLifetime():
				if alloca := ir.DefBy(object, ir.OpAlloca); alloca == nil || !o.marksAll(inst, alloca) {
					return false
				}
				e.kills = s
			case s == host && isExact && (p.offset >= start+size || length <= start-p.offset):
				continue
			case isExact && access == ir.Writes && p.offset <= start && length >= start+size-p.offset:
				e.writes, e.kills = s, s
			default:
				e.reads, e.writes = when(access&ir.Reads != 0, s), when(access&ir.Writes != 0, s)
			}
			o.events = append(o.events, e)
		}
	}
	return true
}

func when(condition bool, s side) side {
	if condition {
		return s
	}
	return 0
}

// accessBy says what an instruction does through an operand, and to how many bytes if it is sure to touch them all.
func (o *optimizer) accessBy(inst *ir.Inst, operand int) (access ir.Access, length int64, ok bool) {
	switch in := inst.Intrinsic(); {
	case inst.Op == ir.OpLoad:
		return ir.Reads, o.query.SizeOf(inst.Typ), alias.IsSimple(inst)
	case inst.Op == ir.OpStore:
		return ir.Writes, o.query.SizeOf(inst.Args[0].Type()), operand == 1 && alias.IsSimple(inst)
	case in.IsLifetime():
		return 0, 0, true
	case isCopy(inst) && operand == sourceArg:
		return ir.Reads, alias.ConstantSize(inst.Args[lengthArg]), true
	case isCopy(inst), isFill(inst):
		return ir.Writes, alias.ConstantSize(inst.Args[lengthArg]), true
	case inst.Call == nil || in != ir.NotIntrinsic || operand >= len(inst.CallArgs()):
		return 0, 0, false
	}
	return accessThrough(inst, operand), alias.Anywhere, inst.ArgIs(operand, ir.ByVal) || !inst.MayCapture(operand)
}

// accessThrough counts the attributes that let a callee spoil its argument as writes.
func accessThrough(call *ir.Inst, i int) ir.Access {
	switch {
	case call.ArgIs(i, ir.ByVal):
		return ir.Reads
	case call.ArgIs(i, ir.Writable|ir.DeadOnReturn|ir.DeadOnUnwind|ir.InAllocaArg|ir.SwiftErrorArg):
		return call.ArgAccess(i) | ir.Writes
	}
	return call.ArgAccess(i)
}

// mayReadThrough reports whether the function's own attributes let it read an object that it has only written so far.
func (o *optimizer) mayReadThrough(object ir.Value) bool {
	if ir.DefBy(object, ir.OpAlloca) != nil {
		return true
	}
	f := o.Func()
	_, isParam := object.(*ir.Param)
	for _, param := range f.Params {
		if param.Attrs.Is(ir.WriteOnly|ir.ReadNone) && (!isParam || param == object) {
			return false
		}
	}
	memory := f.FuncAttrs.Memory()
	return memory.At(ir.ArgumentMemory)&ir.Reads != 0 && (isParam || memory.At(ir.OtherMemory)&ir.Reads != 0)
}
