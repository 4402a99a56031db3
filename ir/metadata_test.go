package ir_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func TestLocationKeepsEveryField(t *testing.T) {
	const fields = "column: 2, scope: !0, inlinedAt: !1, isImplicitCode: true, atomGroup: 3, atomRank: 4, later: !0)"
	m := parse(t, "!0 = !{}\n!1 = !DILocation(line: 0, scope: !0)\n!2 = !DILocation(line: 1, "+fields+
		"\n!3 = !DILocation(line: 1, ; not kept as text\n"+fields)
	for number := uint32(2); number <= 3; number++ {
		l, ok := m.Metadata.Node(number).Location()
		if !ok || l.Line != 1 || l.InlinedAt != m.Metadata.Node(1) || l.IsPlain() {
			t.Fatalf("got %+v", l)
		}
		l.Line = 9
		n := ir.NewLocation(l)
		m.NamedMetadata = []*ir.NamedMetadata{{Name: "n", Nodes: []*ir.MDNode{n}}}
		text := irtext.FormatModule(m)
		if n.UintField("line") != 9 || !strings.Contains(text, "!4 = !DILocation(line: 9, "+fields) {
			t.Errorf("got\n%s", text)
		}
	}
	if _, ok := m.Metadata.Node(0).Location(); ok {
		t.Error("a tuple is a location")
	}
}

func TestSetLocLeavesASharedList(t *testing.T) {
	old, loc, tag := ir.NewTuple(), ir.NewTuple(), ir.NewTuple()
	shared := ir.Attachments{{Kind: "tbaa", Node: tag}, {Kind: "dbg", Node: old}}
	inst := &ir.Inst{Attachments: shared}
	inst.SetLoc(loc)
	if want := (ir.Attachments{{Kind: "dbg", Node: loc}, shared[0]}); !slices.Equal(inst.Attachments, want) {
		t.Errorf("got %v", inst.Attachments)
	}
	if inst.SetLoc(nil); len(inst.Attachments) != 1 || shared[1].Node != old {
		t.Errorf("got %v from %v", inst.Attachments, shared)
	}
}

func TestDIExpr(t *testing.T) {
	type edit func(ir.DIExpr) (ir.DIExpr, bool)
	add := ir.DwarfPlusUConst.With(4)
	var (
		keep    edit = func(e ir.DIExpr) (ir.DIExpr, bool) { return e, true }
		slice   edit = func(e ir.DIExpr) (ir.DIExpr, bool) { return e.Slice(ir.Fragment{Offset: 8, Size: 8}) }
		prepend edit = func(e ir.DIExpr) (ir.DIExpr, bool) { return e.Prepend(add) }
		value   edit = func(e ir.DIExpr) (ir.DIExpr, bool) { return e.PrependValue(add) }
	)
	const refused = "refused"
	for _, c := range []struct {
		text string
		edit edit
		want string
	}{
		{"LLVM_convert, 8, DW_ATE_signed, constu, 5", keep, "LLVM_convert, 8, DW_ATE_signed, constu, 5"},
		{"later, 1", keep, refused},
		{"constu", keep, refused},
		{"LLVM_fragment, 32, 16", slice, "LLVM_fragment, 40, 8"},
		{"LLVM_fragment, 32, 15", slice, refused},
		{"deref", slice, refused},
		{"deref", prepend, "plus_uconst, 4, deref"},
		{"LLVM_arg, 0, stack_value", value, refused},
		{"deref", value, refused},
		{"LLVM_fragment, 0, 8", value, "plus_uconst, 4, stack_value, LLVM_fragment, 0, 8"},
		{"not, stack_value", value, "plus_uconst, 4, not, stack_value"},
	} {
		words := strings.Split(c.text, ", ")
		for i, word := range words {
			if word[0] > '9' && !strings.HasPrefix(word, "DW_") {
				words[i] = "DW_OP_" + word
			}
		}
		e, ok := ir.DIExprOf(parse(t, "!0 = !DIExpression("+strings.Join(words, ", ")+")").Metadata.Node(0))
		if ok {
			e, ok = c.edit(e)
		}
		got := refused
		if ok {
			got = strings.NewReplacer("DW_OP_", "", "!DIExpression(", "", ")", "").Replace(irtext.FormatValue(e.Node()))
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestReplaceInMetadata(t *testing.T) {
	m := parse(t, `@g = global i8 0
@h = global i8 0
define void @f() {
  #dbg_value(ptr @g, !0, !DIExpression(), !0)
  ret void, !x !{ptr @g, ptr @h, i8 1}
}
!0 = !{}
!1 = !{!1, !DITemplateValueParameter(value: i64 ptrtoint (ptr @g to i64))}`)
	calls := 0
	m.ReplaceInMetadata(func(c ir.Constant) ir.Constant {
		if calls++; c == m.Vars[1] {
			return c
		}
		return nil
	})
	text := irtext.FormatModule(m)
	for _, want := range []string{"#dbg_value(ptr poison,", "!{null, ptr @h, i8 1}", "(value: null)"} {
		if calls != 4 || !strings.Contains(text, want) {
			t.Errorf("%d calls; want 4, and %q in\n%s", calls, want, text)
		}
	}
}

func TestPruneMetadata(t *testing.T) {
	m := parse(t, `@g = global i8 0, !x !0
!0 = !{ptr @g, i8 1}
!1 = !{ptr @g, i8 2}`)
	unused := m.Metadata.Node(1)
	m.PruneMetadata(func(ir.Constant) ir.Constant { return nil })
	if text := irtext.FormatModule(m); !strings.HasSuffix(text, "\n!0 = !{null, i8 1}\n") {
		t.Errorf("want only !0, without @g, in\n%s", text)
	}
	m.Vars[0].Attachments[0].Node = unused
	if text := irtext.FormatModule(m); !strings.Contains(text, "!{null, i8 2}") {
		t.Errorf("a node that came back into use still names @g:\n%s", text)
	}
}
