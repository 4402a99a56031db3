package irdiff

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// fingerprints holds hashes of each item of a unit.
type fingerprints struct {
	topics, shapes []uint64
	names          []uint64 // a hint only; zero for what has just a number
	sources        []uint64 // the shape, and all that the item is computed from
	users          []uint64 // the shape, and all that is computed from the item
	both           []uint64
}

func fingerprint(u *unit) fingerprints {
	n := len(u.items)
	hashes := func() []uint64 { return make([]uint64, n) }
	f := fingerprints{hashes(), hashes(), hashes(), hashes(), hashes(), hashes()}
	label := 0
	for i, it := range u.items {
		f.topics[i], f.shapes[i] = hashOf(it.topic), hashOf(it.shape)
		for _, r := range it.refs {
			f.shapes[i] = mix(f.shapes[i], r.to.gist)
		}
		f.sources[i] = f.shapes[i]
		for _, local := range it.locals {
			if int(local) >= n {
				f.sources[i] = mix(f.sources[i], uint64(int(local)-n))
			} else if int(local) < i && u.items[local].inst != nil {
				f.sources[i] = mix(f.sources[i], f.sources[local])
			}
		}
		if it.inst != nil { // a label is known by its block
			f.sources[label] = mix(f.sources[label], f.sources[i])
		} else if it.block != nil {
			label = i
		}
		if it.inst != nil && it.inst.Typ != ir.Void && it.inst.Name != "" {
			f.names[i] = hashOf(it.inst.Name)
		} else if it.inst == nil && it.block != nil && it.block.Name != "" {
			f.names[i] = hashOf(it.text)
		}
	}
	for i, it := range slices.Backward(u.items) {
		f.users[i] = mix(f.users[i], f.shapes[i])
		f.both[i] = mix(f.users[i], f.sources[i])
		for position, local := range it.locals {
			if int(local) < i {
				f.users[local] += mix(f.users[i], uint64(position))
			}
		}
	}
	return f
}
