// Package bytetypes turns LLVM 23's byte types into integers of the same width, as its back ends do. That keeps the
// layout and the calling convention.
//
// A byte value differs from an integer in two ways:
//
//   - Each of its bits may be poison, where an integer is poison as a whole. So what is put together from several
//     bytes or lanes is frozen first: one poison byte of a copied struct must not spoil its neighbours.
//   - It keeps a pointer's provenance. Earlier releases copy pointers through integers themselves, and let inttoptr
//     find the provenance again. So a bitcast of a pointer becomes ptrtoint, and one to a pointer inttoptr.
package bytetypes

import (
	"sync"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Lower leaves no byte type in a module whose release lacks them.
func Lower(j *job.Job) {
	if j.Has(feature.ByteTypes) {
		return
	}
	layout := j.Layout()
	if layout == nil {
		return
	}
	l := lowerer{j, layout, new(sync.Map)}
	j.Edit(l.mayJoinPoison, l.freezeParts)
	if l.retype() {
		j.Edit(func(inst *ir.Inst) bool { return inst.Op == ir.OpByteCast }, l.replaceCast)
	}
}

type lowerer struct {
	*job.Job
	layout      *irutil.Layout
	wideStructs *sync.Map // what holdsWideBytes has found
}

// replaceCast expects the cast to have integers in place of its bytes already.
func (l lowerer) replaceCast(e *irutil.Editor, cast *ir.Inst) {
	b, v := e.Builder(ir.Before(cast)), cast.Args[0]
	for _, step := range l.casts(v.Type(), cast.Typ, job.Place(cast)) {
		if step.Typ == cast.Typ {
			e.SetArg(cast, 0, v)
			cast.Op = step.Op
			return
		}
		v = b.Cast(step.Op, v, step.Typ)
	}
	if v.Type() == cast.Typ {
		e.Replace(cast, v)
	}
}

// casts returns the steps that take the bits of one type to another, of which at most one has pointers.
func (l lowerer) casts(from, to *ir.Type, pos ir.Pos) (steps []ir.Operation) {
	add := func(op ir.Opcode, t *ir.Type) {
		if t != from {
			steps, from = append(steps, ir.Operation{Op: op, Typ: t}), t
		}
	}
	switch {
	case from.Scalar().IsPointer():
		add(ir.OpPtrToInt, l.addresses(from, to, pos))
	case to.Scalar().IsPointer():
		add(ir.OpBitCast, l.addresses(to, from, pos))
		add(ir.OpIntToPtr, to)
	}
	add(ir.OpBitCast, to)
	return steps
}

// addresses returns the integers that have the shape of some pointers and the size of some bytes.
func (l lowerer) addresses(pointers, bytes *ir.Type, pos ir.Pos) *ir.Type {
	if !l.layout.IsUnknown() && !l.layout.IsIntegral(pointers.AddrSpace()) {
		l.Lacks(pos, "a bitcast between bytes and a non-integral pointer", feature.ByteTypes.Row())
	}
	return pointers.WithScalar(ir.IntType(int(max(bitsOf(bytes)/pointers.Lanes(), 1))))
}

func bitsOf(t *ir.Type) uint64 { return t.Lanes() * uint64(t.Scalar().Bits()) }
