package intrinsics

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// readings are the intrinsics that a name may stand for, the longest first. There are seldom two:
// llvm.experimental.patchpoint.i64 was a name of its own before its end became a type suffix.
type readings []feature.Intrinsic

func readingsOf(name string) (all readings) {
	for _, find := range [...]func(string) (feature.Intrinsic, bool){feature.GeneralIntrinsic, feature.TargetIntrinsic} {
		for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '.') {
			if end == len(name) || ir.StartsWithMangledType(name[end+1:]) {
				if in, ok := find(name[:end]); ok {
					all = append(all, in)
				}
			}
		}
		if all != nil {
			break
		}
	}
	return all
}

// fitting yields each form, of whatever release, that allows a function type.
func (all readings) fitting(t *ir.Type) func(func(feature.IntrinsicForm, *fit) bool) {
	return func(yield func(feature.IntrinsicForm, *fit) bool) {
		for _, in := range all {
			for _, form := range in.Forms {
				if fit := match(in.Name, form.Signature, t); fit != nil && !yield(form, fit) {
					return
				}
			}
		}
	}
}

// nameFor returns the name of the intrinsic that has a type in some release, or "".
func (all readings) nameFor(t *ir.Type) string {
	for _, fit := range all.fitting(t) {
		return fit.base
	}
	return ""
}

// fit returns how a release has the intrinsic with a type, or nil.
func (all readings) fit(t *ir.Type, release int) *fit {
	for form, fit := range all.fitting(t) {
		if form.In(release) {
			return fit
		}
	}
	return nil
}

func (all readings) isUpgraded(t *ir.Type, release int) bool {
	for form := range all.fitting(t) {
		if form.IsUpgradedBy(release) {
			return true
		}
	}
	return false
}

// refuse names the release that would take a call of f with these arguments.
func (c *converter) refuse(pos ir.Pos, f *ir.Function, args []ir.Value) {
	in := c.callees[f]
	what := "the intrinsic " + f.Ref()
	if slices.ContainsFunc(in.readings, func(in feature.Intrinsic) bool { _, ok := in.In(c.Release); return ok }) {
		what = "this form of " + what
	}
	var last feature.Row
	for form, fit := range in.fitting(f.ValueType) {
		switch {
		case !fit.takes(args):
		case form.Came > c.Release:
			c.Lacks(pos, what, feature.Row{Came: form.Came})
			return
		case !form.In(c.Release):
			last.Went = max(last.Went, form.Went, form.UpgradesEnd)
		}
	}
	switch {
	case last.Went != 0 && last.Went <= c.Release:
		c.Lacks(pos, what, last)
	case in.name != "":
		c.Refusef(pos, "LLVM %d can't express this use of the intrinsic %s", c.Release, f.Ref())
	case in.readings != nil:
		c.Refusef(pos, "no LLVM from %d to %d defines the intrinsic %s with the type %s", feature.Oldest, feature.NewestIntrinsics,
			f.Ref(), f.ValueType)
	default:
		c.Refusef(pos, "no LLVM from %d to %d defines the intrinsic %s", feature.Oldest, feature.NewestIntrinsics, f.Ref())
	}
}
