// Package unroll replaces a loop that runs a few times with a copy of its body for each iteration, and repeats the body of
// one that runs often.
//
// In the first case each copy keeps the exits of the original, and loses only those that fold. So the one fact that
// soundness rests on is the bound on the iterations, which makes the last copy's back edge unreachable. In the second
// the copies have no exits, and stand only for iterations that are counted to pass the loop's one test.
package unroll

import (
	"sync"

	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/simplify"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// The budgets, in instructions that are left after folding.
const (
	usualThreshold  = 200
	pragmaThreshold = 16 << 10
	// A function grows by at most this many thresholds in one run, apart from what pragmas ask for.
	thresholdsPerFunction = 16
	// maxUncertainTrips bounds the copies of a loop that may well end sooner.
	maxUncertainTrips = 8
	// The estimate looks at no more than this many instructions for each that the budget allows.
	workPerInst = 16
)

// Full is loop-unroll-full.
var Full = pass.Pass{
	Name:    "loop-unroll-full",
	Summary: "replace loops that run a few times with straight code",
	Params: []pass.Param{
		{Name: "threshold", Summary: "the most instructions that an unrolled loop may have (200)", Takes: pass.Number},
	},
	New: func(params []string) (pass.Runner, error) {
		threshold := min(max(pass.NumberOf(params, "threshold", usualThreshold), 0), pragmaThreshold)
		return pass.Runner{Edit: func(ctx *pass.Context, e *irutil.Editor) error {
			if loopform.MayHaveLoops(e) {
				u := unrollers.Get().(*unroller)
				u.ctx, u.e, u.threshold, u.growth = ctx, e, threshold, thresholdsPerFunction*threshold
				u.values, u.incoming, u.isReached = u.values[:0], u.incoming[:0], u.isReached[:0]
				u.simplifier = simplify.New(eval.New(ctx.Module, ctx.Layout), e.Func())
				loopform.Rewrite(e, u.visit)
				unrollers.Put(u)
			}
			return nil
		}}, nil
	},
}

var (
	unrolled    = &pass.Event{Name: "FullyUnrolled", Counts: "loops unrolled fully"}
	notUnrolled = &pass.Event{Name: "NotUnrolled", Counts: "counted loops left rolled", Missed: true}
)

type unroller struct {
	ctx        *pass.Context
	e          *irutil.Editor
	simplifier simplify.Simplifier
	threshold  int
	growth     int // what the function may still gain
	estimator
}

var unrollers = sync.Pool{New: func() any { return new(unroller) }}

func (u *unroller) visit(loop *irutil.Loop, dom *irutil.DomTree) bool {
	if len(loop.Children) > 0 {
		return false
	}
	l := induction.Analyze(u.e, u.ctx.Layout, dom, loop)
	if l == nil {
		return false
	}
	count, isBounded := l.MaxCount()
	if !isBounded || count >= pragmaThreshold {
		if count, isBounded = u.countByRunning(l); !isBounded {
			return false
		}
	}
	trips, branch := int(count)+1, l.Latch.Terminator()
	refusal := u.refusal(l, trips)
	if refusal == "" && !loopform.Close(u.e, loop) {
		refusal = "a value that no phi can carry is used after it"
	}
	if refusal != "" {
		if u.ctx.Wants(notUnrolled) {
			u.ctx.Remarkf(notUnrolled, branch, "not unrolled %d times: %s", trips, refusal)
		}
		return false
	}
	if u.ctx.Wants(unrolled) {
		u.ctx.Remarkf(unrolled, branch, "unrolled the loop at %s, which runs at most %d times", l.Header.Ref(), trips)
	}
	u.replaceWithCopies(l, trips)
	return true
}

// refusal says why a loop stays. If there is no reason, it charges the function for the copies.
func (u *unroller) refusal(l *induction.Loop, trips int) string {
	has := func(name ir.MDString) bool { return loopform.Property(l.Loop, name) != nil }
	asked, hasCount := loopform.Property(l.Loop, "llvm.loop.unroll.count").IntOperand(1)
	isForced := has("llvm.loop.unroll.full") || has("llvm.loop.unroll.enable") || hasCount
	bodies := trips
	if len(l.Latch.Succs()) == 1 { // the last trip only tests
		bodies--
	}
	switch {
	case has("llvm.loop.unroll.disable"), hasCount && (asked < int64(bodies) || asked == 1),
		!isForced && has("llvm.loop.disable_nonforced"):
		return "its metadata forbids that"
	case !isForced && trips > maxUncertainTrips+1 && !hasConstantCount(l, trips):
		return "it may end much sooner"
	}
	size, canCopy := copyableSize(l)
	if !canCopy {
		return "it has an instruction or a block that can't be copied"
	}
	budget := min(u.threshold, size+u.growth)
	if isForced {
		budget = pragmaThreshold
	} else if u.e.Func().FuncAttrs.Is(ir.OptSize | ir.MinSize) {
		budget = min(budget, size)
	}
	cost, fits := u.estimate(l, trips, budget)
	if !fits {
		return "the copies would be too large"
	}
	if !isForced {
		u.growth -= max(cost-size, 0)
	}
	return ""
}

func hasConstantCount(l *induction.Loop, trips int) bool {
	for i := range l.Tests {
		if t := &l.Tests[i]; t.Count.IsConst() && t.Max == uint64(trips-1) {
			return true
		}
	}
	return false
}

// copyableSize returns the cost of a loop as it is, unless it can't be copied block by block in one sweep.
func copyableSize(l *induction.Loop) (size int, ok bool) {
	for _, b := range l.Blocks {
		for inst := range b.All() {
			if b.AddressTaken || !canCopy(inst) {
				return 0, false
			}
			size += cost(inst)
		}
	}
	return size, l.IsReducible()
}

func canCopy(inst *ir.Inst) bool {
	isOddExit := inst.Op.IsTerminator() && inst.Op != ir.OpBr && inst.Op != ir.OpSwitch && inst.Op != ir.OpInvoke
	return !isOddExit && loopform.CanCopy(inst) && loopform.CanPassPhi(inst)
}
