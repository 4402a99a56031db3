package layout

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/base/triple"
)

// entries are the parts of a data layout, such as i64:64.
type entries []string

func (list entries) String() string { return strings.Join(list, "-") }

// index returns the place of the first entry that starts with one of prefixes, or -1.
func (list entries) index(prefixes ...string) int {
	return slices.IndexFunc(list, func(entry string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(entry, prefix) })
	})
}

// ofTypes returns the entries that decide sizes and alignments.
func (list entries) ofTypes() entries {
	return slices.DeleteFunc(slices.Clone(list), func(entry string) bool { return strings.IndexAny(entry, "pifva") != 0 })
}

// forTarget makes the target's changes up to a release, and undoes the later ones.
func (list entries) forTarget(target triple.Triple, release int) entries {
	for _, change := range feature.LayoutChanges {
		if change.Came <= release && change.AppliesTo(target) {
			list = list.with(change, list.newEntry(change, target))
		}
	}
	for _, change := range slices.Backward(feature.LayoutChanges) {
		if change.Came > release && change.AppliesTo(target) {
			list = list.without(change, list.newEntry(change, target))
		}
	}
	return list
}

// nearestRelease names the release nearest to another that aligns the scalars and vectors as list does.
func (list entries) nearestRelease(target triple.Triple, to int) string {
	agrees := func(release int) bool {
		alignments := func(list entries) entries {
			return slices.DeleteFunc(list.ofTypes(), func(entry string) bool { return entry[0] == 'p' })
		}
		return slices.Equal(alignments(list), alignments(slices.Clone(list).forTarget(target, release)))
	}
	for distance := 1; distance <= feature.Newest-feature.Oldest; distance++ {
		if to+distance <= feature.Newest && agrees(to+distance) {
			return fmt.Sprintf("; the module's layout needs LLVM %d", to+distance)
		}
		if to-distance >= feature.Oldest && agrees(to-distance) {
			return fmt.Sprintf("; the module's layout was last in LLVM %d", to-distance)
		}
	}
	return ""
}

// newEntry returns what a change adds on one target, or "".
func (list entries) newEntry(change feature.LayoutChange, target triple.Triple) string {
	switch {
	case change.New == "p7:32:32" && target.Arch != "nvptx":
		return ""
	case change.New == "Fn32" && target.IsArch("powerpc"):
		if i := list.index("F"); i >= 0 {
			return list[i]
		}
		if target.Arch == "powerpc64" && !target.Has("musl", "freebsd", "openbsd") {
			return "Fi64"
		}
		if target.Has("aix") {
			return "Fi32"
		}
	}
	return change.New
}

// with leaves a layout alone that has something of its own in the entry's place.
func (list entries) with(change feature.LayoutChange, entry string) entries {
	if change.Old != "" {
		if i := slices.Index(list, change.Old); i >= 0 {
			list[i] = entry
		}
		return list
	}
	if entry == "" || list.index(subject(entry)) >= 0 {
		return list
	}
	at := list.index(strings.Fields(change.Before)...)
	if at < 0 {
		at = len(list)
	}
	return slices.Insert(list, at, entry)
}

// subject returns how the entries start that speak of the same thing: i128: for i128:128, and S for S128.
func subject(entry string) string {
	return entry[:max(strings.IndexByte(entry, ':'), 0)+1]
}

func (list entries) without(change feature.LayoutChange, entry string) entries {
	switch i := slices.Index(list, entry); {
	case i < 0:
	case change.Old == "":
		return slices.Delete(list, i, i+1)
	default:
		list[i] = change.Old
	}
	return list
}

// readable drops the entries that the release can't parse, which say nothing that the rest of the text relies on.
func (list entries) readable(j *job.Job) entries {
	for i, entry := range list {
		if strings.HasPrefix(entry, "po") {
			j.Require(j.PlaceOfString(j.Module.DataLayout), feature.NullLayout)
		} else if rest, isZero := strings.CutPrefix(entry, "pz"); isZero && !j.Has(feature.NullLayout) {
			list[i] = "p" + rest
		}
	}
	return slices.DeleteFunc(list, func(entry string) bool {
		if entry == "ve" {
			return !j.Has(feature.LaneAlignedVectors)
		}
		if row := feature.PointerLayoutFlags; strings.HasPrefix(entry, "p") && strings.ContainsAny(entry, "ue(") &&
			!row.In(j.Release) {
			j.Lacks(j.PlaceOfString(j.Module.DataLayout), entry+" in the data layout", row)
		}
		return strings.HasPrefix(entry, "F") && !feature.FunctionPointerLayout.In(j.Release) ||
			strings.HasPrefix(entry, "G") && !feature.GlobalsLayout.In(j.Release)
	})
}
