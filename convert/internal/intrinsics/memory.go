package intrinsics

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// moveAlignment moves the alignment of a masked access between the argument after its pointer and an attribute.
func moveAlignment(r *rewriter) bool {
	pointer := 0
	if r.call.Typ == ir.Void {
		pointer = 1 // after the value to store
	}
	attrs, args := r.call.Call.ArgAttrs[pointer], slices.Clone(r.args)
	if len(args) == 3 {
		attr, _ := attrs.Get("align")
		attrs = attrs.Without("align")
		args = slices.Insert(args, pointer+1, ir.Value(ir.NewInt(ir.I32, int64(min(max(attr.Uint(), 1), maxMaskedAlign)))))
	} else {
		align, _ := literal(args[pointer+1])
		attrs = attrs.Without("align").With(ir.Attr{Name: "align", Value: strconv.FormatInt(max(align&-align, 1), 10)})
		args = slices.Delete(args, pointer+1, pointer+2)
	}
	if !r.become(r.name, args...) {
		return false
	}
	r.call.Call.ArgAttrs[pointer] = attrs
	return true
}

// maxMaskedAlign is more than any access can use, and little enough for every release.
const maxMaskedAlign = 1 << 16

// objectSize adds or drops the flag that allows an answer at run time. Without it the answer is only less exact.
func objectSize(r *rewriter) bool {
	args := append(slices.Clone(r.args), ir.Bool(false), ir.Bool(false))
	return r.become(r.name, args[:4]...) || r.become(r.name, args[:3]...)
}

// maskType returns the type that has as many bits as the offsets of a ptrmask's pointer.
func (c *converter) maskType(call *ir.Inst) *ir.Type {
	if layout := c.layout(); layout != nil {
		width, _ := layout.IndexBits(call.Typ.Scalar().AddrSpace())
		return call.Typ.WithScalar(ir.IntType(width))
	}
	return call.Args[1].Type()
}

func resizeMask(r *rewriter) bool {
	return r.breaksRule(r.call) &&
		r.become(r.name, r.args[0], transform.ZExtOrTrunc(r.Builder, r.args[1], r.maskType(r.call)))
}

// threadLocalAddress uses the variable itself, unless the function may go on in another thread.
func threadLocalAddress(r *rewriter) bool {
	return !r.Func().FuncAttrs.Has("presplitcoroutine") && firstArgument(r)
}

const (
	maxUnrolled = 256 // bytes
	maxChunk    = 16
)

// writeInline spells out a copy or a fill that must not become a call, as in the code of memcpy itself. Where LLVM
// could recognise it again, the accesses are volatile.
func writeInline(r *rewriter) bool {
	isCopy := r.name == "llvm.memcpy.inline"
	length, isKnown := literal(r.args[2])
	isUnrolled := isKnown && uint64(length) <= maxUnrolled
	var flags ir.Flags
	if isVolatile, _ := literal(r.args[3]); isVolatile != 0 || !isCopy || !isUnrolled {
		flags = ir.Volatile
	}
	// A chunk is a vector of bytes, so that one that is poison doesn't spoil the others.
	write := func(t *ir.Type, offset ir.Value, maxAlign uint64) {
		access := func(arg int) (ir.Value, uint64) {
			align, _ := r.call.ArgAttr(arg, "align")
			pointer := r.GEP(ir.I8, r.PointerCast(r.args[arg], ir.I8), offset)
			return r.PointerCast(pointer, t), min(max(align.Uint(), 1), maxAlign)
		}
		value := r.args[1]
		if isCopy {
			source, align := access(1)
			value = r.Load(t, source).WithAlign(align).WithFlags(flags)
		} else if t.IsVector() {
			lane := r.InsertElement(ir.Undef(t), value, ir.NewInt(ir.I32, 0))
			value = r.ShuffleVector(lane, ir.Undef(t), ir.Zero(t.WithScalar(ir.I32)))
		}
		destination, align := access(0)
		r.Store(value, destination).WithAlign(align).WithFlags(flags)
	}
	if !isUnrolled {
		r.loop(r.args[2], func(i ir.Value) { write(ir.I8, i, 1) })
		return drop(r)
	}
	for offset := int64(0); offset < length; {
		size := uint64(1) << (bits.Len64(uint64(min(length-offset, maxChunk))) - 1) // which divides the offset
		t := ir.I8
		if size > 1 {
			t = ir.VectorOf(size, ir.I8)
		}
		write(t, ir.NewInt(ir.I64, offset), size)
		offset += int64(size)
	}
	return drop(r)
}

func writePattern(r *rewriter) bool {
	t := r.args[1].Type()
	var flags ir.Flags
	if isVolatile, _ := literal(r.args[3]); isVolatile != 0 {
		flags = ir.Volatile
	}
	r.loop(r.args[2], func(i ir.Value) {
		r.Store(r.args[1], r.GEP(t, r.PointerCast(r.args[0], t), i)).WithAlign(1).WithFlags(flags)
	})
	return drop(r)
}

// loop runs a body, before the call, for each i64 below an unsigned count.
func (r *rewriter) loop(count ir.Value, body func(i ir.Value)) {
	count = transform.ZExtOrTrunc(r.Builder, count, ir.I64)
	zero := ir.NewInt(ir.I64, 0)
	isEmpty := r.ICmp(ir.EQ, count, zero)
	head, done := r.editor.Split(r.call)
	round := r.editor.NewBlock("", head)
	r.editor.Erase(head.Terminator())
	r.At = ir.AtEnd(head)
	r.CondBr(isEmpty, done, round)
	r.At = ir.AtEnd(round)
	i := r.Phi(ir.I64)
	body(i)
	next := r.Add(i, ir.NewInt(ir.I64, 1))
	r.CondBr(r.ICmp(ir.EQ, next, count), done, round)
	r.AddIncoming(i, zero, head)
	r.AddIncoming(i, next, round)
	r.At = ir.Before(r.call)
}
