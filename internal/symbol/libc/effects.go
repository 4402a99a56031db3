package libc

import "github.com/gopt/gopt/ir"

// ReturnsNewObject reports whether the result, unless it is null, points to an object that didn't exist before.
func (f Func) ReturnsNewObject() bool { return f.Role == Allocates || f.Role == Reallocates }

// Narrow takes from the effects of a call what the function is known not to do.
func (f Func) Narrow(e *ir.Effects) {
	const both = ir.Reads | ir.Writes
	heap := ir.InaccessibleMemory.Only(both) | ir.ErrnoMemory.Only(ir.Writes)
	if f.Role == Unknown || f.IsOperator {
		return
	}
	switch f.Role {
	case Allocates:
		e.Memory &= heap
	case Reallocates, Frees:
		e.Memory &= heap | ir.ArgumentMemory.Only(both)
	case Copies, Fills:
		e.Memory &= ir.ArgumentMemory.Only(both)
	case Computes:
		e.Memory &= ir.ErrnoMemory.Only(ir.Writes)
	case Reads, Searches:
		e.Memory &= ir.ArgumentMemory.Only(ir.Reads)
	}
	e.MayUnwind, e.MayNotReturn = false, false
}

// ArgAccess returns what the function may do through its argument n.
func (f Func) ArgAccess(n int) ir.Access {
	switch {
	case f.Role == Reads, f.Role == Searches, f.Role == Copies && n == 1:
		return ir.Reads
	case f.Role == Copies, f.Role == Fills:
		return ir.Writes
	}
	return ir.Reads | ir.Writes
}

// Forgets reports whether the function is known neither to keep nor to return its argument n.
func (f Func) Forgets(n int) bool {
	return f.Role != Unknown && (n > 0 || f.Role != Copies && f.Role != Fills && f.Role != Searches)
}
