package irtext_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// usualText has each spelling with a short cut. Calls and records come twice, since the first teaches the reader.
const usualText = `%s = type { i32, [4 x i16] }
%"a b" = type { ptr }
@g = global i32 0
declare i32 @callee(ptr, i64)
declare void @printf(ptr, ...)
define i32 @f(ptr %0, i64 %n) !dbg !1 {
  %2 = alloca %"a b", align 8
  %3 = alloca [4 x double], align 16
  store i32 -5, ptr %0, align 4, !tbaa !0
  store ptr null, ptr %2, align 8, !dbg !2, !tbaa !0
    #dbg_declare(ptr %2, !3, !DIExpression(), !2)
    #dbg_value(i64 %n, !3, !DIExpression(), !2)
  %4 = getelementptr inbounds nuw %s, ptr %0, i64 %n, i32 1, i64 2
  %5 = load i16, ptr %4, align 2
  %6 = zext nneg i16 %5 to i32
  %7 = tail call noundef i32 @callee(ptr noundef nonnull align 4 %0, i64 noundef 1) #0
  %8 = tail call noundef i32 @callee(ptr noundef nonnull align 4 %0, i64 noundef 2) #0
  call void (ptr, ...) @printf(ptr @g, i8 1)
  call void (ptr, ...) @printf(ptr noundef null, i1 %c, i1 false)
  store i1 true, ptr @g, align 1
  br label %9

9:                                                ; preds = %1
  %10 = add nuw nsw i32 %7, 12345678
  %c = icmp samesign ult i32 %10, %8
  %x = load float, ptr @g, align 4
  %y = fmul fast float %x, %x
  br i1 %c, label %9, label %done, !dbg !2

done:
  ret i32 %6
}

define void @h() {
  ret void
}
attributes #0 = { nounwind }
!0 = !{!"int", ptr @g}
!1 = distinct !DISubprogram(name: "f)")
!2 = !DILocation(line: 1, scope: !1)
!3 = !DILocalVariable(name: "v", scope: !1)
!4 = !{}
`

// outcome is what reading gives, without spaces, which a string over several lines would show.
func outcome(text string) string {
	m, err := irtext.ParseString("in.ll", text)
	var result string
	if fault, ok := errors.AsType[*ir.Error](err); ok {
		message, _, _ := strings.Cut(fault.Message, `"`)
		result = fmt.Sprint(fault.Line, ":", fault.Column, ":", message)
	} else {
		result = fmt.Sprint(m.Dialect, irtext.FormatModule(m))
	}
	return strings.ReplaceAll(result, " ", "")
}

// A space at the end of each line turns every short cut off.
func checkShortCuts(t *testing.T, text string) {
	t.Helper()
	if got, want := outcome(text), outcome(strings.ReplaceAll(text, "\n", " \n")); got != want {
		t.Fatalf("%s\nreads as\n%s\nand without the short cuts as\n%s", text, got, want)
	}
}

func TestShortCutsChangeNothing(t *testing.T) {
	parse(t, usualText)
	for _, text := range append(samples(t), usualText) {
		checkShortCuts(t, text)
	}
	inserts := strings.Fields(`% @ ! # , * ( ) [ ] { } " ; : - . 0 9 i x /* */ addrspace(1) nounwind 99999999999 void`)
	inserts = append(inserts, "", "", "", " ", "\n", "\n}\n", "\n , !foo !0", "\n!9 = !{}\n")
	random := rand.New(rand.NewPCG(1, 2))
	for range testtool.Scaled(10000, 1000) {
		at := random.IntN(len(usualText) - 3)
		checkShortCuts(t, usualText[:at]+inserts[random.IntN(len(inserts))]+usualText[at+random.IntN(3):])
	}
}

func TestLinesThatMisleadAreReadRightly(t *testing.T) {
	for text, want := range map[string]string{
		"define void @f() {\n  ret void }\ndefine void @g() {\n  ret void\n}\n":   "define void @g()",
		"define {i8} @f() {\n  ret {i8\n} zeroinitializer\n}\n":                   "ret { i8 } zeroinitializer",
		"!0 = !{!{}\n!1, !1}\n!1 = !{}\n":                                         "expected ',' or '}'",
		"!0 = !{} !1 = !{}\n!2 = !{!1}\n":                                         "!2 = !{!1}",
		"!0 = !{!\"a}\n!1 = !{}\n!\"}\n":                                          `!0 = !{!"a}\0A!1 = !{}\0A!"}`,
		"!0 = !{} ; (a remark)\n!1 = !{!0}\n":                                     "!1 = !{!0}",
		"!0 = !{!9}\n!1 = !{}\ndefine void @f() {\n  %x = unknown\n  ret void\n}": "1:8:use of undefined metadata !9",
	} {
		if got := outcome(text); !strings.Contains(got, strings.ReplaceAll(want, " ", "")) {
			t.Errorf("%q reads as %q, which lacks %q", text, got, want)
		}
	}
}
