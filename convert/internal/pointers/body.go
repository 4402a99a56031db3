package pointers

import (
	"github.com/gopt/gopt/ir"
)

// body holds the terms of one function.
type body struct {
	*inference
	function *ir.Function
	// uses has, by ID, the type that the users of each pointer would like it to have.
	uses []*term
	// written has, by ID, the type that an instruction spells: what it allocates, loads, indexes or calls.
	written []*term
}

func (in *inference) gatherBody(f *ir.Function) *body {
	b := &body{in, f, make([]*term, f.NumIDs()), make([]*term, f.NumIDs())}
	for i, p := range f.Params {
		if p.Typ.IsPointer() {
			b.uses[p.ID] = in.contents[f].parts[1+i]
		}
	}
	for inst := range f.Insts() {
		in.shapes.mapInst(inst)
		b.define(inst)
	}
	for inst := range f.Insts() {
		b.gather(inst)
	}
	return b
}

// define makes the terms of an instruction.
func (b *body) define(inst *ir.Inst) {
	var pointee *term
	switch inst.Op {
	case ir.OpAlloca:
		if pointee = b.inMemory(inst.Elem); inst.Flags&(ir.SwiftError|ir.InAlloca) != 0 {
			pointee = b.exact(inst.Elem)
		}
		b.written[inst.ID] = pointee
	case ir.OpGetElementPtr:
		b.written[inst.ID] = b.inMemory(inst.Elem)
		if inst.Elem != ir.I8 {
			pointee = indexed(&b.terms, b.written[inst.ID], inst.Args[min(2, len(inst.Args)):])
		}
	case ir.OpPhi:
		if meetsCatchSwitch(inst) {
			pointee = b.void
		}
	}
	if inst.Typ.IsPointer() {
		if pointee == nil {
			pointee = new(term)
		}
		b.uses[inst.ID] = pointerTo(inst.Typ, pointee)
	}
}

// meetsCatchSwitch reports whether a phi is in or after a block that has no room for a cast.
func meetsCatchSwitch(phi *ir.Inst) bool {
	for _, from := range phi.Blocks {
		if isCatchSwitch(from) {
			return true
		}
	}
	return isCatchSwitch(phi.Parent)
}

func isCatchSwitch(b *ir.Block) bool { return b.Terminator().Op == ir.OpCatchSwitch }

// pointer returns the term of a scalar pointer, and nil for any other value.
func (b *body) pointer(v ir.Value) *term {
	if id := ir.LocalID(v); id >= 0 {
		return b.uses[id]
	}
	if c, ok := v.(ir.Constant); ok && c.Type().IsPointer() {
		return b.constant(c)
	}
	return nil
}

func (b *body) gather(inst *ir.Inst) {
	switch result := b.uses[inst.ID]; inst.Op {
	case ir.OpLoad:
		b.load(inst)
	case ir.OpStore:
		slot := b.value(b.shapes.of(inst.Args[0].Type()))
		b.access(b.pointer(inst.Args[1]), slot, weightOfValue(slot.shape))
		b.flow(b.pointer(inst.Args[0]), slot)
	case ir.OpCmpXchg, ir.OpAtomicRMW:
		b.access(b.pointer(inst.Args[0]), b.exact(b.shapes.of(inst.Args[1].Type())), byValue)
	case ir.OpGetElementPtr:
		b.getElementPtr(inst)
	case ir.OpPhi, ir.OpSelect, ir.OpFreeze, ir.OpAddrSpaceCast:
		for _, arg := range inst.Args {
			b.copy(b.pointer(arg), result)
		}
	case ir.OpICmp:
		b.flow(b.pointer(inst.Args[0]), b.pointer(inst.Args[1]))
	case ir.OpRet:
		if len(inst.Args) > 0 {
			b.flow(b.pointer(inst.Args[0]), b.contents[b.function].parts[0])
		}
	case ir.OpExtractValue:
		if member := b.memberOfValue(inst.Args[0], inst.Args[1:]); result != nil {
			b.flow(member, result)
		}
	case ir.OpInsertValue:
		b.flow(b.pointer(inst.Args[1]), b.memberOfValue(inst.Args[0], inst.Args[2:]))
	case ir.OpCall, ir.OpInvoke, ir.OpCallBr:
		b.call(inst)
	}
}

func (b *body) copy(from, to *term) {
	if from != nil && to != nil {
		b.copies = append(b.copies, flow{from, to})
		b.flow(from, to)
	}
}

func weightOfValue(t *ir.Type) weight {
	if t.IsVector() {
		return byChunk
	}
	return byValue
}

func (b *body) load(inst *ir.Inst) {
	slot := b.value(inst.Typ)
	if wouldImplyAlignment(func(kind string) bool { return inst.Attachments.Get(kind) != nil }) {
		slot = b.exact(inst.Typ)
	}
	b.written[inst.ID] = slot
	b.access(b.pointer(inst.Args[0]), slot, weightOfValue(inst.Typ))
	if isFromVariable(inst) {
		b.copy(slot, b.uses[inst.ID])
	} else {
		b.flow(slot, b.uses[inst.ID])
	}
}

// isFromVariable reports whether a value is loaded from a stack slot.
func isFromVariable(v ir.Value) bool {
	load := ir.DefBy(v, ir.OpLoad)
	return load != nil && ir.DefBy(load.Args[0], ir.OpAlloca) != nil
}

func (b *body) getElementPtr(inst *ir.Inst) {
	base, elem, result := b.pointer(inst.Args[0]), b.written[inst.ID], b.uses[inst.ID]
	offset, isConstant := byteOffset(&inst.Operation, inst.Args)
	switch {
	case inst.Elem == ir.I8 && isFromVariable(inst.Args[0]) && (!isConstant || offset == 1 || offset == -1):
		b.access(base, elem, byStride) // no optimiser has been here, so the source has a char*
		b.flow(base, result)
	case isConstant:
		b.steps = append(b.steps, step{base, result, offset})
		base.pointee().isRecord = true
	case inst.Elem == ir.I8 || inst.Elem.IsVector() || isByteArray(inst.Elem):
		b.access(base, elem, byChunk)
	case inst.Elem.IsAggregate():
		b.access(base, elem, byMember)
	default:
		b.access(base, elem, byStride)
	}
}

func isByteArray(t *ir.Type) bool { return t.Kind() == ir.ArrayKind && t.Elem() == ir.I8 }

// memberOfValue returns the term of a member of a first-class aggregate. If that is an aggregate too, it gets the one
// type that all values of its shape have.
func (b *body) memberOfValue(aggregate ir.Value, path []ir.Value) *term {
	member := indexed(&b.terms, b.exact(b.shapes.of(aggregate.Type())), path)
	if !member.shape.IsPointer() {
		unify(member, b.exact(member.shape))
	}
	return member
}

func (b *body) call(inst *ir.Inst) {
	signature := b.callee(inst)
	b.written[inst.ID] = signature
	for i, param := range signature.parts[1:] {
		b.flow(b.pointer(inst.Args[i]), param)
	}
	b.flow(signature.parts[0], b.uses[inst.ID])
}

// callee returns the term of the signature through which an instruction calls.
func (b *body) callee(call *ir.Inst) *term {
	f := call.CalledFunc()
	switch {
	case f != nil && isIntrinsic(f):
		return b.intrinsic(call, f)
	case f != nil && b.meetsDemands(call, b.contents[f]):
		return b.contents[f]
	}
	signature := b.signature(call.Elem, call.Call.ArgAttrs)
	if wouldImplyAlignment(call.Call.ResultAttrs.Has) && call.Typ.IsPointer() {
		signature.parts[0] = b.exact(call.Typ)
	}
	b.access(b.pointer(call.Callee()), signature, byStride)
	return signature
}

// meetsDemands reports whether a function's signature has the types that the attributes of a call demand, and makes it
// have them where it is still open.
func (b *body) meetsDemands(call *ir.Inst, signature *term) bool {
	if wouldImplyAlignment(call.Call.ResultAttrs.Has) && !unify(signature.parts[0], b.exact(call.Typ)) {
		return false
	}
	for i, param := range call.Elem.Params() {
		demanded := demandedType(param, call.Call.ArgAttrs[i])
		if demanded != nil && !unify(signature.parts[1+i], b.exact(demanded)) {
			return false
		}
	}
	return true
}

// intrinsic makes a call call the declaration with the pointees that it needs, since no intrinsic may be cast.
func (b *body) intrinsic(call *ir.Inst, f *ir.Function) *term {
	if f.Intrinsic() == ir.IntrDeoptimize { // its result must be returned as it is
		unify(b.contents[b.function].parts[0], b.exact(call.Typ))
	}
	if inFamily(f.Name, "coro.id.retcon") {
		b.continuation(call)
	}
	declared := b.contents[f].solved
	key := variant{f, callSignature(call, f, declared)}
	if key.signature != declared {
		if b.variants[key] == nil {
			b.variants[key] = b.declareVariant(key)
		}
		call.Args[len(call.Args)-1] = b.variants[key]
	}
	return b.exact(key.signature)
}

// continuation gives i8* to the prototype that a coro.id.retcon names, and to its coroutine's result. The two must
// return one type, and the prototype must take what the suspensions give.
func (b *body) continuation(id *ir.Inst) {
	const prototypeArg = 3
	prototype, ok := id.Args[min(prototypeArg, len(id.Args)-1)].(*ir.Function)
	if !ok {
		return
	}
	for _, part := range append(b.contents[b.function].parts[:1:1], b.contents[prototype].parts...) {
		unify(part, b.exact(part.root().shape))
	}
}

func (in *inference) declareVariant(v variant) *ir.Function {
	f := in.module.NewFunction(v.declared.Name, v.declared.ValueType)
	f.Symbol, f.CallingConv, f.Implicit = v.declared.Symbol, v.declared.CallingConv, v.declared.Implicit
	f.ResultAttrs, f.FuncAttrs = v.declared.ResultAttrs, v.declared.FuncAttrs
	for i, p := range f.Params {
		p.Attrs = v.declared.Params[i].Attrs
	}
	in.module.Add(f)
	in.contents[f] = in.exact(v.signature)
	in.renames.addVariant(f, v.declared)
	return f
}
