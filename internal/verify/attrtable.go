package verify

import (
	"math/bits"
	"strings"

	"github.com/gopt/gopt/ir"
)

// place is where an attribute stands.
type place uint8

const (
	onFunction place = 1 << iota
	onParam
	onResult
	onValue = onParam | onResult
)

func (p place) String() string {
	return [...]string{onFunction: "a function", onParam: "a parameter", onResult: "a result"}[p]
}

// typeClass is a set of the kinds of types that attributes tell apart. A vector is of the class of its lanes.
type typeClass uint8

const (
	integers typeClass = 1 << iota
	pointers
	floats
	bytes
	otherValues
	noValue
	anyValue = integers | pointers | floats | bytes | otherValues
	anyType  = anyValue | noValue
)

func classOf(t *ir.Type) typeClass {
	switch lane := t.Scalar(); {
	case lane.IsPointer():
		return pointers
	case lane.IsInt():
		return integers
	case t.IsByte():
		return bytes
	case t == ir.Void:
		return noValue
	case holdsFloats(t):
		return floats
	}
	return otherValues
}

type attrRule struct {
	places place
	types  typeClass
}

// attrRules lists the keywords whose use is limited. Any other, as from a later LLVM, may stand anywhere.
var attrRules = func() map[string]attrRule {
	rules := map[string]attrRule{}
	for rule, names := range map[attrRule]string{
		{onValue, integers}:              "range",
		{onValue, integers | bytes}:      "zeroext signext",
		{onValue, pointers}:              "noalias nonnull dereferenceable dereferenceable_or_null",
		{onValue, floats}:                "nofpclass",
		{onValue, anyValue}:              "noundef",
		{onValue, anyType}:               "inreg noext",
		{onValue | onFunction, pointers}: "align",
		{onParam, integers}:              "allocalign",
		{onParam, anyType}:               "returned immarg swiftself swiftasync nest",
		{onParam, pointers}: `byval byref sret inalloca nocapture captures swifterror elementtype allocptr writable
			dead_on_unwind dead_on_return initializes`,
		{onParam | onFunction, pointers}: "readnone readonly writeonly preallocated",
		{onParam | onFunction, anyType}:  "nofree",
		{onFunction, anyType}: `allockind allocsize alwaysinline argmemonly builtin cold convergent hot
			inaccessiblememonly inaccessiblemem_or_argmemonly inlinehint jumptable memory minsize mustprogress naked
			nobuiltin nocallback nocf_check noduplicate noimplicitfloat noinline nomerge nonlazybind noprofile
			norecurse noredzone noreturn nosync nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize
			returns_twice safestack sanitize_address sanitize_hwaddress sanitize_memory sanitize_memtag
			sanitize_thread shadowcallstack speculatable speculative_load_hardening ssp sspreq sspstrong strictfp
			uwtable vscale_range willreturn denormal_fpenv flatten noipa nooutline`,
	} {
		for name := range strings.FieldsSeq(names) {
			rules[name] = rule
		}
	}
	return rules
}()

// attrBits is a set of the attributes whose rules involve other parameters.
type attrBits uint16

const (
	attrByVal attrBits = 1 << iota
	attrByRef
	attrInAlloca
	attrPreallocated
	attrSRet
	attrInReg
	attrNest
	attrReturned
	attrSwiftSelf
	attrSwiftAsync
	attrSwiftError
	attrImmArg
	attrElementType

	attrsInMemory  = attrByVal | attrByRef | attrInAlloca | attrPreallocated
	attrsUsedOnce  = attrSRet | attrNest | attrReturned | attrSwiftSelf | attrSwiftAsync | attrSwiftError
	attrsOfABI     = attrsInMemory | attrSRet | attrInReg | attrSwiftSelf | attrSwiftAsync | attrSwiftError
	attrsNotInTail = attrByRef | attrInAlloca | attrPreallocated | attrInReg | attrSwiftError
)

var attrBitNames = []string{
	"byval", "byref", "inalloca", "preallocated", "sret", "inreg", "nest", "returned",
	"swiftself", "swiftasync", "swifterror", "immarg", "elementtype",
}

// String names the first attribute of the set.
func (b attrBits) String() string { return attrBitNames[bits.TrailingZeros16(uint16(b))] }

// At most one attribute of each list may stand in one place.
var (
	exclusiveOnValues = [][]string{
		{"byval", "byref", "inalloca", "preallocated", "nest", "sret"},
		{"byval", "byref", "inalloca", "preallocated", "nest", "inreg"},
		{"zeroext", "signext", "noext"},
		{"readnone", "readonly", "writeonly"},
		{"readnone", "readonly", "writable"},
		{"inalloca", "readonly"},
		{"sret", "returned"},
	}
	exclusiveOnFunctions = [][]string{
		{"noinline", "alwaysinline"},
		{"optnone", "optsize"},
		{"optnone", "minsize"},
		{"optnone", "optdebug"},
	}
)
