package e2e

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

func TestClassesStayApartInPrograms(t *testing.T) {
	testtool.Require(t, "clang++-22", "opt-22", "llc-22")
	eachInput(t, "*.c*", func(t *testing.T, source, _ string) { checkClasses(t, source) })
}

func TestClassesStayApartInLibraries(t *testing.T) {
	t.Parallel()
	testtool.Require(t, "clang++-22", "opt-22", "llc-22")
	testtool.RequireFile(t, "/usr/include/stb/stb_image.h")
	checkClasses(t, filepath.Join("testdata", "images.c"))
}

// For a long run, set GOPT_CSMITH=300.
func TestClassesStayApartInRandomPrograms(t *testing.T) {
	t.Parallel()
	testtool.Require(t, "clang++-22", "opt-22", "llc-22", "csmith")
	eachSeed(t, "GOPT_CSMITH", 3, func(t *testing.T, seed int) {
		checkClasses(t, randomProgram(t, seed), csmithHeaders)
	})
}

func TestWrongClassFires(t *testing.T) {
	testtool.Require(t, "clang++-22", "llc-22")
	const program = `target datalayout = "e"
define i32 @main() {
  %%a = alloca i64
  store i8 0, ptr %%a, !tbaa !{!2, !2, i64 0}
  store i32 0, ptr %%a, !tbaa !{!1, !1, i64 0}
  %%p = getelementptr i8, ptr %%a, i64 %d
  store i8 0, ptr %%p, !tbaa !{!%d, !%[2]d, i64 0}
  ret i32 0
}
!0 = !{!"root"}
!1 = !{!"whole", !0, i64 0}
!2 = !{!"part", !1, i64 0}
!3 = !{!"other part", !1, i64 0}
!4 = !{!"unrelated", !0, i64 0}
`
	for _, c := range []struct {
		offset, class int
		isWrong       bool
	}{{0, 3, true}, {1, 3, false}, {3, 4, true}, {4, 4, false}} {
		if checked, _ := withShadow(t, fmt.Sprintf(program, c.offset, c.class)); classesMeet(t, checked) != c.isWrong {
			t.Errorf("got the wrong verdict on %+v", c)
		}
	}
}

func checkClasses(t *testing.T, source string, options ...string) {
	t.Helper()
	before := frontEnd(t, source, append(options, "-fno-strict-aliasing")...)
	before = runGopt(t, before, "-passes=tbaa<strip>") // C++ still tags its vtable pointers
	for _, mode := range []string{provedPass, wholePass} {
		checked, classes := withShadow(t, runGopt(t, before, "-passes="+mode))
		t.Logf("%s: %d classes", mode, classes)
		// Exported globals get no class without the promise, and C++ hands most of its objects to inline functions.
		if classes == 0 && mode == wholePass && filepath.Ext(source) == ".c" {
			t.Errorf("%s proved nothing", mode)
		}
		if classesMeet(t, checked) {
			t.Errorf("%s gave disjoint tags to accesses that overlap", mode)
		}
	}
}

func classesMeet(t *testing.T, module string) bool {
	t.Helper()
	runtime := filepath.Join(t.TempDir(), "classes.o")
	testtool.Run(t, "", "clang-22", "-O1", "-fPIC", "-c", filepath.Join("testdata", "classes.c"), "-o", runtime)
	return fires(t, module, runtime)
}

// withShadow returns a module that reports to testdata/classes.c, and the number of its classes.
func withShadow(t *testing.T, tagged string) (string, int) {
	t.Helper()
	m := parse(t, tagged)
	layout, err := irutil.LayoutOf(m)
	if err != nil {
		t.Fatal(err)
	}
	pointer := m.Func("main").Typ
	s := shadower{
		t: t, layout: layout, numbers: map[*ir.MDNode]int{}, parents: []string{"i32 0"},
		touch:  m.Declare("class_touch", ir.FuncOf(ir.Void, false, pointer, ir.I64, ir.I32)),
		forget: m.Declare("class_forget", ir.FuncOf(ir.Void, false, pointer, ir.I64, ir.I64)),
	}
	for _, f := range m.Funcs {
		s.instrument(f)
	}
	table := fmt.Sprintf("@class_parents = constant [%d x i32] [%s]\n", len(s.parents), strings.Join(s.parents, ", "))
	return irtext.FormatModule(m) + table, len(s.numbers)
}

type shadower struct {
	t             *testing.T
	layout        *irutil.Layout
	touch, forget *ir.Function
	numbers       map[*ir.MDNode]int
	parents       []string
}

// instrument also forgets a frame when it ends, since code without checks may be the next to use its bytes.
func (s *shadower) instrument(f *ir.Function) {
	var frame [][]ir.Value
	for _, param := range f.Params {
		if attr, ok := param.Attrs.Get("byval"); ok {
			frame = append(frame, []ir.Value{param, s.bytes(s.layout.AllocSize(attr.Type)), ir.NewInt(ir.I64, 1)})
		}
	}
	for i, b := range f.Blocks {
		insts := b.Insts
		b.Insts = nil
		forget := func(objects ...[]ir.Value) {
			for _, args := range objects {
				b.Append(f.NewCall(s.forget, args...))
			}
		}
		if i == 0 {
			forget(frame...)
		}
		for _, inst := range insts {
			if address, accessed := inst.Access(); address != nil && inst.Attachments.Get("tbaa") != nil {
				class := s.number(inst.Attachments.Get("tbaa").Operand(1).(*ir.MDNode))
				size := s.bytes(s.layout.StoreSize(accessed))
				b.Append(f.NewCall(s.touch, address, size, ir.NewInt(ir.I32, int64(class))))
			}
			if inst.Op == ir.OpRet || inst.Op == ir.OpResume {
				forget(frame...)
			}
			if b.Append(inst); inst.Op == ir.OpAlloca {
				object := []ir.Value{inst, s.bytes(s.layout.AllocSize(inst.Elem)), ir.NewInt(ir.I64, 1)}
				copy(object[2:], inst.Args)
				if forget(object); i == 0 {
					frame = append(frame, object)
				}
			}
		}
	}
}

func (s *shadower) bytes(size uint64, isKnown bool) ir.Value {
	if !isKnown {
		s.t.Fatal("a type has no size")
	}
	return ir.NewInt(ir.I64, int64(size))
}

func (s *shadower) number(class *ir.MDNode) int {
	if class.NumOperands() > 1 && s.numbers[class] == 0 {
		parent := s.number(class.Operand(1).(*ir.MDNode))
		s.numbers[class], s.parents = len(s.parents), append(s.parents, "i32 "+strconv.Itoa(parent))
	}
	return s.numbers[class]
}
