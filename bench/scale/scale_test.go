package main

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
	"github.com/gopt/gopt/passes/pass"
)

func transform(t testing.TB, text, job string, options passes.Options) string {
	t.Helper()
	output, err := run(job, text, options)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

func TestResults(t *testing.T) {
	const n = 50
	for _, s := range shapes {
		t.Run(s.name, func(t *testing.T) {
			got := transform(t, expand(s.text, n), s.job, passes.Options{VerifyEach: true})
			if want := expand(s.want, n); !strings.Contains(got, want) {
				t.Errorf("the output lacks %q:\n%s", want, got)
			}
		})
	}
}

func TestNestingThroughNamesHasALimit(t *testing.T) {
	const text = "<<%t$i = type { [1 x %t$j] }\n>>%t$n = type {}"
	for n, want := range map[int]string{499: "<nil>", 500: "%t0 nests past the limit of 1000 levels"} {
		m, err := irtext.ParseString("shape.ll", expand(text, n))
		if err == nil {
			err = irutil.Verify(m)
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%d types: got error %v, want %s", n, err, want)
		}
	}
}

func TestDeepDebugTypesGetNoTags(t *testing.T) {
	for _, s := range debugShapes {
		if s.name == "typedef-chain" || s.name == "record-chain" {
			for n, want := range map[int]bool{4000: true, 4200: false} {
				got := transform(t, expand(s.text, n), "tbaa<strict>", passes.Options{})
				if strings.Contains(got, "!tbaa") != want {
					t.Errorf("%s of %d: tagged is %t", s.name, n, !want)
				}
			}
		}
	}
}

func TestLongNamesAreNotRepeatedInTags(t *testing.T) {
	const n = 2000
	text := expand("declare ptr @malloc(i64)\n"+
		"define void @f<<x>>() {<<\n%m$i = call ptr @malloc(i64 4)\nstore i8 0, ptr %m$i>>\nret void\n}", n)
	got := transform(t, text, "tbaa", passes.Options{})
	if classes := strings.Count(got, `!{!"object `); classes != n || strings.Count(got, "@fx") != 1 {
		t.Errorf("got %d classes in %d bytes, want %d that don't name the function", classes, len(got), n)
	}
}

func TestRemarksDoNotRepeatALongCall(t *testing.T) {
	text := expand("declare void @g(...)\ndefine void @f() {<<\n%m$i = alloca i8>>\n"+
		"call void (...) @g(<<ptr %m$i, >>i8 0)\nret void\n}", 100)
	var got []pass.Remark
	transform(t, text, "mem2reg", passes.Options{Watcher: &passes.Watcher{
		WantsRemarks: func(string, bool) bool { return true },
		After:        func(_ string, _ time.Duration, remarks []pass.Remark) { got = remarks },
	}})
	if want := "not promoted: %m0 is used by a call with 102 operands"; len(got) != 100 || got[0].Message != want {
		t.Errorf("got %v, want 100 remarks like %q", got, want)
	}
}

// BenchmarkGrowth runs each shape at its full size and at a tenth. The two should have about the same MB/s.
func BenchmarkGrowth(b *testing.B) {
	for _, s := range shapes {
		for _, n := range []int{s.size / 10, s.size} {
			b.Run(fmt.Sprint(s.name, "/", n), func(b *testing.B) {
				text := expand(s.text, n)
				b.SetBytes(int64(len(text)))
				b.ReportAllocs()
				for b.Loop() {
					transform(b, text, s.job, passes.Options{})
				}
			})
		}
	}
}
