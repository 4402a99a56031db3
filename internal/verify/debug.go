package verify

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gopt/gopt/ir"
)

// debugMemory remembers what has passed, since neighbouring instructions share most of their debug info.
type debugMemory struct {
	scopes
	subprogram              *ir.MDNode // of the function
	lastLocation, lastOuter *ir.MDNode
	expressions             map[string]expression
	variableBits            map[*ir.MDNode]uint64
}

// checkDebugInfo checks a function that is otherwise valid.
func (v *verifier) checkDebugInfo(f *ir.Function) error {
	d := &v.debug
	v.block, v.inst = nil, nil
	d.subprogram, d.lastLocation, d.lastOuter = f.Attachments.Get("dbg"), nil, nil
	switch {
	case d.subprogram == nil && !v.hasDebugInfo:
		return nil
	case d.subprogram != nil && (d.subprogram.Kind() != "DISubprogram" || !d.subprogram.Distinct):
		return errors.New("the !dbg of a function definition must be a distinct DISubprogram")
	}
	for _, b := range f.Blocks {
		v.block = b
		for _, inst := range b.Insts {
			if err := d.checkInst(inst); err != nil {
				v.inst = inst
				return err
			}
		}
	}
	return nil
}

func (d *debugMemory) checkInst(inst *ir.Inst) error {
	var loc *ir.MDNode
	for _, a := range inst.Attachments {
		switch a.Kind {
		case "dbg":
			loc = a.Node
			if loc == d.lastLocation {
				continue
			}
			if err := d.checkLocation(loc); err != nil {
				return err
			}
		case "llvm.loop":
			for i := 1; i < a.Node.NumOperands(); i++ {
				if bound := nodeOperand(a.Node, i); bound.Kind() == "DILocation" {
					if err := d.checkLocation(bound); err != nil {
						return fmt.Errorf("in !llvm.loop: %w", err)
					}
				}
			}
		}
	}
	if inst.Call == nil && !inst.Op.IsDebugRecord() {
		return nil
	}
	if op := inst.DebugOp(); op != ir.OpInvalid {
		return d.checkRecord(inst, op, loc)
	}
	if loc == nil && d.subprogram != nil && isInlinableWithDebugInfo(inst.CalledFunc()) {
		return errors.New("a call that can be inlined needs a !dbg location, since both functions have debug info")
	}
	return nil
}

// isInlinableWithDebugInfo tells a definition by its distinct subprogram, because its body may be under edit.
func isInlinableWithDebugInfo(f *ir.Function) bool {
	if f == nil || f.Linkage == ir.WeakAny || f.Linkage == ir.LinkOnce {
		return false
	}
	subprogram := f.Attachments.Get("dbg")
	return subprogram != nil && subprogram.Distinct
}

func (d *debugMemory) checkLocation(loc *ir.MDNode) error {
	outer := d.outward(loc)
	if outer == nil {
		return errors.New("the !dbg of an instruction must be a DILocation with a scope")
	}
	if outer != d.lastOuter {
		switch owner := d.subprogramOf(outer); {
		case owner == nil:
			return errors.New("the location's scopes lead to no subprogram")
		case owner != d.subprogram && d.subprogram != nil:
			return fmt.Errorf("the location's outermost scope is %s, which is not this function's", describe(owner))
		}
	}
	d.lastLocation, d.lastOuter = loc, outer
	return nil
}

func describe(subprogram *ir.MDNode) string {
	if subprogram == nil {
		return "no subprogram"
	}
	return fmt.Sprintf("the subprogram %q", subprogram.StringField("name"))
}

// checkRecord checks a debug record, or a call to the intrinsic that stands for one.
func (d *debugMemory) checkRecord(record *ir.Inst, op ir.Opcode, loc *ir.MDNode) error {
	kind, at := "DILocalVariable", 1
	if op == ir.OpDbgLabel {
		kind, at = "DILabel", 0
	}
	subject, _ := record.Args[at].(*ir.MDNode)
	switch {
	case subject.Kind() != kind:
		return fmt.Errorf("%s needs a %s", op, kind)
	case loc == nil:
		return fmt.Errorf("%s needs a location", op)
	}
	if own, here := d.scopeOf(subject), d.scopeOf(loc); own != here {
		if own, here = d.subprogramOf(own), d.subprogramOf(here); own != here {
			return fmt.Errorf("the %s belongs to %s, but its location to %s", kind, describe(own), describe(here))
		}
	}
	if op == ir.OpDbgLabel {
		return nil
	}
	node, _ := record.Args[2].(*ir.MDNode)
	e, err := d.expressionOf(node)
	if err != nil {
		return err
	}
	if list, ok := record.Args[0].(*ir.MDArgList); ok && e.values > uint64(len(list.Values)) {
		return fmt.Errorf("the expression reads value %d of a list of %d", e.values-1, len(list.Values))
	}
	if e.isFragment {
		return d.checkFragment(subject, e)
	}
	return nil
}

func (d *debugMemory) expressionOf(node *ir.MDNode) (expression, error) {
	if node != nil && node.Text() == "DIExpression()" {
		return expression{}, nil
	}
	if node.Kind() != "DIExpression" {
		return expression{}, errors.New("a variable's record needs a DIExpression")
	}
	if e, ok := d.expressions[node.Text()]; ok {
		return e, nil
	}
	e, err := decodeExpression(node)
	if err == nil && node.Text() != "" {
		d.expressions[node.Text()] = e
	}
	return e, err
}

func (d *debugMemory) checkFragment(variable *ir.MDNode, e expression) error {
	size, ok := d.variableBits[variable]
	if !ok {
		size = variableBits(variable)
		d.variableBits[variable] = size
	}
	switch {
	case size == 0, e.fragment.Size < size && e.fragment.Offset <= size-e.fragment.Size:
		return nil
	case strings.Contains(variable.LiteralField("flags"), "DIFlagArtificial"):
		return nil // clang describes the members of an anonymous union so, with sizes of their own
	}
	return fmt.Errorf("a fragment of %d bits at bit %d is not a proper part of a variable of %d bits",
		e.fragment.Size, e.fragment.Offset, size)
}

// checkSubprogramOwners wants each subprogram on one definition.
func checkSubprogramOwners(m *ir.Module) error {
	owners := map[*ir.MDNode]*ir.Function{}
	for _, f := range m.Funcs {
		subprogram := f.Attachments.Get("dbg")
		switch {
		case subprogram == nil || !subprogram.Distinct:
			continue
		case f.IsDeclaration():
			return m.Source.ErrorAt(f.Pos, f.Ref()+" is only declared, so its !dbg can't be distinct")
		case owners[subprogram] != nil:
			return m.Source.ErrorAt(f.Pos, owners[subprogram].Ref()+" and "+f.Ref()+" have the same subprogram")
		}
		owners[subprogram] = f
	}
	return nil
}
