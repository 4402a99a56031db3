package strict

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/tbaa/internal/srctype"
)

// function holds the place that each pointer of a function points to.
type function struct {
	*program
	f          *ir.Function
	places     []place // by ID
	named      []bool  // whether a variable has the pointer as its value
	selections []int32 // how many getelementptr start from it
}

func trace(p *program, f *ir.Function) *function {
	fn := &function{p, f, make([]place, f.NumIDs()), make([]bool, f.NumIDs()), make([]int32, f.NumIDs())}
	for inst := range f.Insts() {
		if inst.Op == ir.OpGetElementPtr && ir.LocalID(inst.Args[0]) >= 0 {
			fn.selections[ir.LocalID(inst.Args[0])]++
		}
		switch inst.DebugOp() {
		case ir.OpDbgDeclare:
			fn.declare(inst.Args[0], inst.Args[1], inst.Args[2])
		case ir.OpDbgAssign:
			if isEmptyExpression(inst.Args[2]) {
				fn.declare(inst.Args[4], inst.Args[1], inst.Args[5])
			}
		}
	}
	for inst := range f.Insts() {
		if op := inst.DebugOp(); op == ir.OpDbgValue || op == ir.OpDbgAssign {
			fn.name(inst.Args[0], inst.Args[1], inst.Args[2])
		}
	}
	for _, block := range irutil.NewCFG(f).Order() {
		for _, inst := range block.Insts {
			if inst.Typ.IsPointer() && fn.places[inst.ID].origin != declared {
				fn.places[inst.ID] = join(fn.places[inst.ID], fn.result(inst))
			}
		}
	}
	return fn
}

// describe returns the pointer and the variable's type of a debug record that applies no operation to its operand.
func (fn *function) describe(operand, variable, expression ir.Value) (ir.Value, *srctype.Type) {
	wrapped, ok := operand.(*ir.MDValue)
	if !ok || !wrapped.Value.Type().IsPointer() || ir.LocalID(wrapped.Value) < 0 || !isEmptyExpression(expression) {
		return nil, nil
	}
	node, _ := variable.(*ir.MDNode)
	return wrapped.Value, fn.types.Variable(node)
}

func isEmptyExpression(v ir.Value) bool {
	expression, _ := v.(*ir.MDNode)
	for range expression.Fields() {
		return false
	}
	return true
}

func (fn *function) declare(operand, variable, expression ir.Value) {
	if address, t := fn.describe(operand, variable, expression); address != nil {
		at := &fn.places[ir.LocalID(address)]
		*at = redeclared(*at, t)
	}
}

// redeclared adds a variable at an address. The members of an anonymous union are variables that share one.
func redeclared(at place, t *srctype.Type) place {
	if at.typ != nil && at.typ != t {
		t = maybeUnion.typ
	}
	return place{typ: t, origin: declared}
}

func (fn *function) name(operand, variable, expression ir.Value) {
	value, t := fn.describe(operand, variable, expression)
	if value == nil {
		return
	}
	id := ir.LocalID(value)
	if fn.named[id] = true; fn.places[id].origin != declared {
		fn.places[id] = join(fn.places[id], fn.pointee(t))
	}
}

func (p *program) pointee(t *srctype.Type) place {
	switch {
	case t.Kind != srctype.Pointer:
		return place{}
	case t.IsReference:
		return place{typ: p.types.Pointee(t), origin: bound}
	}
	return place{typ: p.types.Pointee(t)}
}

func (fn *function) placeOf(v ir.Value) place {
	if id := ir.LocalID(v); id >= 0 {
		return fn.places[id]
	}
	return fn.constant(v)
}

func (fn *function) result(inst *ir.Inst) place {
	switch inst.Op {
	case ir.OpGetElementPtr:
		at := fn.placeOf(inst.Args[0])
		if outer := ir.DefBy(inst.Args[0], ir.OpGetElementPtr); outer != nil && fn.selections[outer.ID] > 1 {
			at.base, at.offset, at.isPathless = nil, 0, false // an initializer list, at which clang starts a new path
		}
		return fn.indexed(at, inst.Elem, inst.Args[1:])
	case ir.OpBitCast, ir.OpAddrSpaceCast:
		return converted(fn.placeOf(inst.Args[0]), inst.Typ)
	case ir.OpLoad:
		at := fn.partOfType(fn.placeOf(inst.Args[0]), inst.Typ)
		if at.typ == nil || at.origin < selected && fn.casts.mayBeInUnion(at.typ) {
			return place{}
		}
		return fn.pointee(at.typ)
	case ir.OpPhi:
		return fn.either(inst.Args)
	case ir.OpSelect:
		return fn.either(inst.Args[1:])
	case ir.OpCall, ir.OpInvoke:
		if inst.Intrinsic() == ir.IntrThreadLocalAddress {
			return fn.placeOf(inst.Args[0])
		}
		return fn.returned(inst.CalledFunc())
	}
	return place{}
}

func converted(at place, to *ir.Type) place {
	if isUnion(to.Elem()) {
		return maybeUnion
	}
	return at
}

// either returns the place of a pointer that is one of values.
func (fn *function) either(values []ir.Value) place {
	var common *srctype.Type
	for _, v := range values {
		if _, isNull := v.(*ir.ConstZero); isNull {
			continue
		}
		t := fn.placeOf(v).typ
		if t == nil || common != nil && common != t {
			return place{}
		}
		common = t
	}
	return place{typ: common}
}

func (p *program) returned(callee *ir.Function) place {
	at, known := p.results[callee]
	if !known && callee != nil {
		signature := callee.Attachments.Get("dbg").NodeField("type").NodeField("types")
		result, _ := signature.Operand(0).(*ir.MDNode)
		at = p.pointee(p.types.Type(result))
		p.results[callee] = at
	}
	return at
}

func (p *program) constant(v ir.Value) place {
	at, known := p.constants[v]
	if known {
		return at
	}
	switch c := v.(type) {
	case *ir.Variable:
		at = p.variable(c)
	case *ir.ConstExpr:
		switch c.Op {
		case ir.OpGetElementPtr:
			var indices []ir.Value
			for _, index := range c.Args[1:] {
				indices = append(indices, index)
			}
			at = p.indexed(p.constant(c.Args[0]), c.Elem, indices)
		case ir.OpBitCast, ir.OpAddrSpaceCast:
			at = converted(p.constant(c.Args[0]), c.Typ)
		}
	}
	p.constants[v] = at
	return at
}

func (p *program) variable(v *ir.Variable) (at place) {
	if isUnion(v.ValueType) {
		return maybeUnion
	}
	for _, a := range v.Attachments {
		if a.Kind != "dbg" {
			continue
		}
		if !isEmptyExpression(a.Node.NodeField("expr")) {
			return maybeUnion
		}
		at = redeclared(at, p.types.Variable(a.Node.NodeField("var")))
	}
	return at
}
