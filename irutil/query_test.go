package irutil_test

import (
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

func TestIsStaticAlloca(t *testing.T) {
	m, err := irtext.ParseString("", `define void @f(i32 %n) {
  %static = alloca i8
  %static.huge = alloca i8, i64 4294967296
  %variable = alloca i8, i32 %n
  %argument = alloca inalloca i8
  br label %next
next:
  %late = alloca i8
  ret void
}`)
	if err != nil {
		t.Fatal(err)
	}
	for inst := range m.Funcs[0].Insts() {
		if got := irutil.IsStaticAlloca(inst); got != strings.HasPrefix(inst.Name, "static") {
			t.Errorf("%s: got %v", irtext.FormatInst(inst), got)
		}
	}
}

func TestMemberAt(t *testing.T) {
	layout, err := irutil.ParseLayout("e-i64:64")
	if err != nil {
		t.Fatal(err)
	}
	padded, array := ir.StructOf(false, ir.I8, ir.I64), ir.ArrayOf(3, ir.I32)
	for _, test := range []struct {
		t                *ir.Type
		offset, i, start uint64
	}{{padded, 7, 0, 0}, {padded, 9, 1, 8}, {array, 0, 0, 0}, {array, 11, 2, 8}} {
		if i, start, ok := layout.MemberAt(test.t, test.offset); !ok || i != test.i || start != test.start {
			t.Errorf("%+v: got member %d at %d, %v", test, i, start, ok)
		}
		if start, ok := layout.MemberOffset(test.t, test.i); !ok || start != test.start {
			t.Errorf("%+v: got the offset %d, %v", test, start, ok)
		}
	}
	for _, empty := range []*ir.Type{ir.I32, array, ir.StructOf(false), ir.ArrayOf(4, ir.StructOf(false))} {
		if _, _, ok := layout.MemberAt(empty, 12); ok {
			t.Errorf("%v has a member at offset 12", empty)
		}
	}
}
