// Package lowerexpect turns llvm.expect into branch weights.
//
// It is sound because the intrinsic returns its first operand, and weights change no behaviour.
package lowerexpect

import (
	"math"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is lower-expect.
var Pass = pass.Pass{Name: "lower-expect", Summary: "turn llvm.expect into branch weights", New: pass.Editing(run)}

var lowered = &pass.Event{Name: "Lowered", Counts: "calls to llvm.expect removed"}

// hint is one call, with the weights of the way that it expects and of all the others.
type hint struct {
	*irutil.Editor
	likely, unlikely float64
	isSpread         bool // the other ways share their weight
}

func run(ctx *pass.Context, e *irutil.Editor) error {
	for call := range e.Func().Insts() {
		if call.Op != ir.OpCall || call.Flags.Has(ir.MustTail) {
			continue
		}
		if id := call.Intrinsic(); id != ir.IntrExpect && id != ir.IntrExpectWithProbability {
			continue
		}
		if expected, ok := call.Args[1].(*ir.ConstInt); ok {
			h := hintOf(e, call)
			h.weighUsers(call, expected, maxSteps)
			if h.likely > h.unlikely {
				h.weighInputs(call.Args[0], expected)
			}
		}
		ctx.Remarkf(lowered, call, "lowered %s", call.Ref())
		e.Replace(call, call.Args[0])
	}
	return nil
}

func hintOf(e *irutil.Editor, call *ir.Inst) hint {
	if c, ok := call.Args[2].(*ir.ConstFloat); ok {
		_, bits := c.Bits()
		if p := math.Float64frombits(bits); p >= 0 && p <= 1 {
			return hint{e, p * (math.MaxInt32 - 1), (1 - p) * (math.MaxInt32 - 1), true}
		}
	}
	return hint{e, 2000, 1, false}
}

// maxSteps bounds the comparisons and casts between a call and a branch.
const maxSteps = 4

// weighUsers weighs the branches and selects that v decides.
func (h hint) weighUsers(v *ir.Inst, expected *ir.ConstInt, steps int) {
	for use := range h.Users(v) {
		switch user := use.Inst; {
		case use.Index != 0:
		case user.Op == ir.OpSwitch:
			h.weigh(user, len(user.Blocks), 1+slices.IndexFunc(user.Args[1:], func(c ir.Value) bool { return ir.Identical(c, expected) }))
		case user.Op == ir.OpBr, user.Op == ir.OpSelect:
			h.weigh(user, 2, slices.Index([]bool{false, true}, expected.IsZero()))
		case user.Op == ir.OpICmp && (user.Pred == ir.EQ || user.Pred == ir.NE) && steps > 0:
			if c, ok := user.Args[1].(*ir.ConstInt); ok {
				h.weighUsers(user, ir.Bool(ir.Identical(c, expected) == (user.Pred == ir.EQ)), steps-1)
			}
		case isNot(user) && steps > 0:
			h.weighUsers(user, ir.Bool(expected.IsZero()), steps-1)
		}
	}
}

func isNot(inst *ir.Inst) bool { return inst.Op == ir.OpXor && ir.Identical(inst.Args[1], ir.True) }

// weighInputs handles the phi of && and ||: if a && b is expected to hold, the edge that brings false is unlikely.
func (h hint) weighInputs(v ir.Value, expected *ir.ConstInt) {
	holds := !expected.IsZero()
	for range maxSteps + 1 {
		inst, ok := v.(*ir.Inst)
		switch {
		case !ok:
			return
		case inst.Op == ir.OpPhi && inst.Typ == ir.I1:
			for i, from := range inst.Blocks {
				if br := from.Terminator(); br.Op == ir.OpBr && len(br.Blocks) == 2 && ir.Identical(inst.Args[i], ir.Bool(!holds)) {
					h.weigh(br, 2, 1-slices.Index(br.Blocks, inst.Parent))
				}
			}
			return
		case isNot(inst):
			holds = !holds
		case inst.Op != ir.OpZExt && inst.Op != ir.OpSExt:
			return
		}
		v = inst.Args[0]
	}
}

// weigh leaves the weights that inst has, which may have been measured.
func (h hint) weigh(inst *ir.Inst, ways, expected int) {
	if ways < 2 || inst.Attachments.Get("prof") != nil {
		return
	}
	operands := []ir.Metadata{ir.MDString("branch_weights")}
	for way := range ways {
		weight := h.unlikely
		if way == expected {
			weight = h.likely
		} else if h.isSpread {
			weight /= float64(ways - 1)
		}
		operands = append(operands, &ir.MDValue{Value: ir.NewInt(ir.I32, max(1, int64(weight)))})
	}
	inst.Attachments = inst.Attachments.With("prof", ir.NewTuple(operands...))
}
