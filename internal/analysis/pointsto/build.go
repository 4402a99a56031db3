package pointsto

import (
	"slices"

	"github.com/gopt/gopt/internal/eval"
	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// builder turns a module into variables and rules.
type builder struct {
	solver
	m         *ir.Module
	layout    *irutil.Layout
	boundary  *linkage.Boundary
	evaluator eval.Evaluator

	functions   map[*ir.Function]*function
	globals     map[ir.Global]*Object
	constants   map[ir.Constant]ref
	hasPointers map[*ir.Type]bool
	moves       []move
	calls       []indirectCall
	nullIsValid bool
}

// function holds the variables of a definition.
type function struct {
	*ir.Function
	locals  []ref // by ID; nothing until it is needed
	result  ref
	isExact bool
}

func newBuilder(m *ir.Module, layout *irutil.Layout) *builder {
	return &builder{
		solver: solver{variables: []variable{nothing: {}, outside: {isOutside: true}}, linked: map[[2]ref]bool{}},
		m:      m, layout: layout, boundary: linkage.BoundaryOf(m), evaluator: eval.New(m, layout),
		functions: map[*ir.Function]*function{}, globals: map[ir.Global]*Object{}, constants: map[ir.Constant]ref{},
		hasPointers: map[*ir.Type]bool{},
	}
}

func (b *builder) module(wholeProgram bool) {
	b.reserve()
	b.enqueue(outside)
	for _, f := range b.m.Funcs {
		if !f.IsDeclaration() {
			b.functions[f] = b.newFunction(f)
			b.nullIsValid = b.nullIsValid || b.mayUseNull(f)
		}
	}
	for _, f := range b.m.Funcs {
		fn := b.functions[f]
		for inst := range f.Insts() {
			b.instruction(fn, inst)
		}
	}
	for _, c := range b.boundary.Exposed() {
		b.flow(b.constant(c), outside)
	}
	for g := range b.m.Globals() {
		if b.isReachable(g, wholeProgram) {
			b.escape(b.global(g))
		}
	}
	for _, v := range b.m.Vars {
		if v.Init != nil {
			b.initialize(b.constant(v), exactly(0), v.Init)
		}
	}
}

func (b *builder) newFunction(f *ir.Function) *function {
	fn := &function{f, make([]ref, f.NumIDs()), b.newVariable(), b.boundary.RunsAsWritten(f)}
	for _, param := range f.Params {
		// The parameter points to both the copy and the original, so that it has the original's contents.
		if param.Attrs.Is(ir.ByVal) && param.Typ.IsPointer() {
			b.pointAt(b.variableOf(fn, param), b.newObject(param, unbounded))
		}
	}
	return fn
}

// makeEmptyUnknown makes every pointer unknown for which no target was found. Its value may come in a way that nothing
// here models, and to let it point nowhere would hide that in the first phi or select that it meets.
func (b *builder) makeEmptyUnknown() {
	for _, f := range b.m.Funcs {
		if fn := b.functions[f]; fn != nil {
			for _, v := range fn.locals {
				if v != nothing && len(b.variables[v].targets) == 0 {
					b.addOutside(v)
				}
			}
		}
	}
}

// mayUseNull reports whether a function has a pointer that may lead to memory even if it is null.
func (b *builder) mayUseNull(f *ir.Function) bool {
	evaluator := b.evaluator.In(f)
	for inst := range f.Insts() {
		for _, arg := range inst.Args {
			if t := arg.Type(); t != nil && t.IsPointer() && evaluator.NullIsValid(t.AddrSpace()) {
				return true
			}
		}
	}
	return false
}

// reserve makes the room that a usual module needs, since growing step by step would leave four times as much behind.
func (b *builder) reserve() {
	insts := 0
	for _, f := range b.m.Funcs {
		for _, block := range f.Blocks {
			insts += len(block.Insts)
		}
	}
	b.variables, b.rules = slices.Grow(b.variables, insts*2/3), slices.Grow(b.rules, insts*3/2)
	b.spans = slices.Grow(b.spans, insts/2)
	b.budget = freeSteps + stepsPerInst*insts
}

// isReachable reports whether outside code can find a global by itself.
func (b *builder) isReachable(g ir.Global, wholeProgram bool) bool {
	s := *g.Sym()
	if wholeProgram && s.Linkage == ir.External && s.Name != "main" && s.DLLStorage == "" && s.Comdat == nil {
		s.Linkage = ir.Internal
	}
	switch g := g.(type) {
	case *ir.Variable:
		return g.Init == nil || g.ExternallyInitialized || !b.boundary.Hides(&s)
	case *ir.Function:
		return g.IsDeclaration() || !b.functions[g].isExact || !b.boundary.Hides(&s)
	}
	return true
}

// expose lets outside code do all that it can with an object that has escaped.
func (b *builder) expose(o *Object) {
	for _, c := range o.loads {
		b.addOutside(c.contents)
	}
	for _, c := range o.stores {
		b.flow(c.contents, outside)
	}
	if f, ok := o.Origin.(*ir.Function); ok && !f.IsDeclaration() {
		fn := b.functions[f]
		for _, param := range f.Params {
			b.assign(fn, param, outside)
		}
		b.flow(fn.result, outside)
	}
}

func (b *builder) newObject(origin ir.Value, size int64) *Object {
	b.objects++
	return &Object{Origin: origin, ID: b.objects - 1, size: size}
}

func (b *builder) pointAt(v ref, o *Object) { b.addTarget(v, target{object: o, isInBounds: true}) }

func (b *builder) sizeOf(t *ir.Type) int64 { return sizeOrFar(b.layout.StoreSize(t)) }

func sizeOrFar(size uint64, isKnown bool) int64 {
	if !isKnown {
		return unbounded
	}
	return int64(min(size, unbounded))
}

// holdsPointers reports whether values of a type have a variable.
func (b *builder) holdsPointers(t *ir.Type) bool {
	if !t.IsAggregate() {
		return t.Scalar().IsPointer()
	}
	holds, ok := b.hasPointers[t]
	if !ok {
		holds = slices.ContainsFunc(t.Fields(), b.holdsPointers) ||
			t.Kind() == ir.ArrayKind && b.holdsPointers(t.Elem())
		b.hasPointers[t] = holds
	}
	return holds
}

// variableOf must see every operand, since a constant of any type may turn a pointer into an integer.
func (b *builder) variableOf(fn *function, v ir.Value) ref {
	if id := ir.LocalID(v); id >= 0 {
		if fn.locals[id] == nothing && b.holdsPointers(v.Type()) {
			fn.locals[id] = b.newVariable()
		}
		return fn.locals[id]
	}
	if c, ok := v.(ir.Constant); ok {
		return b.constant(c)
	}
	return nothing
}

// assign lets a parameter or a result hold what another variable does.
func (b *builder) assign(fn *function, local ir.Value, from ref) {
	if to := b.variableOf(fn, local); to != nothing {
		b.flow(from, to)
	}
}

func (b *builder) instruction(fn *function, inst *ir.Inst) {
	for _, arg := range inst.Args {
		if c, ok := arg.(ir.Constant); ok && ir.Parts(c) != nil {
			b.constant(c)
		}
	}
	switch inst.Op {
	case ir.OpAlloca:
		b.alloca(fn, inst)
	case ir.OpLoad, ir.OpStore, ir.OpCmpXchg, ir.OpAtomicRMW:
		b.memoryAccess(fn, inst)
	case ir.OpGetElementPtr:
		b.addMove(b.variableOf(fn, inst.Args[0]), b.variableOf(fn, inst), move{inst: inst})
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		b.call(fn, inst)
	case ir.OpRet:
		for _, arg := range inst.Args {
			b.flow(b.variableOf(fn, arg), fn.result)
		}
	case ir.OpICmp, ir.OpPtrToAddr: // they see only the address
	case ir.OpPhi, ir.OpSelect, ir.OpFreeze, ir.OpBitCast, ir.OpExtractValue, ir.OpInsertValue,
		ir.OpExtractElement, ir.OpInsertElement, ir.OpShuffleVector:
		if b.holdsPointers(inst.Typ) {
			for _, arg := range inst.Args {
				b.assign(fn, inst, b.variableOf(fn, arg))
			}
		}
	default:
		b.giveUp(fn, inst, inst.Args)
	}
}

// giveUp treats an instruction as outside code that gets these operands.
func (b *builder) giveUp(fn *function, inst *ir.Inst, operands []ir.Value) {
	for _, operand := range operands {
		b.flow(b.variableOf(fn, operand), outside)
	}
	b.assign(fn, inst, outside)
}

func (b *builder) alloca(fn *function, inst *ir.Inst) {
	size := sizeOrFar(b.layout.AllocSize(inst.Elem))
	if len(inst.Args) > 0 {
		size = unbounded
	}
	o := b.newObject(inst, size)
	b.pointAt(b.variableOf(fn, inst), o)
	// These get their memory from a frame that other code lays out.
	if inst.Flags&(ir.InAlloca|ir.SwiftError) != 0 || b.boundary.IsRewritten(fn.Function) {
		b.escape(o)
	}
}
