// Package valuegen writes random programs that load, change, pass and store whole arrays and structs as values. They
// have no undefined behaviour, and @f returns a checksum of all their memory.
package valuegen

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
)

// The types of the values. An element has padding and an i1.
const (
	element = "%E"
	array   = "%A"
	record  = "%S"
)

const prelude = `%E = type { i8, i32, i1 }
%S = type { i32, %A, %A }
@elements = global [TOTAL x %E] zeroinitializer
@records = global [2 x %S] zeroinitializer

define internal void @stir(ptr %p, i32 %count) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = load i32, ptr @sum
  %at = getelementptr %E, ptr %p, i32 %i
  %e = load %E, ptr %at
  %byte = extractvalue %E %e, 0
  %word = extractvalue %E %e, 1
  %bit = extractvalue %E %e, 2
  %wide = zext i8 %byte to i32
  %step = select i1 %bit, i32 31, i32 37
  %a = mul i32 %old, %step
  %b = add i32 %a, %wide
  %new = xor i32 %b, %word
  store i32 %new, ptr @sum
  %low = trunc i32 %new to i8
  %odd = icmp slt i8 %low, 0
  %e0 = insertvalue %E %e, i8 %low, 0
  %e1 = insertvalue %E %e0, i32 %old, 1
  %e2 = insertvalue %E %e1, i1 %odd, 2
  store %E %e2, ptr %at
  %next = add i32 %i, 1
  %more = icmp ne i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret void
}
@sum = global i32 1

define internal void @stirAll() noinline {
  call void @stir(ptr @elements, i32 TOTAL)
  call void @stir(ptr getelementptr ([2 x %S], ptr @records, i32 0, i32 0, i32 1), i32 LENGTH)
  call void @stir(ptr getelementptr ([2 x %S], ptr @records, i32 0, i32 0, i32 2), i32 LENGTH)
  call void @stir(ptr getelementptr ([2 x %S], ptr @records, i32 0, i32 1, i32 1), i32 LENGTH)
  call void @stir(ptr getelementptr ([2 x %S], ptr @records, i32 0, i32 1, i32 2), i32 LENGTH)
  ret void
}

define internal fastcc %S @join(%A %x, i32 %n, %A %y) noinline memory(none) {
  %a = insertvalue %S poison, i32 %n, 0
  %b = insertvalue %S %a, %A %y, 1
  %c = insertvalue %S %b, %A %x, 2
  ret %S %c
}

define internal %A @exchange(ptr %p, %A %x) noinline {
  %old = load %A, ptr %p
  store %A %x, ptr %p
  ret %A %old
}

define i32 @f() {
entry:
  call void @stirAll()
`

// pool holds the values that dominate the current point, by type.
type pool map[string][]string

type generator struct {
	*rand.Rand
	strings.Builder
	length, names int
	block         string
	pool          pool
}

// Generate returns the text of a module without a target, always the same for one seed. Its arrays have length elements.
func Generate(seed uint64, length int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), length: length, block: "entry", pool: pool{}}
	for _, t := range []string{"i32", element, array, record} {
		g.define(t, "load %s, ptr %s", t, g.address(t))
	}
	g.statements(12, 2)
	g.line("call void @stirAll()\n  %%result = load i32, ptr @sum\n  ret i32 %%result\n}")
	text := strings.NewReplacer("LENGTH", fmt.Sprint(length), "TOTAL", fmt.Sprint(3*length)).Replace(prelude)
	return strings.ReplaceAll(text+g.String(), array, fmt.Sprintf("[%d x %%E]", length))
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(g, "  "+format+"\n", args...) }

func (g *generator) name() string {
	g.names++
	return fmt.Sprint("v", g.names)
}

func (g *generator) define(t, format string, args ...any) string {
	name := "%" + g.name()
	g.line("%s = %s", name, fmt.Sprintf(format, args...))
	g.pool[t] = append(g.pool[t], name)
	return name
}

func (g *generator) start(block string) {
	g.block = block
	fmt.Fprintf(g, "%s:\n", block)
}

// value prefers recent values, which makes chains.
func (g *generator) value(t string) string {
	if g.IntN(8) == 0 {
		return g.constant(t)
	}
	values := g.pool[t]
	return values[max(g.IntN(len(values)), g.IntN(2)*(len(values)-1))]
}

func (g *generator) constant(t string) string {
	switch {
	case g.IntN(3) == 0:
		return "zeroinitializer"
	case t == element:
		return fmt.Sprintf("{ i8 %d, i32 %d, i1 %t }", g.IntN(2), g.IntN(2)*0x01010101, g.IntN(2) == 0)
	case t == record:
		return fmt.Sprintf("{ i32 7, %%A %s, %%A %s }", g.constant(array), g.constant(array))
	case t == array:
		members := make([]string, g.length)
		for i := range members {
			members[i] = "%E " + g.constant(element)
		}
		return "[" + strings.Join(members, ", ") + "]"
	}
	return fmt.Sprint(g.IntN(100))
}

// address returns memory of a type. Arrays often overlap, by amounts that may be known only at run time.
func (g *generator) address(t string) string {
	switch {
	case t == "i32":
		return "@sum"
	case t == record:
		return g.define("ptr", "getelementptr %%S, ptr @records, i32 %d", g.IntN(2))
	case g.IntN(3) == 0:
		return g.define("ptr", "getelementptr %%S, ptr @records, i32 %d, i32 %d", g.IntN(2), 1+g.IntN(2))
	case g.IntN(2) == 0:
		return g.define("ptr", "getelementptr %%E, ptr @elements, i32 %d", g.IntN(2)*g.length+g.IntN(2))
	}
	index := g.define("i32", "urem i32 %s, %d", g.value("i32"), 2*g.length)
	return g.define("ptr", "getelementptr %%E, ptr @elements, i32 %s", index)
}

// member returns the type and the indices of some part of an array or a record.
func (g *generator) member(t string) (part, path string) {
	switch choice := g.IntN(3); {
	case t == record && choice == 0:
		return array, fmt.Sprint(1 + g.IntN(2))
	case t == record:
		part, path = g.member(array)
		return part, fmt.Sprintf("%d, %s", 1+g.IntN(2), path)
	case choice == 0:
		return element, fmt.Sprint(g.IntN(g.length))
	}
	return "i32", fmt.Sprintf("%d, 1", g.IntN(g.length))
}

func (g *generator) condition() string {
	return g.define("i1", "trunc i32 %s to i1", g.value("i32"))
}

func (g *generator) statements(count, depth int) {
	for range count {
		t := []string{array, array, record}[g.IntN(3)]
		part, path := g.member(t)
		switch choice := g.IntN(18); {
		case choice < 3:
			g.define(t, "load %s, ptr %s", t, g.address(t))
		case choice < 7:
			g.line("store %s %s, ptr %s", t, g.value(t), g.address(t))
		case choice < 10:
			g.define(t, "insertvalue %s %s, %s %s, %s", t, g.value(t), part, g.value(part), path)
		case choice < 12:
			member := g.define(part, "extractvalue %s %s, %s", t, g.value(t), path)
			g.line("store %s %s, ptr %s", part, member, g.address(part))
		case choice == 12 && g.IntN(2) == 0:
			g.define(t, "freeze %s %s", t, g.value(t))
		case choice == 12:
			g.define(t, "select i1 %s, %s %s, %[2]s %[4]s", g.condition(), t, g.value(t), g.value(t))
		case choice == 13:
			g.line("call void @stirAll()")
		case choice == 14 && t == record:
			g.define(t, "call fastcc %%S @join(%%A %s, i32 %s, %%A %s)", g.value(array), g.value("i32"), g.value(array))
		case choice == 14:
			g.define(t, "call %%A @exchange(ptr %s, %%A %s)", g.address(t), g.value(t))
		case depth > 0 && choice == 15:
			g.branch(t, depth-1)
		case depth > 0:
			g.loop(t, depth-1)
		}
	}
}

func (g *generator) branch(t string, depth int) {
	then, join, from, skipped := g.name(), g.name(), g.block, g.value(t)
	g.line("br i1 %s, label %%%s, label %%%s", g.condition(), then, join)
	outer := maps.Clone(g.pool)
	g.start(then)
	g.statements(4, depth)
	taken, end := g.value(t), g.block
	g.line("br label %%%s", join)
	g.pool = outer
	g.start(join)
	g.define(t, "phi %s [ %s, %%%s ], [ %s, %%%s ]", t, skipped, from, taken, end)
}

// loop carries two values, which may swap, and which stay in use after it.
func (g *generator) loop(t string, depth int) {
	head, latch, exit, from := g.name(), g.name(), g.name(), g.block
	first, second, next := g.value(t), g.value(t), "%"+g.name()
	g.line("br label %%%s", head)
	g.start(head)
	counter := g.define("i32", "phi i32 [ 0, %%%s ], [ %s, %%%s ]", from, next, latch)
	carried := g.define(t, "phi %s [ %s, %%%s ], [ %s.last, %%%s ]", t, first, from, next, latch)
	g.define(t, "phi %s [ %s, %%%s ], [ %s, %%%s ]", t, second, from, carried, latch)
	g.statements(4, depth)
	last := g.value(t)
	g.line("br label %%%s", latch)
	g.start(latch)
	g.line("%s = add i32 %s, 1", next, counter)
	g.line("br i1 %s, label %%%s, label %%%s", g.define("i1", "icmp ult i32 %s, 3", next), head, exit)
	g.start(exit)
	text := strings.Replace(g.String(), next+".last", last, 1)
	g.Reset()
	g.WriteString(text)
}
