package typed

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// maxChain bounds a walk over getelementptrs, which in unreachable code may form a cycle.
const maxChain = 32

// place is what a chain of getelementptrs says about an address.
type place struct {
	root  ir.Value // the pointer that the chain starts from
	steps []step   // outermost first; each selects within what the one before it selected
	t     *ir.Type // what the chain selects, or nil if there is no chain
}

// step selects a member of a struct, array or vector.
type step struct {
	from  *ir.Type
	field int // of a struct
}

func (s step) isField() bool { return s.from.Kind() == ir.StructKind }

// trace follows getelementptrs back for as long as each one stays within what the one before it selected.
func trace(pointer ir.Value) place {
	p := place{root: pointer}
	var outermost *ir.Type
	for range maxChain {
		elem, args := operands(p.root, ir.OpGetElementPtr)
		if len(args) < 2 {
			break
		}
		var steps []step
		t := elem
		for _, index := range args[2:] {
			field, _ := constantIndex(index)
			steps, t = append(steps, step{t, int(field)}), t.Indexed(index)
		}
		if p.t == nil {
			p.t = t
		} else if t != outermost {
			break
		}
		p.root, p.steps, outermost = args[0], slices.Concat(steps, p.steps), elem
		if first, ok := constantIndex(args[1]); !ok || first != 0 {
			break
		}
	}
	return p
}

// isInUnion reports whether the address is seen to be in a union that a front end has marked, or to start with one.
func (p place) isInUnion() bool {
	for t := p.held(); t != nil; t = t.Member(0) {
		if t.IsUnion() {
			return true
		}
	}
	for links := 0; p.t != nil && links < maxChain; p, links = trace(p.root), links+1 {
		if slices.ContainsFunc(p.steps, func(s step) bool { return s.from.IsUnion() }) {
			return true
		}
	}
	return false
}

// held returns the type that the IR shows at the address, or nil.
func (p place) held() *ir.Type {
	if p.t != nil {
		return p.t
	}
	switch root := p.root.(type) {
	case *ir.Variable:
		return root.ValueType
	case *ir.Inst:
		if root.Op == ir.OpAlloca {
			return root.Elem
		}
	case *ir.Param:
		for attr := range root.Attrs.All() {
			if attr.Name == "byval" || attr.Name == "sret" {
				return attr.Type
			}
		}
	}
	return nil
}

// operands returns the element type and the operands of v, if it is an instruction or expression with this opcode.
func operands(v ir.Value, op ir.Opcode) (elem *ir.Type, args []ir.Value) {
	if inst := ir.DefBy(v, op); inst != nil {
		return inst.Elem, inst.Args
	}
	if expr, ok := v.(*ir.ConstExpr); ok && expr.Op == op {
		for _, arg := range expr.Args {
			args = append(args, arg)
		}
		return expr.Elem, args
	}
	return nil, nil
}

func constantIndex(v ir.Value) (uint64, bool) {
	if c, ok := v.(*ir.ConstInt); ok {
		return c.Uint64()
	}
	return 0, false
}
