package verify

import (
	"errors"
	"fmt"

	"github.com/gopt/gopt/ir"
)

func (v *verifier) checkInstAttachments(inst *ir.Inst) error {
	for _, a := range inst.Attachments {
		if a.Kind == "dbg" {
			v.hasDebugInfo = true
		} else if err := v.checkAttachment(inst, a); err != nil {
			return fmt.Errorf("!%s %w", a.Kind, err)
		}
		if err := v.checkNodeListed(a.Node); err != nil {
			return err
		}
	}
	return nil
}

// checkAttachment returns an error that reads on from the attachment's kind.
func (v *verifier) checkAttachment(inst *ir.Inst, a ir.Attachment) error {
	op, node, applies := inst.Op, a.Node, true
	var err error
	switch a.Kind {
	case "tbaa":
		pointer, _ := inst.Access()
		applies, err = pointer != nil || op == ir.OpCall || op == ir.OpVAArg, once(v.tags, node, checkAccessTag)
	case "alias.scope", "noalias":
		err = once(v.scopeLists, node, checkScopeList)
	case "range":
		applies = op == ir.OpLoad || op == ir.OpCall || op == ir.OpInvoke
		if t := inst.Typ.Scalar(); v.ranges[node] != t {
			if err = checkRanges(node, t); err == nil {
				v.ranges[node] = t
			}
		}
	case "nonnull":
		applies = op == ir.OpLoad && inst.Typ.IsPointer()
	case "align":
		applies = op == ir.OpLoad && inst.Typ.IsPointer()
		if n, ok := soleI64(node); !ok || n == 0 || n&(n-1) != 0 || n > ir.MaxAlign {
			err = errors.New("takes one i64 that is a power of two up to 2^32")
		}
	case "dereferenceable", "dereferenceable_or_null":
		applies = (op == ir.OpLoad || op == ir.OpIntToPtr) && inst.Typ.IsPointer()
		if _, ok := soleI64(node); !ok {
			err = errors.New("takes one i64")
		}
	case "fpmath":
		applies = holdsFloats(inst.Typ)
	case "invariant.group":
		applies = op == ir.OpLoad || op == ir.OpStore
	case "prof":
		err = checkProfile(inst, node)
	case "annotation":
		if node.NumOperands() == 0 {
			err = errors.New("needs an operand")
		}
	case "llvm.loop":
		// LLVM ignores a loop ID that doesn't name itself, so this is a fault only where a Go program made it.
		if _, wasRead := node.Number(); !wasRead && node.Distinct && !v.isInput && node.Operand(0) != node {
			err = errors.New("must have itself as its first operand")
		}
	}
	if !applies {
		return fmt.Errorf("doesn't apply to %s of type %s", op, inst.Typ)
	}
	return err
}

// once checks a node unless it has passed before.
func once(passed map[*ir.MDNode]bool, node *ir.MDNode, check func(*ir.MDNode) error) error {
	if passed[node] {
		return nil
	}
	err := check(node)
	passed[node] = err == nil
	return err
}

func intOperand(node *ir.MDNode, i int) *ir.ConstInt {
	c, _ := node.ConstOperand(i).(*ir.ConstInt)
	return c
}

func nodeOperand(node *ir.MDNode, i int) *ir.MDNode {
	operand, _ := node.Operand(i).(*ir.MDNode)
	return operand
}

func isString(m ir.Metadata) bool {
	_, ok := m.(ir.MDString)
	return ok
}

func soleI64(node *ir.MDNode) (uint64, bool) {
	if c := intOperand(node, 0); c != nil && c.Type() == ir.I64 && node.NumOperands() == 1 {
		return c.Uint64()
	}
	return 0, false
}

// checkRanges wants half-open ranges in signed order that neither overlap nor touch. The last may wrap around.
func checkRanges(node *ir.MDNode, t *ir.Type) error {
	n := node.NumOperands()
	if n == 0 || n%2 != 0 {
		return errors.New("takes pairs of bounds")
	}
	for i := range n {
		if c := intOperand(node, i); c == nil || c.Type() != t {
			return fmt.Errorf("needs integer bounds of type %s", t)
		}
	}
	compare := func(i, j int) int { return compareInts(intOperand(node, i), intOperand(node, j)) }
	for i := 0; i < n; i += 2 {
		switch {
		case compare(i, i+1) == 0:
			return errors.New("has a range that is empty or full")
		case i > 0 && (compare(i-2, i-1) > 0 || compare(i-1, i) >= 0),
			i > 0 && compare(i, i+1) > 0 && compare(i+1, 0) >= 0:
			return errors.New("has ranges that overlap, touch or are out of order")
		}
	}
	return nil
}

func checkProfile(inst *ir.Inst, node *ir.MDNode) error {
	if !isString(node.Operand(0)) {
		return errors.New("must start with a string")
	}
	if node.Operand(0) != ir.MDString("branch_weights") {
		return nil
	}
	first := 1
	if node.Operand(1) == ir.MDString("expected") {
		first++
	}
	var want count
	switch inst.Op {
	case ir.OpBr, ir.OpSwitch, ir.OpIndirectBr, ir.OpCallBr:
		want = exactly(len(inst.Blocks))
	case ir.OpCall:
		want = exactly(1)
	case ir.OpInvoke:
		want = count{1, 2}
	case ir.OpSelect:
		want = exactly(2)
	default:
		return fmt.Errorf("can't give branch weights to %s", inst.Op)
	}
	if got := node.NumOperands() - first; !want.allows(got) {
		return fmt.Errorf("needs %s for this %s, not %d", want.describe("weight"), inst.Op, got)
	}
	for i := first; i < node.NumOperands(); i++ {
		if intOperand(node, i) == nil {
			return errors.New("needs weights that are integers")
		}
	}
	return nil
}

func checkScopeList(list *ir.MDNode) error {
	isIdentified := func(n *ir.MDNode) bool { return n.Operand(0) == n || isString(n.Operand(0)) }
	for i := range list.NumOperands() {
		scope := nodeOperand(list, i)
		if !(count{2, 3}).allows(scope.NumOperands()) || !isIdentified(scope) {
			return errors.New("needs a list of scopes, each with itself or a name, and then a domain")
		}
		if domain := nodeOperand(scope, 1); !(count{1, 2}).allows(domain.NumOperands()) || !isIdentified(domain) {
			return errors.New("has a scope whose domain doesn't start with itself or a name")
		}
	}
	return nil
}

// checkAccessTag follows the tag's offset from its base type down to its access type.
func checkAccessTag(tag *ir.MDNode) error {
	base, access := nodeOperand(tag, 0), nodeOperand(tag, 1)
	if tag.NumOperands() > 0 && (base == nil || tag.NumOperands() < 3) {
		return nil // the old scalar form, which LLVM upgrades
	}
	offset, hasOffset := tag.IntOperand(2)
	switch {
	case access == nil || !hasOffset:
		return errors.New("needs a base type, an access type and an offset")
	case nodeOperand(access, 0) != nil:
		return nil // the format with sizes
	}
	for seen := map[*ir.MDNode]bool{}; base != nil && !seen[base]; {
		if base == access && offset == 0 {
			return nil
		}
		seen[base] = true
		base, offset = fieldAt(base, offset)
	}
	return errors.New("has an access type that is not at its offset in its base type")
}

// fieldAt steps into the field of !{!"name", type, offset, ...} that holds offset, or to a scalar type's parent.
func fieldAt(t *ir.MDNode, offset int64) (field *ir.MDNode, rest int64) {
	for i := 1; i < t.NumOperands(); i += 2 {
		start, _ := t.IntOperand(i + 1)
		if start > offset {
			break
		}
		field, rest = nodeOperand(t, i), offset-start
	}
	return field, rest
}
