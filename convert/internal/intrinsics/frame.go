package intrinsics

import (
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

const outsideFrame = "coro.outside.frame"

// dropIdleFrameMarks takes !coro.outside.frame from the slots that no release would move into a coroutine's frame:
// those that are only loaded and stored before it first suspends. clang marks the slot of each parameter.
func (c *converter) dropIdleFrameMarks() {
	if _, isMissing := c.Missing(&feature.Attachments, outsideFrame); !isMissing {
		return
	}
	isMarked := func(inst *ir.Inst) bool { return inst.Op == ir.OpAlloca && inst.Attachments.Get(outsideFrame) != nil }
	c.EachDefinition(func(f *ir.Function) {
		var late map[*ir.Inst]bool
		var e *irutil.Editor
		for slot := range f.Insts() {
			if !isMarked(slot) {
				continue
			}
			if e == nil {
				e, late = irutil.NewEditor(f), afterSuspension(f)
			}
			if isOnlyAccessedEarly(e, slot, late) {
				slot.Attachments = slot.Attachments.Without(outsideFrame)
			}
		}
		if e != nil {
			e.Close()
		}
	})
}

func isOnlyAccessedEarly(e *irutil.Editor, slot *ir.Inst, late map[*ir.Inst]bool) bool {
	for use := range e.Users(slot) {
		user := use.Inst
		isAccess := user.Op == ir.OpLoad || user.Op == ir.OpStore && user.Args[0] != slot || user.Intrinsic().IsLifetime()
		if !isAccess || late[user] {
			return false
		}
	}
	return true
}

// afterSuspension returns the instructions that may run once a coroutine has begun to suspend.
func afterSuspension(f *ir.Function) map[*ir.Inst]bool {
	var pending []*ir.Inst
	for inst := range f.Insts() {
		callee := inst.CalledFunc()
		if callee != nil && (callee.Name == "llvm.coro.save" || strings.HasPrefix(callee.Name, "llvm.coro.suspend")) {
			pending = append(pending, inst)
		}
	}
	late := map[*ir.Inst]bool{}
	for i := 0; i < len(pending); i++ {
		for inst := pending[i]; inst != nil && !late[inst]; inst = inst.Next() {
			if late[inst] = true; inst == inst.Parent.Terminator() {
				for _, next := range inst.Parent.Succs() {
					pending = append(pending, next.First())
				}
			}
		}
	}
	return late
}
