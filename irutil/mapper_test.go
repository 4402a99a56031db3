package irutil_test

import (
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// withFrames has a callee with a loop, an alias scope, a variable, and code that was inlined into it.
const withFrames = `
define void @callee(ptr %p) !dbg !3 {
entry:
  br label %loop, !dbg !6
loop:
  %x = phi i8 [ 0, %entry ], [ %y, %loop ]
    #dbg_value(i8 %x, !8, !DIExpression(), !6)
  %y = load i8, ptr %p, !dbg !7, !alias.scope !11
  br label %loop, !dbg !6, !llvm.loop !10
}
define void @caller(ptr %q) !dbg !4 {
  call void @callee(ptr %q), !dbg !DILocation(line: 30, scope: !4)
  unreachable
}
!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "a.c", directory: "")
!3 = distinct !DISubprogram(name: "callee", file: !2, type: !14, unit: !1, spFlags: DISPFlagDefinition, retainedNodes: !{!8})
!4 = distinct !DISubprogram(name: "caller", file: !2, type: !14, unit: !1, spFlags: DISPFlagDefinition)
!5 = distinct !DISubprogram(name: "inner", file: !2, type: !14, unit: !1, spFlags: DISPFlagDefinition)
!6 = !DILocation(line: 20, scope: !9)
!7 = !DILocation(line: 10, scope: !5, inlinedAt: !6)
!8 = !DILocalVariable(name: "x", scope: !9)
!9 = distinct !DILexicalBlock(scope: !3, file: !2)
!10 = distinct !{!10, !6}
!11 = !{!12}
!12 = distinct !{!12, !13}
!13 = distinct !{!13}
!14 = !DISubroutineType(types: !{null})
`

// frames spells a location's chain, such as "10 20".
func frames(location *ir.MDNode) string {
	var lines []string
	for ; location != nil; location = location.NodeField("inlinedAt") {
		lines = append(lines, location.LiteralField("line"))
	}
	return strings.Join(lines, " ")
}

// checkClone checks the copy of callee's loop, and that LLVM keeps the module's debug info.
func checkClone(t *testing.T, m *ir.Module, loop *ir.Block, pointer ir.Value, wantFrames string) {
	t.Helper()
	old := m.Func("callee").Blocks[1].Insts
	phi, record, load, branch := loop.Insts[0], loop.Insts[1], loop.Insts[2], loop.Insts[3]
	if phi.Args[1] != load || phi.Blocks[1] != loop || load.Args[0] != pointer || record.Args[0].(*ir.MDValue).Value != phi {
		t.Errorf("an operand is not mapped:\n%s", irtext.FormatFunc(loop.Parent))
	}
	if got := frames(load.Loc()); got != wantFrames {
		t.Errorf("the load is at %s, want %s", got, wantFrames)
	}
	id := branch.Attachments.Get("llvm.loop")
	if id == old[3].Attachments.Get("llvm.loop") || id.Operand(0) != id || id.Operand(1) != branch.Loc() {
		t.Error("the loop has no ID of its own")
	}
	if scope := load.Attachments.Get("alias.scope").Operand(0).(*ir.MDNode); scope == m.Metadata.Node(12) ||
		scope.Operand(0) != scope || scope.Operand(1) == m.Metadata.Node(13) {
		t.Error("the alias scope is not new")
	}
	if err := irutil.Verify(m); err != nil {
		t.Fatal(err)
	}
	testtool.Require(t, "opt-22")
	if kept := testtool.Run(t, irtext.FormatModule(m), "opt-22", "-S"); strings.Count(kept, "#dbg_value") != 2 {
		t.Errorf("opt dropped the debug info:\n%s", kept)
	}
}

func TestCloneBlocksAtACall(t *testing.T) {
	m := mustParse(withFrames)
	callee, caller := m.Func("callee"), m.Func("caller")
	e, entry := irutil.NewEditor(caller), caller.Blocks[0]
	call := entry.First()
	mapper := irutil.NewMapper()
	mapper.ResetToInline(callee, call)
	body := mapper.CloneBlocks(e, callee.Blocks, entry)
	e.Erase(call)
	e.Erase(entry.Terminator())
	e.Builder(ir.AtEnd(entry)).Br(body[0])
	e.Close()
	checkClone(t, m, body[1], caller.Params[0], "10 20 30")
}

func TestCloneFunction(t *testing.T) {
	m := mustParse(withFrames)
	clone := irutil.CloneFunction(m.Func("callee"), "copy")
	checkClone(t, m, clone.Blocks[1], clone.Params[0], "10 20")
}
