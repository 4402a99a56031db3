package filecheck

import (
	"strings"
	"testing"
)

func TestReport(t *testing.T) {
	const checks = "CHECK: [[V:%.]] =\nCHECK-NEXT: ret i8 [[V]]\nCHECK-LABEL: g:\nCHECK-NOT: call"
	const want = `checks:2:13: error: CHECK-NEXT: expected string not found in input
CHECK-NEXT: ret i8 [[V]]
            ^
<stdin>:3:5: note: scanning from here
%a = add
    ^
<stdin>:3:5: note: with "V" equal to "%a"
<stdin>:4:2: note: possible intended match here
 ret i8 %b
 ^
checks:4:12: error: CHECK-NOT: excluded string found in input
CHECK-NOT: call
           ^
<stdin>:6:4: note: found here
é␛call
  ^~~~

Input <stdin>, as -dump-input=help explains:
<<<<<<
   ...
    2: f:
    3: %a = add
next:2     X~~~ error: expected string not found in input
next:2       with "V" equal to "%a"
    4:  ret i8 %b
next:2 ~~~~~~~~~~
next:2  ? possible intended match here
    5: g:
next:2 ~~
    6: é␛call
not:4    !~~~ error: excluded string found in input
    7: x
   ...
>>>>>>
`
	if _, got := check("-dump-input-context=1", checks, "x\nf:\n%a = add\n\tret i8 %b\ng:\né\x1bcall\nx\nx\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestDumpOptions(t *testing.T) {
	const always = "-dump-input=always -dump-input-context=0 "
	for _, c := range []struct{ args, has, lacks string }{
		{always + "-dump-input=never", "1: x", "^"},
		{always + "-v -dump-input-filter=annotation", "check:1 ^", "1: x"},
		{always + "-v -dump-input-filter=error", "...", "2: a"},
		{always + "-vv -dump-input-filter=annotation", "not:2    X", "3: y"},
		{always + "-vv -dump-input-filter=annotation-full -dump-input-filter=error", "3: y", "1: x"},
		{"-v -dump-input=never", "checks:1:8: remark:", "<<<<<<"},
		{always + "-v -color", "\x1b[1;32mcheck:1 ^\x1b[0m", "remark"},
	} {
		_, got := check(c.args, "CHECK: a\nCHECK-NOT: b", "x\na\ny\n")
		if !strings.Contains(got, c.has) || strings.Contains(got, c.lacks) {
			t.Errorf("%s: want %q and no %q, got:\n%s", c.args, c.has, c.lacks, got)
		}
	}
}
