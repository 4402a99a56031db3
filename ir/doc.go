// Package ir holds LLVM IR, from LLVM 7 to 23, in memory.
//
// A [Module] owns its globals, a [Function] its blocks and a [Block] its instructions. Everything that an
// instruction can use is a [Value]. There are no use lists: an analysis keeps its facts in slices indexed by
// the dense IDs of a function's values and blocks, and package irutil computes uses on request.
//
// Types, constants and attribute sets are immutable and may be shared between goroutines. Types are
// interned, so == compares them; constants are not, and [Identical] compares those. Different functions of
// one module may be edited at the same time.
package ir
