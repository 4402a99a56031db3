package promote

import (
	"fmt"

	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// Name spells an alloca for a remark, with its source variable if debug info has one.
func Name(e *irutil.Editor, alloca *ir.Inst) string {
	for use := range e.DebugUsers(alloca) {
		op := use.Inst.DebugOp()
		if op != ir.OpDbgDeclare && (op != ir.OpDbgAssign || use.Index != transform.AddressArg) {
			continue
		}
		variable, _ := use.Inst.Args[transform.VariableArg].(*ir.MDNode)
		if name := variable.StringField("name"); name != "" {
			return fmt.Sprintf("%s (variable %q)", alloca.Ref(), name)
		}
	}
	return alloca.Ref()
}

// Obstacle says what [Observer.Kept] was told, as the rest of a sentence about the alloca.
func Obstacle(alloca, user *ir.Inst) string {
	switch {
	case user == nil:
		return "may be stored to after a call that returns twice"
	case user.Op == ir.OpLoad && user.Typ != alloca.Elem:
		return fmt.Sprintf("holds %s, but is read as %s by %s", alloca.Elem, user.Typ, Quote(user))
	case user.Op == ir.OpStore && user.Args[0].Type() != alloca.Elem && stripCasts(user.Args[1]) == alloca:
		return fmt.Sprintf("holds %s, but is written as %s by %s", alloca.Elem, user.Args[0].Type(), Quote(user))
	}
	return "is used by " + Quote(user)
}

// maxCasts ends the walk through casts that form a cycle, as they may in unreachable code.
const maxCasts = 16

func stripCasts(pointer ir.Value) ir.Value {
	for range maxCasts {
		if def, ok := pointer.(*ir.Inst); ok && (def.Op.IsCast() || def.Op == ir.OpGetElementPtr) {
			pointer = def.Args[0]
		}
	}
	return pointer
}

// maxQuotedOperands keeps a long call from being spelt out for each of its operands.
const maxQuotedOperands = 64

// Quote spells an instruction for a remark.
func Quote(inst *ir.Inst) string {
	if len(inst.Args) > maxQuotedOperands {
		return fmt.Sprintf("a %s with %d operands", inst.Op, len(inst.Args))
	}
	return irtext.FormatInst(inst)
}
