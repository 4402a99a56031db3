package expand_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/convert/internal/expand"
	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

func parse(t *testing.T, text string) *ir.Module {
	t.Helper()
	m, err := irtext.ParseString("test.ll", text)
	if err == nil {
		err = irutil.Verify(m)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	return m
}

// expandAll expands every call that has an expansion, and reports whether none was declined.
func expandAll(t *testing.T, m *ir.Module) (ok bool) {
	t.Helper()
	ok = true
	for _, f := range slices.Clone(m.Funcs) {
		if f.IsDeclaration() {
			continue
		}
		e := irutil.NewEditor(f)
		for _, inst := range slices.Collect(f.Insts()) {
			if callee := inst.CalledFunc(); callee != nil && expand.Has(callee.Name) {
				ok = expand.Call(e, inst) && ok
			}
		}
		e.Close()
	}
	if err := irutil.Verify(m); err != nil {
		t.Fatal(err)
	}
	return ok
}

func text(t *testing.T, m *ir.Module) string {
	t.Helper()
	var out strings.Builder
	if err := irtext.Print(&out, m); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// The interpreter tries every input, with undef and poison.
func TestIntegersAreRefined(t *testing.T) {
	calls := []string{"T @llvm.abs(T %x, i1 false)", "T @llvm.abs(T %x, i1 true)"}
	for _, name := range strings.Fields("smin smax umin umax sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat") {
		calls = append(calls, "T @llvm."+name+"(T %x, T %y)")
	}
	for _, name := range strings.Fields("sadd uadd ssub usub smul umul") {
		calls = append(calls, "{T, i1} @llvm."+name+".with.overflow(T %x, T %y)")
	}
	calls = append(calls, "i2 @llvm.scmp(T %x, T %y)", "i2 @llvm.ucmp(T %x, T %y)",
		"T @llvm.fshl(T %x, T %y, T %z)", "T @llvm.fshr(T %x, T %y, T %z)",
		"T @llvm.fshl(T %x, T %y, T -1)", "T @llvm.fshr(T %x, T %y, T 1)", "T @llvm.fshr(T %x, T %y, T 0)")
	for _, call := range calls {
		for _, typ := range []string{"i1", "i2", "i3"} {
			result, _, _ := strings.Cut(call, " @")
			source := strings.ReplaceAll(fmt.Sprintf(
				"define %s @f(T %%x, T %%y, T %%z) {\n %%r = call %s\n ret %[1]s %%r\n}", result, call), "T", typ)
			before, after := parse(t, source), parse(t, source)
			if !expandAll(t, after) {
				t.Errorf("not expanded:\n%s", source)
			} else if err := irtest.CheckRefines(before.Func("f"), after.Func("f")); err != nil {
				t.Errorf("%v\n%s\n%s", err, source, text(t, after))
			}
		}
	}
}

func TestDeclinesAndChangesNothing(t *testing.T) {
	for name, source := range map[string]string{
		"scalable": `define <vscale x 2 x i8> @f(<vscale x 2 x i8> %x) {
			%r = call <vscale x 2 x i8> @llvm.vector.reverse(<vscale x 2 x i8> %x)
			ret <vscale x 2 x i8> %r }`,
		"no C library": `target triple = "nvptx64-nvidia-cuda"
			define half @f(half %x) { %r = call half @llvm.tan(half %x)  ret half %r }`,
		"not long double": `target triple = "x86_64-linux-gnu"
			define fp128 @f(fp128 %x) { %r = call fp128 @llvm.tan(fp128 %x)  ret fp128 %r }`,
		"would call itself": `define double @tan(double %x) { %r = call double @llvm.tan(double %x)  ret double %r }`,
		"back end would call it": `define float @rintf(float %x) {
			%r = call i64 @llvm.lrint(float %x)  %f = sitofp i64 %r to float  ret float %f }`,
		"name is local": `define internal double @tan(double %x) { ret double 0.0 }
			define double @f(double %x) { %r = call double @llvm.tan(double %x)  ret double %r }`,
		"name is a variable": `@tan = global i32 0
			define double @f(double %x) { %r = call double @llvm.tan(double %x)  ret double %r }`,
		"pair of doubles": `define i32 @f(ppc_fp128 %x) { %r = call i32 @llvm.fptosi.sat(ppc_fp128 %x)  ret i32 %r }`,
		"wide division":   `define i128 @f(i128 %x) { %r = call i128 @llvm.udiv.fix(i128 %x, i128 3, i32 1)  ret i128 %r }`,
		"non-integral pointer": `target datalayout = "ni:1"
			define ptr addrspace(1) @f(ptr addrspace(1) %p) {
			%r = call ptr addrspace(1) @llvm.ptrmask(ptr addrspace(1) %p, i64 -8)  ret ptr addrspace(1) %r }`,
	} {
		m := parse(t, source)
		before := text(t, m)
		if expandAll(t, m) || text(t, m) != before {
			t.Errorf("%s:\n%s", name, text(t, m))
		}
	}
}

func TestWrites(t *testing.T) {
	for name, test := range map[string]struct{ source, want string }{
		"no freeze in a loop of defined values": {`define i8 @f(i8 noundef %n) {
			entry: br label %loop
			loop: %i = phi i8 [0, %entry], [%next, %loop]
			%r = call i8 @llvm.umin(i8 %i, i8 %n)  %next = add i8 %r, 1  br label %loop }`,
			"%r = select i1 %0, i8 %i, i8 %n"},
		"provenance": {`target triple = "x86_64-linux-gnu"
			define ptr @f(ptr noundef %p) { %r = call ptr @llvm.ptrmask(ptr %p, i64 -8)  ret ptr %r }`,
			"%r = getelementptr i8, ptr %p, i64 %"},
		"fence": {`define float @f(float %x) { %r = call float @llvm.arithmetic.fence(float %x)  ret float %r }`,
			"%r = load volatile float"},
		"flags": {`define float @f(float %x) { %r = call afn float @llvm.tan(float %x)  ret float %r }`,
			"%r = call afn float @tanf(float %x)"},
		"no exp10": {`target triple = "arm64-apple-macosx"
			define double @f(double %x) { %r = call double @llvm.exp10(double %x)  ret double %r }`,
			"@pow(double 1.000000e+01, double %x)"},
		"three ways": {`define <6 x i8> @f(<2 x i8> %x, <2 x i8> %y, <2 x i8> %z) {
			%r = call <6 x i8> @llvm.vector.interleave3(<2 x i8> %x, <2 x i8> %y, <2 x i8> %z)  ret <6 x i8> %r }`,
			"<i32 0, i32 1, i32 6, i32 3, i32 4, i32 7>"},
		"splice from the end": {`define <3 x i8> @f(<3 x i8> %x, <3 x i8> %y) {
			%r = call <3 x i8> @llvm.vector.splice(<3 x i8> %x, <3 x i8> %y, i32 -1)  ret <3 x i8> %r }`,
			"<i32 2, i32 3, i32 4>"},
		"funclet": {`target triple = "x86_64-pc-windows-msvc"
			declare void @g()
			define void @f(double %x) personality ptr @g {
			invoke void @g() to label %done unwind label %clean
			clean: %pad = cleanuppad within none []  br label %more
			more: %r = call double @llvm.tan(double %x)  cleanupret from %pad unwind to caller
			done: ret void }`, `[ "funclet"(token %pad) ]`},
	} {
		m := parse(t, test.source)
		if !expandAll(t, m) || !strings.Contains(text(t, m), test.want) {
			t.Errorf("%s: want %s in\n%s", name, test.want, text(t, m))
		}
	}
}
