// Package llvm23 converts to and from the spellings that LLVM 23 brought. Its byte types are package bytetypes' job,
// and its floats the printer's.
package llvm23

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// Lower writes for an earlier release what only LLVM 23 reads.
func Lower(j *job.Job) {
	m := j.Module
	if !j.Has(feature.DenormalEnv) {
		respellAttributes(j)
	}
	if arch, _, _ := strings.Cut(m.Triple, "-"); strings.HasPrefix(arch, "amdgpu") && !j.Has(feature.AMDGPUTriples) {
		j.Notef("LLVM %d calls %s amdgcn, and takes the processor from \"target-cpu\" or -mcpu", j.Release, arch)
		m.Triple = "amdgcn" + m.Triple[len(arch):]
	}
	if !j.Has(feature.PrefAlign) {
		for _, f := range m.Funcs {
			f.PrefAlign = 0
		}
	}
	if !j.Has(feature.ModuleAsmBlocks) && len(m.AsmTargets) > 0 {
		j.Notef("LLVM %d has no target for module asm, so llc needs -mcpu or -mattr to assemble it", j.Release)
		m.AsmTargets = nil
	}
	if !j.Has(feature.ElementwiseAtomics) {
		j.Edit(func(inst *ir.Inst) bool { return inst.Flags.Has(ir.Elementwise) }, func(e *irutil.Editor, rmw *ir.Inst) {
			updateEachLane(j, e, rmw)
		})
	}
}

// Raise writes for LLVM 23 what it spells in another way, and drops the assumptions that it no longer reads.
func Raise(j *job.Job) {
	if j.Has(feature.DenormalEnv) {
		respellAttributes(j)
	}
	if !j.Has(feature.AnyAssumeBundle) {
		j.Edit(func(inst *ir.Inst) bool {
			return inst.Call != nil && slices.ContainsFunc(inst.Call.Bundles, isUnread) && inst.Intrinsic() == ir.IntrAssume
		}, ignoreUnread)
	}
}

var assumeTags = strings.Fields("align cold dereferenceable dereferenceable_or_null ignore nonnull noundef separate_storage")

func isUnread(bundle ir.Bundle) bool { return !slices.Contains(assumeTags, bundle.Tag) }

func ignoreUnread(_ *irutil.Editor, assume *ir.Inst) {
	bundles := slices.Clone(assume.Call.Bundles)
	for i, bundle := range bundles {
		if isUnread(bundle) {
			bundles[i].Tag = "ignore"
		}
	}
	assume.Call.Bundles = bundles
}

// updateEachLane makes an atomicrmw for each lane of one that is elementwise.
func updateEachLane(j *job.Job, e *irutil.Editor, rmw *ir.Inst) {
	layout, lane := j.Layout(), rmw.Typ.Elem()
	if layout == nil {
		return
	}
	size, _ := layout.StoreSize(lane)
	b := e.Builder(ir.Before(rmw))
	first, result := b.PointerCast(rmw.Args[0], lane), ir.Value(ir.Poison(rmw.Typ))
	for i := range rmw.Typ.Len() {
		index := ir.NewInt(ir.I32, int64(i))
		update := b.AtomicRMW(rmw.Atomic.Operator, b.InBoundsGEP(lane, first, index), b.ExtractElement(rmw.Args[1], index),
			rmw.Atomic.Ordering)
		update.Atomic, update.Flags, update.Attachments = rmw.Atomic, rmw.Flags&ir.Volatile, rmw.Attachments.Without("tbaa")
		if rmw.Align != 0 {
			update.Align = ir.AlignOf(min(rmw.Align.Bytes(), size))
		}
		result = b.InsertElement(result, update, index)
	}
	result.(*ir.Inst).Name = rmw.Name
	e.Replace(rmw, result)
}
