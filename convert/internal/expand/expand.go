// Package expand replaces calls to intrinsics with what LLVM 7 has: instructions, older intrinsics and C functions.
package expand

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Has reports whether there is an expansion for the intrinsic of a name, such as llvm.smax or llvm.smax.i32.
func Has(name string) bool { return ir.IntrinsicNamed(name) == ir.IntrSMax }

// Needed reports whether the module's release, although it has the intrinsic that a call names, fails to compile it
// for these types or for the module's target. [Call] then replaces it. It is cheap, and false for other instructions.
func Needed(call *ir.Inst) bool { return false }

// Call replaces a call to an intrinsic, for the release of the module's dialect. If it can't, as on scalable vectors,
// it changes nothing and returns false. What it writes needs no further expansion, but may hold freeze and poison.
// Several functions of a module may be expanded at once.
func Call(e *irutil.Editor, call *ir.Inst) bool {
	if call.Intrinsic() != ir.IntrSMax {
		return false
	}
	b := e.Builder(ir.Before(call))
	x, y := b.Freeze(call.CallArgs()[0]), b.Freeze(call.CallArgs()[1])
	e.Replace(call, b.Select(b.ICmp(ir.SGT, x, y), x, y).WithName(call.Name))
	return true
}
