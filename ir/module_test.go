package ir_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := irtext.ParseString("in.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func expect[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLongAttributeListsAreSearchedLikeShortOnes(t *testing.T) {
	for _, length := range []int{0, 100} {
		attrs := []ir.Attr{{Name: "align", Value: "4"}, {Name: "align", Value: "8"}, {Name: "cold", Quoted: true}}
		for range length {
			attrs = append(attrs, ir.Attr{Name: "nounwind"})
		}
		set := ir.NewAttrSet(ir.Attr{Group: &ir.AttrGroup{Attrs: ir.NewAttrSet(attrs...)}})
		if align, _ := set.Get("align"); align.Uint() != 8 || set.Has("cold") || !set.Has(`"cold"`) {
			t.Errorf("with %d more: %v, cold %t, quoted %t", length, align, set.Has("cold"), set.Has(`"cold"`))
		}
	}
}

func TestAttributes(t *testing.T) {
	attrs := parse(t, `declare void @f() "key"="first" "cold" #0
		attributes #0 = { nounwind alignstack=8 "key"="last" }`).Funcs[0].FuncAttrs
	expect(t, attrs.String(), `"key"="first" "cold" #0`)
	expect(t, len(slices.Collect(attrs.All())), 5)
	expect(t, attrs.Has("nounwind"), true)
	expect(t, attrs.Has(`"nounwind"`), false)
	expect(t, attrs.Has("cold"), false)
	key, _ := attrs.Get(`"key"`)
	expect(t, key.Value, "last")
	stack, _ := attrs.Get("alignstack")
	expect(t, stack.Uint(), 8)
	expect(t, ir.NewAttrSet().Has("cold"), false)
}

func TestMetadataFields(t *testing.T) {
	// A node on one line stays as text, and any other is held as fields.
	for _, space := range []string{" ", "\n"} {
		m := parse(t, `!0 = !DIThing(name: "a, b: \22)",`+space+
			`flags: A | B, scope: !1, type: null, e: !DIExpression(1, 2))
			!1 = !{i32 -7, !"s", null}`)
		node, tuple := m.Metadata.Node(0), m.Metadata.Node(1)
		expect(t, node.Kind(), "DIThing")
		expect(t, len(slices.Collect(node.Fields())), 5)
		expect(t, node.StringField("name"), `a, b: ")`)
		expect(t, node.LiteralField("flags"), "A | B")
		expect(t, node.NodeField("scope"), tuple)
		expect(t, node.Field("type"), nil)
		expect(t, node.NodeField("absent").NodeField("scope"), nil)
		expect(t, len(slices.Collect(node.NodeField("e").Fields())), 2)
		expect(t, node.NumOperands(), 0)
		first, _ := tuple.IntOperand(0)
		expect(t, first, -7)
		expect(t, tuple.Operand(1), ir.Metadata(ir.MDString("s")))
		expect(t, tuple.Operand(3), nil)
	}
}

func TestNewNodesComeLast(t *testing.T) {
	m := parse(t, "!9000000 = !{}\n!2 = !{}")
	m.Metadata.Add(ir.NewTuple(nil))
	expect(t, irtext.FormatModule(m), "!2 = !{}\n!9000000 = !{}\n!9000001 = !{null}\n")
}

func TestDeclareIgnoresWhoAskedFirst(t *testing.T) {
	for _, order := range []string{"a b z c", "c z b a", "b c a b"} {
		m := parse(t, "declare void @z()")
		for name := range strings.FieldsSeq(order) {
			declared := m.Declare(name, ir.FuncOf(ir.Void, false))
			expect(t, declared, m.Func(name))
		}
		var names string
		for _, f := range m.Funcs {
			names += f.Name
		}
		expect(t, names, "zabc")
	}
}

func TestErrorExcerpts(t *testing.T) {
	long := strings.Repeat("x", 70)
	for _, c := range []struct {
		text string
		pos  ir.Pos
		want string
	}{
		{"a", ir.NoPos, "f: error: m"},
		{"a\r\n\tb c\r\nd", 7, "f:2:4: error: m\n b c\n   ^"},
		{"é b", 4, "f:1:4: error: m\né b\n  ^"},
		{"a", 2, "f:1:2: error: m\na\n ^"},
		{"\x1B[2J", 1, "f:1:1: error: m\n\uFFFD[2J\n^"},
		{"<" + long + long + ">", 72, "f:1:72: error: m\n..." + long + long + "...\n" + strings.Repeat(" ", 73) + "^"},
	} {
		expect(t, ir.Source{Name: "f", Text: c.text}.ErrorAt(c.pos, "m").Error(), c.want)
	}
}

func TestNamesAndStrings(t *testing.T) {
	for name, want := range map[string]string{
		"a.b-_1": "a.b-_1", "1a": `"1a"`, "a b": `"a b"`, "\"\\\n": `"\22\\\0A"`,
	} {
		expect(t, string(ir.AppendName(nil, name)), want)
		expect(t, ir.Unescape(strings.Trim(want, `"`)), name)
	}
}

func TestDeclareAfterDeleting(t *testing.T) {
	m := parse(t, "@v = global i8 0")
	signature := ir.FuncOf(ir.Void, false)
	for _, remove := range []func(*ir.Function){
		func(f *ir.Function) { m.Remove(f) },
		func(*ir.Function) { m.Funcs = nil },
		func(*ir.Function) { m.Funcs[0] = m.NewFunction("other", signature) },
	} {
		deleted := m.Declare("f", signature)
		remove(deleted)
		if again := m.Declare("f", signature); again == deleted || !slices.Contains(m.Funcs, again) {
			t.Error("Declare returned a function that the module doesn't list")
		}
	}
	expect(t, m.Declare("v", signature), nil)
}

func TestGlobalFollowsEdits(t *testing.T) {
	m := parse(t, "@v = global i8 0\n@a = alias i8, ptr @v\ndeclare void @f()")
	v, f := m.Vars[0], m.Funcs[0]
	expect(t, m.Global("a"), ir.Global(m.Aliases[0]))
	m.Rename(v, "w")
	expect(t, m.Global("w"), ir.Global(v))
	expect(t, m.Global("v"), nil)
	g := m.NewFunction("g", f.ValueType)
	m.Add(g)
	m.Funcs[0], m.Funcs[1] = g, f
	expect(t, m.Global("f"), ir.Global(f))
	m.Remove(f)
	expect(t, m.Global("f"), nil)
	expect(t, m.Global("g"), ir.Global(g))
}

func TestInsertingWhileRanging(t *testing.T) {
	f := parse(t, "define void @f() {\n%a = freeze i8 0\n%b = freeze i8 1\nret void\n}").Funcs[0]
	b := f.Blocks[0]
	b.Insts = slices.Grow(b.Insts, 8) // as an earlier pass may leave it
	want := slices.Clone(b.Insts)
	var got []*ir.Inst
	for inst := range f.Insts() {
		got = append(got, inst)
		b.Insert(0, f.NewInst(ir.OpFreeze, ir.I1, ir.True))
	}
	expect(t, slices.Equal(got, want), true)
}

func TestRemovedDeclarationIsNotFound(t *testing.T) {
	m, signature := new(ir.Module), ir.FuncOf(ir.Void, false)
	m.Declare("a", signature)
	last := m.Declare("c", signature)
	m.Remove(m.Declare("b", signature), last)
	if g := m.Global("c"); g != nil {
		t.Errorf("found %s", g.Sym().Ref())
	}
}
