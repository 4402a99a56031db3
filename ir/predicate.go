package ir

// Predicate is the condition of a comparison. Those of fcmp are sets of the four outcomes FloatOEQ,
// FloatOGT, FloatOLT and FloatUNO.
type Predicate uint8

// The predicates of fcmp, then those of icmp.
const (
	FloatFalse Predicate = iota
	FloatOEQ
	FloatOGT
	FloatOGE
	FloatOLT
	FloatOLE
	FloatONE
	FloatORD
	FloatUNO
	FloatUEQ
	FloatUGT
	FloatUGE
	FloatULT
	FloatULE
	FloatUNE
	FloatTrue

	EQ
	NE
	UGT
	UGE
	ULT
	ULE
	SGT
	SGE
	SLT
	SLE
)

var predicateNames = [...]string{
	"false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
	"eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle",
}

// String returns the predicate's keyword.
func (p Predicate) String() string { return predicateNames[p] }

// IsSigned reports whether p orders integers as signed.
func (p Predicate) IsSigned() bool { return p >= SGT }

// Inverse returns the predicate that holds exactly when p doesn't.
func (p Predicate) Inverse() Predicate {
	if p <= FloatTrue {
		return FloatTrue - p
	}
	return [...]Predicate{NE, EQ, ULE, ULT, UGE, UGT, SLE, SLT, SGE, SGT}[p-EQ]
}

// Swapped returns the predicate that says the same of the operands in the other order.
func (p Predicate) Swapped() Predicate {
	if p <= FloatTrue {
		return p&^FloatONE | p&FloatOGT<<1 | p&FloatOLT>>1
	}
	return [...]Predicate{EQ, NE, ULT, ULE, UGT, UGE, SLT, SLE, SGT, SGE}[p-EQ]
}
