package intfact

import (
	"testing"

	"github.com/gopt/gopt/ir"
)

// commonCases are what 64-bit code asks most often.
func commonCases() map[string]func() Fact {
	unknown, index, offset, three := Full(64), Signed(64, 0, 999), Signed(64, -50, 50), Signed(64, 3, 3)
	return map[string]func() Fact{
		"add unknown":    func() Fact { return Binary(ir.OpAdd, 0, unknown, three) },
		"add nsw":        func() Fact { return Binary(ir.OpAdd, ir.NSW, unknown, three) },
		"add ranges":     func() Fact { return Binary(ir.OpAdd, 0, index, offset) },
		"mul":            func() Fact { return Binary(ir.OpMul, ir.NSW, offset, three) },
		"sdiv":           func() Fact { return Binary(ir.OpSDiv, 0, unknown, three) },
		"and":            func() Fact { return Binary(ir.OpAnd, 0, unknown, three) },
		"shl":            func() Fact { return Binary(ir.OpShl, 0, index, three) },
		"shl by unknown": func() Fact { return Binary(ir.OpShl, 0, three, unknown) },
		"trunc":          func() Fact { return Cast(ir.OpTrunc, 0, offset, 32) },
		"join":           func() Fact { return Join(index, offset) },
		"satisfying":     func() Fact { return Satisfying(ir.SLT, unknown, index) },
		"operand":        func() Fact { return Operand(ir.OpAdd, 0, 0, index, unknown, three) },
		"shift count":    func() Fact { return Operand(ir.OpShl, 0, 1, index, unknown, three) },
		"smax": func() Fact {
			f, _ := Intrinsic(ir.IntrSMax, 64, []Fact{unknown, offset})
			return f
		},
	}
}

func TestCommonCasesDoNotAllocate(t *testing.T) {
	for name, run := range commonCases() {
		if allocations := testing.AllocsPerRun(10, func() { run() }); allocations > 0 {
			t.Errorf("%s allocates %v times", name, allocations)
		}
	}
}

func BenchmarkCommonCases(b *testing.B) {
	for name, run := range commonCases() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run()
			}
		})
	}
}
