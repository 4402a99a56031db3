package reduce

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

const program = `source_filename = "a.c"
target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, %inner }
%inner = type { i8 }

$helper = comdat any

@table = internal global [2 x ptr] [ptr @helper, ptr @g], align 8
@g = global %pair { i32 1, %inner { i8 2 } }
@other = alias i32 (i32), ptr @helper

define linkonce_odr i32 @helper(i32 %x) comdat {
  %y = mul i32 %x, %x
  ret i32 %y
}

define internal fastcc i32 @f(i32 noundef %n, ptr %p) #0 {
entry:
  %first = load i32, ptr @g, !range !1
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %latch ]
  switch i32 %i, label %latch [ i32 1, label %one
                                i32 2, label %two ]
one:
  %h = call i32 @other(i32 %i) [ "tag"(i32 %n) ]
  br label %latch
two:
  %q = sdiv exact i32 %i, 7
  store volatile i32 %q, ptr %p
  br label %latch
latch:
  %next = add nsw i32 %i, 1
  %done = icmp eq i32 %next, %n
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %i
}

attributes #0 = { nounwind cold "key"="value" }

!notes = !{!0, !2}
!0 = !{!"first"}
!1 = !{i32 0, i32 9}
!2 = !{!"second"}
!3 = !{!"unused"}
`

func mustParse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := irtext.ParseString("test.ll", text)
	if err == nil {
		err = irutil.Verify(m)
	}
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return m
}

func contains(part string) func(context.Context, string) (bool, error) {
	return func(_ context.Context, text string) (bool, error) { return strings.Contains(text, part), nil }
}

func TestKeepsOnlyWhatTheTestNeeds(t *testing.T) {
	for needed, want := range map[string]string{
		"sdiv":         "define void @f() {\nentry:\n  %q = sdiv i32 0, 7\n  ret void\n}",
		"exact i32 %i": "define void @f(i32 %i) {\nentry:\n  %q = sdiv exact i32 %i, 7\n  ret void\n}",
		"cold":         "declare void @f() #0\n\nattributes #0 = { cold }",
		"second":       "!notes = !{!0}\n\n!0 = !{!\"second\"}",
		"unused":       "attributes #0 = { nounwind }\n\n!0 = !{!\"first\"}\n!1 = !{i32 0, i32 9}\n!2 = !{!\"second\"}\n!3 = !{!\"unused\"}",
		"global %pair": "%pair = type {}\n\n@g = external global %pair",
		"triple":       `target triple = "x86_64-unknown-linux-gnu"`,
		"":             "",
	} {
		got, err := Module(t.Context(), mustParse(t, program), Options{Test: contains(needed)})
		if err != nil || strings.TrimSpace(got) != want {
			t.Errorf("for %q: got %v and\n%s\nwant\n%s", needed, err, got, want)
		}
	}
}

func TestJobsDontChangeTheResult(t *testing.T) {
	// Each of many subsets would do, so the order of the candidates decides.
	test := func(_ context.Context, text string) (bool, error) { return strings.Count(text, "i32") >= 9, nil }
	want, _ := Module(t.Context(), mustParse(t, program), Options{Test: test})
	for _, jobs := range []int{2, 7} {
		if got, err := Module(t.Context(), mustParse(t, program), Options{Test: test, Jobs: jobs}); err != nil || got != want {
			t.Errorf("%d jobs give %v and\n%s\nwant\n%s", jobs, err, got, want)
		}
	}
}

func TestTriesNothingTwice(t *testing.T) {
	var seen sync.Map
	_, err := Module(t.Context(), mustParse(t, program), Options{Test: func(_ context.Context, text string) (bool, error) {
		if _, again := seen.LoadOrStore(text, true); again {
			return false, fmt.Errorf("again:\n%s", text)
		}
		return strings.Contains(text, "switch") && strings.Contains(text, "volatile"), nil
	}})
	if err != nil {
		t.Error(err)
	}
}

func TestFindsOneFunctionByHalving(t *testing.T) {
	var text strings.Builder
	for i := range 1000 {
		fmt.Fprintf(&text, "define i32 @f%d() {\n  ret i32 %[1]d\n}\n", i)
	}
	runs := 0
	got, err := Module(t.Context(), mustParse(t, text.String()), Options{Test: func(_ context.Context, text string) (bool, error) {
		runs++
		return strings.Contains(text, "ret i32 617\n"), nil
	}})
	if err != nil || strings.Count(got, "@") != 1 || runs > 60 {
		t.Errorf("%d runs give %v and\n%s", runs, err, got)
	}
}

func TestCancelingKeepsTheBest(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last string
	got, err := Module(ctx, mustParse(t, program), Options{Test: contains("sdiv"), Report: func(p Progress) error {
		if last = p.Best; !strings.Contains(last, "mul") {
			cancel()
		}
		return nil
	}})
	if !errors.Is(err, context.Canceled) || got != last || !strings.Contains(got, "switch") || strings.Contains(got, "mul") {
		t.Errorf("got %v and\n%s", err, got)
	}
}

func TestTestThatNeedsAComment(t *testing.T) {
	_, err := Module(t.Context(), mustParse(t, "; note\n"+program), Options{Test: contains("; note")})
	if !errors.Is(err, ErrLostInPrinting) {
		t.Errorf("got %v", err)
	}
}

func TestBodyWhoseBlockIsNamed(t *testing.T) {
	const text = `@target = global ptr blockaddress(@f, %1)
@wanted = external global i8
define void @f() {
  indirectbr ptr blockaddress(@f, %1), [label %1]
1:
  ret void
}
`
	got, err := Module(t.Context(), mustParse(t, text), Options{Test: contains("wanted")})
	if err != nil || strings.TrimSpace(got) != "@wanted = external global i8" {
		t.Errorf("got %v and\n%s", err, got)
	}
}
