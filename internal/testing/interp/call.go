package interp

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// callAt runs a call or an invoke, whose last operand is the callee.
func (m *machine) callAt(inst *ir.Inst, operands []value) (result value, unwinds bool) {
	if _, ok := inst.Callee().(*ir.InlineAsm); ok {
		refuse("inline assembly")
	}
	target := operands[len(operands)-1][0]
	if !target.isInBounds(0) || target.from.object.function == nil {
		undefined("%v is called, and is no function", target)
	}
	callee := target.from.object.function
	if callee.ValueType != inst.Elem || callee.CallingConv != inst.Call.CallingConv {
		undefined("%s is called with another type or convention than its own", callee.Ref())
	}
	result, unwinds = m.call(callee, inst, inst.Call, slices.Clone(operands[:len(inst.CallArgs())]))
	return m.enforce(inst.Typ, result, metadataContract(inst.Attachments)), unwinds
}

// call runs a function under its own promises and those of the call site. For a call from outside, inst is nil.
func (m *machine) call(callee *ir.Function, inst *ir.Inst, site *ir.CallSite, args []value) (result value, unwinds bool) {
	own, atSite := m.contractOf(callee.FuncAttrs), m.contractOf(site.FuncAttrs)
	f := &frame{
		function: callee, caller: m.top, firstAddress: m.nextAddress(), willreturn: own.willreturn || atSite.willreturn,
	}
	for l := range f.effects {
		f.effects[l] = own.effects[l] | atSite.effects[l]
	}
	for g := m.top; g != nil && own.norecurse; g = g.caller {
		if g.function == callee {
			undefined("%s is norecurse, but recurses", callee.Ref())
		}
	}
	returned := m.pass(f, site, args)
	if inst != nil {
		m.top.inTailCall = inst.Flags&(ir.Tail|ir.MustTail) != 0
	}
	m.top = f
	result, unwinds = m.dispatch(f, inst, args)
	switch {
	case unwinds && (own.nounwind || atSite.nounwind):
		undefined("%s is nounwind, but unwinds", callee.Ref())
	case !unwinds && (own.noreturn || atSite.noreturn):
		undefined("%s is noreturn, but returns", callee.Ref())
	case !unwinds && returned != nil && returned[0].isDefined() && !result[0].poison && !result[0].allows(returned[0]):
		undefined("%s returns %v, not its returned argument", callee.Ref(), result)
	}
	for _, o := range f.allocas {
		o.stage = freed
	}
	f.ended, m.top = true, f.caller
	if inst != nil {
		m.current, m.top.inTailCall = inst, false
	}
	t := callee.ValueType.Result()
	return m.enforce(t, f.giveBack(result), m.contractOf(callee.ResultAttrs), m.contractOf(site.ResultAttrs)), unwinds
}

// pass turns arguments into what the callee gets. It returns the one that the callee promises to return, if any.
func (m *machine) pass(f *frame, site *ir.CallSite, args []value) (returned value) {
	for i, param := range f.function.Params {
		own, atSite := m.contractOf(param.Attrs), noContract
		if i < len(site.ArgAttrs) {
			atSite = m.contractOf(site.ArgAttrs[i])
		}
		if own != noContract || atSite != noContract {
			args[i] = m.enforce(param.Typ, args[i], own, atSite)
		}
		if own.returned || atSite.returned {
			returned = args[i]
		}
		if own.byval != nil {
			o := m.allocateOnStack(f, param.Ref(), own.byval, 1, own.align)
			copy(o.cells, m.access(args[i][0], uint64(len(o.cells)), 1, read))
			args[i] = value{o.pointer()}
		}
		if param.Typ.IsPointer() {
			args[i] = value{f.lend(args[i][0], atSite, own)}
		}
	}
	return returned
}

func (m *machine) dispatch(f *frame, inst *ir.Inst, args []value) (result value, unwinds bool) {
	if name, ok := strings.CutPrefix(f.function.Name, "llvm."); ok {
		return m.intrinsic(inst, name, args), false
	}
	if f.function.IsDeclaration() || isInterposable(f.function) {
		// What the world does follows from the original alone.
		declared := m.original.Func(f.function.Name)
		if result, ok := m.libraryCall(f.function.Name, args); ok {
			return result, false
		}
		switch {
		case declared == nil:
			refuse("a call to the new function " + f.function.Ref())
		case declared.IsDeclaration() || isInterposable(declared):
			return m.callWorld(declared, args)
		case declared.Linkage != ir.AvailableExternally:
			undefined("%s has lost its body", declared.Ref())
		}
		f.function = declared
	}
	f.registers = make([]value, f.function.NumIDs())
	for i, param := range f.function.Params {
		f.registers[param.ID] = args[i]
	}
	return m.run(f)
}

// libraryCall runs the C functions that passes may add or remove. Allocation never fails.
func (m *machine) libraryCall(name string, args []value) (result value, ok bool) {
	const heapAlign = 16
	switch name {
	case "malloc", "calloc":
		size := uint64(1)
		for _, factor := range args {
			size *= min(defined(factor, "a size").lo, slotSize)
		}
		o := m.allocate(name+"()", size, heapAlign)
		if o.onHeap = true; name == "calloc" {
			clear(o.cells)
		}
		return value{o.pointer()}, true
	case "free":
		if pointer := args[0][0]; !defined(args[0], "what is freed").isZero() {
			if pointer.from == nil || !pointer.from.object.onHeap || pointer.offset() != 0 || pointer.from.object.stage != alive {
				undefined("%v can't be freed", pointer)
			}
			m.access(pointer, uint64(len(pointer.from.object.cells)), 1, write)
			pointer.from.object.stage = freed
		}
		return nil, true
	}
	return nil, false
}
