package inline

import (
	"math"
	"slices"
	"sync"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// summary is what holds of a callee at every call.
type summary struct {
	f     *ir.Function
	order []*ir.Block // the reachable blocks, in reverse postorder
	// isHeader says, by block ID, that an edge from a later block enters. It is nil without cycles.
	isHeader      []bool
	isIrreducible bool
	isNormal      []bool // see [normalBlocks]. It is nil without landing pads.

	size    int
	cost    int
	charges []charge // by ID
	// slotSavings has for each parameter the cost of the accesses that go away if it points to an alloca.
	slotSavings []int
	hasBranches bool
	hasVectors  bool // more than a tenth of the instructions

	frame  uint64 // bytes of static allocas
	marked []bool // by ID: the allocas that have lifetime markers. It is nil if none has.
	// scopes makes its plan for the first copy. It is nil without noalias parameters.
	scopes func() *scopePlan

	obstacle, unlessForced string
	padType                *ir.Type
	hasFunclets            bool
	hasDynamicAlloca       bool
	isRecursive            bool
	hasMustTail            bool
	computesFloats         bool
	passesVectors          bool
	passesFloats           bool
	callsTarget            bool // an intrinsic that may need a target feature
}

func summarize(f *ir.Function, layout *irutil.Layout) *summary {
	s := &summary{f: f, order: f.Blocks, charges: make([]charge, f.NumIDs()), slotSavings: make([]int, len(f.Params))}
	if len(f.Blocks) > 1 {
		s.findOrder()
	}
	vectors := 0
	for _, b := range s.order {
		for _, inst := range b.Insts {
			if inst.DebugOp() == ir.OpInvalid {
				s.note(inst, layout)
				if inst.Typ.IsVector() {
					vectors++
				}
			}
		}
	}
	s.hasVectors = 10*vectors > s.size
	s.findSlotSavings()
	if s.padType != nil {
		s.isNormal = normalBlocks(f)
	}
	// Without its declaration, a scope would wrongly span the copies that a later pass makes of a loop's body.
	if slices.ContainsFunc(f.Params, isNoAlias) && f.Module.Dialect.HasIntrinsic(ir.IntrNoAliasScopeDecl) {
		s.scopes = sync.OnceValue(func() *scopePlan { return planScopes(s) })
	}
	switch {
	case f.FuncAttrs.Is(ir.PresplitCoroutine):
		s.obstacle = "it is a coroutine"
	case f.FuncAttrs.Is(ir.Naked|ir.ReturnsTwice) || f.Prologue != nil:
		s.obstacle = "it is naked, returns twice or has prologue data"
	case slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return b.AddressTaken }):
		s.obstacle = "the address of one of its blocks is taken"
	case s.hasDynamicAlloca:
		s.unlessForced = "it has a dynamic alloca"
	}
	return s
}

var graphs = sync.Pool{New: func() any { return new(irutil.CFG) }}

func (s *summary) findOrder() {
	cfg := graphs.Get().(*irutil.CFG)
	defer graphs.Put(cfg)
	cfg.Build(s.f)
	s.order = slices.Clone(cfg.Order())
	var dom *irutil.DomTree
	for i, b := range s.order {
		for _, to := range b.Succs() {
			if cfg.Index(to) > i {
				continue
			}
			if dom == nil {
				dom, s.isHeader = irutil.NewDomTree(cfg), make([]bool, len(s.f.Blocks))
			}
			s.isHeader[to.ID] = true
			s.isIrreducible = s.isIrreducible || !dom.Dominates(to, b)
		}
	}
}

func (s *summary) heads(b *ir.Block) bool { return s.isHeader != nil && s.isHeader[b.ID] }

func (s *summary) note(inst *ir.Inst, layout *irutil.Layout) {
	cost := costOf(inst)
	s.size, s.cost, s.charges[inst.ID].cost = s.size+1, s.cost+cost, int32(cost)
	switch inst.Op {
	case ir.OpAlloca:
		if !irutil.IsStaticAlloca(inst) {
			s.hasDynamicAlloca = true
		} else if size, ok := sizeOf(inst, layout); ok {
			s.frame += size
		} else if _, isHuge := layout.AllocSize(inst.Elem); isHuge {
			s.frame += math.MaxInt32
		}
	case ir.OpLandingPad:
		s.padType = inst.Typ
	case ir.OpResume:
		s.padType = inst.Args[0].Type()
	case ir.OpCatchSwitch, ir.OpCleanupPad:
		s.hasFunclets = true
	case ir.OpIndirectBr:
		s.obstacle = "it has an indirectbr"
	case ir.OpBr, ir.OpSwitch:
		s.hasBranches = s.hasBranches || len(inst.Blocks) > 1
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		s.noteCall(inst)
	case ir.OpFAdd, ir.OpFSub, ir.OpFMul, ir.OpFDiv, ir.OpFRem, ir.OpFCmp, ir.OpFPTrunc, ir.OpFPExt,
		ir.OpFPToUI, ir.OpFPToSI, ir.OpUIToFP, ir.OpSIToFP, ir.OpAtomicRMW:
		s.computesFloats = s.computesFloats || touches(inst, isFloat)
	}
}

func (s *summary) noteCall(call *ir.Inst) {
	s.noteObstacles(call)
	s.hasMustTail = s.hasMustTail || call.Flags.Has(ir.MustTail)
	if call.Intrinsic() == ir.IntrAssume {
		if test := ir.DefBy(call.Args[0], ir.OpICmp); test != nil { // it seldom has another use, and makes no code then
			s.cost, s.charges[test.ID].cost = s.cost-int(s.charges[test.ID].cost), 0
		}
	}
	switch id := call.Intrinsic(); {
	case id == ir.NotIntrinsic:
		s.passesVectors = s.passesVectors || touches(call, holdsVector)
		s.passesFloats = s.passesFloats || touches(call, holdsFloat)
	case id.IsLifetime():
		if slot := slotOf(call.Args[len(call.CallArgs())-1]); slot != nil {
			if s.marked == nil {
				s.marked = make([]bool, s.f.NumIDs())
			}
			s.marked[slot.ID] = true
		}
	default:
		s.computesFloats = s.computesFloats || touches(call, isFloat)
		s.callsTarget = s.callsTarget || id == ir.UnknownIntrinsic
	}
}

func isFloat(t *ir.Type) bool { return t.Scalar().IsFloat() }

func holdsFloat(t *ir.Type) bool { return transform.Holds(t, isFloat) }

func holdsVector(t *ir.Type) bool { return transform.Holds(t, (*ir.Type).IsVector) }

// touches reports whether the result or an operand has a kind of type.
func touches(inst *ir.Inst, is func(*ir.Type) bool) bool {
	return is(inst.Typ) || slices.ContainsFunc(inst.Args, func(v ir.Value) bool { return is(v.Type()) })
}

// sizeOf returns the bytes of a static alloca, if they are known and not absurd.
func sizeOf(alloca *ir.Inst, layout *irutil.Layout) (uint64, bool) {
	size, isKnown := layout.AllocSize(alloca.Elem)
	count, fits := uint64(1), true
	if len(alloca.Args) > 0 {
		count, fits = alloca.Args[0].(*ir.ConstInt).Uint64()
	}
	return size * count, isKnown && fits && size <= math.MaxInt32 && count <= math.MaxInt32
}

// slotOf returns the alloca that a pointer is a constant distance into, or nil.
func slotOf(pointer ir.Value) *ir.Inst {
	const maxSteps = 8
	for range maxSteps {
		inst, ok := pointer.(*ir.Inst)
		switch {
		case ok && inst.Op == ir.OpAlloca:
			return inst
		case !ok || !isFixedOffset(inst):
			return nil
		}
		pointer = inst.Args[0]
	}
	return nil
}

func isFixedOffset(inst *ir.Inst) bool {
	return inst.Op == ir.OpBitCast || inst.Op == ir.OpAddrSpaceCast ||
		inst.Op == ir.OpGetElementPtr && countVariable(inst.Args[1:]) == 0
}

func countVariable(values []ir.Value) (n int) {
	for _, v := range values {
		if ir.LocalID(v) >= 0 {
			n++
		}
	}
	return n
}
