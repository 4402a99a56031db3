package alias_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// open returns a query for @f, and its loads.
func open(t *testing.T, text string) (q *alias.Query, loads []*ir.Inst) {
	t.Helper()
	m, err := irtext.ParseString("test.ll", text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	layout, err := irutil.LayoutOf(m)
	if err != nil {
		t.Fatal(err)
	}
	for inst := range m.Func("f").Insts() {
		if inst.Op == ir.OpLoad {
			loads = append(loads, inst)
		}
	}
	return alias.New(irutil.NewEditor(m.Func("f")), layout), loads
}

// compareLast compares the last two loads, in both orders.
func compareLast(t *testing.T, text string, when alias.When) alias.Result {
	t.Helper()
	q, loads := open(t, text)
	defer q.Release()
	a, b := q.LocationOf(loads[len(loads)-2]), q.LocationOf(loads[len(loads)-1])
	result := q.Alias(&a, &b, when)
	if reverse := q.Alias(&b, &a, when); reverse != result {
		t.Errorf("one order gives %d and the other %d:\n%s", result, reverse, text)
	}
	return result
}

const frame = `target datalayout = "e-i64:64"
@g = global i32 0
@small = global i16 0
@weak = weak global i16 0
@declared = external global [0 x i32]
@same = alias i32, ptr @g
declare void @keep(ptr)
define void @f(ptr %%p, ptr %%q, ptr noalias %%own, ptr align 4 dereferenceable(8) %%ref, i1 %%c, i32 %%n) {
entry:
  %%local = alloca [4 x i32], align 4
  br label %%loop
loop:
  %%i = phi i32 [ 0, %%entry ], [ %%next, %%loop ]
  %%next = add nsw i32 %%i, 1
  %s
  br i1 %%c, label %%loop, label %%exit
exit:
  ret void
}
!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"float", !1, i64 0}
!4 = !{!"pair", !2, i64 0, !2, i64 4}
!5 = !{!"int", !1, i64 0}
!6 = !{!"int", !{!"another root"}, i64 0}
!7 = !{!"outer", !3, i64 0, !4, i64 4}
!11 = !{!0, i64 1, !"char"}
!12 = !{!11, i64 4, !"int"}
!13 = !{!11, i64 4, !"float"}
!14 = !{!11, i64 8, !"pair", !12, i64 0, i64 4, !12, i64 4, i64 4}
`

func function(body string) string { return fmt.Sprintf(frame, strings.ReplaceAll(body, "; ", "\n")) }

func TestPointers(t *testing.T) {
	const gep = "getelementptr inbounds "
	for _, c := range []struct {
		setup, a, b    string
		within, across alias.Result
	}{
		{"", "%p", "%q", alias.May, alias.May},
		{"", "%p", "%p", alias.Must, alias.Must},
		{"", "%p", "%own", alias.No, alias.No},
		{"", "%p", "@small", alias.No, alias.No},
		{"", "%p", "@weak", alias.May, alias.May},
		{"", "@g", "@same", alias.May, alias.May},
		{"%a = " + gep + "i8, ptr %p, i64 3", "%a", "%p", alias.Partial, alias.Partial},
		{"%a = " + gep + "i32, ptr %p, i32 %i; %b = " + gep + "i32, ptr %p, i32 %next", "%a", "%b", alias.No, alias.May},
		{"%a = " + gep + "[3 x i32], ptr %p, i32 %i, i32 0; %b = " + gep + "[3 x i32], ptr %p, i32 %n, i32 2",
			"%a", "%b", alias.No, alias.No},
		{"%z = zext i32 %i to i64; %a = " + gep + "{i32, [0 x i32]}, ptr %p, i32 0, i32 1, i64 %z",
			"%a", "%p", alias.No, alias.No},
		{"%a = " + gep + "{i32, [0 x i32]}, ptr %p, i32 0, i32 1, i32 %n", "%a", "%p", alias.May, alias.May},
		{"%a = " + gep + "{i32, [0 x i32]}, ptr %p, i32 0, i32 1, i32 %i", "%a", "%p", alias.No, alias.No},
		{"%a = " + gep + "nuw {i32, [0 x i32]}, ptr %p, i32 0, i32 1, i32 %n", "%a", "%p", alias.No, alias.No},
		{"%a = getelementptr {i32, [0 x i32]}, ptr %p, i32 0, i32 1, i32 %i", "%a", "%p", alias.May, alias.May},
		{"%k = add nsw i32 %n, 1; %a = " + gep + "nuw i32, ptr %p, i32 %k", "%a", "%p", alias.May, alias.May},
		{"%a = select i1 %c, ptr null, ptr %own", "%a", "%p", alias.No, alias.No},
		{"%a = select i1 %c, ptr null, ptr %q", "%a", "%p", alias.May, alias.May},
		{"%a = select i1 %c, ptr %local, ptr %own", "%a", "%p", alias.No, alias.No},
		{"%a = select i1 %c, ptr %local, ptr %q", "%a", "%p", alias.May, alias.May},
		{"%a = load ptr, ptr %p", "%a", "%local", alias.No, alias.No},
		{"%a = load ptr, ptr %p; call void @keep(ptr %local)", "%a", "%local", alias.May, alias.May},
	} {
		text := function(c.setup + "; load i32, ptr " + c.a + "; load i32, ptr " + c.b)
		within, across := compareLast(t, text, alias.SameIteration), compareLast(t, text, alias.AnyIteration)
		if within != c.within || across != c.across {
			t.Errorf("%+v: got %d and %d", c, within, across)
		}
	}
}

func TestTypeTags(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want alias.Result
	}{
		{"!2, !2, i64 0", "!3, !3, i64 0", alias.No},
		{"!2, !2, i64 0", "!1, !1, i64 0", alias.May},
		{"!2, !2, i64 0", "!5, !5, i64 0", alias.May}, // one type, spelt twice
		{"!3, !3, i64 0", "!6, !6, i64 0", alias.May},
		{"!4, !2, i64 0", "!4, !2, i64 4", alias.No},
		{"!4, !2, i64 4", "!2, !2, i64 0", alias.May},
		{"!7, !2, i64 8", "!4, !2, i64 4", alias.May},
		{"!7, !2, i64 8", "!4, !2, i64 0", alias.No},
		{"!12, !12, i64 0, i64 4", "!13, !13, i64 0, i64 4", alias.No},
		{"!12, !12, i64 0, i64 4", "!11, !11, i64 0, i64 1", alias.May},
		{"!14, !12, i64 0, i64 4", "!14, !12, i64 4, i64 4", alias.No},
		{"!14, !14, i64 0, i64 8", "!12, !12, i64 0, i64 4", alias.May},
		{"!12, !12, i64 0, i64 4", "!3, !3, i64 0", alias.May},
	} {
		text := function("load i32, ptr %p, !tbaa !{" + c.a + "}; load i32, ptr %q, !tbaa !{" + c.b + "}")
		if got := compareLast(t, text, alias.SameIteration); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestCanSpeculate(t *testing.T) {
	for body, want := range map[string]bool{
		"load i32, ptr %p":            false,
		"load i32, ptr %ref":          true,
		"load i64, ptr %ref, align 4": true,
		"load i64, ptr %ref, align 8": false,
		"load volatile i32, ptr @g":   false,
		"load i32, ptr @g":            true,
		"load i32, ptr @declared":     false,

		"call void @keep(ptr %p); load i32, ptr %ref":                                                false,
		"call void @keep(ptr %p) nofree; load i32, ptr %ref":                                         false,
		"call void @keep(ptr %p) nofree nosync; load i32, ptr %ref":                                  true,
		"call void @keep(ptr %p) memory(read); load i32, ptr %ref":                                   true,
		"call void @keep(ptr %p); store i8 0, ptr %ref; load i32, ptr %ref":                          true,
		"fence release; load i32, ptr %ref":                                                          false,
		"%a = load ptr, ptr %p, !dereferenceable !{i64 1}; load i8, ptr %a":                          true,
		"%a = load ptr, ptr %p, !dereferenceable !{i64 1}; call void @keep(ptr %p); load i8, ptr %a": false,

		"%a = getelementptr i32, ptr %local, i64 3; load i32, ptr %a":  true,
		"%a = getelementptr i32, ptr %local, i64 4; load i32, ptr %a":  false,
		"%a = getelementptr i32, ptr %local, i64 -1; load i32, ptr %a": false,
		"%a = getelementptr i32, ptr %local, i32 %i; load i32, ptr %a": false,
	} {
		q, loads := open(t, function(body))
		if load := loads[len(loads)-1]; q.CanSpeculate(load, load) != want {
			t.Errorf("%s: want %v", body, want)
		}
	}
}

// randomPointer writes the steps to a pointer, and returns its offset as a function of %x and %y, or false for poison.
func randomPointer(r *rand.Rand, text *strings.Builder, name string) func(x, y int8) (int64, bool) {
	variable, op, c := r.IntN(2), r.IntN(5), int64(r.IntN(16))
	flag, isSigned, stride, offset := r.IntN(3), r.IntN(2) == 0, int64(1+r.IntN(12)), int64(r.IntN(12))
	isInBounds := r.IntN(2) == 0
	isForward := isInBounds && r.IntN(2) == 0
	choose := func(which bool, yes, no string) string { return map[bool]string{true: yes, false: no}[which] }
	flags := []string{"", "nsw", "nuw"}[flag]
	if op == 3 {
		c %= 5
	}
	if op == 4 {
		flag, flags = 0, ""
	}
	fmt.Fprintf(text, "%%%s.0 = %s %s i5 %%%c, %d\n", name, []string{"add", "sub", "mul", "shl", "and"}[op], flags, "xy"[variable], c)
	fmt.Fprintf(text, "%%%s.1 = %s i5 %%%[1]s.0 to i8\n", name, choose(isSigned, "sext", "zext"))
	promises := choose(isInBounds, "inbounds", "") + choose(isForward, " nuw", "")
	if r.IntN(4) == 0 {
		fmt.Fprintf(text, "%%%s = getelementptr %s i8, ptr %%p, i8 %d\n", name, promises, offset)
		return func(int8, int8) (int64, bool) { return offset, true }
	}
	fmt.Fprintf(text, "%%%s = getelementptr %s [%d x i8], ptr %%p, i8 %%%[1]s.1, i8 %[4]d\n", name, promises, stride, offset)
	apply := func(v int64) int64 { return []int64{v + c, v - c, v * c, v << c, v & c}[op] }
	return func(x, y int8) (int64, bool) {
		v := int64([]int8{x, y}[variable])
		signed, unsigned := apply(v), apply(v&31)
		index := unsigned & 31
		if isSigned {
			index = index << 59 >> 59
		}
		sum := index*stride + offset
		isPoison := flag == 1 && signed != signed<<59>>59 || flag == 2 && unsigned != unsigned&31 ||
			isInBounds && (sum < -64 || sum > 63) || isForward && index < 0
		return sum, !isPoison
	}
}

// With pointers of 8 bits, sums often wrap, and every value of the indices can be tried.
func TestOffsetsAgreeWithArithmetic(t *testing.T) {
	seen := map[alias.Result]int{}
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 0))
		var text strings.Builder
		text.WriteString("target datalayout = \"p:8:8\"\ndefine void @f(ptr %p, i5 %x, i5 %y) {\n")
		a, b := randomPointer(r, &text, "a"), randomPointer(r, &text, "b")
		aSize, bSize := 1+r.IntN(2), 1+r.IntN(2)
		fmt.Fprintf(&text, "load i%d, ptr %%a\nload i%d, ptr %%b\nret void\n}", 8*aSize, 8*bSize)
		result := compareLast(t, text.String(), alias.SameIteration)
		seen[result]++
		for n := 0; n < 32*32 && result != alias.May; n++ {
			from, aOK := a(int8(n/32-16), int8(n%32-16))
			to, bOK := b(int8(n/32-16), int8(n%32-16))
			distance := int(int8(to - from))
			if overlap := -bSize < distance && distance < aSize; aOK && bOK &&
				(overlap == (result == alias.No) || result == alias.Must && distance != 0) {
				t.Fatalf("seed %d: got %d, and the distance can be %d:\n%s", seed, result, distance, &text)
			}
		}
	}
	if seen[alias.No] < 100 {
		t.Errorf("too few pairs are told apart: %v", seen)
	}
}
