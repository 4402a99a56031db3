package irtext_test

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

const withDebugInfo = `define i32 @f(i32 %a) #0 !dbg !3 {
  %b = add i32 %a, 1, !dbg !6, !note !7
  ret i32 %b, !dbg !6
}

attributes #0 = { noinline }

!llvm.dbg.cu = !{!1}
!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: FullDebug)
!2 = !DIFile(filename: "moved!0.c", directory: "/")
!3 = distinct !DISubprogram(name: "f", file: !2, type: !4, spFlags: DISPFlagDefinition, unit: !1)
!4 = !DISubroutineType(types: !5)
!5 = !{null}
!6 = !DILocation(line: 7, column: 2, scope: !3)
!7 = distinct !{!7, !"mine"}
!8 = !DILocalVariable(name: "v", scope: !3, type: !9)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!10 = !DILabel(scope: !3, name: "l", file: !2, line: 1)
`

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in\n%.4000s", part, text)
		}
	}
}

// throughOpt returns the text as opt prints it. Debug info that opt finds broken is missing from that.
func throughOpt(t *testing.T, opt, text string) string {
	t.Helper()
	testtool.Require(t, opt)
	return testtool.Run(t, text, opt, "-S", "-passes=verify")
}

func TestMovedFunctionKeepsItsAttributesAndMetadata(t *testing.T) {
	from := parse(t, withDebugInfo)
	to := parse(t, "declare void @g() #0\nattributes #0 = { cold }\n!other = !{!0, !3}\n!0 = !{}\n!3 = !{i8 3}")
	to.Add(from.Funcs[0])
	to.NamedMetadata = append(to.NamedMetadata, from.NamedMetadata...)
	text := irtext.FormatModule(to)
	wantAll(t, text, "@g() #0", "@f(i32 %a) #1 !dbg !4", "#1 = { noinline }", "!3 = !{i8 3}", `!6 = distinct !{!6, !"mine"}`)
	if irtext.FormatModule(to) != text || irtext.FormatModule(from) != withDebugInfo {
		t.Error("printing changed a module")
	}
	wantAll(t, throughOpt(t, "opt-22", text), "; Function Attrs: noinline\ndefine i32 @f", `"moved!0.c"`,
		"!DILocation(line: 7, column: 2,", `!"mine"`)
}

func TestForeignGroups(t *testing.T) {
	from := parse(t, "declare void @same() #5\ndeclare void @empty() #0\ndeclare void @new() nofree #1\n"+
		"attributes #5 = { cold }\nattributes #1 = { alignstack=8 }")
	to := parse(t, "declare void @own() #0\ndeclare void @undefined() #1\nattributes #0 = { cold }")
	for _, f := range from.Funcs {
		to.Add(f)
	}
	wantAll(t, irtext.FormatModule(to), "@undefined() #1\n", "@same() #0\n", "@empty()\n", "@new() nofree #2\n",
		"#0 = { cold }\nattributes #2 = { alignstack=8 }\n")
	wantAll(t, irtext.FormatFunc(from.Funcs[2]), "@new() nofree alignstack(8)\n")
}

func TestNewNodes(t *testing.T) {
	m := parse(t, withDebugInfo)
	f := m.Funcs[0]
	for inst := range f.Insts() { // equal, but not the same
		call := ir.NewLocation(ir.Location{Line: 1, Scope: m.Metadata.Node(3)})
		inst.SetLoc(ir.NewLocation(ir.Location{Line: 2, Column: 3, Scope: m.Metadata.Node(3), InlinedAt: call}))
	}
	loop, unmarked := ir.NewTuple(), ir.NewTuple()
	loop.Distinct = true
	loop.SetFields("", []ir.MDField{{Value: loop}, {Value: ir.NewTuple()}, {Value: ir.NewTuple(nil).Share()}})
	unmarked.SetFields("", []ir.MDField{{Value: unmarked}, {Value: unmarked}})
	ret := f.Blocks[0].Insts[1]
	ret.Attachments = ret.Attachments.With("x", loop).With("y", unmarked)
	text := irtext.FormatModule(m)
	wantAll(t, text, "1, !dbg !12, !note", "%b, !dbg !12, !x !13, !y !{!14, !14}\n", `
!11 = !DILocation(line: 1, scope: !3)
!12 = !DILocation(line: 2, column: 3, scope: !3, inlinedAt: !11)
!13 = distinct !{!13, !{}, !15}
!14 = !{`, "!15 = !{null}\n")
	wantAll(t, irtext.FormatFunc(f), "!dbg !new1, !note !7", "}\n!new0 = !DILocation(line: 1, scope: !3)\n")
	wantAll(t, irtext.FormatInst(ret), "ret i32 %b, !dbg !new1, !x !new2")
	wantAll(t, throughOpt(t, "opt-22", text), "inlinedAt:")
}

func TestLongChainsAtAnyThreadCount(t *testing.T) {
	const funcs, depth = 3000, 100_000
	var source strings.Builder
	for i := range funcs {
		fmt.Fprintf(&source, "define void @f%d() {\nret void\n}\n", i)
	}
	m := parse(t, source.String()+"!0 = distinct !{}")
	var loc, tuple *ir.MDNode
	for i := range depth {
		loc = ir.NewLocation(ir.Location{Line: uint32(i), Scope: m.Metadata.Node(0), InlinedAt: loc})
		if tuple == nil {
			tuple = ir.NewTuple()
		}
		tuple = ir.NewTuple(tuple)
		if i < funcs {
			m.Funcs[funcs-1-i].Blocks[0].Insts[0].SetLoc(loc)
		}
	}
	m.NamedMetadata = []*ir.NamedMetadata{{Name: "deep", Nodes: []*ir.MDNode{loc, tuple}}}
	m.DropUnusedMetadata()
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	text := irtext.FormatModule(m)
	if runtime.GOMAXPROCS(4); irtext.FormatModule(m) != text {
		t.Error("the text depends on the number of threads")
	}
	length := 0
	for at := parse(t, text).Named("deep")[0]; at != nil; at = at.NodeField("inlinedAt") {
		length++
	}
	if length != depth {
		t.Errorf("the chain has %d links", length)
	}
}

func TestRepeatedNames(t *testing.T) {
	m := parse(t, `@p = global ptr blockaddress(@f, %next)
define i8 @f(i8 %x) {
entry:
  %x.1 = freeze i8 %x
  %"a b" = freeze i8 %x.1
  br label %next
next:
  %y = freeze i8 %"a b"
  %z = freeze i8 %y
  ret i8 %z
}`)
	f := m.Funcs[0]
	entry, next := f.Blocks[0], f.Blocks[1]
	clone := f.NewInst(ir.OpFreeze, ir.I8, f.Params[0])
	clone.Name, clone.Pos, clone.Parent = "a b", entry.Insts[1].Pos, entry
	entry.Insts = slices.Insert(entry.Insts, 0, clone)
	next.Name, next.Insts[0].Name, next.Insts[1].Name = "entry", "x", "x"
	text := irtext.FormatModule(m)
	wantAll(t, text, "blockaddress(@f, %entry.1)", `
entry:
  %"a b.1" = freeze i8 %x
  %x.1 = freeze i8 %x
  %"a b" = freeze i8 %x.1
  br label %entry.1
`, "\nentry.1: ", "%x.2 = freeze i8 %\"a b\"\n  %x.3 = freeze i8 %x.2\n  ret i8 %x.3")
	throughOpt(t, "opt-22", text)
}

func addRecords(m *ir.Module) {
	f, empty := m.Funcs[0], ir.DIExpr{}.Node()
	b, value := f.Blocks[0], &ir.MDValue{Value: f.Params[0]}
	for _, record := range []*ir.Inst{
		f.NewInst(ir.OpDbgValue, ir.Void, value, m.Metadata.Node(8), empty),
		f.NewInst(ir.OpDbgLabel, ir.Void, m.Metadata.Node(10)),
	} {
		record.Parent = b
		record.SetLoc(m.Metadata.Node(6))
		b.Insts = slices.Insert(b.Insts, 0, record)
	}
}

func TestRecordsFollowTheModule(t *testing.T) {
	const (
		call     = "call void @llvm.dbg.value(metadata i32 %a, metadata !8, metadata !DIExpression()), !dbg !6\n"
		record   = "#dbg_value(i32 %a, !8, !DIExpression(), !6)\n"
		declared = "declare void @llvm.dbg.value(metadata, metadata, metadata)\n"
	)
	for name, c := range map[string]struct {
		body, rest string
		version    int
		opt        string
		records    bool
	}{
		"old":             {"", "", 16, "opt-16", false},
		"new":             {"", "", 19, "opt-22", true},
		"new, with calls": {call, declared, 22, "opt-22", false},
		"lowered":         {record, "", 16, "opt-16", false},
		"mixed":           {record + call, declared, 19, "opt-22", true},
	} {
		t.Run(name, func(t *testing.T) {
			m := parse(t, strings.Replace(withDebugInfo, "  ret", c.body+"  ret", 1)+c.rest)
			m.Dialect.Version = c.version
			addRecords(m)
			text := irtext.FormatModule(m)
			if m.UsesDebugRecords() != c.records || strings.Contains(text, record) != c.records ||
				strings.Contains(text, call) == c.records {
				t.Errorf("want records: %v, got\n%s", c.records, text)
			}
			wantAll(t, throughOpt(t, c.opt, text), "DILocalVariable", "DILabel")
		})
	}
}

func TestDroppedMetadataComesBack(t *testing.T) {
	m := parse(t, withDebugInfo)
	f := m.Funcs[0]
	m.Remove(f)
	m.DropUnusedMetadata()
	text := irtext.FormatModule(m)
	if m.Metadata.Len() != 3 || strings.Count(text, " = ") != 5 {
		t.Errorf("more than !0, !1 and !2 is left:\n%s", text)
	}
	m.Add(f)
	wantAll(t, throughOpt(t, "opt-22", irtext.FormatModule(m)), "noinline", "DISubroutineType", "line: 7", `!"mine"`)
}
