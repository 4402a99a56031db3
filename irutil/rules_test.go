package irutil_test

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

const (
	types     = "\n!0 = !{!\"root\"}\n!1 = !{!\"int\", !0, i64 0}\n!2 = !{!\"s\", !1, i64 0, !1, i64 4}"
	lifetime  = "\ndeclare void @llvm.lifetime.start.p0(ptr)"
	errorSlot = "%e = alloca swifterror ptr|"
	abs       = "\ndeclare i32 @llvm.abs.i32(i32, i1)"
)

// rules are valid modules, each with a replacement that breaks one rule.
var rules = []struct{ text, old, new, want string }{
	{"declare void @f(ptr nonnull)", "ptr", "i8", "nonnull doesn't apply to the type i8"},
	{"declare void @f(ptr nofree)", "nofree", "nounwind", "nounwind doesn't apply to a parameter"},
	{"declare void @f(i8 zeroext inreg)", "inreg", "signext", "zeroext and signext exclude each other"},
	{"declare void @f(i8 range(i8 0, 4))", "(i8 r", "(i16 r", "a range of i8 doesn't apply"},
	{"declare void @f() noinline optnone", "noinline", "", "optnone needs noinline"},
	{"declare void @f(ptr nest, ptr inreg)", "inreg", "nest", "only one parameter can be nest"},
	{"declare i8 @f(i8 returned)", "i8 @", "void @", "can't be returned as void"},
	{"declare void @f(ptr sret(i8))", "void", "i8", "must return void"},
	{`declare void @f() "frame-pointer"="all"`, "all", "some", `can't have the value "some"`},
	{"declare ptr @f(i64, i64) allocsize(0, 1)", "0, 1", "0, 2", "allocsize(0, 2) must give the places"},
	{body("call ptr %p(i32 %i) allocsize(0)"), "(i32 %i)", "(ptr %p)", "allocsize(0) must give the places of integer"},
	{"@v = global i8 0\n@a = alias i8, ptr @v", "ptr @v", "ptr null", "must be a global or a constant expression"},
	{"@v = global i8 0\n@a = alias i8, ptr @v", "global i8 0", "external global i8", "@v is only declared"},
	{body(errorSlot), "swifterror ptr", "swifterror i64", "a swifterror alloca holds a pointer"},
	{body(errorSlot + "store ptr %p, ptr %e"), "%p, ptr %e", "%e, ptr %e", "%e is swifterror, so it can only be"},
	{body(errorSlot + "call void %p(ptr swifterror %e)"), "swifterror %e", "%e", "%e is swifterror"},
	{body("call void %p(ptr inreg %p)"), "inreg", "swifterror", "argument 1 is swifterror, so it must be"},
	{"define void @f(ptr swifterror %e) {\ncall void @f(ptr %e)\nret void\n}", "call void @f(ptr %e)",
		"freeze ptr %e", "%e is swifterror"},
	{body("call noundef i8 %p()"), "i8", "void", "noundef doesn't apply to the type void"},
	{"declare fastcc void @f(i8)", "i8", "...", "fastcc can't be variadic"},
	{"define void @f() {\nmusttail call void @f()\nret void\n}", "ret void", "unreachable", "followed by a ret"},
	{"define void @f() {\nmusttail call void @f()\nret void\n}", "call", "call fastcc", "convention of its caller"},
	{"define void @f(i8 inreg %x) {\nmusttail call void @f(i8 inreg 0)\nret void\n}", "inreg 0", "0", "agree on inreg"},
	{body(`call void asm "", "=*m"(ptr elementtype(i8) %p)`), "elementtype(i8)", "", "must have elementtype"},

	{body("call i32 @llvm.abs.i32(i32 %i, i1 true)") + abs, "true", "%c", "argument 2 of llvm.abs is immarg"},
	{body("call void %p(ptr null)") + abs, "null", "@llvm.abs.i32", "has no address"},
	{body("call i8 @llvm.umin.i8(i8 1, i8 2)"), ", i8 2", "", "llvm.umin can't have type i8 (i8)"},
	{body("call i16 @llvm.bswap.i16(i16 1)"), "i16", "i24", "an even number of bytes"},
	{body("%a = alloca i8|call void @llvm.lifetime.start.p0(ptr %a)") + lifetime, "ptr %a", "ptr %p", "only mark an alloca"},

	{body("load i8, ptr %p, !range !{i8 0, i8 2}"), "load i8", "load i16", "!range needs integer bounds of type i16"},
	{body("load i8, ptr %p, !range !{i8 0, i8 2, i8 3, i8 -9}"), "i8 3", "i8 2", "overlap, touch"},
	{body("load ptr, ptr %p, !nonnull !{}"), "load ptr", "load i64", "!nonnull doesn't apply to load of type i64"},
	{body("load ptr, ptr %p, !align !{i64 4}"), "i64 4", "i64 3", "a power of two"},
	{body("load ptr, ptr %p, !dereferenceable !{i64 4}"), "i64", "i8", "takes one i64"},
	{body(`select i1 %c, i8 0, i8 1, !prof !{!"branch_weights", i32 1, i32 2}`), ", i32 2", "", "needs 2 weights"},
	{body("load i32, ptr %p, !tbaa !{!2, !1, i64 4}") + types, "i64 4}\nret", "i64 2}\nret", "not at its offset"},
	{body(`load i8, ptr %p, !noalias !{!{!"s", !{!"d"}}}`), `, !{!"d"}`, "", "needs a list of scopes"},
	{"!llvm.module.flags = !{!0, !1}\n!0 = !{i32 1, !\"a\", i32 1}\n!1 = !{i32 1, !\"b\", i32 1}", `"b"`, `"a"`, "two flags"},
}

func TestRules(t *testing.T) {
	for _, test := range rules {
		t.Run(test.want, func(t *testing.T) {
			if err := irutil.Verify(parse(t, test.text)); err != nil {
				t.Fatal(err)
			}
			_, err := irutil.VerifyInput(parse(t, strings.ReplaceAll(test.text, test.old, test.new)))
			wantError(t, err, test.want)
		})
	}
}

// inlined has a call to g, and beside it a record from a call that was inlined.
const inlined = `
define void @f() !dbg !1 {
  #dbg_value(i8 0, !5, !DIExpression(DW_OP_stack_value, DW_OP_LLVM_fragment, 8, 8), !4)
  call void @g(), !dbg !3
  ret void
}
define void @g() !dbg !2 {
  ret void
}
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !DIFile(filename: "a.c", directory: ""))
!1 = distinct !DISubprogram(name: "f", unit: !0)
!2 = distinct !DISubprogram(name: "g")
!3 = !DILocation(line: 1, scope: !1)
!4 = !DILocation(line: 2, scope: !6, inlinedAt: !3)
!5 = !DILocalVariable(name: "scope: !1", scope: !2, type: !DIBasicType(size: 16))
!6 = distinct !DILexicalBlock(scope: !2, line: 2)`

func TestBadDebugInfoIsAWarningOnlyOnInput(t *testing.T) {
	if err := irutil.Verify(parse(t, inlined)); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ old, new, want string }{
		{", inlinedAt: !3", "", `outermost scope is the subprogram "g"`},
		{"inlinedAt: !3", "inlinedAt: !4", "lead to no subprogram"},
		{"scope: !2, type", "scope: !1, type", `belongs to the subprogram "f", but its location to the subprogram "g"`},
		{"@g(), !dbg !3", "@g()", "needs a !dbg location"},
		{"8, 8)", "9, 8)", "not a proper part"},
		{"8, 8)", "0, 16)", "not a proper part"},
		{"8, 8)", "8)", "lacks an operand"},
		{"8, 8)", "8, 8, DW_OP_deref)", "must end its DIExpression"},
		{"value, DW", "value, DW_OP_deref, DW", "only a fragment may follow"},
		{"@g() !dbg !2", "@g() !dbg !1", "@f and @g have the same subprogram"},
		{"!2 = distinct", "!2 =", "must be a distinct DISubprogram"},
	} {
		t.Run(test.want, func(t *testing.T) {
			m := parse(t, strings.Replace(inlined, test.old, test.new, 1))
			wantError(t, irutil.Verify(m), test.want)
			warning, err := irutil.VerifyInput(m)
			if err != nil || warning == nil {
				t.Fatalf("got the warning %v and the error %v", warning, err)
			}
			wantError(t, warning, test.want)
			if text := irtext.FormatModule(m); strings.Contains(text, "dbg") || irutil.Verify(m) != nil {
				t.Errorf("debug info is left in\n%s", text)
			}
		})
	}
}

const listing = `
%s = type { i8 }
%inner = type { i8 }
%outer = type { [1 x %inner] }
%passed = type { i8 }
$c = comdat any
@v = global i8 0
@a = alias i8, ptr @w
@w = global ptr @inInit
@inInit = global i8 0
@inNode = global i8 0
define void @f(ptr byval(%passed) %p) comdat($c) {
  %x = alloca %s
  call void @callee(ptr @v, ptr @a, ptr @argument), !note !{!{ptr @inNode}}
  ret void
}
declare void @callee(ptr, ptr, ptr)
declare void @argument()
declare void @inUnusedNode()
!0 = !{ptr @inUnusedNode}`

func TestWhatIsUsedMustBeInTheModule(t *testing.T) {
	for ref, isUsedByF := range map[string]bool{
		"@callee": true, "@argument": true, "@v": true, "@a": true, "@inNode": true, "$c": true, "%s": true, "%passed": true,
		"@inInit": false, "@inUnusedNode": false, "%inner": false,
	} {
		t.Run(ref, func(t *testing.T) {
			m := parse(t, listing)
			if err := irutil.VerifyFunc(m.Func("f")); err != nil { // what it remembers must not hide the fault
				t.Fatal(err)
			}
			switch ref[0] {
			case '@':
				m.Remove(m.Global(ref[1:]))
			case '$':
				m.Comdats = nil
			}
			m.Types = slices.DeleteFunc(m.Types, func(def ir.TypeDef) bool { return def.Ref == ref })
			wantError(t, irutil.Verify(m), ref+" is not in the module")
			if isUsedByF {
				wantError(t, irutil.VerifyFunc(m.Func("f")), ref+" is not in the module")
			}
		})
	}
}

func TestErrorShowsABuiltInstruction(t *testing.T) {
	m := parse(t, body(""))
	f := m.Func("f")
	f.Blocks[0].Insert(0, f.NewCall(m.NewFunction("new", ir.FuncOf(ir.Void, false))))
	const want = "@new is not in the module: it was deleted, or never added (in block %entry of @f)\n  call void @new()"
	if err := irutil.Verify(m); err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %v\nwant %s", err, want)
	}
}

func TestVerifyFuncWhileOthersDeclare(t *testing.T) {
	m := parse(t, soundModule)
	var group sync.WaitGroup
	for _, f := range m.Funcs {
		group.Go(func() {
			for i := 100; i > 0; i-- {
				f.Blocks[0].Insert(0, f.NewCall(m.Declare(f.Name+strconv.Itoa(i), ir.FuncOf(ir.Void, false))))
				if err := irutil.VerifyFunc(f); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
}
