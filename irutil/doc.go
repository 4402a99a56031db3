// Package irutil answers questions about the IR of package ir: the sizes of types ([Layout]), control flow
// ([CFG], [DomTree]), who uses a value ([Uses]) and whether a module is well formed ([Verify]). An [Editor]
// replaces and removes instructions in batches.
//
// A CFG, a DomTree and Uses describe a function as it was when they were made, and don't follow later edits.
package irutil
