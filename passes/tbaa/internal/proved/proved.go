// Package proved makes alias tags from a points-to analysis, for the globals and heap blocks that outside code can't
// reach.
//
// Those are split, again and again, into parts that no access straddles. An access that stands in the way of a split
// stays with the whole, whose node lies above those of the parts.
package proved

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/gopt/gopt/internal/analysis/pointsto"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// access is an instruction on its way to a class.
type access struct {
	pointsto.Footprint
	inst  *ir.Inst
	class *tree.Type
}

// Tags returns the tags for the accesses in funcs, in the order of the text, unless they would all be alike.
func Tags(ctx *pass.Context, funcs []*ir.Function, wholeProgram bool) (tags []tree.Assignment) {
	known := pointsto.Analyze(ctx.Module, ctx.Layout, wholeProgram)
	// OpenMP's passes turn small heap blocks into allocas in code for a device.
	heapStays := ctx.Module.Flag("openmp-device") == 0
	mayMove := func(o *pointsto.Object) bool {
		switch origin := o.Origin.(type) {
		case *ir.Variable:
			return false
		case *ir.Inst:
			return origin.Op == ir.OpAlloca || !heapStays
		}
		return true // a byval parameter, or code
	}
	var all []*access
	for _, f := range funcs {
		for inst := range f.Insts() {
			if pointer, _ := inst.Access(); pointer == nil {
				continue
			}
			if footprint, ok := known.Footprint(inst); ok && !slices.ContainsFunc(footprint.Objects, mayMove) {
				all = append(all, &access{Footprint: footprint, inst: inst})
			}
		}
	}
	root := new(tree.Type)
	for _, part := range byObjects(all) {
		classify(part, root.Child(nameOf(part)), 0)
	}
	if !slices.ContainsFunc(all, func(a *access) bool { return a.class != all[0].class }) {
		return nil
	}
	root.Name = rootName(ctx.Module, wholeProgram)
	for _, a := range all {
		tags = append(tags, tree.Assignment{Inst: a.inst, Tag: tree.Plain(a.class)})
	}
	return tags
}

// rootName differs between modules, because a class means something only in its own.
func rootName(m *ir.Module, wholeProgram bool) string {
	hash := sha256.New()
	_ = irtext.Print(hash, m) // writing to a hash can't fail
	scope := "module"
	if wholeProgram {
		scope = "program"
	}
	return fmt.Sprintf("gopt globals and heap of %s %x", scope, hash.Sum(nil)[:16])
}
