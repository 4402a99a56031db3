package irutil_test

import (
	"slices"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// freezes returns a function that freezes its parameter, then the result of that, and so on, n times.
func freezes(n int) (*ir.Function, []*ir.Inst) {
	f := graphFunc(1, func(int) []int { return nil })
	insts := make([]*ir.Inst, n)
	var last ir.Value = f.Params[0]
	for i := range insts {
		insts[i] = f.NewInst(ir.OpFreeze, ir.Ptr, last)
		last = insts[i]
	}
	f.Blocks[0].Insert(0, insts...)
	return f, insts
}

func isPoison(v ir.Value) bool { return ir.Identical(v, ir.Poison(ir.Ptr)) }

func TestUses(t *testing.T) {
	f, insts := freezes(2)
	compare := f.NewInst(ir.OpICmp, ir.I1, insts[0], insts[0])
	f.Blocks[0].Insert(2, compare, f.NewInst(ir.OpDbgValue, ir.Void, &ir.MDValue{Value: insts[1]}))
	uses := irutil.NewUses(f)
	for _, test := range []struct {
		value ir.Value
		want  []irutil.Use
	}{
		{f.Params[0], []irutil.Use{{insts[0], 0}, {f.Blocks[0].Terminator(), 0}}},
		{insts[0], []irutil.Use{{insts[1], 0}, {compare, 0}, {compare, 1}}},
		{insts[1], nil},
		{ir.True, nil},
		{f.NewInst(ir.OpFreeze, ir.I1, ir.True), nil},
	} {
		if got := uses.Of(test.value); !slices.Equal(got, test.want) {
			t.Errorf("value %d has the uses %v, want %v", ir.LocalID(test.value), got, test.want)
		}
	}
}

func TestEditorRewritesMetadata(t *testing.T) {
	f, insts := freezes(3)
	kept, replaced, removed := insts[0], insts[1], insts[2]
	shared, list := &ir.MDValue{Value: replaced}, &ir.MDArgList{Values: []ir.Value{kept, replaced, removed}}
	record := f.NewInst(ir.OpDbgValue, ir.Void, shared, &ir.MDValue{Value: removed}, list)
	f.Blocks[0].Insert(3, record)
	e := irutil.NewEditor(f)
	e.Replace(replaced, f.Params[0])
	e.Erase(removed)
	if e.NumUses(kept) != 0 {
		t.Error("debug info counts as a use")
	}
	e.Close()
	if record.Args[0].(*ir.MDValue).Value != f.Params[0] || !isPoison(record.Args[1].(*ir.MDValue).Value) {
		t.Error("a wrapped value is wrong")
	}
	if got := record.Args[2].(*ir.MDArgList).Values; got[0] != kept || got[1] != f.Params[0] || !isPoison(got[2]) {
		t.Errorf("the list is %v", got)
	}
	if shared.Value != replaced || list.Values[1] != replaced {
		t.Error("a wrapper that others may share has changed")
	}
}

func TestWrongRemovalReachesTheVerifier(t *testing.T) {
	f, insts := freezes(2)
	e := irutil.NewEditor(f)
	e.Erase(insts[0])
	e.Close()
	wantError(t, irutil.VerifyFunc(f), "is in no block of this function")
}

func TestDomSnapshotOutlivesTheTree(t *testing.T) {
	f := graphFunc(3, func(from int) []int { return [][]int{{1, 2}, {2}, nil}[from] })
	entry, side, join := f.Blocks[0], f.Blocks[1], f.Blocks[2]
	e := irutil.NewEditor(f)
	defer e.Close()
	snapshot := e.DomSnapshot()
	e.RemoveEdge(irutil.Edge{From: entry, Index: slices.Index(entry.Succs(), join)})
	if now, then := e.Dom().Parent(join), snapshot.Parent(join); now != side || then != entry {
		t.Errorf("the join is below %s, and was below %s", now.Ref(), then.Ref())
	}
}
