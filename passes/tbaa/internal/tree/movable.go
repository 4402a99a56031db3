package tree

// maxVectorBytes is the most that LLVM merges into one load or store, as it does with AVX-512.
const maxVectorBytes = 64

// CanStartPath reports whether a struct, of this size and with members of these sizes, may be the base of a tag.
//
// LLVM builds a local in place where one copy moves all its bytes. If that copy is made of the struct's members, the
// struct comes to lie in memory that holds only those, and a path from it would wrongly keep the two apart:
//
//	struct One t; f(&t); pair.second = t.value; // f now writes One.value, where pair.second is read
//
// That takes a struct with one member, or one whose members leave no gap and fit a vector.
func CanStartPath(size uint64, members []uint64) bool {
	var count, filled uint64
	for _, member := range members {
		if member > 0 {
			count, filled = count+1, filled+member
		}
	}
	return count > 1 && (filled < size || size > maxVectorBytes)
}
