package irutil

import (
	"iter"
	"slices"

	"github.com/gopt/gopt/ir"
)

// A mention is a value that an operand names inside metadata, as debug records do. Mentions are listed apart from uses,
// so that -g changes no decision. Their links are never marked as gone: each is checked when it is reached.

func (e *Editor) addMention(v ir.Value, user *ir.Inst) {
	if id := ir.LocalID(v); id >= 0 {
		if info := e.info(id); info.mentions == 0 || e.links[info.mentions].user != user.ID {
			e.links = append(e.links, link{user: user.ID, next: info.mentions})
			info.mentions = int32(len(e.links) - 1)
		}
	}
}

func mentions(operand, v ir.Value) bool {
	switch operand := operand.(type) {
	case *ir.MDValue:
		return operand.Value == v
	case *ir.MDArgList:
		return slices.Contains(operand.Values, v)
	}
	return false
}

// DebugUsers yields the operands that name an instruction or parameter inside metadata, as those of debug records do.
// One that was changed to and fro may come twice.
func (e *Editor) DebugUsers(v ir.Value) iter.Seq[Use] {
	return func(yield func(Use) bool) {
		id := ir.LocalID(v)
		if id < 0 {
			return
		}
		for at := e.info(id).mentions; at != 0; at = e.links[at].next {
			user := e.values[e.links[at].user].inst
			for i := 0; user != nil && user.Parent != nil && i < len(user.Args); i++ {
				if mentions(user.Args[i], v) && !yield(Use{user, i}) {
					return
				}
			}
		}
	}
}

func (e *Editor) replaceMentions(old, with ir.Value) {
	for use := range e.DebugUsers(old) {
		e.SetMention(use, old, with)
	}
	e.values[ir.LocalID(old)].mentions = 0
}

// SetMention makes one of the [Editor.DebugUsers] of old name another value.
func (e *Editor) SetMention(use Use, old, with ir.Value) {
	// The wrapper is a new one, because instructions may share the old.
	if several, ok := use.Value().(*ir.MDArgList); ok {
		values := slices.Clone(several.Values)
		for i, v := range values {
			if v == old {
				values[i] = with
			}
		}
		e.SetArg(use.Inst, use.Index, &ir.MDArgList{Values: values})
	} else {
		e.SetArg(use.Inst, use.Index, &ir.MDValue{Value: with})
	}
}
