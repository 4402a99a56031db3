// Package aggregate keeps large arrays and structs in memory. llc makes a node for each scalar of a value, which takes
// long, and crashes it at 65,536.
//
// Every operation on a large value is first restated as loads and stores of new stack slots. What is left are loads
// that are only stored, and each such pair becomes a copy. That is sound because a copy reads the load's own memory only
// if nothing can have changed it, and otherwise a snapshot that is taken where the load was. A copy also moves padding
// and the spare bits of an i1, which a store leaves open.
package aggregate

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/memfunc"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// MaxMembers is the usual limit on the scalars in a value. Up to it, a copy costs llc a few milliseconds.
const MaxMembers = 64

var (
	copied         = &pass.Event{Name: "Copied", Counts: "large stores made into copies and fills"}
	passedInMemory = &pass.Event{Name: "PassedInMemory", Counts: "functions whose large values now travel in memory"}
	kept           = &pass.Event{Name: "Kept", Counts: "large values left", Missed: true}
)

// module holds the work on one module.
type module struct {
	*pass.Context
	maxMembers uint64
	stackSpace uint32 // the address space of slots
	shapes     map[*ir.Type]shape
	constants  map[uint64][]*ir.Variable // by the hash of their values
}

// function holds the work on one function.
type function struct {
	*module
	e       *irutil.Editor
	mayCall bool // memcpy, memmove and memset
	mayLoop bool
	// hasHiddenEdges says that control may enter or leave at a call, as at setjmp or where a coroutine suspends.
	hasHiddenEdges bool
	// lowered holds the large values that go, and the stores of them.
	lowered map[*ir.Inst]bool
	// stable holds the loads whose memory keeps its bytes until they run again.
	stable      map[*ir.Inst]bool
	temporaries []*ir.Inst
}

// Lower takes the values of more than maxMembers scalars out of the functions that ctx doesn't skip. It is for a Module step.
func Lower(ctx *pass.Context, maxMembers uint64) {
	m := module{Context: ctx, maxMembers: maxMembers, shapes: map[*ir.Type]shape{}, constants: map[uint64][]*ir.Variable{}}
	m.stackSpace = stackSpaceOf(ctx.Module)
	m.passInMemory()
	for _, f := range ctx.Module.Funcs {
		if m.hasLargeValue(f) && !ctx.Skips(f) {
			m.lower(f)
		}
	}
}

func (m *module) hasLargeValue(f *ir.Function) bool {
	for _, b := range f.Blocks {
		for _, inst := range b.Insts {
			if t := movedType(inst); t.IsAggregate() && m.isLarge(t) {
				return true
			}
		}
	}
	return false
}

// movedType returns the type that an instruction stores or else gives.
func movedType(inst *ir.Inst) *ir.Type {
	if inst.Op == ir.OpStore {
		return inst.Args[0].Type()
	}
	return inst.Typ
}

func (m *module) lower(f *ir.Function) {
	l := function{module: m, e: irutil.NewEditor(f), lowered: map[*ir.Inst]bool{}, stable: map[*ir.Inst]bool{}}
	defer l.e.Close()
	l.mayCall = memfunc.InLibrary(m.Module) && m.stackSpace == 0 && ir.LayoutAddrSpace(m.Module.DataLayout, "G") == 0 &&
		memfunc.MayCall(f, ir.IntrMemcpy) && memfunc.MayCall(f, ir.IntrMemmove) && memfunc.MayCall(f, ir.IntrMemset)
	l.mayLoop, l.hasHiddenEdges = !hasCall(f, mustStayInBlock), hasHiddenEdges(f)
	transform.RemoveUnreachable(l.e) // where a value may be its own operand
	l.choose()
	// Going backward, a loop that is put into a block moves each instruction at most once.
	for _, inst := range slices.Backward(l.inOrder()) {
		l.restate(inst)
	}
	for _, inst := range l.inOrder() {
		if inst.Op == ir.OpExtractValue {
			l.extract(inst)
		}
	}
	for _, inst := range slices.Backward(l.inOrder()) {
		if inst.Op == ir.OpInsertValue {
			l.endChain(inst)
		}
	}
	for _, inst := range l.inOrder() {
		if inst.Op == ir.OpStore {
			l.unchain(inst)
		}
	}
	l.makeCopies()
}

func hasHiddenEdges(f *ir.Function) bool {
	return hasCall(f, func(call *ir.Inst) bool { return transform.ReturnsTwice(call) || call.CallsIntrinsic("llvm.coro") })
}

// mustStayInBlock reports whether splitting a block before a call would make the function invalid.
func mustStayInBlock(call *ir.Inst) bool {
	return call.CallsIntrinsic("llvm.localescape") || call.CallsIntrinsic("llvm.experimental.convergence")
}

func hasCall(f *ir.Function, matches func(*ir.Inst) bool) bool {
	for inst := range f.Insts() {
		if inst.Call != nil && matches(inst) {
			return true
		}
	}
	return false
}

// inOrder returns the lowered instructions and those that extract from them, each after those that dominate it.
func (l *function) inOrder() (insts []*ir.Inst) {
	for _, b := range l.e.CFG().Order() {
		for inst := range b.All() {
			if l.lowered[inst] || inst.Op == ir.OpExtractValue && l.isLowered(inst.Args[0]) {
				insts = append(insts, inst)
			}
		}
	}
	return insts
}

// isLowered reports whether v is a large constant, or a large value that goes.
func (l *function) isLowered(v ir.Value) bool {
	if _, isConstant := v.(ir.Constant); isConstant {
		return l.isMovable(v.Type(), l.e.Func())
	}
	inst, _ := v.(*ir.Inst)
	return l.lowered[inst]
}
