package retyped

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// node is a place that bits pass through. One field is set, or a memory's.
type node struct {
	value    ir.Value     // an instruction or a parameter
	variable *ir.Inst     // the contents of an alloca that SROA removes
	result   *ir.Function // what a function returns
	// Calls through pointers meet at a node for each signature and position: 0 for the result, and then the arguments.
	signature *ir.Type
	position  int
	// Memory has two nodes for each type: what was stored as it, and what was stored as a type below it.
	// A struct and a position stand for a member, which lies below its type. A nil stored stands
	// for any access of the scalar.
	stored  *tree.Type
	scalar  *ir.Type
	isBelow bool
}

// edges lists the neighbours of each node, by number.
type edges [][]int32

// flow says where the bits of each value may go in a module, once LLVM has inlined and forwarded all that it can.
type flow struct {
	layout            *irutil.Layout
	numbers           map[node]int32
	forward, backward edges
	calls             *callGraph
	seals             *seals
	passages          map[passage]int32
	reassociates      bool
	locals            locals
	tags              map[*ir.Inst]tree.Assignment
	reads, writes     []end
	copies            []*ir.Inst      // from memory to memory, or of a shown type
	untyped           map[uint64]bool // the lengths of the copies that show no type
}

// end is one side of a possible copy.
type end struct {
	address  ir.Value
	bits     int32      // the node that is read into, or written from
	typ      *tree.Type // nil if the access shows none
	scalar   *ir.Type   // nil for a memcpy
	length   uint64     // of a memcpy
	access   *ir.Type
	isMember bool // the address selects a member of the accessed type
}

// nowhere is the number of all constants. It has no edges.
const nowhere = 0

func newFlow(m *ir.Module, layout *irutil.Layout, tags []tree.Assignment, d *Declarations) *flow {
	g := &flow{layout: layout, untyped: map[uint64]bool{}, seals: newSeals(m, layout, d), passages: map[passage]int32{},
		numbers: map[node]int32{}, locals: locals{}, tags: map[*ir.Inst]tree.Assignment{}}
	g.number(node{})
	for _, a := range tags {
		g.tags[a.Inst] = a
	}
	onlyCalled := onlyCalled(m)
	g.calls, g.reassociates = newCallGraph(m, onlyCalled), mayReassociate(m)
	for _, f := range m.Funcs {
		if !onlyCalled[f] && !f.IsDeclaration() {
			g.link(g.number(node{result: f}), g.indirect(f.ValueType, 0))
			for i, p := range f.Params {
				g.link(g.indirect(f.ValueType, i+1), g.of(p))
			}
		}
		for _, p := range f.Params {
			g.of(p) // it may be byval
		}
		for inst := range f.Insts() {
			g.add(inst)
		}
	}
	return g
}

// onlyCalled returns the functions whose address the module doesn't take.
func onlyCalled(m *ir.Module) map[*ir.Function]bool {
	called, seen := map[*ir.Function]bool{}, map[ir.Value]bool{}
	for _, f := range m.Funcs {
		called[f] = true
	}
	var take func(v ir.Value)
	take = func(v ir.Value) {
		if ir.LocalID(v) >= 0 || seen[v] {
			return
		}
		seen[v] = true
		switch c := v.(type) {
		case *ir.Function:
			called[c] = false
		case *ir.Alias:
			take(c.Target)
		case ir.Constant:
			for _, part := range ir.Parts(c) {
				take(part)
			}
		}
	}
	for _, v := range m.Vars {
		if v.Init != nil {
			take(v.Init)
		}
	}
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			args := inst.Args
			if inst.Call != nil && inst.CalledFunc() != nil {
				args = inst.CallArgs()
			}
			for _, arg := range args {
				take(arg)
			}
		}
	}
	return called
}

func (g *flow) number(n node) int32 {
	number, ok := g.numbers[n]
	if !ok {
		number = g.newNode()
		g.numbers[n] = number
	}
	return number
}

func (g *flow) newNode() int32 {
	g.forward, g.backward = append(g.forward, nil), append(g.backward, nil)
	return int32(len(g.forward) - 1)
}

func (g *flow) of(v ir.Value) int32 {
	if ir.LocalID(v) < 0 {
		return nowhere
	}
	return g.number(node{value: v})
}

func (g *flow) indirect(t *ir.Type, position int) int32 {
	return g.number(node{signature: signatureOf(t), position: position})
}

func (g *flow) link(from, to int32) {
	if from != nowhere && to != nowhere {
		g.forward[from], g.backward[to] = append(g.forward[from], to), append(g.backward[to], from)
	}
}

// variable returns the node of what lies at address, if SROA will keep that in registers, and otherwise nowhere.
func (g *flow) variable(address ir.Value) int32 {
	if slot := allocaOf(address); slot != nil && g.locals.inMemory(slot) == nil {
		return g.number(node{variable: slot})
	}
	return nowhere
}

func (g *flow) add(inst *ir.Inst) {
	var operands []ir.Value
	switch address, t := inst.Access(); {
	case address != nil:
		g.addAccess(inst, address, t)
	case isCopy(inst), inst.Call != nil && isLibraryCopy(inst):
		g.addCopy(inst)
		operands = inst.Args[:1]
	case inst.Call != nil:
		g.addCall(inst)
	case inst.Op == ir.OpVAArg:
		g.load(g.of(inst), g.seals.unnamed(tree.Tag{}, inst.Typ, nil))
	case inst.Op == ir.OpRet && len(inst.Args) > 0:
		g.link(g.of(inst.Args[0]), g.number(node{result: inst.Parent.Parent}))
	case inst.Op == ir.OpGetElementPtr:
		operands = inst.Args[:1]
	case inst.Op == ir.OpSelect:
		operands = inst.Args[1:]
	case inst.Op == ir.OpAlloca:
		g.of(inst) // a local needs a node even if its address goes nowhere
	case inst.Op == ir.OpICmp, inst.Op == ir.OpFCmp, inst.Typ == ir.Void,
		inst.Op == ir.OpSIToFP, inst.Op == ir.OpUIToFP, inst.Op == ir.OpFPToSI, inst.Op == ir.OpFPToUI:
	case !g.reassociates && rounds(inst):
	default: // arithmetic too: x + k is a copy once k is known to be 0
		operands = inst.Args
	}
	for _, operand := range operands {
		g.link(g.of(operand), g.of(inst))
	}
}

func (g *flow) addAccess(inst *ir.Inst, address ir.Value, t *ir.Type) {
	e := end{address: address, typ: specific(g.tags[inst].Tag.Access), scalar: t.Scalar(), access: t}
	step, _ := lastStep(g.layout, address)
	e.isMember = step.IsField && step.To == t
	variable := g.variable(address)
	if inst.Op != ir.OpStore {
		if e.bits = g.of(inst); variable != nowhere {
			g.link(variable, e.bits)
		} else {
			g.load(e.bits, g.seals.siteOf(inst, g.tags[inst].Tag))
			g.reads = append(g.reads, e)
		}
	}
	if inst.Op != ir.OpLoad {
		stored := inst.Args[len(inst.Args)-1]
		if inst.Op == ir.OpStore {
			stored = inst.Args[0]
		}
		if e.bits = g.of(stored); variable != nowhere {
			g.link(e.bits, variable)
		} else {
			g.store(e.bits, g.seals.siteOf(inst, g.tags[inst].Tag))
			g.writes = append(g.writes, e)
		}
	}
}

// isSpecific excludes char and the root, which say nothing of what memory holds.
func isSpecific(t *tree.Type) bool { return t != nil && t.Parent != nil && t.Parent.Parent != nil }

// specific returns t if it is specific, and otherwise nil.
func specific(t *tree.Type) *tree.Type {
	if isSpecific(t) {
		return t
	}
	return nil
}

func (g *flow) addCopy(call *ir.Inst) {
	to, from := g.variable(call.Args[0]), g.variable(call.Args[1])
	length, isTyped := lengthOf(call), g.tags[call].Regions != nil
	if !isTyped {
		g.untyped[length] = true
	}
	switch {
	case to != nowhere && from != nowhere:
		g.link(from, to)
	case isTyped || to == from:
		g.copies = append(g.copies, call)
	case to != nowhere:
		g.reads = append(g.reads, end{address: call.Args[1], bits: to, length: length})
	default:
		g.writes = append(g.writes, end{address: call.Args[0], bits: from, length: length})
	}
	if to != nowhere && from == nowhere && !isConstant(call.Args[1]) {
		g.transfer(call, call.Args[0], g.load)
	} else if from != nowhere && to == nowhere {
		g.transfer(call, call.Args[1], g.store)
	}
}

// isConstant reports whether address is that of a constant, such as an initialiser, to which nothing is stored.
func isConstant(address ir.Value) bool {
	variable, ok := address.(*ir.Variable)
	return ok && variable.IsConstant
}

// transfer treats a copy between memory and the variable at address as accesses of all that the variable may hold.
func (g *flow) transfer(call *ir.Inst, address ir.Value, access func(int32, site)) {
	regions := g.tags[call].Regions
	if regions == nil {
		regions = []tree.Region{{Size: lengthOf(call)}}
	}
	for _, scalar := range g.scalarsAt(address) {
		size, _ := g.layout.StoreSize(scalar)
		for _, region := range regions {
			if region.Size >= size {
				access(g.variable(address), g.seals.unnamed(region.Tag, scalar, specific(region.Tag.Access)))
			}
		}
	}
}

// scalarsAt returns the scalars that the alloca at address may hold.
func (g *flow) scalarsAt(address ir.Value) (scalars []*ir.Type) {
	o := newObject(g.layout, allocaOf(address).Elem)
	for part := range o.parts {
		if !part.IsAggregate() {
			scalars = append(scalars, part)
		}
	}
	if o.storage > 0 {
		scalars = append(scalars, ir.Ptr)
	}
	return scalars
}

func (g *flow) addCall(call *ir.Inst) {
	callee := call.CalledFunc()
	for i, arg := range call.CallArgs() {
		switch {
		case callee != nil && callee.IsDeclaration():
			if arg.Type() == call.Typ { // it may be returned
				g.link(g.of(arg), g.of(call))
			}
		case i >= len(call.Elem.Params()), callee != nil && i >= len(callee.Params):
			g.store(g.of(arg), g.seals.unnamed(tree.Tag{}, arg.Type(), nil))
		case callee == nil:
			g.link(g.of(arg), g.indirect(call.Elem, i+1))
		default:
			g.link(g.of(arg), g.of(callee.Params[i]))
		}
	}
	switch {
	case call.Typ == ir.Void:
	case callee == nil:
		g.link(g.indirect(call.Elem, 0), g.of(call))
	case !callee.IsDeclaration():
		g.link(g.number(node{result: callee}), g.of(call))
	}
}

// reach marks the nodes that can be reached from start, without passing those that are marked already.
// It calls visit for each.
func (e edges) reach(start int32, marked []bool, visit func(int32)) {
	for pending := []int32{start}; len(pending) > 0; {
		last := len(pending) - 1
		n := pending[last]
		if pending = pending[:last]; !marked[n] {
			marked[n] = true
			visit(n)
			pending = append(pending, e[n]...)
		}
	}
}
