package alias

import (
	"slices"

	"github.com/gopt/gopt/internal/symbol/libc"
	"github.com/gopt/gopt/ir"
)

const (
	maxObjects = 4  // that one pointer may be based on
	maxMerged  = 16 // values that the search for them goes through
)

// source returns the pointer that v is directly based on, or nil.
func source(v ir.Value) ir.Value {
	var from ir.Value
	switch v := v.(type) {
	case *ir.Inst:
		if isStep(v.Op) || v.Call != nil && returnsArgument(v.Intrinsic()) {
			from = v.Args[0]
		}
	case *ir.ConstExpr:
		if isStep(v.Op) {
			from = v.Args[0]
		}
	}
	if from == nil || !from.Type().IsPointer() {
		return nil
	}
	return from
}

func isStep(op ir.Opcode) bool {
	return op == ir.OpGetElementPtr || op == ir.OpBitCast || op == ir.OpAddrSpaceCast
}

func returnsArgument(in ir.Intrinsic) bool {
	return in == ir.IntrLaunderInvariantGroup || in == ir.IntrStripInvariantGroup || in == ir.IntrPtrMask ||
		in == ir.IntrThreadLocalAddress
}

// Underlying returns the value that a pointer is computed from by offsets and casts. It stops at phis and selects.
func Underlying(pointer ir.Value) ir.Value {
	for range 4 * maxSteps {
		from := source(pointer)
		if from == nil {
			break
		}
		pointer = from
	}
	return pointer
}

// Object is [Underlying], and looks through phis and selects if all their inputs lead to one value. In a loop that may
// be the value of an earlier iteration.
func (q *Query) Object(pointer ir.Value) ir.Value {
	var one [1]ir.Value
	if objects := q.objects(pointer, &one); len(objects) == 1 {
		return objects[0]
	}
	return Underlying(pointer)
}

func isMerge(v ir.Value) bool {
	inst, ok := v.(*ir.Inst)
	return ok && (inst.Op == ir.OpPhi || inst.Op == ir.OpSelect)
}

// objects returns the values that a pointer may be based on. If there are too many, it returns the phi or select.
func (q *Query) objects(pointer ir.Value, one *[1]ir.Value) []ir.Value {
	if one[0] = Underlying(pointer); !isMerge(one[0]) {
		return one[:]
	}
	s := q.slot(ir.LocalID(one[0]))
	if s.objects == 0 {
		start := len(q.objectLists)
		if !q.appendObjects(one[0]) {
			q.objectLists = append(q.objectLists[:start], one[0])
		}
		s.objects, q.objectLists = int32(start+1), append(q.objectLists, nil)
	}
	list := q.objectLists[s.objects-1:]
	return list[:slices.Index(list, nil)]
}

// accessedObjects is objects for a pointer that is accessed, and so is not the null among them.
func (q *Query) accessedObjects(pointer ir.Value, one *[1]ir.Value) []ir.Value {
	objects := q.objects(pointer, one)
	last := len(objects) - 1
	if last > 0 && isNull(objects[last]) && pointer.Type().AddrSpace() == 0 && !q.e.Func().FuncAttrs.Is(ir.NullPointerIsValid) {
		return objects[:last]
	}
	return objects
}

func isNull(v ir.Value) bool {
	_, ok := v.(*ir.ConstZero)
	return ok && v.Type().AddrSpace() == 0
}

// appendObjects puts a null last.
func (q *Query) appendObjects(merge ir.Value) bool {
	start := len(q.objectLists)
	q.values = append(q.values[:0], merge)
	for i := 0; i < len(q.values); i++ {
		if !isMerge(q.values[i]) {
			q.objectLists = append(q.objectLists, q.values[i])
			continue
		}
		inst := q.values[i].(*ir.Inst)
		inputs := inst.Args
		if inst.Op == ir.OpSelect {
			inputs = inputs[1:]
		}
		for _, input := range inputs {
			if input = Underlying(input); !slices.Contains(q.values, input) {
				q.values = append(q.values, input)
			}
			if len(q.values) > maxMerged {
				return false
			}
		}
	}
	found := q.objectLists[start:]
	if at := slices.IndexFunc(found, isNull); at >= 0 {
		found[at], found[len(found)-1] = found[len(found)-1], found[at]
	}
	return 0 < len(found) && len(found) <= maxObjects
}

// IsAllocation reports whether v is a call that returns memory which nothing else can reach yet.
func IsAllocation(v ir.Value) bool {
	call, ok := v.(*ir.Inst)
	return ok && call.Call != nil && (call.ResultIs(ir.NoAlias) || libc.Called(call).ReturnsNewObject())
}

// IsLocal reports whether an object is reached only through this function's pointer to it until that escapes: it is an
// alloca, an allocation, or a noalias or byval parameter.
func IsLocal(object ir.Value) bool {
	switch v := object.(type) {
	case *ir.Param:
		return v.Attrs.Is(ir.NoAlias | ir.ByVal)
	case *ir.Inst:
		return v.Op == ir.OpAlloca || IsAllocation(v)
	}
	return false
}

func isGlobalObject(v ir.Value) bool {
	switch v.(type) {
	case *ir.Variable, *ir.Function:
		return true
	}
	return false
}

// Size returns the exact size of an alloca, a global variable or a byval parameter.
func (q *Query) Size(object ir.Value) (int64, bool) {
	var t *ir.Type
	count := int64(1)
	switch v := object.(type) {
	case *ir.Variable:
		// A declaration's type is only a guess at the object: C declares the ends of sections as one char.
		if v.Init != nil && !q.linkage.IsInterposable(&v.Symbol) {
			t = v.ValueType
		}
	case *ir.Param:
		if v.Attrs.Is(ir.ByVal) {
			attr, _ := v.Attrs.Get("byval")
			t = attr.Type
		}
	case *ir.Inst:
		if v.Op != ir.OpAlloca {
			break
		}
		if t = v.Elem; len(v.Args) > 0 {
			count = ConstantSize(v.Args[0])
		}
	}
	if t == nil || count < 0 {
		return 0, false
	}
	size, ok := q.layout.AllocSize(t)
	return int64(size) * count, ok && size < 1<<32
}

// DiesOnReturn reports whether nothing can read an object after the function has returned.
func (q *Query) DiesOnReturn(object ir.Value) bool {
	if p, ok := object.(*ir.Param); ok {
		return p.Attrs.Is(ir.ByVal | ir.DeadOnReturn)
	}
	return ir.DefBy(object, ir.OpAlloca) != nil || IsAllocation(object) && !q.Escapes(object)
}

// DiesOnUnwind reports whether nothing can read an object if an exception leaves the function at an instruction.
func (q *Query) DiesOnUnwind(object ir.Value, at *ir.Inst) bool {
	if p, ok := object.(*ir.Param); ok {
		return p.Attrs.Is(ir.ByVal | ir.DeadOnUnwind)
	}
	return ir.DefBy(object, ir.OpAlloca) != nil || IsAllocation(object) && q.IsPrivateAt(object, at)
}

// IsWritable reports whether a store can't trap on the bytes of an object that are dereferenceable and alive. Whether
// another thread may see the store is for [Query.IsPrivateAt] to say.
func IsWritable(object ir.Value) bool {
	switch v := object.(type) {
	case *ir.Param:
		return v.Attrs.Is(ir.ByVal) && !v.Attrs.Is(ir.ReadOnly|ir.ReadNone) || v.Attrs.Keywords().Has(ir.Writable|ir.NoAlias)
	case *ir.Inst:
		return v.Op == ir.OpAlloca || v.Call != nil && libc.Called(v).Role == libc.Allocates
	}
	return false
}

// IsConstant reports whether nothing changes a location while the function runs.
func (q *Query) IsConstant(l *Location) bool {
	var one [1]ir.Value
	for _, object := range q.objects(l.Base, &one) {
		// Front ends also call memory invariant that the function allocates, and so has to fill first.
		if _, isMadeHere := object.(*ir.Inst); l.isInvariant && (!isMadeHere || !IsLocal(object)) {
			continue
		}
		switch v := object.(type) {
		case *ir.Variable:
			if !v.IsConstant {
				return false
			}
		case *ir.Param:
			if !v.Attrs.Keywords().Has(ir.NoAlias|ir.ReadOnly) || v.Attrs.Is(ir.ByVal) {
				return false
			}
		default:
			return false
		}
	}
	return true
}

// MarkedAlloca returns the alloca whose whole lifetime a marker starts or ends, or nil.
func (q *Query) MarkedAlloca(marker *ir.Inst) ir.Value {
	args := marker.CallArgs()
	a := q.address(args[len(args)-1])
	if ir.DefBy(a.Base, ir.OpAlloca) == nil || !a.IsFixed() || a.Offset != 0 {
		return nil
	}
	if len(args) > 1 && !ir.Identical(args[0], wholeObject) {
		if size, ok := q.Size(a.Base); !ok || ConstantSize(args[0]) < size {
			return nil
		}
	}
	return a.Base
}

var wholeObject = ir.NewInt(ir.I64, -1)
