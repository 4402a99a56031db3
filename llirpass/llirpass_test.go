package llirpass

import (
	"bytes"
	"log"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/llir/llvm/asm"
	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func parseLLIR(t *testing.T, text string) *llir.Module {
	t.Helper()
	m, err := asm.ParseString("", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func run(t *testing.T, m *llir.Module, pipeline string) *llir.Module {
	t.Helper()
	result, err := Run(m, pipeline)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// reread returns what m prints, as the default reader sees it.
func reread(t *testing.T, m *llir.Module) *ir.Module {
	t.Helper()
	own, err := irtext.ParseString("", m.String())
	if err != nil {
		t.Fatal(err)
	}
	return own
}

func captureLog(t *testing.T) *bytes.Buffer {
	previous, logged := log.Writer(), new(bytes.Buffer)
	log.SetOutput(logged)
	t.Cleanup(func() { log.SetOutput(previous) })
	return logged
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want %q", parts)
	}
	wantText(t, err.Error(), parts...)
}

func i32(x int64) *constant.Int { return constant.NewInt(types.I32, x) }

// unnumbered builds a module that printing would change: it has no IDs yet, and a type that is not cached.
func unnumbered() *llir.Module {
	m := llir.NewModule()
	m.NewGlobalDef("", i32(1))
	g := m.NewGlobalDef("", i32(2))
	node := &metadata.Tuple{MetadataID: -1}
	m.MetadataDefs = append(m.MetadataDefs, node)
	f := m.NewFunc("f", types.I32, llir.NewParam("", types.I8))
	entry, exit := f.NewBlock(""), f.NewBlock("")
	load := entry.NewLoad(types.I32, g)
	load.Metadata = append(load.Metadata, &metadata.Attachment{Name: "note", Node: node})
	sum := &llir.InstAdd{X: load, Y: entry.NewZExt(f.Params[0], types.I32)}
	entry.Insts = append(entry.Insts, sum)
	entry.NewBr(exit)
	exit.NewRet(sum)
	return m
}

func TestArgumentIsOnlyRead(t *testing.T) {
	m := unnumbered()
	var calls sync.WaitGroup
	for range 4 {
		calls.Go(func() {
			if _, err := Run(m, "default"); err != nil {
				t.Error(err)
			}
		})
	}
	calls.Wait()
	if !reflect.DeepEqual(m, unnumbered()) {
		t.Error("Run changed its argument")
	}
	if _ = m.String(); reflect.DeepEqual(m, unnumbered()) {
		t.Error("the comparison misses what printing changes")
	}
}

func TestResultCanBeBuiltOn(t *testing.T) {
	m := run(t, unnumbered(), "default")
	f := m.Funcs[0]
	if f.Parent != m || f.Blocks[0].Parent != f {
		t.Error("parents are not set")
	}
	f.Blocks[1].NewRet(f.Blocks[0].NewMul(f.Blocks[0].Insts[0].(value.Value), i32(3)))
	m.NewGlobalDef("", i32(3))
	m.NamedMetadataDefs["more"] = &metadata.NamedDef{Name: "more"}
	wantText(t, m.String(), "%5 = mul i32 %2, 3", "ret i32 %5", "@2 = global i32 3", "!more")

	// That gave it IDs, which this edit makes stale.
	f.Blocks[1].NewRet(f.Blocks[0].NewSub(f.Blocks[0].Insts[0].(value.Value), i32(4)))
	wantText(t, run(t, m, "default").String(), "sub i32 %2, 4")
}

func TestDialectIsLLVM14(t *testing.T) {
	own, err := Convert(llir.NewModule())
	if err != nil || own.Dialect != (ir.Dialect{Version: 14, TypedPointers: true}) {
		t.Errorf("got %+v, %v", own, err)
	}
}

// wrapped is a value of a front end's own.
type wrapped struct{ inner value.Value }

func (w wrapped) String() string   { return w.inner.String() }
func (w wrapped) Ident() string    { return w.inner.Ident() }
func (w wrapped) Type() types.Type { return w.inner.Type() }

func TestWhatLLIRMisprintsCrosses(t *testing.T) {
	m := llir.NewModule()
	m.NewGlobalDef("yes", constant.NewInt(types.I1, -1))
	f := m.NewFunc("f", types.I32, llir.NewParam("", types.I32))
	entry, exit := f.NewBlock(""), f.NewBlock("")
	m.NewGlobalDef("label", constant.NewBlockAddress(f, exit))
	sum := entry.NewAdd(f.Params[0], i32(1))
	unlisted := &metadata.Tuple{Fields: []metadata.Field{&metadata.String{Value: "<nil>"}}}
	sum.Metadata = append(sum.Metadata, &metadata.Attachment{Name: "note", Node: unlisted})
	loop := &metadata.Tuple{MetadataID: -1, Distinct: true}
	loop.Fields = append(loop.Fields, loop)
	entry.NewBr(exit).Metadata = llir.Metadata{{Name: "llvm.loop", Node: loop}}
	exit.NewRet(wrapped{sum})
	wantText(t, run(t, m, "constfold").String(),
		"i1 true", "blockaddress(@f, %3)", "ret i32 %2", `!{!"<nil>"}`, "!0 = distinct !{!0}")
}

func TestTypesThatTheParserGetsWrong(t *testing.T) {
	m := parseLLIR(t, `
		define i1 @flag(i32* %p) {
			%pair = cmpxchg i32* %p, i32 0, i32 1 seq_cst seq_cst
			%done = extractvalue { i32, i1 } %pair, 1
			ret i1 %done
		}
		define <vscale x 2 x i1> @less(<vscale x 2 x i8> %a, <vscale x 2 x i8> %b) {
			%less = icmp ult <vscale x 2 x i8> %a, %b
			ret <vscale x 2 x i1> %less
		}`)
	wantText(t, run(t, m, "default").String(), "ret i1 %done", "ret <vscale x 2 x i1> %less")
}

func TestTagsComeBack(t *testing.T) {
	m := parseLLIR(t, `
		@count = internal global i32 0
		@scale = internal global float 1.0
		define float @f() {
			store i32 1, i32* @count, !tbaa !0
			%x = load float, float* @scale
			ret float %x
		}
		!0 = !{!1, !1, i64 0}
		!1 = !{!"int", !2, i64 0}
		!2 = !{!"root"}`)
	wantText(t, run(t, m, "flags").String(), "@count, !tbaa !0", `!1 = !{!"int", !2, i64 0}`)
}

func TestIncompleteModules(t *testing.T) {
	for want, build := range map[string]func(*llir.Block){
		"block %entry in @f has no terminator":   func(b *llir.Block) { b.Term = nil },
		"block number 2 in @f has no terminator": func(b *llir.Block) { b.Parent.NewBlock("") },
		"block number 2 in @f is nil": func(b *llir.Block) {
			b.Parent.Blocks = append(b.Parent.Blocks, nil)
		},

		"instruction 1 (ir.InstAdd) of block %entry in @f: an operand": func(b *llir.Block) { b.NewAdd(i32(1), nil) },
		"instruction 1 (ir.InstStore) of block %entry in @f: an operand": func(b *llir.Block) {
			b.Insts = append(b.Insts, &llir.InstStore{Src: i32(1)})
		},
		"instruction 1 (ir.TermRet) of block %entry in @f: an operand": func(b *llir.Block) {
			b.NewRet((*llir.InstAdd)(nil))
		},
		"instruction 1 (<nil>) of block %entry": func(b *llir.Block) { b.Insts = append(b.Insts, nil) },
		"instruction 1 (ir.TermBr) of block %entry in @f uses an unnamed": func(b *llir.Block) {
			b.NewBr(llir.NewBlock(""))
		},
		"instruction 1 (ir.TermRet) of block %entry in @f uses an unnamed": func(b *llir.Block) {
			other := b.Parent.Parent.NewFunc("g", types.Void, llir.NewParam("", types.I32))
			b.NewRet(other.Params[0])
		},
		"in @f: an unnamed global or function is used, but is not in the module": func(b *llir.Block) {
			b.Parent.Parent.NewGlobalDef("", i32(1))
			b.NewLoad(types.I32, llir.NewGlobalDef("", i32(2)))
		},
		"Funcs[1]": func(b *llir.Block) { b.Parent.Parent.Funcs = append(b.Parent.Parent.Funcs, nil) },
		"Globals[0], @x: a floating-point constant has no": func(b *llir.Block) {
			b.Parent.Parent.NewGlobalDef("x", &constant.Float{Typ: types.Double})
		},
		"in @f: ": func(b *llir.Block) { b.NewRet(constant.True) },
	} {
		t.Run(want, func(t *testing.T) {
			m := llir.NewModule()
			entry := m.NewFunc("f", types.I32, llir.NewParam("", types.I32)).NewBlock("entry")
			entry.NewRet(i32(0))
			build(entry)
			_, err := Run(m, "default")
			wantError(t, err, want)
		})
	}
	_, err := Run(nil, "default")
	wantError(t, err, "nil")
	_, err = Run(llir.NewModule(), "nonesuch")
	wantError(t, err, "nonesuch")
}

func TestParseRefusals(t *testing.T) {
	const atomic = "define void @f(i32* %p) {\n  atomicrmw add i32* %p, i32 1 monotonic, align 16\n  ret void\n}"
	for text, want := range map[string]string{
		"\n@g = global ptr null":               "in.ll:2:13: error: llir can't read 'ptr'",
		"\n@g = global bfloat 0xR3F80":         "in.ll:2:13: error: llir can't read this",
		"\n@g = global i64 s0x12312":           "in.ll:2:1: error: llir would change '@g = global i64 -56558'",
		"@g = global float 0x7FF0000020000000": "to '@g = global float 0x7FF8000000000000'",
		atomic:                                 "in.ll:2:3: error: in @f: llir would change",
	} {
		for _, variant := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")} {
			_, err := Parse("in.ll", []byte(variant))
			wantError(t, err, want, "default reader")
		}
	}
}

func TestCRLFAndByteOrderMark(t *testing.T) {
	const text = "define i32 @f() {\n  ret i32 1\n}\n"
	own, err := Parse("in.ll", []byte("\uFEFF"+strings.ReplaceAll("; note\n"+text, "\n", "\r\n")))
	if err != nil || irtext.FormatModule(own) != text {
		t.Errorf("got %v, %v", own, err)
	}
}

func TestOnlyLLIRsWarningsAreDropped(t *testing.T) {
	logged := captureLog(t)
	const text = "define void @f(<2 x i8>* %p) {\n getelementptr <2 x i8>, <2 x i8>* %p, i32 0, i32 1\n ret void\n}"
	if _, err := Parse("in.ll", []byte(text)); err != nil || logged.Len() > 0 || log.Writer() != logged {
		t.Errorf("error %v, logged %q to %T", err, logged, log.Writer())
	}
	defer muteWarnings()()
	log.Print("the program's own")
	wantText(t, logged.String(), "the program's own")
}

func TestClangOutputCrosses(t *testing.T) {
	testtool.Require(t, "clang-14", "opt-14")
	const source = `
		struct Cell {
			Cell(); Cell(const Cell &) = delete; virtual ~Cell(); long double weight; int count;
			static constexpr int limit = 16384; static constexpr float half = 0.5;
		};
		Cell &find(int);
		int swap(int key, int old) {
			Cell local;
			find(key).weight = key ? __builtin_nanl("") : 0.1L;
			__atomic_fetch_add(&local.count, 1, __ATOMIC_SEQ_CST);
			return __atomic_compare_exchange_n(&find(key).count, &old, 7, 0, __ATOMIC_SEQ_CST, __ATOMIC_SEQ_CST);
		}`
	for _, level := range []string{"-O0", "-O2"} {
		text := testtool.Run(t, source, "clang-14", "--target=x86_64-linux-gnu", "-xc++", "-g", "-fstandalone-debug",
			level, "-S", "-emit-llvm", "-o-", "-")
		own, err := Parse("in.ll", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		canonical := func(text string) string { return testtool.Run(t, text, "opt-14", "-S") }
		got := canonical(irtext.FormatModule(own))
		wantText(t, got, "DISPFlagDeleted", "splitDebugInlining: false", "0xK7FFFC000000000000000")
		direct, err := irtext.ParseString("in.ll", text)
		if err != nil {
			t.Fatal(err)
		}
		sortBy(direct.NamedMetadata, func(named *ir.NamedMetadata) string { return named.Name }) // as llir does
		if want := canonical(irtext.FormatModule(direct)); got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", level, got, want)
		}
	}
}
