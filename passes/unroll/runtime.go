package unroll

import (
	"slices"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/analysis/induction"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// A body is repeated up to maxFactor times, within maxRepeated instructions.
const (
	maxFactor   = 4
	maxRepeated = 48
)

// Runtime is loop-unroll.
var Runtime = pass.Pass{
	Name:    "loop-unroll",
	Summary: "run small counted loops several iterations at a time",
	New:     pass.Editing(repeatBodies),
}

var repeated = &pass.Event{Name: "PartialUnrolled", Counts: "loops unrolled in part"}

func repeatBodies(ctx *pass.Context, e *irutil.Editor) error {
	if e.Func().FuncAttrs.Is(ir.OptSize|ir.MinSize) || !ctx.Module.Dialect.Has(feature.Freeze) || !hasSmallLoop(e) {
		return nil
	}
	loopform.Rewrite(e, func(loop *irutil.Loop, dom *irutil.DomTree) bool {
		factor := factorOf(loop.Header)
		if factor < 2 || len(loop.Blocks) > 1 || isForbidden(loop, factor) {
			return false
		}
		l := induction.Analyze(e, ctx.Layout, dom, loop)
		if l == nil {
			return false
		}
		test := l.TestAt(l.Header)
		if test == nil || test.IsCertain && test.Max < uint64(2*factor) || factor>>test.Count.Distance.Bits != 0 {
			return false
		}
		if ctx.Wants(repeated) {
			ctx.Remarkf(repeated, test.Branch, "unrolled the loop at %s by a factor of %d", l.Header.Ref(), factor)
		}
		addBulkLoop(e, l, test, factor)
		return true
	})
	return nil
}

func hasSmallLoop(e *irutil.Editor) bool {
	for b := range e.Blocks() {
		if factorOf(b) > 1 {
			return true
		}
	}
	return false
}

// factorOf returns how often to repeat a block that is a loop by itself. Beside a call, a test costs next to nothing.
func factorOf(b *ir.Block) int {
	if !slices.Contains(b.Succs(), b) {
		return 0
	}
	size := 0
	for inst := range b.All() {
		if size += cost(inst); size > maxRepeated/2 || !canCopy(inst) || inst.Call != nil && inst.Intrinsic() == ir.NotIntrinsic {
			return 0
		}
	}
	if size*maxFactor <= maxRepeated {
		return maxFactor
	}
	return 2
}

func isForbidden(l *irutil.Loop, factor int) bool {
	asked, hasCount := loopform.Property(l, "llvm.loop.unroll.count").IntOperand(1)
	return hasCount && asked < int64(factor) || slices.ContainsFunc(
		[]ir.MDString{"llvm.loop.unroll.disable", "llvm.loop.unroll.runtime.disable", "llvm.loop.disable_nonforced"},
		func(name ir.MDString) bool { return loopform.Property(l, name) != nil })
}

// addBulkLoop puts a loop of repeated bodies in front, for as many of the iterations that pass the test as fill its
// rounds. The original runs the others, and always the last, so the code after it stays as it is.
func addBulkLoop(e *irutil.Editor, l *induction.Loop, test *induction.Test, factor int) {
	t := ir.IntType(test.Count.Distance.Bits)
	zero, count := ir.NewInt(t, 0), l.Expand(l.Iterations(test, 0, t.Bits()), t)
	b := l.Builder()
	if !defined.Fully(count) { // the first iteration might not have got to its test
		count = b.Freeze(count)
	}
	bulk := b.And(count, ir.NewInt(t, -int64(factor)))
	isShort := b.ICmp(ir.EQ, bulk, zero)

	rest := e.SplitEdges(l.Header, ".preheader", irutil.Edge{From: l.Preheader})
	body := e.NewBlock("", l.Preheader)
	choice := e.NewInst(ir.OpBr, ir.Void, isShort)
	choice.Blocks = []*ir.Block{rest, body}
	e.SetTerminator(l.Preheader, choice)

	b = e.Builder(ir.AtEnd(body))
	done, phis := b.Phi(t), l.Header.Phis()
	values := make([]ir.Value, len(phis))
	for i, phi := range phis {
		values[i] = b.Phi(phi.Typ).WithName(phi.Name)
	}
	bulkPhis := body.Phis()[1:]
	for range factor {
		appendIteration(e, l.Header, body, phis, values)
	}
	b.Loc = test.Branch.Loc()
	next := b.Add(done, ir.NewInt(t, int64(factor))).WithFlags(ir.NUW)
	branch := b.CondBr(b.ICmp(ir.EQ, next, bulk), rest, body)
	e.AddIncoming(done, zero, l.Preheader)
	e.AddIncoming(done, next, body)
	for i, phi := range phis {
		resumed := e.Builder(ir.AtStart(rest)).Phi(phi.Typ)
		for _, join := range [...]*ir.Inst{bulkPhis[i], resumed} {
			e.AddIncoming(join, phi.Incoming(rest), l.Preheader)
			e.AddIncoming(join, values[i], body)
		}
		e.SetArg(phi, slices.Index(phi.Blocks, rest), resumed)
	}
	id := transform.LoopID(test.Branch)
	for _, latch := range [...]*ir.Inst{branch, test.Branch} {
		latch.Attachments = latch.Attachments.With("llvm.loop", unrolledID(id))
	}
	for inst := range body.Backward() {
		if inst.Op != ir.OpPhi && transform.IsDead(e, inst) {
			transform.Erase(e, inst)
		}
	}
}

// appendIteration copies a loop of one block without its branch, and takes the values of its phis one iteration on.
func appendIteration(e *irutil.Editor, loop, into *ir.Block, phis []*ir.Inst, values []ir.Value) {
	mapper := irutil.NewMapper()
	for i, phi := range phis {
		mapper.Map(phi, values[i])
	}
	for inst := range loop.All() {
		mapper.RenewScope(inst)
	}
	for inst := range loop.All() {
		if inst.Op != ir.OpPhi && !inst.Op.IsTerminator() {
			e.Insert(mapper.Clone(e, inst), ir.AtEnd(into))
		}
	}
	for i, phi := range phis {
		values[i] = mapper.Value(phi.Incoming(loop))
	}
}

// unrolledID returns a new !llvm.loop that has the properties of an old one, or of nil, and forbids further unrolling.
func unrolledID(old *ir.MDNode) *ir.MDNode {
	id := &ir.MDNode{Distinct: true}
	fields := []ir.MDField{{Value: id}}
	for field := range old.Fields() {
		if field.Value != old {
			fields = append(fields, field)
		}
	}
	id.SetFields("", append(fields, ir.MDField{Value: ir.NewTuple(ir.MDString("llvm.loop.unroll.disable")).Share()}))
	return id
}
