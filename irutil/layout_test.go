package irutil_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

const x86Layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"

func answer[T any](value T, _ bool) T { return value }

func layoutOf(t *testing.T, text string) *irutil.Layout {
	t.Helper()
	l, err := irutil.ParseLayout(text)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func named(name string, fields ...*ir.Type) *ir.Type {
	t := ir.NamedStruct(name)
	t.SetBody(false, fields...)
	return t
}

func TestSizesAndAlignments(t *testing.T) {
	type facts struct{ bits, store, alloc, abi, pref uint64 }
	for _, test := range []struct {
		layout string
		typ    *ir.Type
		want   facts
	}{
		{"", ir.I1, facts{1, 1, 1, 1, 1}},
		{"", ir.IntType(17), facts{17, 3, 4, 4, 4}},
		{"", ir.I64, facts{64, 8, 8, 4, 8}},
		{"", ir.IntType(65), facts{65, 9, 12, 4, 8}},
		{"i64:128-i64:16", ir.I64, facts{64, 8, 8, 2, 2}},
		{x86Layout, ir.IntType(65), facts{65, 9, 16, 16, 16}},
		{"", ir.X86FP80, facts{80, 10, 16, 16, 16}},
		{"f80:32", ir.X86FP80, facts{80, 10, 12, 4, 4}},
		{"v64:32", ir.X86MMX, facts{64, 8, 8, 4, 4}},
		{"", ir.X86AMX, facts{8192, 1024, 1024, 64, 64}},
		{"p:33:64", ir.PointerType(5), facts{33, 5, 8, 8, 8}},
		{x86Layout, ir.TypedPointer(ir.I8, 270), facts{32, 4, 4, 4, 4}},
		{"", ir.VectorOf(9, ir.I1), facts{9, 2, 2, 2, 2}},
		{"", ir.VectorOf(3, ir.I32), facts{96, 12, 16, 16, 16}},
		{"", ir.ArrayOf(9, ir.I1), facts{72, 9, 9, 1, 1}},
		{"", ir.StructOf(false), facts{0, 0, 0, 1, 8}},
		{"", ir.StructOf(false, ir.I32, ir.I8), facts{64, 8, 8, 4, 8}},
		{"", ir.StructOf(true, ir.I32, ir.I8), facts{40, 5, 5, 1, 8}},
		{"a:32", ir.StructOf(false, ir.I8), facts{8, 1, 4, 4, 4}},
	} {
		l := layoutOf(t, test.layout)
		bits, hasBits := l.SizeBits(test.typ)
		store, hasStore := l.StoreSize(test.typ)
		alloc, hasAlloc := l.AllocSize(test.typ)
		got := facts{bits, store, alloc, answer(l.ABIAlign(test.typ)), answer(l.PrefAlign(test.typ))}
		if got != test.want || !hasBits || !hasStore || !hasAlloc {
			t.Errorf("%s under %q: got %+v, want %+v", test.typ, test.layout, got, test.want)
		}
	}
}

func TestUnknownSizes(t *testing.T) {
	a, b := ir.NamedStruct("a"), ir.NamedStruct("b")
	a.SetBody(false, ir.I8, ir.ArrayOf(0, b))
	b.SetBody(false, a)
	doubling := ir.I8
	for i := range 200 {
		doubling = named(fmt.Sprint("d", i), doubling, doubling)
	}
	scalable, half := ir.ScalableVectorOf(4, ir.I32), ir.ArrayOf(1<<60, ir.I8)
	l := layoutOf(t, "")
	for _, typ := range []*ir.Type{
		ir.Void, ir.Label, ir.Token, ir.FuncOf(ir.Void, false), ir.NamedStruct("opaque"), a, b, named("holder", a),
		scalable, ir.StructOf(false, scalable), ir.ArrayOf(0, scalable), ir.TargetType("spirv.Event", nil, nil),
		doubling, ir.ArrayOf(2, half), ir.StructOf(false, half, half), ir.ArrayOf(1<<32, ir.ArrayOf(1<<32, ir.I8)),
	} {
		if size, known := l.AllocSize(typ); known {
			t.Errorf("%s has the size %d", typ, size)
		}
	}
	if size, _ := l.AllocSize(half); size != 1<<60 {
		t.Errorf("%s has the size %d", half, size)
	}
}

func TestLongChainOfStructs(t *testing.T) {
	const length = 100_000
	typ := ir.I8
	for range length {
		typ = named("link", ir.I8, typ)
	}
	if size, _ := layoutOf(t, "").AllocSize(typ); size != length+1 {
		t.Errorf("got %d bytes", size)
	}
}

func TestFields(t *testing.T) {
	l, empty := layoutOf(t, x86Layout), ir.ArrayOf(0, ir.I32)
	typ := ir.StructOf(false, ir.I8, empty, ir.I32, ir.I128)
	for i, want := range []uint64{0, 4, 4, 16} {
		if got := answer(l.FieldOffset(typ, i)); got != want {
			t.Errorf("field %d is at %d, want %d", i, got, want)
		}
	}
	for offset, want := range map[uint64]int{0: 0, 3: 0, 4: 2, 15: 2, 16: 3, 99: 3} {
		if got := answer(l.FieldAt(typ, offset)); got != want {
			t.Errorf("offset %d is in field %d, want %d", offset, got, want)
		}
	}
	if got := answer(l.FieldAt(ir.StructOf(false), 0)); got != -1 {
		t.Errorf("an empty struct has field %d", got)
	}
}

func TestPointers(t *testing.T) {
	l := layoutOf(t, "E-ni:1:9-p:32:32-p1:64:64:64:16-pe2(cap):128:128:128:64-pu3:16:16")
	var got []string
	for _, as := range []uint32{0, 1, 2, 3, 4, 9} {
		got = append(got, fmt.Sprint(answer(l.PointerBits(as)), answer(l.IndexBits(as)), !l.IsIntegral(as)))
	}
	want := "32 32 false, 64 16 true, 128 64 true, 16 16 true, 32 32 false, 32 32 true"
	if strings.Join(got, ", ") != want || !answer(l.BigEndian()) {
		t.Errorf("got %q, big-endian %t", got, answer(l.BigEndian()))
	}
}

func TestLayoutsOfOlderReleases(t *testing.T) {
	layoutOf(t, "s0:64:64-a0:0:64-p0:32:32:32:64-i8:16-i32:32:32:32-S0-Fi0-Fn8-a:0:0-m:a-A5-G1-P1")
}

func TestBadLayouts(t *testing.T) {
	for text, want := range map[string]string{
		"e-":           "empty",
		"i8::8":        "empty",
		"x":            `bad data layout entry "x": no entry starts with this letter`,
		"p:64":         "needs a size and an alignment",
		"p:0:8":        "a size can't be 0",
		"p:8:8:8:0":    "a size can't be 0",
		"p16777216:8":  "not a number below 2^24",
		"p1(a:8:8":     "between parentheses",
		"pu:8:8":       "can't be non-integral",
		"ni:0":         "can't be non-integral",
		"ni":           "address space is missing",
		"i64":          "alignment is missing",
		"i64:0":        "alignment can't be 0",
		"f64:24":       "not 8 times a power of two",
		"S4":           "not 8 times a power of two",
		"i64:64:32":    "less than the ABI alignment",
		"a8:0:64":      "takes no size",
		"n8:x":         `the size "x" is not a number`,
		"F8":           "Fi or Fn",
		"m:q":          "the mangling must be",
		"mxy":          "the mangling must be",
		"A":            `the address space "" is not a number`,
		"v+128:128:64": "not a number",
	} {
		if _, err := irutil.ParseLayout(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func randomType(r *rand.Rand, depth int) *ir.Type {
	scalars := []*ir.Type{
		ir.I1, ir.I8, ir.I16, ir.I32, ir.I64, ir.I128, ir.IntType(1 + r.IntN(200)), ir.Half, ir.BFloat, ir.Float,
		ir.Double, ir.X86FP80, ir.FP128, ir.PPCFP128, ir.Ptr, ir.PointerType(1), ir.PointerType(270),
	}
	scalar := scalars[r.IntN(len(scalars))]
	switch choice := r.IntN(2 + 2*depth); choice {
	case 0:
		return scalar
	case 1:
		return ir.VectorOf(1+r.Uint64N(5), scalar)
	case 2:
		return ir.ArrayOf(r.Uint64N(4), randomType(r, depth-1))
	}
	fields := make([]*ir.Type, r.IntN(4))
	for i := range fields {
		fields[i] = randomType(r, depth-1)
	}
	return ir.StructOf(r.IntN(4) == 0, fields...)
}

// runOpt returns what opt-22 prints. It skips the test where LLVM is missing, except in CI.
func runOpt(t *testing.T, input string, args ...string) string {
	t.Helper()
	if _, err := exec.LookPath("opt-22"); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	opt := exec.Command("opt-22", append(args, "-S")...)
	opt.Stdin = strings.NewReader(input)
	out, err := opt.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}

// question is a function body that makes opt print a number, which should be answer.
type question struct {
	body   string
	answer uint64
}

// questionsOn relies on opt to fill in alignments, and to fold getelementptr into sizes and offsets.
func questionsOn(l *irutil.Layout, t *ir.Type) []question {
	const offset = "%%p = getelementptr %s, ptr null, %s\n%%n = ptrtoint ptr %%p to i32\nret i32 %%n"
	size, _ := l.AllocSize(t)
	questions := []question{
		{fmt.Sprintf("load volatile %s, ptr null\nunreachable", t), answer(l.ABIAlign(t))},
		{fmt.Sprintf("%%p = alloca %s\ncall void %%p()\nunreachable", t), answer(l.PrefAlign(t))},
		{fmt.Sprintf(offset, t, "i32 1"), size},
	}
	for i := range t.Fields() {
		indices := fmt.Sprint("i32 0, i32 ", i)
		questions = append(questions, question{fmt.Sprintf(offset, t, indices), answer(l.FieldOffset(t, i))})
	}
	return questions
}

func TestLayoutAgreesWithOpt(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{
		"", x86Layout, "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32",
		"E-p:32:16-p1:160:256:256:32-i1:8:16-i24:8-i32:16:32-i256:128-f16:32-f80:32-f128:64-v24:32-v96:32-a:32:128",
	} {
		l := layoutOf(t, text)
		var questions []question
		for range 200 {
			questions = append(questions, questionsOn(l, randomType(r, 3))...)
		}
		module := fmt.Appendf(nil, "target datalayout = %q\n", text)
		for i, q := range questions {
			module = fmt.Appendf(module, "define i32 @f%d() {\n%s\n}\n", i, q.body)
		}
		out := runOpt(t, string(module), "-passes=instsimplify")
		answers := regexp.MustCompile(`(?:align|ret i32) (\d+)`).FindAllStringSubmatch(out, -1)
		if len(answers) != len(questions) {
			t.Fatalf("opt gave %d answers to %d questions", len(answers), len(questions))
		}
		for i, q := range questions {
			if answers[i][1] != fmt.Sprint(q.answer) {
				t.Errorf("under %q, opt says %s and not %d for\n%s", text, answers[i][1], q.answer, q.body)
			}
		}
	}
}
