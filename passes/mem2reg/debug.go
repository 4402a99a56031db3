package mem2reg

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
)

// debugInfo says which source variables live in the slot that is being promoted.
type debugInfo struct {
	markers   []use // the debug records and calls that name the slot
	variables []variable
	// assigned holds the stores that come with a marker of their own, under assignment tracking.
	assigned       map[assignment]bool
	valueIntrinsic *ir.Function
}

// variable is a source variable, or a fragment of one, whose value follows the slot's.
type variable struct {
	marker     *ir.Inst // gives the variable, the location and the form
	expression ir.Value
	known      bool // whether the slot's value describes it; if not, each store makes it unavailable
}

type assignment struct{ id, variable ir.Value }

// The operands of debug records and intrinsics.
const (
	valueArg = iota
	variableArg
	expressionArg
	assignIDArg
	addressArg
	addressExpressionArg
)

// findVariables turns the markers that give the slot as an address into variables. Any other mention of the
// slot becomes poison when the slot is removed.
func (p *promoter) findVariables(s *slot) {
	d := &p.debug
	d.variables, d.assigned = d.variables[:0], nil
	if !slices.ContainsFunc(p.defs, func(def access) bool { return def.inst.Op == ir.OpStore }) {
		return // the markers stay, so that a debugger still lists their variables
	}
	for _, u := range d.markers {
		marker := u.inst
		switch op := marker.DebugOp(); {
		case op == ir.OpInvalid || marker.Op == ir.OpCall && !p.canCallDebugValue(marker):
		case op == ir.OpDbgDeclare && u.index == valueArg:
			// With a lone DW_OP_deref the slot holds the variable's address, and the same expression fits its value.
			ops := operations(marker.Args[expressionArg])
			p.follow(marker, marker.Args[expressionArg], len(ops) == 1 && ops[0] == deref || p.covers(s, marker, ops))
		case op == ir.OpDbgValue && u.index == valueArg:
			if ops := operations(marker.Args[expressionArg]); len(ops) > 0 && ops[0] == deref {
				p.follow(marker, newExpression(ops[1:]), p.covers(s, marker, ops[1:]))
			}
		case op == ir.OpDbgAssign && u.index == addressArg:
			p.followAssignment(s, marker)
		}
	}
	if len(d.variables) > 1 {
		d.dropRepeats()
	}
}

var debugValueType = ir.FuncOf(ir.Void, false, ir.MetadataType, ir.MetadataType, ir.MetadataType)

// canCallDebugValue declares llvm.dbg.value, and reports whether that takes the operands of a marker. A module may
// have its own declaration, such as the old one with an offset, which LLVM still reads.
func (p *promoter) canCallDebugValue(marker *ir.Inst) bool {
	if p.debug.valueIntrinsic == nil {
		p.debug.valueIntrinsic = p.fn.Module.Declare("llvm.dbg.value", debugValueType)
	}
	return p.debug.valueIntrinsic.ValueType == debugValueType && marker.Typ == ir.Void &&
		!slices.ContainsFunc(marker.CallArgs(), func(arg ir.Value) bool { return arg.Type() != ir.MetadataType })
}

func (p *promoter) follow(marker *ir.Inst, expression ir.Value, known bool) {
	p.debug.variables = append(p.debug.variables, variable{marker, expression, known})
	p.edit.Remove(marker)
}

// followAssignment treats the marker of the alloca as a declaration. That of a store already has the value.
func (p *promoter) followAssignment(s *slot, marker *ir.Inst) {
	id, expression := marker.Args[assignIDArg], marker.Args[expressionArg]
	if id == s.alloca.Attachments.Get("DIAssignID") {
		atStart := len(operations(marker.Args[addressExpressionArg])) == 0
		p.follow(marker, expression, atStart && p.covers(s, marker, operations(expression)))
		return
	}
	if p.debug.assigned == nil {
		p.debug.assigned = map[assignment]bool{}
	}
	p.debug.assigned[assignment{id, marker.Args[variableArg]}] = true
	if value, ok := marker.Args[valueArg].(ir.Metadata); ok {
		p.insertBefore(marker, p.newDebugValue(marker, value, expression))
	}
	p.edit.Remove(marker)
}

// dropRepeats keeps one of the markers that say the same of the same inlined copy of a variable.
func (d *debugInfo) dropRepeats() {
	type identity struct {
		variable   ir.Value
		inlinedAt  *ir.MDNode
		expression string
	}
	seen := map[identity]bool{}
	d.variables = slices.DeleteFunc(d.variables, func(v variable) bool {
		inlinedAt := v.marker.Attachments.Get("dbg").NodeField("inlinedAt")
		key := identity{v.marker.Args[variableArg], inlinedAt, strings.Join(operations(v.expression), ",")}
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

func (p *promoter) describeStore(store *ir.Inst) {
	for _, v := range p.debug.variables {
		if p.debug.assigned[assignment{store.Attachments.Get("DIAssignID"), v.marker.Args[variableArg]}] {
			continue
		}
		value := store.Args[0]
		if !v.known {
			value = ir.Poison(value.Type())
		}
		p.insertBefore(store, p.newDebugValue(v.marker, p.wrap(value), v.expression))
	}
}

func (p *promoter) describePhi(phi *ir.Inst) {
	insts := phi.Parent.Insts
	for _, v := range p.debug.variables {
		at := sort.Search(len(insts), func(i int) bool { return insts[i].Op != ir.OpPhi && !insts[i].Op.IsPad() })
		if v.known && at < len(insts) { // a catchswitch leaves no room
			p.insertBefore(insts[at], p.newDebugValue(v.marker, p.wrap(phi), v.expression))
		}
	}
}

func (p *promoter) wrap(v ir.Value) *ir.MDValue {
	wrapped := p.mdSlab.New()
	wrapped.Value = v
	return wrapped
}

// newDebugValue returns a record or a call, whichever marker is, that gives marker's variable a value.
func (p *promoter) newDebugValue(marker *ir.Inst, value ir.Metadata, expression ir.Value) *ir.Inst {
	inst := p.newInst(ir.OpDbgValue, ir.Void)
	inst.Args = p.valueSlab.Make(4)[:0] // with room for a callee
	inst.Args = append(inst.Args, value, marker.Args[variableArg], expression)
	inst.Attachments = slices.Clip(marker.Attachments)
	if marker.Op == ir.OpCall {
		inst.Op, inst.Elem = ir.OpCall, p.debug.valueIntrinsic.ValueType
		inst.Args = append(inst.Args, p.debug.valueIntrinsic)
		inst.Call = &ir.CallSite{ArgAttrs: make([]*ir.AttrSet, 3)}
	}
	return inst
}

const (
	deref    = "DW_OP_deref"
	fragment = "DW_OP_LLVM_fragment" // then the offset and the size, in bits
)

// operations returns the operators and operands of a DIExpression.
func operations(expression ir.Value) (ops []string) {
	node, _ := expression.(*ir.MDNode)
	for field := range node.Fields() {
		op, _ := field.Value.(ir.MDLiteral)
		ops = append(ops, string(op))
	}
	return ops
}

func newExpression(ops []string) *ir.MDNode {
	fields := make([]ir.MDField, len(ops))
	for i, op := range ops {
		fields[i].Value = ir.MDLiteral(op)
	}
	return ir.NewNode("DIExpression", fields...)
}

// covers reports whether the slot's value is all of what a marker describes with ops. Any operation but
// a fragment computes with the address, and means something else for a value.
func (p *promoter) covers(s *slot, marker *ir.Inst, ops []string) bool {
	var size string
	switch {
	case len(ops) == 0:
		size = sizeOfVariable(marker.Args[variableArg])
	case len(ops) == 3 && ops[0] == fragment:
		size = ops[2]
	default:
		return false
	}
	bits, err := strconv.ParseUint(size, 10, 64)
	bytes, fixed := p.layout.AllocSize(s.alloca.Elem)
	if !fixed { // a number has a size on every target, though its padding varies
		bytes, fixed = p.layout.StoreSize(s.alloca.Elem)
	}
	if fixed && err == nil {
		return bytes >= (bits+7)/8
	}
	return len(s.alloca.Args) == 0 // a variable of unknown size fills its alloca
}

// maxTypeChain ends the walk through typedefs and qualifiers that form a cycle.
const maxTypeChain = 100

// sizeOfVariable returns the text of a variable's size in bits, or "".
func sizeOfVariable(variable ir.Value) string {
	node, _ := variable.(*ir.MDNode)
	node = node.NodeField("type")
	for range maxTypeChain {
		if size := node.LiteralField("size"); size != "" || node.Kind() != "DIDerivedType" {
			return size
		}
		node = node.NodeField("baseType")
	}
	return ""
}
