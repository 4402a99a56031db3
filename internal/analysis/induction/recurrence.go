package induction

import (
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Recurrence is the value Start + i*Step in iteration i. An invariant has the step 0.
type Recurrence struct {
	Start Sum
	Step  int64
	// NoWrap has NSW or NUW if the equation also holds without wrapping, for the value and Start read as signed or as
	// unsigned. The step is always read as signed, so a counter that goes down to 0 has NUW.
	NoWrap ir.Flags
}

const anyNoWrap = ir.NSW | ir.NUW

// NoWrapFlag returns NSW or NUW.
func NoWrapFlag(isSigned bool) ir.Flags {
	if isSigned {
		return ir.NSW
	}
	return ir.NUW
}

// width returns the bits of an integer or an address, or 0 for a type that the analysis leaves alone.
func (l *Loop) width(t *ir.Type) int {
	bits := 0
	if t.IsInt() {
		bits = t.Bits()
	} else if t.IsPointer() && l.layout.IsIntegral(t.AddrSpace()) {
		size, _ := l.layout.PointerBits(t.AddrSpace())
		if index, certain := l.layout.IndexBits(t.AddrSpace()); certain && index == size {
			bits = index
		}
	}
	if bits < 2 || bits > 64 {
		return 0
	}
	return bits
}

// Recurrence describes an integer or a pointer that is invariant, or changes by a constant in each iteration.
func (l *Loop) Recurrence(v ir.Value) (Recurrence, bool) {
	budget := 4 * maxDepth
	return l.evolve(v, &budget)
}

// evolve spends the budget on the instructions that it looks through.
func (l *Loop) evolve(v ir.Value, budget *int) (Recurrence, bool) {
	width := l.width(v.Type())
	if width == 0 {
		return Recurrence{}, false
	}
	switch v := v.(type) {
	case *ir.ConstInt:
		k, _ := v.Int64()
		return Recurrence{Start: constant(k, width)}, true
	case *ir.ConstUndef, *ir.ConstPoison:
		return Recurrence{}, false
	case *ir.ConstExpr:
		if defined.MayTrap(v) {
			return Recurrence{}, false
		}
	case *ir.Inst:
		if *budget--; *budget >= 0 {
			if r, ok := l.evolveInst(v, width, budget); ok {
				return r, true
			}
		}
		if l.Contains(v.Parent) {
			return Recurrence{}, false
		}
	}
	if v.Type().IsPointer() {
		return Recurrence{Start: Sum{Base: v, Bits: width}}, true
	}
	return Recurrence{Start: sumOf(leaf{value: v}, width)}, true
}

func (l *Loop) evolveInst(inst *ir.Inst, width int, budget *int) (r Recurrence, ok bool) {
	if inst.Op == ir.OpPhi {
		return l.counter(inst, budget)
	}
	if from, k, noWrap := l.increment(inst); from != nil {
		if r, ok = l.evolve(from, budget); k != 0 && (k < 0) != (r.Step < 0) {
			noWrap = 0 // the first value may be poison, while later ones are not
		}
		return Recurrence{r.Start.Plus(k), r.Step, r.NoWrap & noWrap}, ok
	}
	switch inst.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl, ir.OpXor:
		return l.evolveBinary(inst, width, budget)
	case ir.OpGetElementPtr:
		return l.evolveAddress(inst, width, budget)
	case ir.OpPtrToInt:
		if r, ok = l.evolve(inst.Args[0], budget); ok && r.Start.Bits == width {
			r.Start, ok = constant(0, width).plusTimes(r.Start, 1)
			return r, ok
		}
	case ir.OpZExt, ir.OpSExt, ir.OpTrunc:
		if r, ok = l.evolve(inst.Args[0], budget); ok {
			return l.resize(r, inst.Args[0], width, inst.Op == ir.OpSExt)
		}
	}
	return r, false
}

// increment returns the value to which inst adds a constant, or nil, and the ways in which that doesn't wrap.
func (l *Loop) increment(inst *ir.Inst) (from ir.Value, k int64, noWrap ir.Flags) {
	width := l.width(inst.Typ)
	switch inst.Op {
	case ir.OpBitCast:
		if inst.Args[0].Type().IsPointer() {
			return inst.Args[0], 0, anyNoWrap
		}
		return nil, 0, 0
	case ir.OpGetElementPtr:
		for i, step := range irutil.Steps(l.layout, inst.Elem, inst.Args[1:]) {
			index, isConst := irutil.IntValue(inst.Args[1+i])
			if !isConst || !step.IsKnown {
				return nil, 0, 0
			}
			if step.IsField {
				index = 1
			}
			k = wrap(k+index*int64(step.Bytes), width)
		}
		if from = inst.Args[0]; inst.Flags&(ir.InBounds|ir.NUSW) != 0 || inst.Flags.Has(ir.NUW) && k >= 0 {
			noWrap = ir.NUW
		}
	case ir.OpAdd, ir.OpSub, ir.OpOr:
		var isConst bool
		from, noWrap = inst.Args[0], inst.Flags&anyNoWrap
		if k, isConst = irutil.IntValue(inst.Args[1]); !isConst && inst.Op == ir.OpAdd {
			from = inst.Args[1]
			k, isConst = irutil.IntValue(inst.Args[0])
		}
		if inst.Flags.Has(ir.Disjoint) {
			noWrap = anyNoWrap
		} else if inst.Op == ir.OpOr {
			isConst = false
		}
		if !isConst {
			return nil, 0, 0
		}
		if k < 0 {
			noWrap &^= ir.NUW
		}
		if inst.Op == ir.OpSub {
			k = wrap(-k, width)
		}
	}
	if isMinimum(k, width) {
		noWrap = 0
	}
	return from, k, noWrap
}

func isMinimum(k int64, width int) bool { return k != 0 && wrap(-k, width) == k }

// counter describes a phi of the header whose next value is itself plus constants.
func (l *Loop) counter(phi *ir.Inst, budget *int) (Recurrence, bool) {
	if phi.Parent != l.Header {
		return Recurrence{}, false
	}
	step, noWrap, width := int64(0), anyNoWrap, l.width(phi.Typ)
	for v, depth := phi.Incoming(l.Latch), 0; v != phi; depth++ {
		inst, ok := v.(*ir.Inst)
		if !ok || depth == maxDepth {
			return Recurrence{}, false
		}
		from, k, flags := l.increment(inst)
		if noWrap &= flags; k != 0 && step != 0 {
			noWrap = 0
		}
		v, step = from, wrap(step+k, width)
	}
	first, ok := l.evolve(phi.Incoming(l.Preheader), budget)
	return Recurrence{first.Start, step, noWrap}, ok
}

func (l *Loop) evolveBinary(inst *ir.Inst, width int, budget *int) (Recurrence, bool) {
	k, isConst := irutil.IntValue(inst.Args[1])
	switch inst.Op {
	case ir.OpShl:
		isConst, k = isConst && 0 <= k && k < int64(width), 1<<uint64(k)
		fallthrough
	case ir.OpMul:
		if !isConst {
			return Recurrence{}, false
		}
		x, ok := l.evolve(inst.Args[0], budget)
		return x.times(k), ok
	case ir.OpXor:
		if !isConst || k != -1 {
			return Recurrence{}, false
		}
		x, ok := l.evolve(inst.Args[0], budget)
		x = x.times(-1)
		x.Start = x.Start.Plus(-1)
		return x, ok
	}
	x, ok := l.evolve(inst.Args[0], budget)
	if !ok {
		return x, false
	}
	y, ok := l.evolve(inst.Args[1], budget)
	if !ok {
		return y, false
	}
	if inst.Op == ir.OpSub {
		return x.plusTimes(y, -1)
	}
	return x.plusTimes(y, 1)
}

func (r Recurrence) times(k int64) Recurrence {
	return Recurrence{Start: r.Start.Times(k), Step: wrap(r.Step*k, r.Start.Bits)}
}

func (r Recurrence) plusTimes(other Recurrence, k int64) (Recurrence, bool) {
	start, ok := r.Start.plusTimes(other.Start, k)
	return Recurrence{Start: start, Step: wrap(r.Step+k*other.Step, start.Bits)}, ok
}

func (l *Loop) evolveAddress(gep *ir.Inst, width int, budget *int) (Recurrence, bool) {
	r, ok := l.evolve(gep.Args[0], budget)
	for i, step := range irutil.Steps(l.layout, gep.Elem, gep.Args[1:]) {
		if !ok || !step.IsKnown {
			return r, false
		}
		index := Recurrence{Start: constant(1, width)}
		if !step.IsField {
			if index, ok = l.evolve(gep.Args[1+i], budget); ok {
				index, ok = l.resize(index, gep.Args[1+i], width, true)
			}
		}
		if ok {
			r, ok = r.plusTimes(index, int64(step.Bytes))
		}
	}
	return r, ok
}

// resize truncates or extends r, which describes v.
func (l *Loop) resize(r Recurrence, v ir.Value, width int, isSigned bool) (Recurrence, bool) {
	narrow := r.Start
	switch {
	case width == narrow.Bits:
		return r, true
	case width < narrow.Bits:
		start := constant(narrow.Const, width)
		for _, t := range narrow.terms[:narrow.size] {
			t.isSigned = t.isSigned && t.value.Type().Bits() < width
			start.addTerm(t.leaf, t.factor)
		}
		return Recurrence{Start: start, Step: wrap(r.Step, width)}, true
	case r.Step == 0 && !l.Defines(v) && !narrow.IsConst():
		return Recurrence{Start: sumOf(leaf{v, isSigned}, width)}, true
	}
	// What starts at 0 or above and goes up without signed wrap never gets to the unsigned end either.
	if r.NoWrap.Has(ir.NSW) && r.Step > 0 && narrow.IsConst() && narrow.Const >= 0 {
		r.NoWrap = anyNoWrap
	}
	start, ok := narrow.extended(width, isSigned)
	return Recurrence{start, r.Step, ir.NSW}, ok && (r.Step == 0 || r.NoWrap.Has(NoWrapFlag(isSigned)))
}

// extended widens a sum that is a constant or one value.
func (s Sum) extended(width int, isSigned bool) (Sum, bool) {
	switch {
	case !s.IsFree():
		return s, false
	case s.size == 1:
		return sumOf(leaf{s.terms[0].value, isSigned}, width), true
	case isSigned:
		return constant(s.Const, width), true
	}
	return constant(int64(unsigned(s.Const, s.Bits)), width), true
}
