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
