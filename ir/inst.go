package ir

import (
	"math/bits"
	"slices"
	"strings"
)

// Operation is what an instruction or a constant expression computes, apart from its operands.
type Operation struct {
	Op    Opcode
	Pred  Predicate // of icmp and fcmp
	Align Align     // of alloca and memory accesses
	Flags Flags
	Typ   *Type // of the result; Void if there is none
	// Elem is the type that alloca allocates or getelementptr indexes, or the function type of a call.
	Elem *Type
}

// Type returns the type of the result.
func (o *Operation) Type() *Type { return o.Typ }

// Inst is an instruction or a debug record. The comments on the opcodes say what Args and Blocks hold.
type Inst struct {
	Operation
	ID     int32 // dense within the function, shared with its parameters
	Number int32 // the number that an unnamed result was read with
	Pos    Pos
	rank   uint32 // rises along a linked block
	// Name is empty for a numbered result. If several values have one name, the printer adds suffixes.
	Name        string
	Args        []Value
	Blocks      []*Block
	Attachments Attachments
	Parent      *Block
	Call        *CallSite // set exactly for call, invoke and callbr
	Atomic      *Atomic   // set exactly for atomic operations
	prev, next  *Inst     // see InstList
}

// Align is an alignment in bytes, or zero where the IR gives none.
type Align uint8

// MaxAlign is the greatest alignment, in bytes.
const MaxAlign = 1 << 32

// AlignOf returns the alignment of a number of bytes that is a power of two or zero.
func AlignOf(bytes uint64) Align { return Align(bits.Len64(bytes)) }

// Bytes returns the alignment, or 0 if none is given.
func (a Align) Bytes() uint64 { return 1 << a >> 1 }

// Atomic holds the keywords of an atomic operation.
type Atomic struct {
	Ordering        string // such as seq_cst
	FailureOrdering string // of cmpxchg
	Operator        string // of atomicrmw, such as xchg
	SyncScope       string // empty for the whole system
}

// CallSite holds what call, invoke and callbr have beside their operands.
type CallSite struct {
	CallingConv string // empty for the default
	ResultAttrs *AttrSet
	FuncAttrs   *AttrSet
	ArgAttrs    []*AttrSet // one for each argument
	Bundles     []Bundle
}

// Bundle is an operand bundle. Its operands follow the arguments, and the bundles before it, in Args.
type Bundle struct {
	Tag string
	Len int
}

// Ref returns the result's name as it was read, such as %x or %0.
func (i *Inst) Ref() string { return reference('%', i.Name, i.Number) }

// Callee returns what a call, invoke or callbr calls.
func (i *Inst) Callee() Value { return i.Args[len(i.Args)-1] }

// CallArgs returns a call's arguments, without bundle operands and callee.
func (i *Inst) CallArgs() []Value { return i.Args[:len(i.Call.ArgAttrs)] }

// CalledFunc returns the function that i calls directly and with the function's own type, or nil.
func (i *Inst) CalledFunc() *Function {
	if i.Call != nil {
		if f, ok := i.Callee().(*Function); ok && f.ValueType == i.Elem {
			return f
		}
	}
	return nil
}

// Access returns the address and the type that a load, store, cmpxchg or atomicrmw accesses, and otherwise nil.
func (i *Inst) Access() (pointer Value, t *Type) {
	switch i.Op {
	case OpLoad:
		return i.Args[0], i.Typ
	case OpStore:
		return i.Args[1], i.Args[0].Type()
	case OpCmpXchg, OpAtomicRMW:
		return i.Args[0], i.Args[1].Type()
	}
	return nil, nil
}

// FuncAttr looks a function attribute up on a call and then on the function that it calls.
func (i *Inst) FuncAttr(name string) (Attr, bool) {
	if attr, ok := i.Call.FuncAttrs.Get(name); ok {
		return attr, true
	}
	if f := i.CalledFunc(); f != nil {
		return f.FuncAttrs.Get(name)
	}
	return Attr{}, false
}

// HasFuncAttr reports whether [Inst.FuncAttr] finds the attribute.
func (i *Inst) HasFuncAttr(name string) bool {
	_, ok := i.FuncAttr(name)
	return ok
}

// CallsIntrinsic reports whether i calls the intrinsic of this name, with or without a type suffix.
func (i *Inst) CallsIntrinsic(name string) bool {
	f := i.CalledFunc()
	if f == nil {
		return false
	}
	suffix, ok := strings.CutPrefix(f.Name, name)
	return ok && (suffix == "" || suffix[0] == '.')
}

// DebugOp returns the opcode of a debug record, the matching one for a call to an llvm.dbg intrinsic, and
// OpInvalid for anything else. Both forms begin with the same Args. llvm.dbg.addr counts as a declare.
func (i *Inst) DebugOp() Opcode {
	if i.Typ != Void { // short enough to be inlined
		return OpInvalid
	}
	return i.debugOp()
}

func (i *Inst) debugOp() Opcode {
	switch {
	case i.Op.IsDebugRecord():
		return i.Op
	case i.Op != OpCall || len(i.Elem.Params()) == 0 || i.Elem.Params()[0] != MetadataType:
		return OpInvalid
	}
	switch i.Intrinsic() {
	case IntrDbgValue:
		return OpDbgValue
	case IntrDbgDeclare, IntrDbgAddr:
		return OpDbgDeclare
	case IntrDbgAssign:
		return OpDbgAssign
	case IntrDbgLabel:
		return OpDbgLabel
	}
	return OpInvalid
}

// Attachment is a metadata attachment such as !dbg !5.
type Attachment struct {
	Kind string // without the !
	Node *MDNode
}

// Attachments are the attachments of an instruction or a global, in the order in which they are written.
type Attachments []Attachment

// Get returns the first node of a kind, or nil.
func (list Attachments) Get(kind string) *MDNode {
	for _, a := range list {
		if a.Kind == kind {
			return a.Node
		}
	}
	return nil
}

// Without returns the list without a kind. It leaves the receiver, which may be shared, as it is.
func (list Attachments) Without(kind string) Attachments {
	if list.Get(kind) == nil {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), func(a Attachment) bool { return a.Kind == kind })
}

// With returns the list with node as the only attachment of its kind. It leaves the receiver as it is.
func (list Attachments) With(kind string, node *MDNode) Attachments {
	return append(slices.Clip(list.Without(kind)), Attachment{kind, node})
}
