package verify

import (
	"fmt"

	"github.com/gopt/gopt/ir"
)

// checkSwiftErrors wants a swifterror slot only accessed or passed as one, and nothing else passed as one: a back end
// keeps the slot in a register.
func (v *verifier) checkSwiftErrors(f *ir.Function) error {
	for inst := range f.Insts() {
		v.block, v.inst = inst.Parent, inst
		for i, arg := range inst.Args {
			isPassed := inst.Call != nil && inst.ArgIs(i, ir.SwiftErrorArg)
			isAccessed := inst.Op == ir.OpLoad || inst.Op == ir.OpStore && i == 1
			switch slot := swiftErrorRef(arg); {
			case slot != "" && !isPassed && !isAccessed:
				return fmt.Errorf("%s is swifterror, so it can only be loaded, stored to or passed as swifterror", slot)
			case slot == "" && isPassed:
				return fmt.Errorf("argument %d is swifterror, so it must be a swifterror alloca or parameter", i+1)
			}
		}
	}
	return nil
}

// swiftErrorRef returns the name of a swifterror slot, and "" for any other value.
func swiftErrorRef(value ir.Value) string {
	switch value := value.(type) {
	case *ir.Param:
		if value.Attrs.Is(ir.SwiftErrorArg) {
			return value.Ref()
		}
	case *ir.Inst:
		if value.Op == ir.OpAlloca && value.Flags.Has(ir.SwiftError) {
			return value.Ref()
		}
	}
	return ""
}
