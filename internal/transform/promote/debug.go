package promote

import (
	"cmp"
	"slices"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// debugInfo serves the slot that is being promoted.
type debugInfo struct {
	markers []irutil.Use // the debug records and calls that name the slot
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

// findVariables turns the markers that give the slot as an address into variables. Any other mention of the
// slot becomes poison when the slot is removed.
func (p *promoter) findVariables(s *slot) {
	p.debug.assigned = nil
	if !slices.ContainsFunc(p.defs, func(def access) bool { return def.inst.Op == ir.OpStore }) {
		return // the markers stay, so that a debugger still lists their variables
	}
	for _, u := range p.findMarkers(s) {
		marker := u.Inst
		op := marker.DebugOp()
		if marker.Parent == nil || op == ir.OpInvalid || marker.Op == ir.OpCall && !p.canCallDebugValue(marker) {
			continue
		}
		written := marker.Args[transform.ExpressionArg]
		switch expression, ok := ir.DIExprOf(written); {
		case op == ir.OpDbgDeclare && u.Index == transform.ValueArg:
			// With a lone DW_OP_deref the slot holds the variable's address, and the same expression fits its value.
			isDeref := len(expression) == 1 && expression.StartsWith(ir.DwarfDeref)
			p.follow(s, marker, written, isDeref || ok && p.covers(s, marker, expression))
		case op == ir.OpDbgValue && u.Index == transform.ValueArg && expression.StartsWith(ir.DwarfDeref):
			p.follow(s, marker, expression[1:].Node(), p.covers(s, marker, expression[1:]))
		case op == ir.OpDbgAssign && u.Index == transform.AddressArg:
			p.followAssignment(s, marker, ok && p.covers(s, marker, expression))
		}
	}
	if len(s.variables) > 1 {
		s.dropRepeats()
	}
}

// findMarkers returns the operands that name the gathered slot by itself, in the order in which they were made.
func (p *promoter) findMarkers(s *slot) []irutil.Use {
	markers := slices.AppendSeq(p.debug.markers[:0], p.DebugUsers(s.alloca))
	for _, u := range p.uses {
		if u.role == casts {
			markers = slices.AppendSeq(markers, p.DebugUsers(u.Inst))
		}
	}
	p.debug.markers = slices.DeleteFunc(markers, func(u irutil.Use) bool {
		_, isSingle := u.Value().(*ir.MDValue)
		return !isSingle
	})
	slices.SortFunc(p.debug.markers, func(a, b irutil.Use) int { return cmp.Compare(a.Inst.ID, b.Inst.ID) })
	return p.debug.markers
}

var debugValueType = ir.FuncOf(ir.Void, false, ir.MetadataType, ir.MetadataType, ir.MetadataType)

// canCallDebugValue declares llvm.dbg.value, and reports whether that takes the operands of a marker. A module may
// have its own declaration, such as the old one with an offset, which LLVM still reads.
func (p *promoter) canCallDebugValue(marker *ir.Inst) bool {
	d := &p.debug
	if d.valueIntrinsic == nil {
		d.valueIntrinsic = p.Func().Module.Declare(ir.IntrDbgValue.String(), debugValueType)
	}
	return d.valueIntrinsic != nil && d.valueIntrinsic.ValueType == debugValueType && marker.Typ == ir.Void &&
		!slices.ContainsFunc(marker.CallArgs(), func(arg ir.Value) bool { return arg.Type() != ir.MetadataType })
}

func (p *promoter) follow(s *slot, marker *ir.Inst, expression ir.Value, known bool) {
	s.variables = append(s.variables, variable{marker, expression, known})
	p.Erase(marker)
}

// followAssignment treats the marker of the alloca as a declaration. That of a store already has the value.
func (p *promoter) followAssignment(s *slot, marker *ir.Inst, isCovered bool) {
	id, expression := marker.Args[transform.AssignIDArg], marker.Args[transform.ExpressionArg]
	if id == s.alloca.Attachments.Get("DIAssignID") {
		offset, ok := ir.DIExprOf(marker.Args[transform.AddressExpressionArg])
		p.follow(s, marker, expression, ok && len(offset) == 0 && isCovered)
		return
	}
	if p.debug.assigned == nil {
		p.debug.assigned = map[assignment]bool{}
	}
	p.debug.assigned[assignment{id, marker.Args[transform.VariableArg]}] = true
	p.Insert(p.newDebugValue(marker, marker.Args[transform.ValueArg], expression), ir.Before(marker))
	p.Erase(marker)
}

// dropRepeats keeps one of the markers that say the same of the same inlined copy of a variable.
func (s *slot) dropRepeats() {
	type identity struct {
		variable  ir.Value
		inlinedAt *ir.MDNode
		fragment  ir.Fragment
		isPlain   bool
	}
	seen := map[identity]bool{}
	s.variables = slices.DeleteFunc(s.variables, func(v variable) bool {
		location, _ := v.marker.Loc().Location()
		expression, _ := ir.DIExprOf(v.expression)
		fragment, _ := expression.Fragment()
		key := identity{v.marker.Args[transform.VariableArg], location.InlinedAt, fragment, expression.IsPlain()}
		repeated := seen[key] && key.isPlain
		seen[key] = true
		return repeated
	})
}

func (p *promoter) describeStore(s *slot, store *ir.Inst) {
	for _, v := range s.variables {
		if p.debug.assigned[assignment{store.Attachments.Get("DIAssignID"), v.marker.Args[transform.VariableArg]}] {
			continue
		}
		value := store.Args[0]
		if !v.known {
			value = ir.Poison(value.Type())
		}
		p.Insert(p.newDebugValue(v.marker, &ir.MDValue{Value: value}, v.expression), ir.Before(store))
	}
}

func (p *promoter) describePhi(phi newPhi, at ir.Point) {
	for _, v := range phi.slot.variables {
		if v.known && at.Before.Op != ir.OpCatchSwitch { // which leaves no room
			p.Insert(p.newDebugValue(v.marker, &ir.MDValue{Value: phi.inst}, v.expression), at)
		}
	}
}

// newDebugValue returns a record or a call, whichever marker is, that gives marker's variable a value.
func (p *promoter) newDebugValue(marker *ir.Inst, value, expression ir.Value) (inst *ir.Inst) {
	variable := marker.Args[transform.VariableArg]
	if marker.Op == ir.OpCall {
		inst = p.Func().NewCall(p.debug.valueIntrinsic, value, variable, expression)
	} else {
		inst = p.NewInst(ir.OpDbgValue, ir.Void, value, variable, expression)
	}
	inst.Attachments = slices.Clip(marker.Attachments)
	return inst
}

// covers reports whether the slot's value is all of what a marker describes with an expression. Any operation but
// a fragment computes with the address, and means something else for a value.
func (p *promoter) covers(s *slot, marker *ir.Inst, expression ir.DIExpr) bool {
	if !expression.IsPlain() {
		return false
	}
	fragment, isPart := expression.Fragment()
	bits := fragment.Size
	if !isPart {
		bits = transform.VariableBits(marker)
	}
	bytes, fixed := p.layout.AllocSize(s.alloca.Elem)
	if !fixed { // a number has a size on every target, though its padding varies
		bytes, fixed = p.layout.StoreSize(s.alloca.Elem)
	}
	if fixed && bits != 0 {
		return bytes >= (bits+7)/8
	}
	return len(s.alloca.Args) == 0 // a variable of unknown size fills its alloca
}
