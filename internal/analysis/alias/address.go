package alias

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

const (
	maxTerms = 3
	maxSteps = 8 // of getelementptr and bitcast in an address, and of arithmetic in an index
)

// Address is a pointer as Base + Offset + the sum of its terms, in bytes and modulo the width of an index.
type Address struct {
	Base     ir.Value
	Offset   int64
	terms    [maxTerms]Term
	numTerms uint8
	bits     uint8 // of an index
	mayWrap  bool  // otherwise the sum holds in whole numbers
	// wanders says that a step was variable or backward, and so may have left the object and made poison.
	wanders bool
	// mayGoBack says that the terms may add up to less than -lead. In p[i+1], with i+1 known not to be negative, the
	// term i may be -1, and lead is the size of an element.
	mayGoBack bool
	lead      int32
}

// Term is Scale times Index, which is first extended to the width of an index.
type Term struct {
	Index      ir.Value
	Scale      int64
	IsUnsigned bool
}

// Terms returns the variable parts of the address.
func (a *Address) Terms() []Term { return a.terms[:a.numTerms] }

// IsFixed reports whether the address is just Base + Offset.
func (a *Address) IsFixed() bool { return a.numTerms == 0 }

// Distance returns how many bytes b lies after a in the same iteration, if that is a constant.
func (a *Address) Distance(b *Address) (int64, bool) {
	if a.Base != b.Base || a.numTerms != b.numTerms {
		return 0, false
	}
	for _, term := range a.Terms() {
		if at := b.find(term); at < 0 || b.terms[at].Scale != term.Scale {
			return 0, false
		}
	}
	distance := wrap(b.Offset-a.Offset, max(a.bits, b.bits))
	return distance, isSmall(distance)
}

func (a *Address) find(term Term) int {
	for i, other := range a.Terms() {
		if other.Index == term.Index && other.IsUnsigned == term.IsUnsigned {
			return i
		}
	}
	return -1
}

// wrap sign-extends the low bits of n. An address without steps has no width yet.
func wrap(n int64, bits uint8) int64 {
	shift := (64 - bits) % 64
	return n << shift >> shift
}

// isSmall reports whether the product of two such numbers, and sums of a few, fit an int64.
func isSmall(n int64) bool { return -1<<29 < n && n < 1<<29 }

// Address splits a pointer up.
func (q *Query) Address(pointer ir.Value) Address { return *q.address(pointer) }

// address returns memory that is valid until the next Forget.
func (q *Query) address(pointer ir.Value) *Address {
	var s *slot
	if id := ir.LocalID(pointer); id >= 0 {
		if s = q.slot(id); s.address != 0 && !q.addresses[s.address-1].isStale() {
			return &q.addresses[s.address-1]
		}
	} else if a := q.constants[pointer]; a != nil {
		return a
	}
	a := Address{Base: pointer}
	q.expand(&a)
	if s == nil {
		return q.keepConstant(pointer, a)
	}
	q.addresses = append(q.addresses, a)
	s.address = int32(len(q.addresses))
	return &q.addresses[s.address-1]
}

func (q *Query) keepConstant(pointer ir.Value, a Address) *Address {
	if q.constants == nil {
		q.constants = map[ir.Value]*Address{}
	}
	q.constants[pointer] = &a
	return &a
}

func (a *Address) isStale() bool {
	for _, term := range a.Terms() {
		if isErased(term.Index) {
			return true
		}
	}
	return isErased(a.Base)
}

func isErased(v ir.Value) bool {
	inst, ok := v.(*ir.Inst)
	return ok && inst.Parent == nil
}

// expand moves the steps that lead to a's base into its offset and terms.
func (q *Query) expand(a *Address) {
	for range maxSteps {
		ok := false
		switch v := a.Base.(type) {
		case *ir.Inst:
			ok = step(q, a, &v.Operation, v.Args)
		case *ir.ConstExpr:
			ok = step(q, a, &v.Operation, v.Args)
		}
		if !ok {
			return
		}
	}
}

func step[V ir.Value](q *Query, a *Address, op *ir.Operation, args []V) bool {
	if op.Op != ir.OpBitCast && op.Op != ir.OpGetElementPtr || !op.Typ.IsPointer() || !args[0].Type().IsPointer() {
		return false
	}
	if op.Op == ir.OpBitCast {
		a.Base = args[0]
		return true
	}
	next := *a
	next.Base, next.mayWrap = args[0], a.mayWrap || !op.Flags.Has(ir.InBounds)
	if next.bits == 0 {
		bits, ok := q.layout.IndexBits(op.Typ.AddrSpace())
		if !ok || bits > 64 {
			return false
		}
		next.bits = uint8(bits)
	}
	for i, s := range irutil.Steps(q.layout, op.Elem, args[1:]) {
		switch {
		case !s.IsKnown:
			return false
		case s.IsField:
			next.addProduct(int64(s.Bytes), 1)
		case !next.addIndex(args[i+1], int64(s.Bytes), op.Flags):
			return false
		}
	}
	*a = next
	return true
}

// liesAfter reports whether a is at least size bytes after a fixed address with the same base, whatever its terms are.
func (a *Address) liesAfter(fixed *Address, size int64) bool {
	return fixed.IsFixed() && size > 0 && !a.mayGoBack && !a.mayWrap && !fixed.mayWrap &&
		a.Offset-int64(a.lead) >= fixed.Offset+size
}

func (a *Address) addProduct(x, y int64) {
	sum := a.Offset + x*y
	if a.Offset = wrap(sum, a.bits); !isSmall(x) || !isSmall(y) || !isSmall(sum) || a.Offset != sum {
		a.mayWrap, a.wanders = true, true
	}
	a.wanders = a.wanders || x*y < 0
}

// Substitute returns the address with other values in place of its base and indices, as for the inputs of phis. It
// fails if with returns nil for any of them.
func (q *Query) Substitute(a *Address, with func(ir.Value) ir.Value) (Address, bool) {
	next := Address{Base: with(a.Base), Offset: a.Offset, bits: a.bits, mayWrap: a.mayWrap, wanders: a.wanders}
	next.mayGoBack = !a.IsFixed()
	if next.Base == nil {
		return Address{}, false
	}
	for _, term := range a.Terms() {
		if term.Index = with(term.Index); term.Index == nil || !next.add(term) {
			return Address{}, false
		}
	}
	if next.Base != a.Base {
		q.expand(&next)
	}
	return next, true
}

// Distance returns how many bytes an address lies after a pointer in the same iteration, if that is a constant.
func (q *Query) Distance(pointer ir.Value, a *Address) (int64, bool) {
	return q.address(pointer).Distance(a)
}

// Move adds some bytes to the address.
func (a *Address) Move(bytes int64) { a.addProduct(bytes, 1) }
