package irutil_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

const soundModule = `
@v = global i8 0
@a = alias i8, ptr @v
define i32 @f(i32 %i, ptr %p) {
entry:
  %sum = add i32 %i, 1
  %less = icmp slt i32 %sum, 0
  %r = call i32 @f(i32 %sum, ptr blockaddress(@f, %exit))
  store i32 %r, ptr %p
  br label %exit
exit:
  %phi = phi i32 [ %r, %entry ]
  ret i32 %phi
}
define void @other(i32 %j) {
  %k = freeze i32 %j
  ret void
}`

// parts names what is in soundModule.
type parts struct {
	m                               *ir.Module
	v                               *ir.Variable
	a                               *ir.Alias
	f, other                        *ir.Function
	entry, exit                     *ir.Block
	sum, less, call, store, br, phi *ir.Inst
}

func partsOf(m *ir.Module) parts {
	f := m.Funcs[0]
	entry, exit := f.Blocks[0], f.Blocks[1]
	i := entry.Insts
	return parts{m, m.Vars[0], m.Aliases[0], f, m.Funcs[1], entry, exit, i[0], i[1], i[2], i[3], i[4], exit.Insts[0]}
}

// add puts a new instruction before the branch.
func (p parts) add(op ir.Opcode, result *ir.Type, args ...ir.Value) *ir.Inst {
	inst := p.f.NewInst(op, result, args...)
	p.entry.Insert(len(p.entry.Insts)-1, inst)
	return inst
}

var pair = ir.VectorOf(2, ir.I32)

// damages are faults that only a Go program can make.
var damages = []struct {
	want   string
	damage func(p parts)
}{
	{"the type %t is nil", func(p parts) { p.m.Types = []ir.TypeDef{{Ref: "%t"}} }},
	{"lists a nil global", func(p parts) { p.m.Vars[0] = nil }},
	{"two globals are named @v", func(p parts) { p.other.Name = "v" }},
	{"needs the types of its address and of its value", func(p parts) { p.v.ValueType = nil }},
	{"a global's address must point to i8", func(p parts) { p.v.Typ = ir.TypedPointer(ir.I1, 0) }},
	{"the initializer must have type i8, not i1", func(p parts) { p.v.Init = ir.True }},
	{"needs a target", func(p parts) { p.a.Target = nil }},
	{"a global variable can't have type label", func(p parts) { p.v.ValueType = ir.Label }},
	{"an ifunc's resolver must be a pointer", func(p parts) { p.a.IsIFunc, p.a.Target = true, ir.True }},
	{"Module is not the module that lists it", func(p parts) { p.other.Module = nil }},
	{"a function can't have type i8", func(p parts) { p.other.ValueType = ir.I8 }},
	{"the parameters don't match", func(p parts) { p.f.Params[0] = nil }},
	{"the attachment !dbg is nil", func(p parts) { p.sum.Attachments = ir.Attachments{{Kind: "dbg"}} }},

	{"lists a nil block", func(p parts) { p.f.Blocks = append(p.f.Blocks, nil) }},
	{"ID or Parent doesn't match", func(p parts) { p.entry.ID = 1 }},
	{"the block is empty (in block %new of @f)", func(p parts) { p.f.NewBlock("new") }},
	{"lists a nil instruction", func(p parts) { p.entry.Insts[0] = nil }},
	{"doesn't end in a terminator", func(p parts) { p.entry.Insts = p.entry.Insts[:2] }},
	{"unreachable ends a block, but more", func(p parts) { p.add(ir.OpUnreachable, ir.Void) }},
	{"the Parent of add is not the block", func(p parts) { p.sum.Parent = p.exit }},
	{"the ID 99 was not given out", func(p parts) { p.sum.ID = 99 }},
	{"is in use twice", func(p parts) { p.sum.ID = p.less.ID }},
	{"store has no result, so it can't be named %s", func(p parts) { p.store.Name = "s" }},
	{"this br takes 1 block, not 0", func(p parts) { p.br.Blocks = nil }},
	{"br names a block that is not in this function", func(p parts) { p.br.Blocks[0] = p.other.Blocks[0] }},

	{"200 is not an opcode", func(p parts) { p.sum.Op = 200 }},
	{"add takes 2 operands, not 0", func(p parts) { p.sum.Args = nil }},
	{"alloca takes at most 1 operand, not 2", func(p parts) { p.sum.Op = ir.OpAlloca }},
	{"the result type of add is nil", func(p parts) { p.sum.Typ = nil }},
	{"this store must have type void, not i8", func(p parts) { p.store.Typ = ir.I8 }},
	{"this add must have type i32, not i8", func(p parts) { p.sum.Typ = ir.I8 }},
	{"this icmp must have type i1, not <2 x i1>", func(p parts) { p.less.Typ = ir.VectorOf(2, ir.I1) }},
	{"the field Elem of call is nil", func(p parts) { p.call.Elem = nil }},
	{"the field Call must be set", func(p parts) { p.call.Call = nil }},
	{"call needs a function type, not i8", func(p parts) { p.call.Elem = ir.I8 }},
	{"don't add up to its operands", func(p parts) { p.call.Call.ArgAttrs = nil }},
	{"the callee must be a pointer, not i1", func(p parts) { p.call.Args[2] = ir.True }},
	{"can't exceed 2^32", func(p parts) { p.store.Align = ir.AlignOf(1 << 33) }},
	{"add can't be marked exact", func(p parts) { p.sum.Flags = ir.Exact }},
	{"a flag that doesn't exist", func(p parts) { p.sum.Flags = 1 << 31 }},
	{"99 is not a predicate", func(p parts) { p.less.Pred = 99 }},
	{"icmp can't take the predicate oeq", func(p parts) { p.less.Pred = ir.FloatOEQ }},
	{"an input of the phi must have type i32, not i1", func(p parts) { p.phi.Args[0] = p.less }},
	{"fence needs an ordering", func(p parts) { p.add(ir.OpFence, ir.Void) }},
	{"va_arg can't read void", func(p parts) { p.add(ir.OpVAArg, ir.Void, p.v) }},
	{"#dbg_label takes metadata, not i1", func(p parts) { p.add(ir.OpDbgLabel, ir.Void, ir.True) }},
	{"extractvalue must be a literal i32", func(p parts) { p.add(ir.OpExtractValue, ir.I8, p.sum, p.sum) }},
	{"shufflevector needs vectors", func(p parts) { p.add(ir.OpShuffleVector, pair, p.sum, p.sum, ir.Zero(pair)) }},
	{"extractelement needs a vector, not i32", func(p parts) { p.sum.Op = ir.OpExtractElement }},
	{"extractvalue needs an array or a struct, not i32", func(p parts) { p.sum.Op = ir.OpExtractValue }},
	{"{} has no member 1", func(p parts) { p.sum.Op, p.sum.Args[0] = ir.OpExtractValue, ir.Zero(ir.StructOf(false)) }},
	{"index 2 of getelementptr can't step into i8", func(p parts) {
		p.add(ir.OpGetElementPtr, ir.Ptr, p.v, p.sum, p.sum).Elem = ir.I8
	}},
	{"must be a literal i32 that selects a field of { i8 }", func(p parts) {
		p.add(ir.OpGetElementPtr, ir.Ptr, p.v, p.sum, p.sum).Elem = ir.StructOf(false, ir.I8)
	}},
	{"this getelementptr must have type i8*, not i1*", func(p parts) {
		p.add(ir.OpGetElementPtr, ir.TypedPointer(ir.I1, 0), ir.Zero(ir.TypedPointer(ir.I8, 0))).Elem = ir.I8
	}},
	{"inline assembly can only be called", func(p parts) { p.store.Args[1] = &ir.InlineAsm{Typ: ir.Ptr} }},
	{`atomicrmw has no operator "mul"`, func(p parts) {
		p.add(ir.OpAtomicRMW, ir.I32, p.v, p.sum).Atomic = &ir.Atomic{Ordering: "seq_cst", Operator: "mul"}
	}},

	{"an operand is nil", func(p parts) { p.sum.Args[0] = nil }},
	{"an operand is nil", func(p parts) { p.sum.Args[0] = (*ir.Inst)(nil) }},
	{"%k is in no block of this function", func(p parts) { p.sum.Args[0] = p.other.Blocks[0].Insts[0] }},
	{"%j is not a parameter of this function", func(p parts) { p.sum.Args[0] = p.other.Params[0] }},
	{"is not a block of this function", func(p parts) { p.sum.Args[0] = p.other.Blocks[0] }},
	{"an operand is a store that has no result", func(p parts) { p.phi.Args[0] = p.store }},
	{"inline assembly needs a type", func(p parts) { p.call.Args[2] = new(ir.InlineAsm) }},
	{"%j is not a parameter", func(p parts) {
		p.add(ir.OpDbgLabel, ir.Void, &ir.MDArgList{Values: []ir.Value{p.sum, p.other.Params[0]}})
	}},
	{"a metadata wrapper can't hold another", func(p parts) {
		p.add(ir.OpDbgLabel, ir.Void, &ir.MDValue{Value: &ir.MDValue{Value: p.sum}})
	}},

	{"a constant is nil", func(p parts) { p.v.Init = ir.NewAggregate(pair, nil, nil) }},
	{"a constant's type is nil", func(p parts) { p.f.Personality = ir.Undef(nil) }},
	{"this kind of constant can't have type float", func(p parts) { p.v.Init = ir.NewInt(ir.Float, 0) }},
	{"a constant of type i8 can't list members", func(p parts) { p.v.Init = ir.NewAggregate(ir.I8) }},
	{"must list 2 members, not 0", func(p parts) { p.v.Init = ir.NewAggregate(pair) }},
	{"member 0 of a constant <2 x i32> must", func(p parts) { p.v.Init = ir.NewAggregate(pair, ir.True, ir.True) }},
	{"a splat must be a vector, not i1", func(p parts) { p.v.Init = ir.NewSplat(ir.I1, ir.True) }},
	{"the lane of the splat must have type i32", func(p parts) { p.v.Init = ir.NewSplat(pair, ir.True) }},
	{"the operand of no_cfi must be a pointer", func(p parts) { p.v.Init = ir.NewWrapper("no_cfi", ir.True) }},
	{"load can't be a constant expression", func(p parts) {
		p.v.Init = &ir.ConstExpr{Operation: ir.Operation{Op: ir.OpLoad, Typ: ir.I8}, Args: []ir.Constant{p.v}}
	}},
	{"@g is a function of another module", func(p parts) {
		p.call.Args[2] = new(ir.Module).NewFunction("g", p.f.ValueType)
	}},
	{"the block of a blockaddress is nil", func(p parts) { p.v.Init = ir.NewBlockAddress(ir.Ptr, nil) }},
	{"which is in no function", func(p parts) { p.v.Init = ir.NewBlockAddress(ir.Ptr, new(ir.Block)) }},
	{"whose AddressTaken is not set", func(p parts) { p.exit.AddressTaken = false }},
}

func TestFaultsFromGo(t *testing.T) {
	for _, test := range damages {
		t.Run(test.want, func(t *testing.T) {
			m := parse(t, soundModule)
			if err := irutil.Verify(m); err != nil {
				t.Fatal(err)
			}
			test.damage(partsOf(m))
			wantError(t, irutil.Verify(m), test.want)
		})
	}
	wantError(t, irutil.VerifyFunc(new(ir.Function)), "belongs to no module")
}

func pick[T any](r *rand.Rand, list []T) T { return list[r.IntN(len(list))] }

// borrow gives inst one property of another instruction.
func borrow(r *rand.Rand, inst, from *ir.Inst) {
	switch choice := r.IntN(8); {
	case choice == 0:
		inst.Op = from.Op
	case choice == 1:
		inst.Typ = from.Typ
	case choice == 2:
		inst.Elem = from.Elem
	case choice == 3:
		inst.Args = from.Args
	case choice == 4:
		inst.Blocks = from.Blocks
	case choice == 5:
		inst.Call, inst.Atomic = from.Call, from.Atomic
	case len(inst.Args) > 0:
		inst.Args = slices.Clone(inst.Args)
		inst.Args[r.IntN(len(inst.Args))] = pick(r, append([]ir.Value{from}, from.Args...))
	}
}

func TestWhatVerifiesCanBePrintedAndReadBack(t *testing.T) {
	text, err := os.ReadFile("../testdata/verify/valid.ll")
	if err != nil {
		t.Fatal(err)
	}
	m, r := parse(t, string(text)), rand.New(rand.NewPCG(3, 4))
	var insts []*ir.Inst
	for _, f := range m.Funcs {
		insts = slices.AppendSeq(insts, f.Insts())
	}
	for range 2000 {
		inst := pick(r, insts)
		original := *inst
		borrow(r, inst, pick(r, insts))
		if f := inst.Parent.Parent; irutil.VerifyFunc(f) == nil {
			if err := irutil.Verify(parse(t, irtext.FormatModule(m))); err != nil {
				t.Fatal(err)
			}
		}
		*inst = original
	}
}
