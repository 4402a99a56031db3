package irtext_test

import (
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// TestMissingCasts reads each text twice. With i8 for T its pointers agree, and with i16 a cast is missing.
func TestMissingCasts(t *testing.T) {
	body := func(lines string) string {
		return "define i8* @f(i8* %p, T* %q) personality i8* null {\n" + lines + "\nret i8* %p\n}\ndeclare void @g(i8*, ...)"
	}
	for _, text := range []string{
		"@a = global i8 0\n@b = global T* @a",
		"@b = global T* @a\n@a = global i8 0",
		"@a = global [1 x i8*] [T* null]",
		"@a = global i8 0\n@b = alias T, i8* @a",
		"@a = global i8 0\n@b = global T* getelementptr (T, i8* @a, i32 1)",
		"@a = global i1 icmp eq (i8* null, T* null)",
		body("freeze T* %p"),
		body("br label %b\na: freeze T* %x\nunreachable\nb: %x = alloca i8"),
		body("%s = freeze { [1 x <2 x i8*>] } undef\nfreeze { [1 x <2 x T*>] } %s"),
		body("load i8, T* %q"),
		body("store i8 0, T* %q"),
		body("getelementptr i8, <2 x T*> undef, i32 1"),
		body("atomicrmw add T* %q, i8 1 seq_cst"),
		body("cmpxchg i8** null, i8* %p, T* %q seq_cst seq_cst"),
		body("select i1 true, i8* %p, T* %q"),
		body("insertelement <2 x i8*> undef, T* %q, i32 0"),
		body("shufflevector <1 x i8*> undef, <1 x T*> undef, <1 x i32> undef"),
		body("insertvalue { i1, [1 x i8*] } undef, T* %q, 1, 0"),
		body("call i8* @f(T* %q, T* %q)"),
		body("call void (i8*, ...) @g(T* %q, i8 0)"),
		body("ret T* %q"),
		body("resume i8* %p\nresume T* %q"),
	} {
		for pointee, want := range map[string]ir.Dialect{"i8": {Version: 14, TypedPointers: true}, "i16": {Version: 15}} {
			text := strings.ReplaceAll(text, "T", pointee)
			m := parse(t, text)
			if err := irutil.Verify(m); err != nil || m.Dialect != want {
				t.Errorf("%q: got %+v and %v, want %+v", text, m.Dialect, err, want)
			}
			m, err := irtext.ParseWithCasts("in.ll", text)
			if err == nil {
				err = irutil.Verify(m)
			}
			if (err == nil) != want.TypedPointers {
				t.Errorf("%q: with casts required, got %v", text, err)
			}
		}
	}
}
