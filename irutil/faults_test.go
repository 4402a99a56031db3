package irutil_test

import (
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

func parse(t testing.TB, text string) *ir.Module {
	t.Helper()
	m, err := irtext.ParseWithCasts("test.ll", text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// body returns a module whose function has these lines, which | separates, and then a return.
func body(lines string) string {
	return "%opaque = type opaque\ndeclare i32 @g(...)\n" +
		"define void @f(i1 %c, i32 %i, float %x, ptr %p, <2 x i32> %v) personality ptr @g {\nentry:\n" +
		strings.ReplaceAll(lines, "|", "\n") + "\nret void\n}"
}

// unwinding returns a module in which an invoke unwinds to a block with these lines.
func unwinding(lines string) string {
	return body("%r = invoke i32 (...) @g() to label %ok unwind label %pad|pad:|" + lines + "|ok:")
}

// typed returns a module with typed pointers whose function has one line.
func typed(line string) string { return "define void @f(i8* %p) {\n" + line + "\nret void\n}" }

const (
	landing = "%e = landingpad i8 cleanup|"
	address = "ptrtoint (ptr @g to i32)"
)

// textFaults are modules that can be read but not verified.
var textFaults = []struct{ text, want string }{
	{`target datalayout = "e-q"`, `bad data layout entry "q"`},
	{"%a = type { [1 x %b] }\n%b = type { %a }", "%a is or holds a struct that contains itself"},
	{"@a = alias i8, ptr @b\n@b = alias i8, getelementptr (i8, ptr @a, i32 1)", "the alias @a leads back to itself"},
	{"declare internal void @f()", "@f is only declared, so it can't have internal linkage"},
	{"define extern_weak void @f() { ret void }", "@f is defined, so it can't have extern_weak linkage"},
	{"define common void @f() { ret void }", "a function can't have common linkage"},
	{"@v = appending global i8 0", "only an array can have appending linkage"},
	{"@v = global i32 0\n@a = alias i8, i32* @v", "the aliasee must have type i8*, not i32*"},
	{"@v = global [1 x i64] [i64 trunc (i8 1 to i64)]", "in a constant expression: trunc can't convert i8 to i64"},
	{body("store i8 zext (i32 " + address + " to i8), ptr %p"), "in a constant expression: zext can't convert"},

	{body("ret i32 0|b:"), "ret gives i32, but the function returns void"},
	{"define i8 @f() { ret void }", "ret gives void, but the function returns i8"},
	{body("br label %entry|b:"), "nothing may branch to the entry block %entry"},
	{body("br i32 %i, label %b, label %b|b:"), "the condition of br must have type i1, not i32"},
	{body("indirectbr i32 %i, [label %b]|b:"), "the address of indirectbr must be a pointer, not i32"},
	{body("switch float %x, label %b []|b:"), "switch needs an integer, not float"},
	{body("switch i32 %i, label %b [i32 %i, label %b]|b:"), "a switch case must be a literal integer"},
	{body("switch i32 %i, label %b [i8 1, label %b]|b:"), "a switch case must have type i32, not i8"},
	{body("switch i8 0, label %b [i8 255, label %b i8 2, label %b i8 -1, label %b]|b:"), "two cases for -1"},
	{
		body("switch i99 0, label %b [i99 99999999999999999999, label %b i99 99999999999999999999, label %b]|b:"),
		"two cases for 99999999999999999999",
	},

	{body("br label %b|b:|freeze i1 %c|phi i1 [%c, %entry]"), "a phi must come before everything else"},
	{body("br label %b|b:|phi token [none, %entry]"), "a phi can't have type token"},
	{body("br label %b|b:|phi i8 [0, %entry], [0, %b]"), "the phi names %b, which is not a predecessor"},
	{body("br label %b|b:|phi i8 [0, %entry], [0, %entry]"), "more values for %entry than there are edges"},
	{body("br i1 %c, label %b, label %b|b:|phi i8 [0, %entry]"), "lacks a value for an edge from %entry"},
	{body("br i1 %c, label %b, label %b|b:|phi i8 [0, %entry], [1, %entry]"), "different values for the edges"},

	{body("%a = add i8 %a, 1"), "%a uses itself"},
	{body("%a = add i8 %b, 1|%b = add i8 1, 1"), "%b is used before it is defined"},
	{body("freeze i8 %a|ret void|dead:|%a = add i8 1, 1"), "%a is not defined on every path to this use"},
	{body("br label %b|b:|%a = phi i8 [%a, %entry]"), "%a is not defined on every path through the edge from %entry"},
	{unwinding(landing + "freeze i32 %r|unreachable"), "%r is not defined on every path to this use"},
	{
		body("%r = invoke i32 @g() to label %ok unwind label %pad|pad:|" + landing + "br label %ok|ok:|freeze i32 %r"),
		"%r is not defined on every path to this use",
	},
	{unwinding("phi i32 [%r, %entry]|" + landing + "unreachable"), "%r is not defined on every path through the edge"},

	{unwinding("unreachable"), "invoke unwinds to %pad, which has no landingpad"},
	{unwinding("freeze i1 %c|" + landing + "unreachable"), "landingpad must come first in its block"},
	{unwinding(landing + "br label %pad"), "%pad starts with a landingpad, so only unwinding may enter it"},
	{unwinding("landingpad i8|unreachable"), "landingpad needs a clause or cleanup"},
	{unwinding("landingpad i8 catch i32 1|unreachable"), "a clause of landingpad must be a constant pointer or array"},
	{unwinding(landing + "resume i32 0"), "the exception has type i32 here, but i8 earlier"},
	{body(landing), "landingpad can't be in the entry block"},
	{"define void @f() { resume i8 0 }", "resume needs a function with a personality"},
	{unwinding("catchswitch within none [label %ok] unwind to caller"), "the handler %ok has no catchpad"},
	{unwinding("%t = cleanuppad within none []|cleanupret from %t unwind label %ok"), "cleanupret unwinds to %ok"},
	{unwinding("%t = cleanuppad within none []|catchret from %t to label %ok"), "catchret must name a catchpad"},
	{
		unwinding("%s = catchswitch within none [label %h] unwind to caller|h:|catchpad within %s []|unreachable|" +
			"dead:|cleanuppad within %s []|unreachable"),
		"cleanuppad must be within none, a catchpad or a cleanuppad",
	},
	{
		unwinding("%s = catchswitch within none [label %h] unwind to caller|h:|catchpad within %s []|unreachable|" +
			"dead:|catchswitch within none [label %h] unwind to caller"),
		"only its own catchswitch may lead to a catchpad, but %dead does",
	},

	{body("add float %x, %x"), "add needs integers, not float"},
	{body("fneg i32 %i"), "fneg needs floats, not i32"},
	{body("icmp eq float %x, %x"), "icmp needs integers or pointers, not float"},
	{body("fcmp oeq i32 %i, %i"), "fcmp needs floats, not i32"},
	{body("select nnan i1 %c, i32 0, i32 1"), "select of type i32 can't have fast-math flags"},
	{body("call fast { float, double } %p()"), "can't have fast-math flags"},
	{body("select i1 %c, i32 0, i8 1"), "select needs two values of one type, not i32 and i8"},
	{body("select i32 %i, i8 0, i8 1"), "the condition of select must be i1 or a vector of i1"},
	{body("select <2 x i1> undef, i8 0, i8 1"), "the condition <2 x i1> doesn't have the lanes of i8"},
	{body("select i1 %c, token none, token none"), "select can't choose between tokens"},

	{body("trunc i32 %i to i32"), "trunc can't convert i32 to i32"},
	{body("sext <2 x i32> %v to i64"), "sext can't convert"},
	{body("fpext half 0.0 to bfloat"), "fpext can't convert"},
	{body("fptrunc float %x to double"), "fptrunc can't convert"},
	{body("fptosi i32 %i to i32"), "fptosi can't convert"},
	{body("uitofp float %x to float"), "uitofp can't convert"},
	{body("ptrtoint i32 %i to i64"), "ptrtoint can't convert"},
	{`target datalayout = "e"` + body("ptrtoaddr ptr %p to i32"), "ptrtoaddr can't convert"},
	{body("inttoptr ptr %p to ptr"), "inttoptr can't convert"},
	{body("addrspacecast ptr %p to ptr"), "addrspacecast can't convert"},
	{body("bitcast <2 x i32> %v to i32"), "bitcast can't convert"},
	{body("bitcast <2 x i32> %v to <vscale x 2 x i32>"), "bitcast can't convert"},
	{body("bitcast ptr %p to i64"), "bitcast can't convert"},
	{body("bitcast ptr %p to ptr addrspace(1)"), "bitcast can't convert"},
	{body("bitcast {} undef to {}"), "bitcast can't convert"},

	{body("extractelement <2 x i32> %v, float %x"), "the index of extractelement must be an integer"},
	{body("insertelement <2 x i32> %v, i8 0, i32 0"), "the inserted lane must have type i32, not i8"},
	{body("shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> %v"), "must be a constant vector of i32"},
	{body("shufflevector <2 x i32> %v, <2 x i32> %v, <vscale x 1 x i32> undef"), "must be scalable exactly if"},
	{body("shufflevector <2 x i32> %v, <2 x i32> %v, <1 x i32> <i32 4>"), "can't select lane 4 of two <2 x i32>"},
	{body("insertvalue { i8 } undef, i32 0, 0"), "the inserted member must have type i8, not i32"},

	{body("alloca %opaque"), "alloca needs a type with a size, not %opaque"},
	{"@v = global ptr ptrauth (ptr @v)", "ptrauth takes 2 to 5 operands, not 1"},
	{body("alloca x86_amx"), "alloca can't allocate x86_amx"},
	{body("alloca i8, float %x"), "the count of alloca must be an integer, not float"},
	{body("load { [1 x %opaque] }, ptr %p"), "load needs a type with a size"},
	{body("store i8 0, i32 %i"), "the address must be a pointer, not i32"},
	{typed("load i32, i8* %p"), "the address must point to i32, but has type i8*"},
	{typed("getelementptr i32, i8* %p, i32 1"), "the base of getelementptr must point to i32"},
	{body("getelementptr %opaque, ptr %p, i32 1"), "getelementptr needs a type with a size"},
	{body("getelementptr i8, ptr %p, float %x"), "an index of getelementptr must be an integer, not float"},
	{body("getelementptr i8, <3 x ptr> undef, <2 x i32> %v"), "mixes the vector lengths of <3 x ptr> and <2 x i32>"},

	{body("load atomic i8, ptr %p release, align 1"), "load can't have the ordering release"},
	{body("store atomic i8 0, ptr %p seq_cst"), "an atomic load or store needs an alignment"},
	{body("load atomic { i8 }, ptr %p seq_cst, align 1"), "an atomic access needs integers, floats or pointers"},
	{body("load atomic i24, ptr %p seq_cst, align 4"), "a size in bytes that is a power of two, which i24 hasn't"},
	{body("fence monotonic"), "fence can't have the ordering monotonic"},
	{body("cmpxchg ptr %p, i8 0, i8 1 seq_cst acq_rel"), "can't have the ordering acq_rel on failure"},
	{body("cmpxchg ptr %p, float %x, float %x seq_cst seq_cst"), "cmpxchg needs integers or pointers, not float"},
	{body("atomicrmw fadd ptr %p, i8 0 seq_cst"), "atomicrmw fadd can't work on i8"},

	{body("call void (i8) %p()"), "a function of type void (i8) takes 1 argument, not 0"},
	{body("call void (i8, i8, ...) %p(i8 0)"), "takes at least 2 arguments, not 1"},
	{body("call void (i8) %p(i32 0)"), "argument 1 has type i32, but the function takes i8"},
}

func TestFaultsInText(t *testing.T) {
	for _, test := range textFaults {
		t.Run(test.want, func(t *testing.T) { wantError(t, irutil.Verify(parse(t, test.text)), test.want) })
	}
}
