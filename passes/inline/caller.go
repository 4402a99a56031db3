package inline

import (
	"github.com/gopt/gopt/internal/simplify"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// The bounds on growth. Sizes count instructions, without debug info.
const (
	maxDepth        = 8         // of calls that inlining has made direct or cheaper
	freeGrowth      = 3000      // any caller may grow by this much,
	growthPerInst   = 10        // and by this much for each instruction that it had
	maxCallerSize   = 50_000    // beyond which only calls that shrink the caller are inlined
	maxFreeSize     = 100       // of a callee that is taken to do so, since markers such as llvm.assume cost nothing
	maxForcedSize   = 1_000_000 // beyond which not even alwaysinline calls are inlined
	maxForcedHeight = 256       // of a callee; each level of a chain copies all that lies below it
	smallFrame      = 1 << 10   // bytes of allocas that a callee may always bring
	maxFrameGrowth  = 64 << 10  // the sum of the frames that are larger
)

// policy is what tells the two passes apart.
type policy struct {
	onlyForced bool
	threshold  int
	isReady    func(*ir.Function) bool // its body is final, and may be read
}

// site is a call that may be inlined.
type site struct {
	call   *ir.Inst
	origin *origin // nil for a call that the caller had from the start
	// followsThrow says that only an exception leads to the call.
	followsThrow bool
}

// origin lists the callees through which a call came into the caller, the last first.
type origin struct {
	callee *ir.Function
	outer  *origin
}

// allows keeps a function that passes itself along from unfolding for ever.
func (o *origin) allows(callee *ir.Function) bool {
	for depth := 1; o != nil; o, depth = o.outer, depth+1 {
		if o.callee == callee || depth > maxDepth && !callee.FuncAttrs.Is(ir.AlwaysInline) {
			return false
		}
	}
	return true
}

// inliner works on one caller after another, and keeps its memory and its caches.
type inliner struct {
	*run
	caller
	sites      []site
	flow       flow
	known      []ir.Value // by the callee's IDs, while a cost is worked out
	operands   []ir.Value
	copy       copier
	mapper     irutil.Mapper
	pairings   map[[2]*ir.AttrSet]*pairing
	marked     map[marking]*ir.AttrSet
	intrinsics map[intrinsicUse]*ir.Function
}

// caller is the state of the function that is inlined into.
type caller struct {
	policy
	e           *irutil.Editor
	f           *ir.Function
	attrs       *ir.AttrSet // that f is going to have
	simplifier  simplify.Simplifier
	padType     *ir.Type // of its landing pads
	size, limit int
	frameGrowth uint64
	mayRecurse  bool
	hasDeadCode bool
}

func newInliner(r *run) *inliner {
	return &inliner{
		run: r, pairings: map[[2]*ir.AttrSet]*pairing{}, marked: map[marking]*ir.AttrSet{},
		intrinsics: map[intrinsicUse]*ir.Function{},
	}
}

// inlineInto returns the attributes that the caller must have from now on.
func (r *run) inlineInto(e *irutil.Editor, p policy) *ir.AttrSet {
	in, f := r.inliners.Get().(*inliner), e.Func()
	in.caller = caller{policy: p, e: e, f: f, attrs: f.FuncAttrs, simplifier: simplify.New(r.evaluator, f)}
	in.findSites()
	for len(in.sites) > 0 {
		in.consider(transform.Pop(&in.sites))
	}
	if in.hasDeadCode {
		transform.RemoveUnreachable(e)
	}
	defer r.inliners.Put(in)
	return in.attrs
}

// findSites stacks the calls so that they come off in the order of the text, in which results feed later arguments.
func (in *inliner) findSites() {
	for i := len(in.f.Blocks) - 1; i >= 0; i-- {
		for inst := range in.f.Blocks[i].Backward() {
			if inst.DebugOp() != ir.OpInvalid {
				continue
			}
			in.size++
			if inst.Op == ir.OpLandingPad {
				in.padType = inst.Typ
			}
			if inst.Call == nil {
				continue
			}
			switch callee := inst.Callee().(type) {
			case *ir.Inst: // an earlier call may turn out to return a function
				in.sites = append(in.sites, site{call: inst})
			case *ir.Function:
				if in.functions[callee] != nil {
					in.sites = append(in.sites, site{call: inst})
					in.mayRecurse = in.mayRecurse || !in.onlyForced && !in.isReady(callee)
				}
			}
		}
	}
	if in.padType != nil && !in.onlyForced {
		isNormal := normalBlocks(in.f)
		for i, at := range in.sites {
			in.sites[i].followsThrow = !isNormal[at.call.Parent.ID]
		}
	}
	in.limit = min(in.size+freeGrowth+growthPerInst*in.size, maxCallerSize)
}

func (in *inliner) consider(at site) {
	callee := in.definition(at.call.Callee())
	if callee == nil {
		return
	}
	forced := isForced(at.call, callee.Function)
	if in.onlyForced && !forced {
		return
	}
	refusal := in.obstacle(at, callee, forced)
	var price price
	if refusal == "" && !forced {
		price = in.priceOf(at, callee)
		refusal = in.objection(price, callee.summary)
	}
	own := in.functions[in.f]
	if refusal != "" {
		if own != nil && forced && (refusal == overgrown || refusal == tooDeep) {
			own.height = maxForcedHeight // or its callers would start to double again
		}
		if in.ctx.Wants(notInlined) {
			in.ctx.Remarkf(notInlined, at.call, "%s is not inlined: %s%s", callee.Ref(), refusal, price)
		}
		return
	}
	if in.ctx.Wants(inlined) {
		in.ctx.Remarkf(inlined, at.call, "%s is inlined%s", callee.Ref(), price)
	}
	s := callee.summary
	in.attrs = in.pairing(callee.Function).merged
	if s.isHeader != nil {
		in.inheritEndlessLoops(callee.Function)
	}
	if s.frame > smallFrame {
		in.frameGrowth += s.frame
	}
	callee.wasInlined.Store(true)
	if own != nil {
		own.height = max(own.height, callee.height+1)
	}
	in.expand(at, s)
}

// inheritEndlessLoops lets the caller run for ever, if the callee may.
func (in *inliner) inheritEndlessLoops(callee *ir.Function) {
	if in.attrs.Is(ir.MustProgress) && !callee.FuncAttrs.Is(ir.MustProgress|ir.WillReturn) {
		in.attrs = in.attrs.Without("mustprogress").Grouped()
	}
}

// objection says why a call that could be inlined is not worth it, or returns "".
func (in *inliner) objection(p price, s *summary) string {
	switch {
	case p.recurses:
		return recursive
	case p.cost >= p.threshold:
		return "it is too costly"
	case (p.cost > 0 || s.size > maxFreeSize) && (in.size > in.limit && !p.isLastCall || in.size > maxCallerSize):
		return overgrown
	case s.frame > smallFrame && in.mayRecurse:
		return "its frame is large, and the caller is recursive"
	case s.frame > smallFrame && in.frameGrowth+s.frame > maxFrameGrowth:
		return "the caller's frame would grow too large"
	}
	return ""
}
