package pointers

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// converted runs one step on a text, and checks that the result is valid with the kind of pointers that it should have.
func converted(t *testing.T, text string, step func(*job.Job), release int) string {
	t.Helper()
	m, err := irtext.ParseString("in.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	step(job.New(m, release))
	result := irtext.FormatModule(m)
	reread, err := irtext.ParseWithCasts("out.ll", result)
	if err == nil {
		err = irutil.Verify(reread)
	}
	if err != nil {
		t.Fatalf("%v\nfrom:\n%s", err, text)
	}
	if isTyped := release == 14; reread.Dialect.TypedPointers != isTyped {
		t.Fatalf("wrong pointers for LLVM %d:\n%s", release, result)
	}
	return result
}

// tangle returns a module whose pointers are used at random, so that the evidence is cyclic and contradicts itself.
func tangle(r *rand.Rand, name string) string {
	var text strings.Builder
	pointers := []string{"%a", "%b", "@NAME.table", "@NAME.head", "@NAME", "null"}
	forms := []string{
		"RESULT = load ptr, ptr ANY",
		"store ptr ANY, ptr ANY",
		"store i32 0, ptr ANY",
		"RESULT = alloca ptr",
		"RESULT = alloca { ptr, [2 x ptr] }",
		"RESULT = getelementptr %NAME, ptr ANY, i64 0, i32 1",
		"RESULT = getelementptr %NAME, ptr ANY, i64 0, i32 2, i64 1",
		"RESULT = getelementptr [2 x ptr], ptr ANY, i64 0, i64 1",
		"RESULT = getelementptr ptr, ptr ANY, i64 1",
		"RESULT = getelementptr i8, ptr ANY, i64 8",
		"RESULT = select i1 %c, ptr ANY, ptr ANY",
		"RESULT = call ptr ANY(ptr ANY, ptr ANY, i1 %c)",
		"RESULT = call ptr ANY(ptr byval({ ptr, i8 }) ANY, ptr ANY, i1 %c)",
		"RESULT = call ptr @NAME(ptr ANY, ptr ANY, i1 %c)",
		"RESULT.c = icmp eq ptr ANY, ANY",
		"RESULT.x = cmpxchg ptr ANY, ptr ANY, ptr ANY seq_cst seq_cst\nRESULT = extractvalue { ptr, i1 } RESULT.x, 0",
		"RESULT.v = load <2 x ptr>, ptr ANY\nRESULT.w = getelementptr i32, <2 x ptr> RESULT.v, i64 1\n" +
			"RESULT = extractelement <2 x ptr> RESULT.w, i32 0",
		"RESULT.s = load %NAME, ptr ANY\nRESULT.t = insertvalue %NAME RESULT.s, ptr ANY, 1\n" +
			"store %NAME RESULT.t, ptr ANY\nRESULT = extractvalue %NAME RESULT.t, 2, 0",
		"RESULT.s = load %NAME, ptr ANY\nRESULT.m = extractvalue %NAME RESULT.s, 2\nstore [2 x ptr] RESULT.m, ptr ANY",
	}
	text.WriteString(`%NAME = type { ptr, ptr, [2 x ptr] }
		@NAME.head = global %NAME { ptr @NAME.head, ptr @NAME, [2 x ptr] [ptr @NAME.table, ptr null] }
		@NAME.table = global [2 x ptr] [ptr @NAME.table, ptr getelementptr (i8, ptr @NAME.head, i64 16)]
		define ptr @NAME(ptr %a, ptr %b, i1 %c) {
	`)
	for i := range 3 + r.IntN(25) {
		form, result := forms[r.IntN(len(forms))], "%v"+strconv.Itoa(i)
		line := strings.ReplaceAll(form, "RESULT", result)
		for strings.Contains(line, "ANY") {
			line = strings.Replace(line, "ANY", pointers[r.IntN(len(pointers))], 1)
		}
		text.WriteString(line + "\n")
		if strings.Contains(form, "RESULT =") {
			pointers = append(pointers, result, result)
		}
	}
	text.WriteString("ret ptr " + pointers[len(pointers)-1] + "\n}\n")
	return strings.ReplaceAll(text.String(), "NAME", name)
}

func TestAnyEvidenceGivesValidTypes(t *testing.T) {
	testtool.Require(t, "opt-14")
	r, text := rand.New(rand.NewPCG(1, 2)), `target datalayout = "e-i64:64"`+"\n"
	for i := range testtool.Scaled(1000, 200) {
		text += tangle(r, fmt.Sprint("f", i))
	}
	typed := converted(t, text, Down, 14)
	testtool.Run(t, typed, "opt-14", "-disable-output")
	if again := converted(t, text, Down, 14); again != typed {
		t.Error("two conversions of one module differ")
	}
	if opaque := converted(t, typed, Up, 15); strings.Contains(opaque, "bitcast") {
		t.Error("a cast is left between opaque pointers")
	}
}

// Each function takes two pointers to the one before, which would double the length of its type.
func TestTypesStaySmall(t *testing.T) {
	text := "declare void @f0(ptr, ptr)\n"
	for i := range 200 {
		text += fmt.Sprintf("define void @f%d(ptr %%a, ptr %%b) {\ncall void @f%[1]d(ptr @f%d, ptr @f%[2]d)\nret void\n}\n",
			i+1, i)
	}
	if typed := converted(t, text, Down, 14); len(typed) > 100*len(text) {
		t.Errorf("%d bytes became %d", len(text), len(typed))
	}
}
