package main

import (
	"math/bits"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var shifts = pass.Pass{
	Name:    "shifts",
	Summary: "turn multiplications by a power of two into shifts",
	New:     func([]string) (pass.Runner, error) { return pass.Runner{Function: useShifts}, nil },
}

var shifted = &pass.Event{Name: "Shifted", Counts: "multiplications turned into shifts"}

// useShifts runs on several functions at a time.
func useShifts(ctx *pass.Context, f *ir.Function) error {
	for inst := range f.Insts() {
		if inst.Op != ir.OpMul {
			continue
		}
		factor, isConstant := inst.Args[1].(*ir.ConstInt)
		if !isConstant {
			continue
		}
		// A negative factor is left alone: nsw would mean something else on its shift.
		if n, fits := factor.Int64(); fits && n > 0 && n&(n-1) == 0 {
			inst.Op, inst.Args[1] = ir.OpShl, ir.NewInt(inst.Typ, int64(bits.TrailingZeros64(uint64(n))))
			ctx.Remarkf(shifted, inst, "%d is a power of two", n)
		}
	}
	return nil
}
