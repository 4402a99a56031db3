package reuse

// Slab hands out small slices from chunks, which start small so that a small module stays cheap.
type Slab[T any] struct {
	free  []T
	chunk int
}

// Make returns n zero elements, with no room to append into another's.
func (s *Slab[T]) Make(n int) []T {
	if n > len(s.free) {
		s.chunk = min(2*s.chunk+16, 1024)
		if n > s.chunk/4 {
			return make([]T, n)
		}
		s.free = make([]T, s.chunk)
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

// New returns one zero element.
func (s *Slab[T]) New() *T { return &s.Make(1)[0] }
