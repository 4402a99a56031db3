// Package metadata converts attachments and module flags, apart from debug info.
package metadata

import (
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// Convert must run while results still have their noundef.
func Convert(j *job.Job) {
	convertFlags(j)
	convertBranchProtection(j)
	for g := range j.Module.Globals() {
		s := g.Sym()
		s.Attachments = transform.KeepAttachments(s.Attachments, func(a ir.Attachment) bool { return keeps(j, a, s.Pos) })
	}
	for _, f := range j.Module.Funcs {
		for inst := range f.Insts() {
			inst.Attachments = transform.KeepAttachments(inst.Attachments, func(a ir.Attachment) bool {
				return a.Kind == "dbg" || keeps(j, a, job.Place(inst)) && fits(j, a, inst)
			})
			if !feature.ExpectedWeights.In(j.Release) {
				dropOrigin(inst.Attachments.Get("prof"))
			}
		}
	}
}

// keeps reports whether the release has an attachment's kind and form. It refuses one that can't be dropped.
func keeps(j *job.Job, a ir.Attachment, pos ir.Pos) bool {
	if row, isMissing := j.Missing(&feature.Attachments, a.Kind); isMissing {
		if row.Remedy == feature.Refuse {
			j.Lacks(pos, "the metadata !"+a.Kind, row)
		}
		return false
	}
	switch a.Kind {
	case "prof":
		return a.Node.Operand(0) != ir.MDString("unknown") || feature.UnknownProfile.In(j.Release)
	case "annotation":
		return feature.AnnotationTuples.In(j.Release) || holdsOnlyStrings(a.Node)
	case "align":
		bytes, _ := a.Node.IntOperand(0)
		return bytes <= 1<<29 || j.Has(feature.HugeAlign)
	}
	return true
}

func holdsOnlyStrings(node *ir.MDNode) bool {
	for field := range node.Fields() {
		if _, ok := field.Value.(ir.MDString); !ok {
			return false
		}
	}
	return true
}

// fits reports whether the release allows an attachment on inst, and finds no more undefined behaviour in it.
func fits(j *job.Job, a ir.Attachment, inst *ir.Inst) bool {
	switch a.Kind {
	case "range", "nonnull", "align":
		if inst.Typ.IsVector() && !feature.VectorRanges.In(j.Release) {
			return false
		}
		// Typed pointers went when poison came, so with them a broken promise was undefined behaviour all along.
		return j.Has(feature.PoisonMetadata) || j.Module.Dialect.TypedPointers || isNeverPoison(inst)
	case "dereferenceable", "dereferenceable_or_null":
		return inst.Op != ir.OpIntToPtr || feature.DereferenceableCasts.In(j.Release)
	case "prof":
		return inst.Op != ir.OpInvoke || feature.InvokeWeights.In(j.Release) ||
			a.Node.Operand(0) != ir.MDString("branch_weights")
	}
	return true
}

func isNeverPoison(inst *ir.Inst) bool {
	return inst.Attachments.Get("noundef") != nil || inst.Call != nil && inst.ResultIs(ir.NoUndef)
}

// dropOrigin turns !{!"branch_weights", !"expected", i32 1, i32 9} into !{!"branch_weights", i32 1, i32 9}.
func dropOrigin(profile *ir.MDNode) {
	if profile.Operand(1) == ir.MDString("expected") {
		profile.SetFields("", slices.Delete(slices.Collect(profile.Fields()), 1, 2))
	}
}
