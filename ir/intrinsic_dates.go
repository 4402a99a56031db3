package ir

import (
	"sync/atomic"

	"github.com/gopt/gopt/feature"
)

// intrinsicDates holds the releases in which an intrinsic came, lost the "experimental." before its name, if it ever
// had that, and got its last signature.
type intrinsicDates struct{ came, renamed, changed int }

// knownDates is filled one intrinsic at a time, since a module uses few.
var knownDates [NumIntrinsics]atomic.Pointer[intrinsicDates]

// FirstRelease returns the oldest LLVM, from [feature.Oldest] on, that has the intrinsic.
func (in Intrinsic) FirstRelease() int { return max(in.dates().came, feature.Oldest) }

func (in Intrinsic) dates() *intrinsicDates {
	dates := knownDates[in].Load()
	if dates == nil {
		dates = in.findDates()
		knownDates[in].Store(dates)
	}
	return dates
}

func (in Intrinsic) findDates() *intrinsicDates {
	if !in.IsKnown() {
		return &intrinsicDates{}
	}
	history, isListed := feature.GeneralIntrinsic(in.String())
	if !isListed {
		history, isListed = feature.TargetIntrinsic(in.String())
	}
	if !isListed {
		return &intrinsicDates{came: feature.NewestIntrinsics + 1}
	}
	first, last := history.Forms[0], history.Forms[len(history.Forms)-1]
	dates := &intrinsicDates{came: first.Came, changed: last.Came}
	// With another signature the old name had another meaning, as experimental.vector.reduce.fadd did.
	if old, ok := feature.GeneralIntrinsic(intrinsicPrefix + experimentalPrefix + intrinsics[in].name); ok &&
		old.Forms[len(old.Forms)-1].Signature == first.Signature {
		dates.came, dates.renamed = old.Forms[0].Came, first.Came
	}
	return dates
}
