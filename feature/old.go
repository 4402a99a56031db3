package feature

// TypedAttribute returns the syntax by which an attribute, which once went by its pointer's type, names a type.
func TypedAttribute(name string) (typed Syntax, ok bool) {
	switch name {
	case "byval":
		return TypedByVal, true
	case "sret":
		return TypedSRet, true
	case "inalloca":
		return TypedInAlloca, true
	}
	return 0, false
}

// OldMaxAlign is the greatest alignment without [HugeAlign].
const OldMaxAlign = 1 << 29

// rustReleases holds, for each LLVM from [Oldest] on, the first Rust 1.x that came with the next.
var rustReleases = [...]int{34, 38, 45, 47, 52, 56, 60}

// OfRust returns the LLVM that Rust 1.minor came with, or 0 from LLVM 14 on, where syntax alone dates a module.
func OfRust(minor int) int {
	for i, next := range rustReleases {
		if minor < next {
			return Oldest + i
		}
	}
	return 0
}
