package irutil

import "github.com/gopt/gopt/internal/base/reuse"

// groups holds one list for each of a range of keys, all in one slice. After reset, fill it in two sweeps:
// count each item, call allocate, and add each item.
type groups[T any] struct {
	// The list of key k ends up as items[bounds[k]:bounds[k+1]]. While it fills, bounds[k+1] is its end so far.
	bounds []int32
	items  []T
}

func (g *groups[T]) reset(keys int) { g.bounds = reuse.Zeroed(g.bounds, keys+1) }

func (g *groups[T]) count(key int32) { g.bounds[key+1]++ }

func (g *groups[T]) allocate() {
	var total int32
	for i, count := range g.bounds {
		g.bounds[i] = total
		total += count
	}
	g.items = reuse.Zeroed(g.items, int(total))
}

func (g *groups[T]) add(key int32, item T) {
	g.items[g.bounds[key+1]] = item
	g.bounds[key+1]++
}

func (g *groups[T]) of(key int32) []T {
	end := g.bounds[key+1]
	return g.items[g.bounds[key]:end:end]
}
