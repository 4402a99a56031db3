package progen

import (
	"fmt"
	"slices"
	"strings"
)

type parameter struct{ typ, attrs string }

const (
	byval = "byval(%nest) align 8 "
	sret  = "noalias sret(%nest) align 8 "
)

type signature struct {
	name, result string
	params       []parameter
	silent       bool // it shows the world nothing itself, so that it may turn out to be pure
	recursive    bool // its last parameter bounds the depth
	usual        int  // a constant that callers like to pass
}

func (g *generator) helper(name string) {
	s := signature{name: name, result: pick(g, g.types...), silent: g.chance(60), recursive: g.chance(25), usual: g.IntN(8)}
	if g.chance(15) {
		s.result, s.params = "void", []parameter{{"ptr", g.maybe(70, sret)}}
	}
	for range g.IntN(4) {
		s.params = append(s.params, pick(g, parameter{"ptr", pick(g, "", "", "", "noalias ", byval)},
			parameter{pick(g, g.types...), g.maybe(20, "noundef ")}))
	}
	s.params = append(s.params, parameter{"i32", ""})
	linkage := pick(g, "internal ", "internal ", "internal ", "internal ", "private ", "", "", "linkonce_odr ", "weak_odr ", "weak ")
	g.function(s, linkage, g.IntN(4))
	g.helpers = append(g.helpers, s)
}

func (g *generator) function(s signature, linkage string, statements int) {
	g.signature, g.scope, g.names = s, scope{}, 0
	g.allocas.Reset()
	g.body.Reset()
	g.block = "%entry"
	if !s.silent || g.chance(50) {
		g.regions = slices.Clone(g.globals)
	}
	var params []string
	for _, p := range s.params {
		param := term{p.typ, g.name("p")}
		params = append(params, p.typ+" "+p.attrs+param.text)
		if p.typ == "ptr" {
			g.adopt(region{layout: pick(g, words, words, nest), pointer: param, align: 8, distinct: p.attrs == byval})
		} else {
			g.offer(param)
		}
	}
	last := g.values[len(g.values)-1]
	for range g.IntN(3) {
		g.localVariable()
	}
	if g.statements(statements); s.recursive {
		g.recurse(last)
	} else {
		g.leave()
	}
	attrs := g.maybe(20, " mustprogress")
	if linkage != "weak " { // alwaysinline would overrule the linker's choice
		attrs += pick(g, "", "", "", "", " noinline", " alwaysinline", " optsize")
	}
	if strings.Contains(g.body.String(), "landingpad") {
		g.declare("declare i32 @__gxx_personality_v0(...)")
		attrs += " personality ptr @__gxx_personality_v0"
	}
	fmt.Fprintf(&g.module, "define %s%s %s(%s)%s {\nentry:\n%s%s}\n",
		linkage, s.result, s.name, strings.Join(params, ", "), attrs, &g.allocas, &g.body)
}

func (g *generator) leave() {
	if g.result == "void" {
		g.line("ret void")
	} else {
		g.line("ret %v", pick(g, g.operand, g.expression, g.expression)(g.result))
	}
}

// recurse ends a function with a call to itself: a tail call, one with an accumulator, or neither.
func (g *generator) recurse(depth term) {
	depth = g.masked(depth, 3)
	_, deeper := g.split(g.compare("eq", depth, number("i32", 0)))
	g.nested(g.leave)
	g.begin(deeper)
	args := g.arguments(g.signature)
	args[len(args)-1] = g.apply("sub", depth, number("i32", 1))
	var addend term
	if g.result != "void" && g.chance(50) {
		addend = g.operand(g.result)
	}
	result := g.call(g.result, g.signature.name, args...)
	if g.chance(15) {
		g.effect()
	}
	switch {
	case g.result == "void":
		g.leave()
	case addend == term{}:
		g.line("ret %v", result)
	default:
		g.line("ret %v", g.combine(result, addend))
	}
}

func (g *generator) arguments(s signature) (args []term) {
	for _, p := range s.params {
		switch {
		case p.typ != "ptr" && !isFloat(p.typ) && g.chance(40):
			args = append(args, number(p.typ, s.usual))
		case p.typ != "ptr":
			args = append(args, g.operand(p.typ))
		case strings.Contains(p.attrs, "noalias"):
			fresh := g.initialise(g.uninitialised(nest))
			defer g.adopt(fresh) // too late to be another argument
			args = append(args, term{"ptr", p.attrs + fresh.pointer.text})
		default:
			args = append(args, term{"ptr", p.attrs + g.region(argumentSize, p.attrs != byval).pointer.text})
		}
	}
	return args
}

// call writes a call, or an invoke whose pad catches the exception or cleans up and resumes.
func (g *generator) call(result, callee string, args ...term) term {
	returned, assignment := term{result, g.name("v")}, ""
	if result != "void" {
		assignment = returned.text + " = "
	}
	text := fmt.Sprintf("%s %s(%s)", result, callee, joined(args, term.String))
	if !g.chance(g.invokeRate) {
		g.line("%scall %s", assignment, text)
		return returned
	}
	from, normal, pad, catches := g.block, g.name("b"), g.name("b"), g.chance(50)
	g.line("%sinvoke %s to label %s unwind label %s", assignment, text, normal, pad)
	g.begin(pad)
	exception := g.assign("{ ptr, i32 }", "landingpad { ptr, i32 } %s", map[bool]string{true: "catch ptr null", false: "cleanup"}[catches])
	g.nested(pick(g, func() {}, g.effect, func() { g.observe(g.load(g.place(false))) }))
	if !catches {
		g.line("resume %v", exception)
		g.begin(normal)
		return returned
	}
	pad = g.jump(normal)
	if g.begin(normal); result == "void" {
		return returned
	}
	return g.phi(edge{from, returned}, edge{pad, g.constant(result)})
}

func (g *generator) callHelper() {
	if len(g.helpers) == 0 {
		g.callOutside()
		return
	}
	s := pick(g, g.helpers...)
	callee := term{"ptr", s.name}
	switch g.IntN(12) {
	case 0:
		variable := g.alloca("ptr", 8)
		g.line("store %v, %v, align 8", callee, variable)
		callee = g.assign("ptr", "load ptr, %v, align 8", variable)
	case 1:
		twin := s.name + ".outside"
		var params []string
		for _, p := range s.params {
			params = append(params, p.typ+" "+p.attrs)
		}
		g.declare(fmt.Sprintf("declare %s %s(%s)", s.result, twin, strings.Join(params, ", ")))
		callee = g.choose(g.condition(), callee, term{"ptr", twin})
	}
	if result := g.call(s.result, callee.text, g.arguments(s)...); s.result != "void" && g.chance(85) {
		g.observe(g.offer(result))
	}
}

// callAccessor calls a tiny function that returns a pointer, keeps it, or may get null.
func (g *generator) callAccessor() {
	r := g.region(4, true)
	switch g.IntN(4) {
	case 0:
		g.declare("define internal ptr @identity(ptr %p) {\n  ret ptr %p\n}")
		g.alias(g.assign("ptr", "call ptr @identity(%v)", r.pointer), r)
	case 1:
		g.declare("@kept = internal global ptr null, align 8\n" +
			"define internal void @keep(ptr %p) {\n  store ptr %p, ptr @kept, align 8\n  ret void\n}")
		g.line("call void @keep(%v)", r.pointer)
		g.alias(g.assign("ptr", "load ptr, ptr @kept, align 8"), r)
	case 2:
		g.declare("define available_externally i32 @twice(i32 %x) {\n  %y = shl i32 %x, 1\n  ret i32 %y\n}")
		g.observe(g.offer(g.assign("i32", "call i32 @twice(%v)", g.operand("i32"))))
	default:
		g.declare("define internal i32 @peek(ptr %p) {\n  %c = icmp eq ptr %p, null\n  br i1 %c, label %no, label %yes\n" +
			"yes:\n  %x = load i32, ptr %p, align 4\n  ret i32 %x\nno:\n  ret i32 0\n}")
		g.observe(g.offer(g.assign("i32", "call i32 @peek(%v)", g.choose(g.condition(), r.pointer, term{"ptr", "null"}))))
	}
}

// outsiders are declared functions of one argument, from the harmless to those that may do anything.
var (
	mildOutsiders = []struct{ name, param, attrs string }{
		{"@pure", "i32", "nounwind willreturn memory(none)"},
		{"@check", "i32", "memory(none)"},
		{"@query", "i32", "nounwind willreturn memory(read)"},
		{"@read", "ptr readonly captures(none) dereferenceable(4)", "nounwind willreturn memory(argmem: read)"},
		{"@write", "ptr writeonly captures(none) dereferenceable(4)", "nounwind willreturn memory(argmem: write)"},
		{"@throwing", "i32", "willreturn memory(inaccessiblemem: readwrite)"},
	}
	opaqueOutsiders = []struct{ name, param, attrs string }{
		{"@opaque", "i32", ""},
		{"@quiet", "i32", "nounwind"},
		{"@escape", "ptr dereferenceable(4)", ""},
		{"@borrow", "ptr captures(none) dereferenceable(4)", ""},
	}
)

func (g *generator) callOutside() {
	callee := pick(g, mildOutsiders...)
	if g.chance(2 * g.opaqueRate) {
		callee = pick(g, opaqueOutsiders...)
		if g.chance(15) {
			g.declare("@published = global ptr null, align 8")
			g.line("store %v, ptr @published, align 8", g.region(1, true).pointer)
		}
	}
	g.declare(fmt.Sprintf("declare i32 %s(%s) %s", callee.name, callee.param, callee.attrs))
	var arg term
	if callee.param == "i32" {
		arg = g.operand("i32")
	} else {
		arg = g.region(4, true).pointer
	}
	if result := g.call("i32", callee.name, arg); g.chance(70) {
		g.observe(g.offer(result))
	}
}
