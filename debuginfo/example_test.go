package debuginfo_test

import (
	"fmt"
	"log"

	"github.com/gopt/gopt/debuginfo"
	"github.com/gopt/gopt/ir"
)

func Example() {
	m := &ir.Module{Triple: "x86_64-unknown-linux-gnu", Dialect: ir.Dialect{Version: ir.NewestLLVM}}
	b := ir.Builder{Module: m}
	unit := debuginfo.NewUnit(m, debuginfo.Config{File: "list.c", Directory: "/src"})

	// struct node { int value; struct node *next; };
	integer := unit.Basic("int", ir.I32, debuginfo.Signed)
	node := unit.Struct("node", b.OpaqueStruct("node"), debuginfo.Pos{Line: 1})
	pointer := unit.Pointer(node)
	unit.SetFields(node, debuginfo.Field{Name: "value", Type: integer}, debuginfo.Field{Name: "next", Type: pointer})

	// int first(struct node *list) { return list->value; }
	f := b.Define("first", ir.FuncOf(integer.IR(), false, pointer.IR()))
	scope := unit.Function(f, "first", debuginfo.Pos{Line: 2}, integer, pointer)
	scope.Param("list", pointer, debuginfo.Pos{Line: 2, Column: 24}).SetValue(b, f.Params[0])
	b.Loc = scope.Location(debuginfo.Pos{Line: 2, Column: 32})
	ret := b.Ret(b.Load(ir.I32, b.FieldAddr(node.IR(), f.Params[0], 0)))
	if err := m.Err(); err != nil {
		log.Fatal(err)
	}

	at, _ := ret.Loc().Location()
	fmt.Println(node.IR().Body(), at.Scope.StringField("name"), at.Line, at.Column)
	// Output: { i32, ptr } first 2 32
}
