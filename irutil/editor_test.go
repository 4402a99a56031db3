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

func TestEditorFollowsLongChains(t *testing.T) {
	const n = 100_000
	f, insts := freezes(n)
	e, last := irutil.NewEditor(f), insts[n-1]
	for _, inst := range slices.Backward(insts[:n-1]) {
		e.Replace(inst, inst.Args[0])
		e.Remove(inst)
	}
	for _, inst := range slices.Backward(insts[:n-1]) {
		if e.Resolve(inst) != f.Params[0] || !e.Removed(inst) {
			t.Fatalf("instruction %d is not replaced and removed", inst.ID)
		}
	}
	if e.Removed(last) || e.Resolve(last) != last || last.Args[0] != insts[n-2] {
		t.Fatal("the last instruction changed before Apply")
	}
	e.Apply()
	if left := f.Blocks[0].Insts; len(left) != 2 || left[0] != last || last.Args[0] != f.Params[0] {
		t.Errorf("%d instructions are left", len(left))
	}
	if insts[0].Parent != nil {
		t.Error("a removed instruction keeps its block")
	}
}

func TestEditorTakesNewInstructions(t *testing.T) {
	f, insts := freezes(2)
	e, null := irutil.NewEditor(f), ir.Zero(ir.Ptr)
	e.Replace(f.Params[0], null)
	added := f.NewInst(ir.OpFreeze, ir.Ptr, f.Params[0])
	f.Blocks[0].Insert(0, added)
	if e.Removed(added) {
		t.Error("a new instruction counts as removed")
	}
	e.Replace(insts[0], added)
	e.Replace(added, f.Params[0])
	e.Apply()
	if added.Args[0] != null || insts[1].Args[0] != null || len(f.Blocks[0].Insts) != 4 {
		t.Error("replacing must rewrite every use and remove nothing")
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
	e.Remove(replaced)
	e.Remove(removed)
	e.Apply()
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

func TestEditorEndsCycles(t *testing.T) {
	for _, remove := range []bool{false, true} {
		f, insts := freezes(3)
		e := irutil.NewEditor(f)
		e.Replace(insts[1], insts[0])
		e.Replace(insts[0], insts[1])
		if remove {
			e.Remove(insts[0])
		}
		e.Apply()
		if got := insts[2].Args[0]; remove && !isPoison(got) || !remove && got != insts[0] {
			t.Errorf("with removal %t, the use is %v", remove, got)
		}
	}
}

func TestWrongRemovalReachesTheVerifier(t *testing.T) {
	f, insts := freezes(2)
	e := irutil.NewEditor(f)
	e.Remove(insts[0])
	e.Apply()
	wantError(t, irutil.VerifyFunc(f), "is in no block of this function")
}
