package llvm23

import (
	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
)

const dereferenceable, orNull = "dereferenceable", "dereferenceable_or_null"

// DropDereferenceable drops what LLVM 23 promises of a pointer only where it is defined. An earlier release takes the
// promise to last, and may read the memory after it was freed.
func DropDereferenceable(j *job.Job) {
	if !feature.PointDereferenceable.Row().In(j.From) || j.Has(feature.PointDereferenceable) {
		return
	}
	for _, f := range j.Module.Funcs {
		f.ResultAttrs = f.ResultAttrs.Without(dereferenceable, orNull)
		for _, param := range f.Params {
			param.Attrs = param.Attrs.Without(dereferenceable, orNull)
		}
		for inst := range f.Insts() {
			inst.Attachments = inst.Attachments.Without(dereferenceable).Without(orNull)
			if site := inst.Call; site != nil {
				site.ResultAttrs = site.ResultAttrs.Without(dereferenceable, orNull)
				for i, attrs := range site.ArgAttrs {
					site.ArgAttrs[i] = attrs.Without(dereferenceable, orNull)
				}
			}
		}
	}
}
