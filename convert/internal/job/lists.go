package job

import "slices"

// MapEach returns the list itself if no element changes, and otherwise a changed copy.
func MapEach[T comparable](list []T, change func(T) T) (mapped []T, changed bool) {
	mapped = list
	for i, old := range list {
		if with := change(old); with != old {
			if !changed {
				mapped, changed = slices.Clone(list), true
			}
			mapped[i] = with
		}
	}
	return mapped, changed
}
