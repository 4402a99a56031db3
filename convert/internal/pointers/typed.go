package pointers

import (
	"slices"

	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/ir"
)

// makeTyped writes the inferred types into the module, with the casts that they need.
func makeTyped(in *inference) {
	m := in.module
	for _, t := range in.structs {
		fields := make([]*ir.Type, t.Len())
		for i, field := range in.fields[t] {
			fields[i] = field.typ()
		}
		if !slices.Equal(fields, t.Fields()) { // then t is a twin, which no other module has
			t.SetBody(t.IsPacked(), fields...)
		}
	}
	for g := range m.Globals() {
		s := g.Sym()
		s.ValueType = in.contents[g].typ()
		s.Typ = pointingTo(s.Typ, s.ValueType)
	}
	c := constants{in.shapes, in.offsets}
	for _, v := range m.Vars {
		if v.Init != nil {
			v.Init = c.as(v.Init, v.ValueType)
		}
	}
	for _, alias := range m.Aliases {
		pointee := alias.ValueType
		if alias.IsIFunc {
			pointee = resolverType(alias.Typ)
		}
		alias.Target = c.as(alias.Target, pointingTo(alias.Target.Type(), pointee))
	}
	for _, f := range m.Funcs {
		setSignature(f, f.ValueType)
		f.Prefix, f.Prologue, f.Personality = c.generic(f.Prefix), c.generic(f.Prologue), c.generic(f.Personality)
	}
	for _, b := range in.bodies {
		(&retyper{body: b, constants: c, casts: newCasts(b.function, in.offsets)}).run()
	}
	mapMetadata(m, c.natural)
	in.renames.apply()
}

// retyper gives one function its types.
type retyper struct {
	*body
	constants constants
	casts     *casts
}

func (r *retyper) run() {
	for inst := range r.function.Insts() {
		for i, arg := range inst.Args {
			if c, ok := arg.(ir.Constant); ok {
				inst.Args[i] = r.constants.natural(c)
			}
		}
		r.typeResult(inst)
	}
	for inst := range r.function.Insts() {
		r.castOperands(inst)
	}
	r.casts.insert()
}

// typeResult sets the types that an instruction holds. Those of operands that come later in the text are still shapes.
func (r *retyper) typeResult(inst *ir.Inst) {
	switch written := r.written[inst.ID]; inst.Op {
	case ir.OpAlloca:
		inst.Elem = written.typ()
		inst.Typ = pointingTo(inst.Typ, inst.Elem)
	case ir.OpLoad:
		inst.Typ = written.typ()
	case ir.OpGetElementPtr:
		inst.Elem = written.typ()
		inst.Args = asMemberAddress(r.offsets, &inst.Operation, inst.Args, r.uses[inst.ID])
		inst.Typ = addressType(&inst.Operation, inst.Args)
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		inst.Elem = written.typ()
		inst.Typ = inst.Elem.Result()
	case ir.OpExtractValue:
		inst.Typ = memberType(inst.Args[0].Type(), inst.Args[1:])
	case ir.OpExtractElement, ir.OpAtomicRMW: // their operands are made i8*
	default:
		if use := r.uses[inst.ID]; use != nil {
			inst.Typ = use.typ()
		}
	}
}

// asMemberAddress makes a getelementptr i8 name the member that it reaches, if there is one, and returns its operands.
// It goes on into first members as far as the users would like, if use is not nil.
func asMemberAddress[V ir.Value](o offsets, gep *ir.Operation, args []V, use *term) []V {
	offset, isConstant := byteOffset(gep, args)
	if !isConstant || args[1].Type().Bits() < 32 {
		return args
	}
	base := args[0].Type().Elem()
	path := o.path(base, offset)
	if path == nil {
		return args
	}
	if _, member := indices[V](base, args[1].Type(), path); use != nil {
		path = append(path, leadingPath(member, use.typ().Elem())...)
	}
	list, _ := indices[V](base, args[1].Type(), path)
	gep.Elem = base
	return append(args[:1:1], list...)
}

// addressType returns the type of a getelementptr.
func addressType[V ir.Value](gep *ir.Operation, args []V) *ir.Type {
	return pointingTo(gep.Typ, memberType(gep.Elem, args[min(2, len(args)):]))
}

func memberType[V ir.Value](t *ir.Type, path []V) *ir.Type {
	for _, index := range path {
		t = t.Indexed(index)
	}
	return t
}

func (r *retyper) castOperands(inst *ir.Inst) {
	switch args := inst.Args; inst.Op {
	case ir.OpLoad:
		r.point(inst, 0, inst.Typ)
	case ir.OpStore:
		r.store(inst)
	case ir.OpCmpXchg, ir.OpAtomicRMW:
		r.makeGeneric(inst, 1, len(args))
		r.point(inst, 0, args[1].Type())
	case ir.OpGetElementPtr:
		r.point(inst, 0, inst.Elem)
	case ir.OpPhi, ir.OpSelect, ir.OpFreeze:
		for i := range args {
			r.cast(inst, i, inst.Typ)
		}
	case ir.OpICmp:
		if _, isConstant := args[0].(ir.Constant); isConstant {
			r.cast(inst, 0, args[1].Type())
		}
		r.cast(inst, 1, args[0].Type())
	case ir.OpRet:
		if len(args) > 0 {
			r.cast(inst, 0, r.function.ValueType.Result())
		}
	case ir.OpInsertValue:
		r.cast(inst, 1, memberType(inst.Typ, args[2:]))
	case ir.OpExtractElement, ir.OpInsertElement, ir.OpShuffleVector, ir.OpLandingPad, ir.OpIndirectBr, ir.OpVAArg:
		r.makeGeneric(inst, 0, len(args))
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		r.castArguments(inst)
	}
}

// store casts the value rather than the address where both would do.
func (r *retyper) store(inst *ir.Inst) {
	value, slot := inst.Args[0].Type(), inst.Args[1].Type().Elem()
	for depth := 1; depth < maxLeading && hasFirstMember(slot); depth++ {
		slot = firstMember(slot)
	}
	if value.IsPointer() && slot.IsPointer() && value.AddrSpace() == slot.AddrSpace() {
		r.cast(inst, 0, slot)
	}
	r.point(inst, 1, inst.Args[0].Type())
}

func (r *retyper) castArguments(call *ir.Inst) {
	params, last := call.Elem.Params(), len(call.Args)-1
	for i, attrs := range call.Call.ArgAttrs {
		if i < len(params) {
			r.cast(call, i, params[i])
		} else if demanded := demandedType(call.Args[i].Type(), attrs); demanded != nil {
			r.cast(call, i, demanded)
		}
	}
	switch callee := call.Callee().(type) {
	case *ir.InlineAsm:
		call.Args[last] = retype.Asm(callee, pointingTo(callee.Typ, call.Elem))
		return
	case *ir.Function:
		if isIntrinsic(callee) && inFamily(callee.Name, statepoint) { // they go to the function in its elementtype
			r.makeGeneric(call, len(params), len(call.CallArgs()))
		}
	}
	r.point(call, last, call.Elem)
}

// point makes operand i a pointer to pointee.
func (r *retyper) point(inst *ir.Inst, i int, pointee *ir.Type) {
	r.cast(inst, i, pointingTo(inst.Args[i].Type(), pointee))
}

// makeGeneric makes the pointers among some operands i8*.
func (r *retyper) makeGeneric(inst *ir.Inst, from, to int) {
	for i := from; i < to; i++ {
		r.cast(inst, i, r.shapes.of(inst.Args[i].Type()))
	}
}

// cast gives operand i a type, if it is a pointer or a vector of them.
func (r *retyper) cast(inst *ir.Inst, i int, t *ir.Type) {
	if have := inst.Args[i].Type(); have == t || !have.Scalar().IsPointer() {
		return
	}
	if c, ok := inst.Args[i].(ir.Constant); ok {
		inst.Args[i] = r.constants.cast(c, t)
	} else {
		inst.Args[i] = r.casts.of(inst, i, t)
	}
}
