package memcpyopt

import (
	"iter"
	"slices"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// The arguments of memcpy, memmove and memset.
const (
	targetArg = iota
	sourceArg
	lengthArg
	volatileArg
)

// transfer is a memcpy or a memmove. Its locations have no tags.
type transfer struct {
	call           *ir.Inst
	target, source alias.Location
	size           int64 // negative unless it is constant
}

func isCopy(inst *ir.Inst) bool {
	in := inst.Intrinsic()
	return (in == ir.IntrMemcpy || in == ir.IntrMemmove || in == ir.IntrMemcpyInline) && isPlain(inst)
}

func isFill(inst *ir.Inst) bool { return inst.Intrinsic().IsMemset() && isPlain(inst) }

func isPlain(call *ir.Inst) bool {
	return call.Op == ir.OpCall && len(call.Call.Bundles) == 0 && ir.Identical(call.Args[volatileArg], ir.False) &&
		!call.Flags.Has(ir.MustTail)
}

func (o *optimizer) copyOf(call *ir.Inst) transfer {
	size := alias.ConstantSize(call.Args[lengthArg])
	return transfer{call, o.query.At(call.Args[targetArg], size), o.query.At(call.Args[sourceArg], size), size}
}

// maxScan bounds the instructions between two that are optimised together.
const maxScan = 128

// before yields the instructions that lead up to one, last first, as long as there is only one way.
func (o *optimizer) before(start *ir.Inst) iter.Seq[*ir.Inst] {
	return func(yield func(*ir.Inst) bool) {
		for inst, budget := start, maxScan; budget > 0; {
			if prev := inst.Prev(); prev != nil {
				inst = prev
			} else if pred := o.SolePred(inst.Parent); pred != nil && pred != start.Parent {
				inst = pred.Terminator()
			} else {
				return
			}
			if inst.DebugOp() == ir.OpInvalid {
				if budget--; !yield(inst) {
					return
				}
			}
		}
	}
}

// lastWriter returns what last may have written a location or allocated it, or nil if that is not near.
func (o *optimizer) lastWriter(l *alias.Location, reader *ir.Inst) *ir.Inst {
	for inst := range o.before(reader) {
		if inst == l.Base && inst.Op == ir.OpAlloca || o.query.MayWrite(inst, l, alias.SameIteration) {
			return inst
		}
	}
	return nil
}

// isUnchanged reports whether nothing writes a location between two instructions.
func (o *optimizer) isUnchanged(l *alias.Location, first, last *ir.Inst) bool {
	for inst := range o.before(last) {
		if inst == first || o.query.MayWrite(inst, l, alias.SameIteration) {
			return inst == first
		}
	}
	return false
}

// leavesUndefined reports whether a writer makes all of a location's object new.
func (o *optimizer) leavesUndefined(writer *ir.Inst, l *alias.Location) bool {
	alloca := ir.DefBy(l.Base, ir.OpAlloca)
	return alloca != nil && (writer == alloca || writer.Intrinsic() == ir.IntrLifetimeStart && o.marksAll(writer, alloca))
}

// marksAll reports whether a lifetime marker is about all of an alloca.
func (o *optimizer) marksAll(marker, alloca *ir.Inst) bool {
	args := marker.CallArgs()
	address := o.query.Address(args[len(args)-1])
	if address.Base != alloca || !address.IsFixed() || address.Offset != 0 {
		return false
	}
	if len(args) == 1 {
		return true
	}
	size, isKnown := o.query.Size(alloca)
	marked, _ := args[0].(*ir.ConstInt)
	if marked == nil {
		return false
	}
	bytes, _ := marked.Uint64()
	return isKnown && bytes >= uint64(size)
}

// offsetBy returns a pointer of a type, some bytes after another.
func offsetBy(b ir.Builder, pointer ir.Value, offset int64, t *ir.Type) ir.Value {
	if offset != 0 {
		pointer = b.ByteGEP(pointer, ir.NewInt(ir.I64, offset)).WithFlags(ir.InBounds)
	}
	if t.Elem() != nil {
		pointer = b.PointerCast(pointer, t.Elem())
	}
	return pointer
}

// operand is an argument of a memory intrinsic. A byte has no alignment.
type operand struct {
	value ir.Value
	align ir.Align
}

func operandOf(call *ir.Inst, i int) operand {
	return operand{call.Args[i], transform.ArgAlign(call, i)}
}

// mayCall reports whether the function may get a call that it didn't have. The C library's own routines must not.
func (o *optimizer) mayCall() bool {
	f := o.Func()
	return !slices.Contains([]string{"memcpy", "memmove", "memset"}, f.Name) && !f.FuncAttrs.Has(`"no-builtins"`)
}

// become turns a store or a memory intrinsic into a memory intrinsic.
func (o *optimizer) become(inst *ir.Inst, in ir.Intrinsic, target, source operand, length ir.Value) {
	b := o.Builder(ir.Before(inst))
	args := []ir.Value{target.value, source.value, length, ir.False}
	site := &ir.CallSite{ArgAttrs: make([]*ir.AttrSet, len(args))}
	var overloads []*ir.Type
	for i, arg := range [...]operand{target, source} {
		if arg.value.Type().IsPointer() {
			args[i], site.ArgAttrs[i] = b.PointerCast(arg.value, ir.I8), transform.AlignAttrs(arg.align)
			overloads = append(overloads, args[i].Type())
		}
	}
	callee := b.Intrinsic(in, append(overloads, length.Type())...)
	args = append(args, callee)
	o.Update(inst, func() {
		inst.Operation = ir.Operation{Op: ir.OpCall, Typ: ir.Void, Elem: callee.ValueType}
		inst.Args, inst.Call = args, site
	})
}
