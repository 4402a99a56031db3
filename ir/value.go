package ir

// Value is anything that an instruction can use: an [*Inst], a [*Param], a [Constant], an [*InlineAsm],
// [Metadata] or, as an argument of label type, a [*Block].
type Value interface {
	Type() *Type
	isValue()
}

// Param is a parameter of a function.
type Param struct {
	Typ    *Type
	Name   string // empty for a numbered parameter
	Number int32  // the number that an unnamed parameter was read with
	ID     int32  // dense within the function, shared with its instructions
	Attrs  *AttrSet
}

// Type returns the parameter's type.
func (p *Param) Type() *Type { return p.Typ }

// Ref returns the parameter's name as it was read, such as %x or %0.
func (p *Param) Ref() string { return reference('%', p.Name, p.Number) }

// InlineAsm is the callee of a call to inline assembly.
type InlineAsm struct {
	Typ                                            *Type // a pointer
	Text, Constraints                              string
	SideEffect, AlignStack, IntelDialect, MayThrow bool
}

// Type returns the pointer type that the assembly is called through.
func (a *InlineAsm) Type() *Type { return a.Typ }

// LocalID returns the dense ID of an instruction or parameter, and -1 for any other value.
func LocalID(v Value) int32 {
	switch v := v.(type) {
	case *Inst:
		return v.ID
	case *Param:
		return v.ID
	}
	return -1
}

// DefBy returns the instruction that defines v if it has this opcode, and otherwise nil.
func DefBy(v Value, op Opcode) *Inst {
	if inst, ok := v.(*Inst); ok && inst.Op == op {
		return inst
	}
	return nil
}

func (*Param) isValue()     {}
func (*InlineAsm) isValue() {}
func (*Inst) isValue()      {}
func (*Block) isValue()     {}
