package mem2reg_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
)

func parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := irtext.ParseString("test.ll", text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return m
}

// promote runs the pass on @f.
func promote(t testing.TB, m *ir.Module) *ir.Function {
	t.Helper()
	if err := passes.Run(m, "mem2reg"); err != nil {
		t.Fatal(err)
	}
	return m.Func("f")
}

const randomSlots = 3

// randomProgram returns a function with any shape of CFG, whose slots are also reached through the pointer in %p.
// Its debug records are on lines of their own.
func randomProgram(r *rand.Rand) string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	line("define void @f(i32 %%maybePoison) !dbg !3 {\nb0:")
	for s := range randomSlots {
		line("%%s%d = alloca i32\n#dbg_declare(ptr %%s%[1]d, !4, !DIExpression(), !5)", s)
	}
	line("%%p = alloca ptr\n#dbg_declare(ptr %%p, !4, !DIExpression(), !5)\nstore ptr %%s0, ptr %%p")
	blocks, id := 2+r.IntN(14), 0
	for b := range blocks {
		if b > 0 {
			line("b%d:", b)
		}
		for range r.IntN(4) {
			id++
			slot := fmt.Sprintf("%%s%d", r.IntN(randomSlots))
			switch r.IntN(12) {
			case 0:
				line("call void @llvm.lifetime.start.p0(ptr %s)", slot)
			case 1:
				line("store i32 %%maybePoison, ptr %s", slot)
			case 2:
				line("%%v%d = load i32, ptr %s\nstore i32 %%v%[1]d, ptr %%s%[3]d", id, slot, r.IntN(randomSlots))
			case 3:
				line("store ptr %%s0, ptr %%p")
			case 4:
				line("%%q%d = load ptr, ptr %%p\nstore i32 %[1]d, ptr %%q%[1]d", id)
			case 5:
				line("%%v%d = freeze i32 %[1]d\nstore i32 %%v%[1]d, ptr %s", id, slot)
			case 6, 7:
				line("store i32 %d, ptr %s", r.IntN(3), slot)
			default:
				line("%%v%d = load i32, ptr %s\ncall void @use(i32 %%v%[1]d)", id, slot)
			}
		}
		line("switch i32 0, label %%b%d [", min(b+1+r.IntN(2), blocks-1))
		for c := range r.IntN(3) {
			line("i32 %d, label %%b%d", c, 1+r.IntN(blocks-1))
		}
		line("]")
	}
	return text.String() + `}
declare void @use(i32)
declare void @llvm.lifetime.start.p0(ptr)
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
!2 = !DIFile(filename: "f.c", directory: "")
!3 = distinct !DISubprogram(name: "f", unit: !1)
!4 = !DILocalVariable(name: "x", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
`
}

// trace follows a random path through f, whatever the conditions say, and returns the arguments of @use.
func trace(f *ir.Function, seed uint64) (seen []ir.Value) {
	r := rand.New(rand.NewPCG(seed, 0))
	values, memory := map[ir.Value]ir.Value{f.Params[0]: ir.Poison(ir.I32)}, map[ir.Value]ir.Value{}
	get := func(v ir.Value) ir.Value {
		if known, ok := values[v]; ok {
			return known
		}
		return v
	}
	b := f.Blocks[0]
	for range 40 {
		for _, inst := range b.Insts {
			switch {
			case inst.Op == ir.OpAlloca:
				memory[inst] = ir.Undef(inst.Elem)
			case inst.CallsIntrinsic("llvm.lifetime.start"):
				memory[inst.Args[0]] = ir.Undef(ir.I32)
			case inst.Op == ir.OpLoad:
				values[inst] = memory[get(inst.Args[0])]
			case inst.Op == ir.OpStore:
				memory[get(inst.Args[1])] = get(inst.Args[0])
			case inst.Op == ir.OpFreeze:
				values[inst] = inst.Args[0]
			case inst.Op == ir.OpCall:
				seen = append(seen, get(inst.Args[0]))
			}
		}
		next := b.Succs()[r.IntN(len(b.Succs()))]
		var incoming []ir.Value
		for _, phi := range next.Phis() {
			incoming = append(incoming, get(phi.Args[slices.Index(phi.Blocks, b)]))
		}
		for i, phi := range next.Phis() {
			values[phi] = incoming[i]
		}
		b = next
	}
	return seen
}

func refines(before, after ir.Value) bool {
	switch before.(type) {
	case *ir.ConstPoison:
		return true
	case *ir.ConstUndef:
		_, poison := after.(*ir.ConstPoison)
		return !poison
	}
	return ir.Identical(before, after)
}

func TestRandomProgramsKeepTheirValues(t *testing.T) {
	testtool.Slow(t)
	for seed := range uint64(1500) {
		text := randomProgram(rand.New(rand.NewPCG(seed, 1)))
		before, after := parse(t, text).Func("f"), promote(t, parse(t, text))
		fail := func(why string) {
			t.Fatalf("seed %d: %s\n%s\n%s", seed, why, text, irtext.FormatFunc(after))
		}
		if err := irutil.VerifyFunc(after); err != nil {
			fail(err.Error())
		}
		// A cycle of phis that all hold the address of %s0 keeps that slot.
		addressInPhi := strings.Contains(irtext.FormatFunc(after), "phi ptr")
		for inst := range after.Insts() {
			if inst.Op == ir.OpAlloca && (inst.Name != "s0" || !addressInPhi) {
				fail(inst.Ref() + " is left")
			}
		}
		for path := range uint64(6) {
			if !slices.EqualFunc(trace(before, path), trace(after, path), refines) {
				fail(fmt.Sprint("values differ on path ", path))
			}
		}
	}
}

func withoutRecords(text string) string {
	lines := strings.Split(text, "\n")
	isRecord := func(line string) bool { return strings.Contains(line, "#dbg_") }
	return strings.Join(slices.DeleteFunc(lines, isRecord), "\n")
}

func TestDebugInfoDoesNotChangeCode(t *testing.T) {
	for seed := range uint64(300) {
		text := randomProgram(rand.New(rand.NewPCG(seed, 2)))
		with := irtext.FormatFunc(promote(t, parse(t, text)))
		without := irtext.FormatFunc(promote(t, parse(t, withoutRecords(text))))
		if withoutRecords(with) != without {
			t.Fatalf("seed %d: with debug info:\n%s\nwithout:\n%s", seed, with, without)
		}
	}
}
