package irtest

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

func everywhere(rule func(*ir.Inst)) Transform {
	return func(m *ir.Module) error {
		for _, f := range m.Funcs {
			for inst := range f.Insts() {
				rule(inst)
			}
		}
		return nil
	}
}

func addFlag(op ir.Opcode, flag ir.Flags) Transform {
	return everywhere(func(inst *ir.Inst) {
		if inst.Op == op {
			inst.Flags |= flag
		}
	})
}

// bypass makes the users of some instructions use their first operand.
func bypass(applies func(*ir.Inst) bool) Transform {
	return everywhere(func(user *ir.Inst) {
		for i, arg := range user.Args {
			if inst, ok := arg.(*ir.Inst); ok && applies(inst) {
				user.Args[i] = inst.Args[0]
			}
		}
	})
}

func TestSoundRulePasses(t *testing.T) {
	CheckRandom(t, 100, everywhere(func(inst *ir.Inst) {
		inst.Flags = 0
		if inst.Op == ir.OpICmp {
			inst.Pred = inst.Pred.Swapped()
			slices.Reverse(inst.Args)
		}
	}))
}

func TestWrongRulesAreCaught(t *testing.T) {
	testtool.Slow(t)
	for name, transform := range map[string]Transform{
		"add nsw":       addFlag(ir.OpAdd, ir.NSW),
		"sub nuw":       addFlag(ir.OpSub, ir.NUW),
		"mul nuw":       addFlag(ir.OpMul, ir.NUW),
		"shl nsw":       addFlag(ir.OpShl, ir.NSW),
		"trunc nuw":     addFlag(ir.OpTrunc, ir.NUW),
		"sdiv exact":    addFlag(ir.OpSDiv, ir.Exact),
		"lshr exact":    addFlag(ir.OpLShr, ir.Exact),
		"or disjoint":   addFlag(ir.OpOr, ir.Disjoint),
		"zext nneg":     addFlag(ir.OpZExt, ir.NNeg),
		"icmp samesign": addFlag(ir.OpICmp, ir.SameSign),
		"no freeze":     bypass(func(inst *ir.Inst) bool { return inst.Op == ir.OpFreeze }),
		"x - x nuw, although undef differs at each use": everywhere(func(inst *ir.Inst) {
			if inst.Op == ir.OpSub && inst.Args[0] == inst.Args[1] && ir.LocalID(inst.Args[0]) >= 0 {
				inst.Flags |= ir.NUW
			}
		}),
		"a loop's step never wraps": everywhere(func(inst *ir.Inst) {
			if inst.Op != ir.OpPhi {
				return
			}
			if step, ok := inst.Args[len(inst.Args)-1].(*ir.Inst); ok && step.Op == ir.OpAdd && step.Args[0] == inst {
				step.Flags |= ir.NSW
			}
		}),
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(500) {
				if _, err := smallFunctions.checkText(Generate(seed), transform); err != nil {
					if !strings.HasPrefix(err.Error(), "@f on ") {
						t.Errorf("seed %d gave no counterexample: %v", seed, err)
					}
					return
				}
			}
			t.Error("no program shows the fault")
		})
	}
}

func TestShrinkKeepsOnlyWhatFails(t *testing.T) {
	const text = "define i2 @f(i2 %x) {\n%a = add i2 %x, 1\n%b = mul i2 %a, %a\n%c = xor i2 %b, 1\nret i2 %a\n}\n"
	got, err := smallFunctions.shrink(text, errors.New("at first"), addFlag(ir.OpAdd, ir.NUW))
	const want = "define i2 @f(i2 %x) {\n  %a = add i2 %x, 1\n  ret i2 %a\n}\n"
	if got != want || !strings.HasPrefix(err.Error(), "@f on [3]") {
		t.Errorf("got %v\n%s", err, got)
	}
}
