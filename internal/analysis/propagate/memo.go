package propagate

import (
	"hash/maphash"

	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/ir"
)

// memo remembers the results of the operators that are slow to work out: a shift tries each count, and a division may
// take 128 steps. Programs ask the same few questions again and again. What it holds changes no answer.
type memo struct {
	entries [64]*memoEntry
}

type memoEntry struct {
	question
	answer intfact.Fact
}

type question struct {
	a, b  intfact.Fact
	flags ir.Flags
	op    ir.Opcode
}

var memoSeed = maphash.MakeSeed()

// binary is [intfact.Binary].
func (m *memo) binary(op ir.Opcode, flags ir.Flags, a, b intfact.Fact) intfact.Fact {
	if isShift := op == ir.OpShl || op == ir.OpLShr || op == ir.OpAShr; !op.IsDivision() && (!isShift || b.IsSingle()) {
		return intfact.Binary(op, flags, a, b)
	}
	q := question{a, b, flags, op}
	slot := &m.entries[maphash.Comparable(memoSeed, q)%uint64(len(m.entries))]
	if *slot == nil || (*slot).question != q {
		*slot = &memoEntry{q, intfact.Binary(op, flags, a, b)}
	}
	return (*slot).answer
}
