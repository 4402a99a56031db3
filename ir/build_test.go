package ir_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

func newBuilder(release int) ir.Builder {
	return ir.Builder{Module: &ir.Module{Dialect: ir.Dialect{Version: release, TypedPointers: release == 14}}}
}

func buildValues(b ir.Builder) {
	f := b.Define("values", ir.FuncOf(ir.Void, false, ir.I32, ir.Double, b.PointerTo(ir.I32)), "x", "x", "entry")
	n, x, p := f.Params[0], f.Params[1], f.Params[2]
	for _, op := range []func(x, y ir.Value) *ir.Inst{
		b.Add, b.Sub, b.Mul, b.UDiv, b.SDiv, b.URem, b.SRem, b.Shl, b.LShr, b.AShr, b.And, b.Xor,
	} {
		op(n, n)
	}
	b.Or(n, n).WithFlags(ir.Disjoint).WithName("x")
	b.FRem(b.FAdd(x, b.FSub(x, x)), b.FMul(x, b.FDiv(x, b.FNeg(x))))
	b.FPExt(b.FPTrunc(b.UIToFP(b.FPToUI(b.SIToFP(b.FPToSI(x, ir.I8), ir.Half), ir.I8), ir.Double), ir.Float), ir.FP128)
	b.BitCast(b.SExt(b.ZExt(b.Trunc(n, ir.I8), ir.I16), ir.I64), ir.Double)
	b.AddrSpaceCast(b.IntToPtr(b.PtrToInt(p, ir.I64), p.Typ), b.Module.Dialect.PointerTo(ir.I32, 1))
	if b.Module.Dialect.Version >= 22 {
		b.PtrToAddr(p, ir.I64)
	}
	vector := b.InsertElement(ir.Poison(ir.VectorOf(2, ir.I32)), b.Freeze(n), n)
	wide := b.ShuffleVector(vector, vector, b.Const(ir.VectorOf(3, ir.I32), []int{0, 3, 1}))
	b.ExtractElement(b.Select(b.ICmp(ir.SLT, wide, wide), wide, wide), b.FCmp(ir.FloatOLT, x, x))
	b.GEP(ir.I32, p, wide)

	record := b.Struct("record", ir.I8, ir.ArrayOf(2, ir.Double))
	slot := b.Local(record).WithAlign(16)
	b.Store(b.ExtractValue(b.InsertValue(b.Load(record, slot), x, 1, 0), 1, 1), b.FieldAddr(record, slot, 1, 0))
	b.Store(n, b.PointerCast(b.ByteGEP(b.InBoundsGEP(ir.I32, b.ArrayAlloca(ir.I32, n), n), n), ir.I32))
	b.AtomicStore(b.AtomicLoad(ir.I32, p, "acquire", 4), p, "release", 4)
	b.CmpXchg(p, n, b.AtomicRMW("add", p, n, "monotonic"), "seq_cst", "acquire")
	b.Fence("seq_cst")
	b.VAArg(ir.I32, b.PointerCast(b.ExternVar("list", ir.I64), ir.I8))
	printf := b.Declare("printf", ir.FuncOf(ir.I32, true, b.PointerTo(ir.I8)))
	b.CallIndirect(printf.ValueType, b.Freeze(printf), b.CString("a"), b.Call(printf, b.CString("b"), x))
	b.Call(b.Intrinsic(ir.IntrinsicNamed("llvm.smax"), ir.I32), n, n)
	bytes := b.PointerCast(p, ir.I8)
	b.Call(b.Intrinsic(ir.IntrMemcpy, bytes.Type(), bytes.Type(), ir.I32), bytes, bytes, n, ir.False)
	b.Call(b.Declare("llvm.x86.sse2.pause", ir.FuncOf(ir.Void, false)))
	b.RetVoid()
}

func buildBranches(b ir.Builder) {
	n := b.Define("branches", ir.FuncOf(ir.I32, false, ir.I32)).Params[0]
	one, two, three, done := b.NewBlock("b"), b.NewBlock("b"), b.NewBlock("b"), b.NewBlock("")
	b.AddCase(b.Switch(n, one), ir.NewInt(ir.I32, 2), two)
	b.At = ir.AtEnd(one)
	b.IndirectBr(b.BlockAddress(two), two)
	b.At = ir.AtEnd(two)
	signature := ir.FuncOf(ir.Void, false)
	b.CallBr(signature, &ir.InlineAsm{Typ: b.PointerTo(signature)}, three, nil)
	b.At = ir.AtEnd(three)
	b.CondBr(ir.True, done, one)
	b.At = ir.AtEnd(done)
	ret := b.Ret(n)
	b.At = ir.Before(ret)
	b.AddIncoming(b.Phi(ir.I32), n, three)
}

func buildHandlers(b ir.Builder) {
	signature := ir.FuncOf(ir.Void, false)
	thrower, personality := b.Declare("thrower", signature), b.Declare("personality", ir.FuncOf(ir.I32, true))
	at := func(block *ir.Block) ir.Builder { return ir.Builder{At: ir.AtEnd(block)} }

	b.Define("itanium", signature).Personality = personality
	done, pad := b.NewBlock("done"), b.NewBlock("pad")
	b.Invoke(thrower, done, pad)
	at(done).Unreachable()
	at(pad).Resume(at(pad).LandingPad(ir.I32, true, ir.Zero(b.PointerTo(ir.I8))))

	b.Define("funclets", signature).Personality = personality
	done, pad = b.NewBlock("done"), b.NewBlock("pad")
	handler, cleanup := b.NewBlock("handler"), b.NewBlock("cleanup")
	b.InvokeIndirect(signature, thrower, done, pad)
	at(done).RetVoid()
	at(handler).CatchRet(at(handler).CatchPad(at(pad).CatchSwitch(nil, cleanup, handler)), done)
	at(cleanup).CleanupRet(at(cleanup).CleanupPad(nil), nil)
}

func TestBuilderMakesEveryInstruction(t *testing.T) {
	for _, release := range []int{14, 16, 22} {
		t.Run(fmt.Sprint(release), func(t *testing.T) {
			b := newBuilder(release)
			buildValues(b)
			buildBranches(b)
			buildHandlers(b)
			if err := errors.Join(b.Module.Err(), irutil.Verify(b.Module)); err != nil {
				t.Fatal(err)
			}
			made := map[ir.Opcode]bool{ir.OpPtrToAddr: release < 22, ir.OpByteCast: release < 23}
			for _, f := range b.Module.Funcs {
				for inst := range f.Insts() {
					made[inst.Op] = true
				}
			}
			for op := ir.OpInvalid + 1; op < ir.NumOpcodes; op++ {
				if !made[op] && !op.IsDebugRecord() {
					t.Errorf("no %s was made", op)
				}
			}
			opt := fmt.Sprint("opt-", release)
			testtool.Require(t, opt)
			testtool.Run(t, irtext.FormatModule(b.Module), opt, "-passes=verify", "-disable-output")
		})
	}
}

func TestBuilderNamesMisuse(t *testing.T) {
	one, pair := ir.NewInt(ir.I32, 1), ir.StructOf(false, ir.I32, ir.I32)
	for want, misuse := range map[string]func(b ir.Builder){
		"Add: add can't work on i32 and i1":               func(b ir.Builder) { b.Mul(b.Add(one, ir.True), one) },
		"FAdd: fadd can't work on i32":                    func(b ir.Builder) { b.FAdd(one, one) },
		"Sub: operand 2 is nil":                           func(b ir.Builder) { b.Sub(one, nil) },
		"Call: operand 1 is nil":                          func(b ir.Builder) { b.Call(b.Module.Func("missing")) },
		"Call: a function of type void () can't take 1":   func(b ir.Builder) { b.Call(b.Func(), one) },
		"Freeze: operand 1 belongs to another function":   func(b ir.Builder) { b.Freeze(&ir.Param{Typ: ir.I8}) },
		"Binary: the opcode is not":                       func(b ir.Builder) { b.Binary(ir.OpRet, one, one) },
		"ZExt: zext can't convert i32 to i8":              func(b ir.Builder) { b.ZExt(one, ir.I8) },
		"Trunc: trunc can't convert i32 to <nil>":         func(b ir.Builder) { b.Trunc(one, nil) },
		"ICmp: the predicate is not one of icmp":          func(b ir.Builder) { b.ICmp(ir.FloatOLT, one, one) },
		"Load: the address must be a pointer to i8":       func(b ir.Builder) { b.Load(ir.I8, ir.Zero(b.PointerTo(pair))) },
		"Local: the type void has no values":              func(b ir.Builder) { b.Local(ir.Void).WithAlign(4) },
		"FieldAddr: index 2 selects no member":            func(b ir.Builder) { b.FieldAddr(pair, ir.Zero(b.PointerTo(pair)), 2) },
		"ExtractValue: { i32, i32 } has no member -1":     func(b ir.Builder) { b.ExtractValue(ir.Zero(pair), -1) },
		"Fence: an ordering must be":                      func(b ir.Builder) { b.Fence("strong") },
		"Ret: @f returns void, not i32":                   func(b ir.Builder) { b.At = ir.AtEnd(b.NewBlock("")); b.Ret(one) },
		"Br: a block is nil":                              func(b ir.Builder) { b.At = ir.AtEnd(b.NewBlock("")); b.Br(nil) },
		"Phi: phi can't follow freeze":                    func(b ir.Builder) { b.Freeze(one); b.Phi(ir.I8) },
		"Alloca: %entry already ends with ret":            func(b ir.Builder) { b.At = ir.AtEnd(b.At.Block); b.Alloca(ir.I8) },
		"RetVoid: the builder has no insertion point":     func(b ir.Builder) { b.At = ir.Point{}; b.RetVoid() },
		"AddIncoming: the instruction is not an inserted": func(b ir.Builder) { b.AddIncoming(nil, one, nil) },
		"GlobalVar: the module already has @f":            func(b ir.Builder) { b.GlobalVar("f", one) },
		"Declare: the module already has @f":              func(b ir.Builder) { b.Declare("f", ir.FuncOf(ir.I8, false)) },
		"Define: @f is already defined":                   func(b ir.Builder) { b.Define("f", b.Func().ValueType) },
		"Intrinsic: llvm.smax":                            func(b ir.Builder) { b.Call(b.Intrinsic(ir.IntrSMax, ir.Double), one, one) },
		"Struct: a struct needs a name of its own":        func(b ir.Builder) { b.Struct("s"); b.Struct("s") },
		"Const: 256 doesn't fit in i8":                    func(b ir.Builder) { b.Const(ir.I8, 256) },
		"Const: -129 doesn't fit in i8":                   func(b ir.Builder) { b.Const(ir.I8, -129) },
		"Const: member 1: this Go string":                 func(b ir.Builder) { b.Const(pair, []any{1, "two"}) },
		"WithAlign: an alignment must be a power of two":  func(b ir.Builder) { b.Local(ir.I8).WithAlign(3) },
		"WithFlags: xor can't be marked nsw":              func(b ir.Builder) { b.Xor(one, one).WithFlags(ir.NSW) },
	} {
		b := newBuilder(14)
		b.Define("f", ir.FuncOf(ir.Void, false))
		b.At = ir.Before(b.RetVoid())
		misuse(b)
		err, ok := errors.AsType[*ir.BuildError](b.Module.Err())
		if !ok || !strings.Contains(err.Error(), "."+want) || filepath.Base(err.File) != "build_test.go" {
			t.Errorf("got %v, want %s", b.Module.Err(), want)
		}
		for _, inst := range b.Module.Funcs[0].Blocks[0].Insts {
			if op := inst.Op.String(); strings.HasPrefix(strings.ToLower(want), op+":") && inst.Op != ir.OpRet {
				t.Errorf("%s: the %s was inserted", want, op)
			}
		}
	}
}

func TestConstFromGo(t *testing.T) {
	type point struct{ x, y int8 }
	for want, c := range map[string]struct {
		t     *ir.Type
		value any
	}{
		"i1 true":                      {ir.I1, true},
		"i8 -1":                        {ir.I8, 255},
		"i8 -128":                      {ir.I8, -128},
		"i128 18446744073709551615":    {ir.I128, uint64(math.MaxUint64)},
		"i128 36893488147419103232":    {ir.I128, new(big.Int).Lsh(big.NewInt(1), 65)},
		"float 0x3FB99999A0000000":     {ir.Float, 0.1},
		"double 3.000000e+00":          {ir.Double, 3},
		"ptr null":                     {ir.Ptr, nil},
		"ptr @.str":                    {ir.Ptr, "text"},
		`[3 x i8] c"a\00\00"`:          {ir.ArrayOf(3, ir.I8), "a"},
		"{ i8, i16 } { i8 1, i16 2 }":  {ir.StructOf(false, ir.I8, ir.I16), point{1, 2}},
		"[2 x i1] [i1 true, i1 false]": {ir.ArrayOf(2, ir.I1), []any{ir.True, 0}},
	} {
		b := newBuilder(22)
		b.GlobalVar("g", b.Const(c.t, c.value))
		if text := irtext.FormatModule(b.Module); b.Module.Err() != nil || !strings.Contains(text, "global "+want+"\n") {
			t.Errorf("got %v and\n%swant %s", b.Module.Err(), text, want)
		}
	}
}

func TestBuilderEditsThroughItsEditor(t *testing.T) {
	b := newBuilder(22)
	f := b.Define("f", ir.FuncOf(ir.I32, false, ir.I32))
	entry, done := b.At.Block, b.NewBlock("done")
	b.Br(done)
	b.At = ir.AtEnd(done)
	ret := b.Ret(f.Params[0])

	editor := irutil.NewEditor(f)
	defer editor.Close()
	b = editor.Builder(ir.Before(ret))
	b.AddIncoming(b.Phi(ir.I32), f.Params[0], entry)
	b.Add(f.Params[0], f.Params[0])
	if got := editor.NumUses(f.Params[0]); got != 4 {
		t.Errorf("the editor knows %d uses, want 4", got)
	}
	defer func() {
		if err, ok := recover().(*ir.BuildError); !ok || err.Call != "ir.Builder.Add" {
			t.Errorf("a misuse in a pass gave %v", err)
		}
	}()
	b.Add(f.Params[0], ir.True)
}
