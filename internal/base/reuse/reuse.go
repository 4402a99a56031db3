// Package reuse spares allocations: scratch slices serve one function after another, and slabs many small objects.
package reuse

// Resized returns n elements with any content, in the memory of list if they fit.
func Resized[T any](list []T, n int) []T {
	if n > cap(list) {
		return make([]T, n, max(n, 2*cap(list)))
	}
	return list[:n]
}

// Zeroed is [Resized] with every element zero.
func Zeroed[T any](list []T, n int) []T {
	if n <= cap(list) { // new memory is zero already
		clear(list[:n])
	}
	return Resized(list, n)
}

// Filled is [Resized] with value in every element.
func Filled[T any](list []T, n int, value T) []T {
	list = Resized(list, n)
	for i := range list {
		list[i] = value
	}
	return list
}
