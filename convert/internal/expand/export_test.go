package expand

import "github.com/gopt/gopt/ir"

// Has reports whether there is an expansion for the intrinsic of a name, such as llvm.smax or llvm.smax.i32.
func Has(name string) bool { return expansionOf(ir.IntrinsicNamed(name)) != nil }
