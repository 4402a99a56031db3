// Package memcpyopt removes copies of memory, or makes them read from further back.
//
// A copy may read its bytes from wherever they came from, if nothing has written there since. A temporary whose address
// is never seen may lie in the memory that it is copied to or from, if the two are never needed with different contents.
//
// That gives two objects one address, so alias tags and scopes that told them apart would become false. Those of the
// function's own accesses are dropped. Those in callees can't be: see [optimizer.mayShare].
package memcpyopt

import (
	"sync"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is memcpyopt.
var Pass = pass.Pass{
	Name:    "memcpyopt",
	Summary: "remove copies of memory, and the temporaries between them",
	New: func([]string) (pass.Runner, error) {
		hasTags := false
		return pass.Runner{
			Globals: func(ctx *pass.Context) error {
				hasTags = usesTypeTags(ctx.Module)
				return nil
			},
			Edit: func(ctx *pass.Context, e *irutil.Editor) error {
				o := optimizers.Get().(*optimizer)
				o.ctx, o.Editor, o.hasTags = ctx, e, hasTags
				o.run()
				optimizers.Put(o)
				return nil
			},
		}, nil
	},
}

var (
	removed   = &pass.Event{Name: "Removed", Counts: "copies removed that change nothing"}
	forwarded = &pass.Event{Name: "Forwarded", Counts: "copies and arguments that now read the original"}
	lowered   = &pass.Event{Name: "Lowered", Counts: "copies and stores turned into memcpy or memset"}
	shared    = &pass.Event{Name: "Shared", Counts: "temporaries that now lie in their copy or their original"}
	notShared = &pass.Event{Name: "NotShared", Counts: "copies kept because of alias tags", Missed: true}
)

// optimizer holds the work on one function. Its slices are reused for the next.
type optimizer struct {
	*irutil.Editor
	ctx     *pass.Context
	query   *alias.Query
	hasTags bool // whether the module has !tbaa
	// hasHiddenEdges says that the function may be entered in the middle, as by longjmp or as a coroutine.
	hasHiddenEdges bool

	work     []*ir.Inst
	events   []event
	pointers []pointer
	blocks   []blockState
	budget   int // of blocks that liveness may still visit
}

var optimizers = sync.Pool{New: func() any { return new(optimizer) }}

// livenessBudget is how many blocks liveness may visit for each instruction of the function.
const livenessBudget = 64

func (o *optimizer) run() {
	f := o.Func()
	o.work, o.hasHiddenEdges = o.work[:0], f.FuncAttrs.Is(ir.PresplitCoroutine)
	o.budget = 0
	for inst := range f.Insts() {
		if inst.DebugOp() != ir.OpInvalid {
			continue
		}
		if o.budget += livenessBudget; inst.Call != nil {
			o.hasHiddenEdges = o.hasHiddenEdges || transform.ReturnsTwice(inst) || inst.Intrinsic().IsCoroID()
		}
		if isCopy(inst) || inst.Op == ir.OpStore && inst.Args[0].Type().IsAggregate() || takesCopy(inst) {
			o.work = append(o.work, inst)
		}
	}
	if len(o.work) == 0 || o.ctx.Layout.IsUnknown() {
		return
	}
	o.query = alias.New(o.Editor, o.ctx.Layout)
	defer o.query.Release()
	for _, inst := range o.work {
		if inst.Op == ir.OpStore {
			inst = o.lowerStore(inst)
		}
		switch {
		case inst == nil || inst.Parent == nil:
		case isCopy(inst):
			o.optimizeCopy(inst)
		default:
			o.forwardArguments(inst)
		}
	}
}

// maxForwards bounds how many copies back one copy is led.
const maxForwards = 8

func (o *optimizer) optimizeCopy(call *ir.Inst) {
	for range maxForwards {
		c := o.copyOf(call)
		if o.removeIfIdle(&c) || o.shareSlot(&c) || o.buildInPlace(&c) {
			return
		}
		if !o.forwardSource(&c) {
			o.relaxMove(&c)
			return
		}
		if call.Parent == nil || !isCopy(call) {
			return
		}
	}
}

func usesTypeTags(m *ir.Module) bool {
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			if (inst.Op == ir.OpLoad || inst.Op == ir.OpStore || inst.Call != nil) && hasTypeTag(inst) {
				return true
			}
		}
	}
	return false
}

func hasTypeTag(inst *ir.Inst) bool {
	return inst.Attachments.Get("tbaa") != nil || inst.Attachments.Get("tbaa.struct") != nil
}

// mayShare reports whether the two ends of a copy can become one object without making the type tags in some callee
// false. A copy with a tag keeps its type. One without may be how the program reads a float as an int.
func (o *optimizer) mayShare(c *transfer) bool {
	if o.hasTags && !hasTypeTag(c.call) {
		o.ctx.Remarkf(notShared, c.call, "copy kept: it may change the type of its bytes, and the module has !tbaa")
		return false
	}
	return true
}

// dropAliasFacts removes what an instruction says about which memory it touches.
func (o *optimizer) dropAliasFacts(inst *ir.Inst) {
	for _, kind := range [...]string{"tbaa", "alias.scope", "noalias", "invariant.load", "invariant.group",
		"llvm.access.group", "llvm.mem.parallel_loop_access"} {
		inst.Attachments = inst.Attachments.Without(kind)
	}
	o.MarkChanged()
}
