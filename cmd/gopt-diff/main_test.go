package main

import (
	"os"
	"strings"
	"testing"
)

func TestCommand(t *testing.T) {
	const same = "define void @same() {\n  ret void\n}\n"
	const a = same + "define i8 @f(i8 %x) {\n  %1 = add i8 %x, 1\n  ret i8 %1\n}\n"
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"a.ll":      a,
		"b.ll":      same + "define i8 @f(i8 %y) {\n  %1 = not i8 %y\n}\n",
		"c.ll":      same + "define i8 @f(i8 %y) {\n  %1 = mul i8 %y, 3\n  %2 = add i8 %y, 1\n  ret i8 %2\n}\n",
		"typed.ll":  "@p = global i8* null\n",
		"opaque.ll": "@p = global ptr null\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"a.ll -", 0, "", ""},
		{"-u a.ll c.ll", 1, "--- a.ll\n+++ c.ll\n@@ -1,4 +1,5 @@ @f\n define i8 @f(i8 %y) {\n+  %1 = mul i8 %y, 3\n" +
			"   %2 = add i8 %y, 1\n   ret i8 %2\n }\n", ""},
		{"c.ll a.ll -U0 --color=always", 1, "--- c.ll\n+++ a.ll\n\x1b[36m@@ -2 +1,0 @@ @f\x1b[0m\n\x1b[31m-  %1 = mul i8 %y, 3\x1b[0m\n", ""},
		{"-q a.ll c.ll", 1, "Modules a.ll and c.ll differ\n", ""},
		{"-function=@same a.ll c.ll", 0, "", ""},
		{"typed.ll opaque.ll", 0, "", "note: typed.ll is from an older release"},
		{"-function=g a.ll c.ll", 2, "", `neither module has a function "g"`},
		{"a.ll b.ll", 2, "", "b.ll:5:8: error:"},
		{"a.ll absent.ll", 2, "", "absent.ll"},
		{"a.ll", 2, "", "expected two files"},
		{"- -", 2, "", "only one"},
		{"-U=-1 a.ll a.ll", 2, "", "negative"},
		{"-color=pink a.ll a.ll", 2, "", "always|never|auto"},
	} {
		var stdout, stderr strings.Builder
		stdin := strings.NewReader("\uFEFF" + strings.ReplaceAll(a, "\n", "\r\n"))
		status := command{stdin, &stdout, &stderr}.main(strings.Fields(c.args))
		if status != c.status || stdout.String() != c.stdout || !strings.Contains(stderr.String(), c.stderr) ||
			c.stderr == "" && stderr.Len() > 0 {
			t.Errorf("gopt-diff %s: status %d, output\n%s\nand errors\n%s", c.args, status, &stdout, &stderr)
		}
	}
}
