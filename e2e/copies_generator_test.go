package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A copyShape is a few lines of valid C that copy a value to or from a larger object, in a way that invites LLVM to
// give the copy and its original one address. In its text, # stands for the shape's number and T for its scalar.
//
// Two things make a wrong tag show. A helper is reached through a function pointer, so that it is inlined only after
// the copy is gone. And the indices i and j are 1 only at run time, so that tags alone decide what aliases.
type copyShape struct {
	scalar  string
	value   copiedValue
	storage copyStorage
	route   copyRoute
	manner  copyManner
	linkage string
}

// A copiedValue is of type V#. Its parts, side by side, make up all of it.
type copiedValue struct {
	name, typedef string
	parts         []string // how each is selected; k ranges over an array
	members       string   // of another struct, which hold the same parts
	memberParts   []string
	scalar        string // what follows a part to select a scalar
	length        int    // of the array that k ranges over
}

var copiedValues = []copiedValue{
	{"scalar", "T V#", []string{""}, "T x;", []string{".x"}, "", 1},
	{"one member", "struct V# { T a; } V#", []string{".a"}, "T x;", []string{".x"}, "", 1},
	{"nested member", "struct V# { struct { T a; } in; } V#", []string{".in.a"}, "T x;", []string{".x"}, "", 1},
	{"one element", "struct V# { struct { T a; } in[1]; } V#", []string{".in[0].a"}, "T x;", []string{".x"}, "", 1},
	{"pair", "struct V# { T a, b; } V#", []string{".a", ".b"}, "T x, y;", []string{".x", ".y"}, "", 1},
	{"mixed pair", "struct V# { T a; char b; } V#", []string{".a", ".b"}, "T x; char y;", []string{".x", ".y"}, "", 1},
	{"wrapped struct", "struct V# { struct Mixed# in; } V#", []string{".in"}, "struct Mixed# x;", []string{".x"}, ".a", 1},
	{"array", "struct V# { T a[8]; } V#", []string{".a[k]"}, "T x[8];", []string{".x[k]"}, "", 8},
	{"long array", "struct V# { T a[64]; } V#", []string{".a[k]"}, "T x[64];", []string{".x[k]"}, "", 64},
	{
		"array of wrappers", "struct V# { struct { T a; } in[64]; } V#", []string{".in[k].a"},
		"struct Cell# { T a; } x[64];", []string{".x[k].a"}, "", 64,
	},
}

// A copyStorage provides h, which leads to three of struct Holder#.
type copyStorage struct{ name, global, local, h string }

var copyStorages = []copyStorage{
	{"stack", "", "struct Holder# h[3] = {0};", "h"},
	{"static", "static struct Holder# h#[3];", "", "h#"},
	{"exported", "struct Holder# h#[3];", "", "h#"},
	{"heap", "", "struct Holder# *h = calloc(3, sizeof *h);", "h"},
	{"member", "", "struct { long n; struct Holder# all[3]; } o = {0};", "o.all"},
}

// A copyRoute is a helper, in which N stands for a number, and the body of the function that calls it as f.
// $in copies the temporary t to h[1], and $out copies it from there. $held is a scalar in h[j].
// $fill sets all of t, and $own is the scalar in t that corresponds to $held.
type copyRoute struct{ name, result, params, helper, body string }

var copyRoutes = []copyRoute{
	{"result", "V#", "int i", "V# t; $fill $own = N; return t;", "V# t = f(i); $in return $held;"},
	{"assigned result", "V#", "int i", "V# t; $fill $own = N; return t;", "V# t; t = f(i); $in return $held;"},
	{"out-pointer", "void", "V# *p, int i", "$fill $own = N;", "V# t; f(&t, i); $in return $held;"},
	{"by value", "long", "V# t, int i", "return $own + N;", readsCopy("t")},
	{"view", "long", "const V# *restrict p, int i", "return $own + N;", readsCopy("&t")},
	{"local", "long", "int i", "return i + N;", "V# t; $fill $own = f(i); $in return $held;"},
}

func readsCopy(argument string) string {
	return "V# t; $held = 40; $out long r = f(" + argument + ", i); $held = 50; return r;"
}

type copyManner string

const (
	assigned      copyManner = "assigned"
	byMemcpy      copyManner = "memcpy"
	byParts       copyManner = "by parts"
	toOtherStruct copyManner = "by parts of another struct"
)

func randomCopyShape(r *rand.Rand) copyShape {
	return copyShape{
		scalar:  chooseOne(r, "short", "int", "long", "float", "double"),
		value:   chooseOne(r, copiedValues...),
		storage: chooseOne(r, copyStorages...),
		route:   chooseOne(r, copyRoutes...),
		manner:  chooseOne(r, assigned, assigned, byMemcpy, byParts, toOtherStruct, toOtherStruct),
		linkage: chooseOne(r, "static", "extern"),
	}
}

func chooseOne[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func (s copyShape) String() string {
	return fmt.Sprintf("%s of %s, %s, %s, %s storage, %s helper",
		s.value.name, s.scalar, s.route.name, s.manner, s.storage.name, s.linkage)
}

// holder returns the members of struct Holder# that take the value, and how each part is selected there.
func (s copyShape) holder() (members string, parts []string) {
	if s.manner == toOtherStruct {
		return s.value.members, s.value.memberParts
	}
	for _, part := range s.value.parts {
		parts = append(parts, ".v"+part)
	}
	return "V# v;", parts
}

// eachPart repeats a statement for all parts, given its format with the part of t and that of h[1].
func (s copyShape) eachPart(format string) string {
	_, held := s.holder()
	statements := ""
	for i, part := range s.value.parts {
		statements += fmt.Sprintf(format, "$t"+part, s.storage.h+"[1]"+held[i])
	}
	if s.value.length == 1 {
		return statements
	}
	return fmt.Sprintf("for (int k = 0; k < %d; k++) { %s }", s.value.length, statements)
}

func (s copyShape) copies() (in, out string) {
	whole := s.storage.h + "[1].v"
	switch s.manner {
	case assigned:
		return whole + " = t;", "t = " + whole + ";"
	case byMemcpy:
		return "memcpy(&" + whole + ", &t, sizeof t);", "memcpy(&t, &" + whole + ", sizeof t);"
	default:
		return s.eachPart("%[2]s = %[1]s;"), s.eachPart("%[1]s = %[2]s;")
	}
}

// expand replaces the words that start with $, where t is how the code reaches the temporary.
func (s copyShape) expand(code, t string) string {
	_, held := s.holder()
	in, out := s.copies()
	fill := s.eachPart("%[1]s = 0;")
	if s.value.scalar != "" {
		fill = "memset(&$t, 0, sizeof $t);"
	}
	code = strings.NewReplacer(
		"$in", in, "$out", out, "$fill", fill,
		"$own", "$t"+strings.ReplaceAll(s.value.parts[0], "[k]", "[i]")+s.value.scalar,
		"$held", s.storage.h+"[j]"+strings.ReplaceAll(held[0], "[k]", "[j]")+s.value.scalar,
	).Replace(code)
	return strings.ReplaceAll(code, "$t", t)
}

// source defines run#, which prints a line that describes the shape and gives its results.
func (s copyShape) source(number int) string {
	members, _ := s.holder()
	lines := []string{
		"struct Mixed# { T a; void *b; long c[2]; };",
		"typedef " + s.value.typedef + ";",
		"struct Holder# { long before; " + members + " };",
		s.storage.global,
	}
	t := "t"
	if strings.Contains(s.route.params, "*") {
		t = "(*p)"
	}
	for _, n := range []string{"1", "2"} {
		helper := s.expand(strings.ReplaceAll(s.route.helper, "N", n), t)
		lines = append(lines, fmt.Sprintf("%s %s helper#_%s(%s) { %s }", s.linkage, s.route.result, n, s.route.params, helper))
	}
	lines = append(lines,
		fmt.Sprintf("static long copy#(%s (*f)(%s), int i, int j) { %s %s }",
			s.route.result, s.route.params, s.storage.local, s.expand(s.route.body, "t")),
		"__attribute__((noinline)) void run#(int i, int j) {",
		"  long first = copy#(helper#_1, i, j), second = copy#(helper#_2, i, j);",
		`  printf("# `+s.String()+`: %ld %ld\n", first, second);`,
		"}\n")
	return strings.NewReplacer("#", fmt.Sprint(number), "T", s.scalar).Replace(strings.Join(lines, "\n"))
}

// copyProgram returns a C program that prints a line for each of its shapes.
func copyProgram(seed, shapes int) string {
	r := rand.New(rand.NewPCG(uint64(seed), 0))
	source := "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
	calls := ""
	for number := range shapes {
		source += randomCopyShape(r).source(number)
		calls += fmt.Sprintf("  run%d(i, j);\n", number)
	}
	return source + "volatile int one = 1;\nint main(void) {\n  int i = one, j = one;\n" + calls + "}\n"
}
