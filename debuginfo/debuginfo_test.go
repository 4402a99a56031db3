package debuginfo_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/debuginfo"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

type fixture struct {
	b       ir.Builder
	unit    *debuginfo.Unit
	integer *debuginfo.Type
}

func newFixture(release int) fixture {
	m := &ir.Module{Triple: "x86_64-unknown-linux-gnu", Dialect: ir.Dialect{Version: release, TypedPointers: release == 14}}
	unit := debuginfo.NewUnit(m, debuginfo.Config{File: `a "b".c`, Directory: "/src", Producer: "test"})
	return fixture{ir.Builder{Module: m}, unit, unit.Basic("int", ir.I32, debuginfo.Signed)}
}

func line(n int) debuginfo.Pos { return debuginfo.Pos{Line: n, Column: 1} }

func (x fixture) describeAll() {
	b, unit, integer := x.b, x.unit, x.integer
	header := debuginfo.Pos{File: unit.File("list.h", "/include"), Line: 7, Column: 1 << 20}
	node := unit.Struct("node", b.OpaqueStruct("node"), header)
	unit.SetFields(node,
		debuginfo.Field{Name: "counts", Type: unit.Array(3, integer)},
		debuginfo.Field{Name: "next", Type: unit.Pointer(node)},
		debuginfo.Field{Name: "data", Type: unit.Pointer(nil)},
		debuginfo.Field{Name: "file", Type: unit.Pointer(unit.Struct("FILE", b.OpaqueStruct("FILE"), header))})
	unit.Global(b.GlobalVar("lib.head", ir.Zero(node.IR())), "head", node, line(1))

	f := b.Define("lib.f", ir.FuncOf(ir.Void, true, ir.I32))
	scope := unit.Function(f, "f", line(2), nil, integer)
	scope.Param("n", integer, line(2)).SetValue(b, f.Params[0])
	block, slot := scope.Block(line(3)), b.Local(ir.I32)
	block.Local("copy", integer, line(4)).Declare(b, slot)
	b.Loc = block.Location(line(4))
	b.Store(f.Params[0], slot)
	b.Loc = block.Location(header)
	b.Call(f, f.Params[0])
	b.Loc = scope.Location(line(5))
	b.RetVoid()
}

func TestLLVMWritesWhatWasDescribed(t *testing.T) {
	for release := ir.DefaultLLVM; release <= ir.NewestLLVM; release++ {
		t.Run(fmt.Sprint(release), func(t *testing.T) {
			x := newFixture(release)
			x.describeAll()
			if err := errors.Join(x.b.Module.Err(), irutil.Verify(x.b.Module)); err != nil {
				t.Fatal(err)
			}
			reader := map[int]int{14: 14, 15: 16, 16: 16, 17: 19, 18: 19, 19: 19, 20: 22, 21: 22, 22: 22}[release]
			llc, object := fmt.Sprint("llc-", reader), filepath.Join(t.TempDir(), "a.o")
			testtool.Require(t, llc, "llvm-dwarfdump-22")
			testtool.Run(t, irtext.FormatModule(x.b.Module), llc, "-O0", "-filetype=obj", "-o", object)
			testtool.Run(t, "", "llvm-dwarfdump-22", "--verify", object)
			dump := strings.Join(strings.Fields(testtool.Run(t, "", "llvm-dwarfdump-22", object)), " ")
			for _, want := range []string{
				`("head")`, `linkage_name ("lib.f")`, `("n")`, `("copy")`, `"node *"`, `"int[3]"`, `"void *"`, "list.h",
				"byte_size (0x28)", "data_member_location (0x10)", "DW_AT_declaration (true)",
				"DW_TAG_formal_parameter", "DW_TAG_lexical_block", "DW_TAG_unspecified_parameters", "DW_OP_fbreg",
			} {
				if !strings.Contains(dump, want) {
					t.Errorf("%s is missing from %s", want, dump)
				}
			}
		})
	}
}

func TestMisuse(t *testing.T) {
	for want, misuse := range map[string]func(x fixture, s *debuginfo.Scope){
		"Unit.Array: the size of [2 x void]": func(x fixture, _ *debuginfo.Scope) { x.unit.Array(2, nil) },
		"Unit.Struct: i32 is not a struct":   func(x fixture, _ *debuginfo.Scope) { x.unit.Struct("s", ir.I32, line(1)) },
		"Unit.SetFields: the field self": func(x fixture, _ *debuginfo.Scope) {
			s := x.unit.Struct("s", x.b.OpaqueStruct("s"), line(1))
			x.unit.SetFields(s, debuginfo.Field{Name: "self", Type: s})
		},
		"Unit.SetFields: the field a is i8 in the IR": func(x fixture, _ *debuginfo.Scope) {
			x.unit.SetFields(x.unit.Struct("s", x.b.Struct("s", ir.I8), line(1)), debuginfo.Field{Name: "a", Type: x.integer})
		},
		"Unit.Function: f needs": func(x fixture, _ *debuginfo.Scope) { x.unit.Function(x.b.Func(), "f", line(1), nil) },
		"Unit.Global: g needs":   func(x fixture, _ *debuginfo.Scope) { x.unit.Global(nil, "g", x.integer, line(1)) },
		"Scope.Param: the parameter p": func(x fixture, s *debuginfo.Scope) {
			s.Block(line(1)).Param("p", x.integer, line(1))
		},
		"Variable.Declare: #dbg_declare needs an address": func(x fixture, s *debuginfo.Scope) {
			s.Local("v", x.integer, line(1)).Declare(x.b, ir.True)
		},
		"Variable.SetValue: the builder is not in @f": func(x fixture, s *debuginfo.Scope) {
			x.b.Define("g", ir.FuncOf(ir.Void, false))
			s.Local("v", x.integer, line(1)).SetValue(x.b, ir.True)
		},
	} {
		x := newFixture(ir.NewestLLVM)
		f := x.b.Define("f", ir.FuncOf(ir.Void, false))
		misuse(x, x.unit.Function(f, "f", line(1), nil))
		if got := fmt.Sprint(x.b.Module.Err()); !strings.Contains(got, "debuginfo."+want) || !strings.Contains(got, "_test.go:") {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
