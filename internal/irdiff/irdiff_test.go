package irdiff_test

import (
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/irdiff"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := irtext.ParseString("test.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// changedLines returns the lines of the diff that start with - or +.
func changedLines(changes []irdiff.Change) string {
	var text strings.Builder
	for _, change := range changes {
		for line := range strings.Lines(change.Unified(irdiff.Style{})) {
			if line[0] != '@' {
				text.WriteString(line)
			}
		}
	}
	return text.String()
}

func diff(t testing.TB, before, after string) string {
	t.Helper()
	result := irdiff.Compare(parse(t, before), parse(t, after), irdiff.Options{})
	lines := changedLines(result.Changes)
	if (lines == "") != (len(result.Changes) == 0) {
		t.Errorf("a change to %s shows no line", result.Changes[0].Name)
	}
	return lines
}

func body(lines ...string) string {
	return "define void @f(i32 %a, i32 %b, ptr %p) {\n" + strings.Join(lines, "\n") + "\nret void\n}\n"
}

const debugInfo = `!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = distinct !DISubprogram(name: "f", file: !1, unit: !0)
!3 = !DILocalVariable(name: "a", scope: !2)
!4 = !DILocation(line: 1, scope: !2)
`

func TestSpellingIsNoDifference(t *testing.T) {
	for name, texts := range map[string][2]string{
		"splat":           {"@v = global <2 x i8> <i8 1, i8 1>", "@v = global <2 x i8> splat (i8 1)"},
		"zero":            {"@v = global {i8, [1 x float]} {i8 0, [1 x float] [float 0.0]}", "@v = global {i8, [1 x float]} zeroinitializer"},
		"string":          {"@v = global [2 x i8] [i8 65, i8 -1]", `@v = global [2 x i8] c"A\FF"`},
		"captures":        {"declare void @f(ptr nocapture noundef)", "declare void @f(ptr noundef captures(none))"},
		"groups":          {"declare void @f() cold nounwind", "declare void @f() #3\nattributes #3 = { nounwind cold }"},
		"memory":          {"declare void @f() argmemonly readonly", "declare void @f() memory(argmem: read)"},
		"alignment":       {body("store i32 0, ptr %p"), body("store i32 0, ptr %p, align 4")},
		"unused":          {"%T = type {i8}\n$c = comdat any\n!0 = !{}\nattributes #0 = { cold }", ""},
		"equal nodes":     {"!n = !{!0, !1}\n!0 = !{}\n!1 = !{}", "!n = !{!0, !0}\n!0 = !{}"},
		"cycle":           {"!n = !{!0}\n!0 = !{!1}\n!1 = !{!0, i8 1}", "!n = !{!7}\n!7 = !{!2}\n!2 = !{!7, i8 1}"},
		"numbered types":  {"%0 = type {i8}\n%1 = type {%0}\n@v = external global %1", "%0 = type {%1}\n%1 = type {i8}\n@v = external global %0"},
		"unnamed globals": {"@0 = global i8 1\n@1 = global i8 1\n@2 = global ptr @0", "@0 = global ptr @2\n@1 = global i8 1\n@2 = global i8 1"},
		"attachments":     {body("fence acquire, !a !{}, !b !{i8 1}"), body("fence acquire, !b !0, !a !{}") + "!0 = !{i8 1}"},
		"records": {
			body("#dbg_value(i32 %a, !3, !DIExpression(), !4)") + debugInfo,
			body("tail call void @llvm.dbg.value(metadata i32 %a, metadata !3, metadata !DIExpression()), !dbg !4") +
				"declare void @llvm.dbg.value(metadata, metadata, metadata)\n" + debugInfo,
		},
		"pointers": {
			"define void @f(i32 %a, i32 %b, i8* %p) {\n%q = bitcast i8* %p to i32*\nstore i32 0, i32* %q\nret void\n}",
			body("store i32 0, ptr %p"),
		},
		"idle cast": {
			"define void @f(i32 %a, i32 %b, i8* %p) {\n%q = bitcast i8* %p to i32*\nstore i32 0, i32* %q\nret void\n}",
			body("%q = bitcast ptr %p to ptr", "store i32 0, ptr %q"),
		},
	} {
		if got := diff(t, texts[0], texts[1]) + diff(t, texts[1], texts[0]); got != "" {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func TestDifferences(t *testing.T) {
	const jumps = "define void @g() {\nbr label %x\nx:\nbr label %y\ny:\nret void\n}\n"
	for name, c := range map[string]struct{ before, after, want string }{
		"swapped operands": {body("%x = sub i32 %a, %b"), body("%x = sub i32 %b, %a"), `
-  %x = sub i32 %a, %b
+  %x = sub i32 %b, %a`},
		"swapped names": {
			body("%x = add i32 %a, 1", "%y = add i32 %a, 2", "store i32 %x, ptr %p"),
			body("%y = add i32 %a, 1", "%x = add i32 %a, 2", "store i32 %x, ptr %p"), `
-  store i32 %x, ptr %p
+  store i32 %x, ptr %p  ; the old %x is now %y`},
		"users of a changed value": {
			body("%1 = mul i32 %a, 2", "store i32 %1, ptr %p"), body("%1 = shl i32 %a, 1", "store i32 %1, ptr %p"), `
-  %1 = mul i32 %a, 2
+  %1 = shl i32 %a, 1`},
		"one case": {
			body("switch i32 %a, label %x [i32 1, label %x i32 2, label %x]", "x:"),
			body("switch i32 %a, label %x [i32 1, label %x i32 3, label %x]", "x:"), `
-    i32 2, label %x
+    i32 3, label %x`},
		"group": {"declare void @f() #0\nattributes #0 = { cold }", "declare void @f() #0\nattributes #0 = { hot }", `
-declare void @f() #0
+declare void @f() #0  ; -cold +hot
-attributes #0 = { cold }
+attributes #0 = { hot }`},
		"cycle": {"!n = !{!0}\n!0 = !{!1}\n!1 = !{!0, i8 1}", "!n = !{!0}\n!0 = !{!1}\n!1 = !{!0, i8 2}", `
-!n = !{!0}
+!n = !{!0}  ; !0 differs from the old !0
-!0 = !{!1}
+!0 = !{!1}
-!1 = !{!0, i8 1}
+!1 = !{!0, i8 2}`},
		"distinct": {"!n = !{!0, !0}\n!0 = distinct !{}", "!n = !{!0, !1}\n!0 = distinct !{}\n!1 = distinct !{}", `
-!n = !{!0, !0}
+!n = !{!0, !1}  ; !1 differs from the old !0
-!0 = distinct !{}
+!1 = distinct !{}  ; another node: the two are not used in the same places`},
		"a node that all lines lead to": {
			body("fence acquire, !dbg !4") + debugInfo, body("fence acquire, !dbg !4") + strings.Replace(debugInfo, "a.c", "b.c", 1), `
-!1 = !DIFile(filename: "a.c", directory: "")
+!1 = !DIFile(filename: "b.c", directory: "")`},
		"unnamed global": {"@0 = global i8 1\n@p = global ptr @0", "@0 = global i8 2\n@p = global ptr @0", `
-@0 = global i8 1
+@0 = global i8 2`},
		"named type": {"%T = type {i8}\n@v = external global %T", "%T = type {i9}\n@v = external global %T", `
-%T = type { i8 }
+%T = type { i9 }`},
		"block address": {jumps + "@p = global ptr blockaddress(@g, %x)", jumps + "@p = global ptr blockaddress(@g, %y)", `
-@p = global ptr blockaddress(@g, %x)
+@p = global ptr blockaddress(@g, %y)`},
		"negative zero": {"@v = global float 0.0", "@v = global float -0.0", `
-@v = global float 0.000000e+00
+@v = global float -0.000000e+00`},
		"removed function": {"define void @f() {\nret void\n}", "", `
-define void @f() {
-  ret void
-}`},
	} {
		if got := diff(t, c.before, c.after); got != c.want[1:]+"\n" {
			t.Errorf("%s: got\n%swant%s", name, got, c.want)
		}
	}
}

func TestLinesKnowTheirInstructions(t *testing.T) {
	for name, text := range corpus(t) {
		for _, change := range irdiff.Compare(parse(t, ""), parse(t, text), irdiff.Options{}).Changes {
			for _, row := range change.Rows {
				if inst := row.After.Inst; inst != nil &&
					(inst.Parent != row.After.Block || !strings.Contains(irtext.FormatInst(inst), strings.TrimSpace(row.After.Text))) {
					t.Fatalf("%s: the line %q has the instruction %q", name, row.After.Text, irtext.FormatInst(inst))
				}
			}
		}
	}
}

func TestIgnoreDebugInfo(t *testing.T) {
	texts := corpus(t)
	for _, name := range []string{"control-14", "control-22", "numbers-22", "objects-22"} {
		for _, ignores := range []bool{false, true} {
			result := irdiff.Compare(parse(t, texts[name+".ll"]), parse(t, texts[name+"-g.ll"]), irdiff.Options{IgnoreDebugInfo: ignores})
			if (len(result.Changes) == 0) != ignores {
				t.Errorf("%s, ignoring debug info %v:\n%s", name, ignores, changedLines(result.Changes))
			}
		}
	}
}

// A line that moves to another scope must not make the lines that stay in either look changed.
func TestOneChangedScope(t *testing.T) {
	const scopes = debugInfo + `!5 = distinct !DILexicalBlock(scope: !2, line: 5)
!6 = distinct !DILexicalBlock(scope: !2, line: 6)
!7 = !DILocation(line: 1, scope: !5)
!8 = !DILocation(line: 1, scope: !6)
`
	rest := []string{"fence release, !dbg !7", "fence seq_cst, !dbg !8"}
	got := diff(t, body("fence acquire, !dbg !7", rest[0], rest[1])+scopes, body("fence acquire, !dbg !8", rest[0], rest[1])+scopes)
	if strings.Count(got, "fence acquire") != 2 || strings.Count(got, "fence") != 2 {
		t.Errorf("got\n%s", got)
	}
}
