// Package flowgen writes random programs that are nearly all control flow: a few small variables, often set to constants
// and tested again soon, in a graph that may be irreducible. The variables are allocas, so run mem2reg first.
package flowgen

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

const variables = 3

// driver calls the function with all 64 pairs of arguments below 8.
const driver = `target datalayout = "e-p:64:64-i64:64"
@trace = global i32 0
@fuel = global i32 0
define i32 @run() {
entry:
  br label %loop
loop:
  %i = phi i8 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %more, %loop ]
  %a = and i8 %i, 7
  %b = lshr i8 %i, 3
  store i32 3, ptr @fuel
  %result = call i8 @flow(i8 %a, i8 %b)
  %wide = zext i8 %result to i32
  %scaled = mul i32 %sum, 31
  %more = add i32 %scaled, %wide
  %next = add i8 %i, 1
  %done = icmp eq i8 %next, 64
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %more
}
define internal i8 @flow(i8 %a, i8 %b) {
  %v0 = alloca i8
  %v1 = alloca i8
  %v2 = alloca i8
  store i8 %a, ptr %v0
  store i8 %b, ptr %v1
  store i8 0, ptr %v2
  br label %b0
`

type generator struct {
	*rand.Rand
	text          strings.Builder
	blocks, names int
}

// Generate returns the module for a seed.
func Generate(seed uint64) string {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.blocks = 3 + g.IntN(12)
	g.text.WriteString(driver)
	for b := range g.blocks {
		g.line("b%d:", b)
		for range max(g.IntN(4)-1, 0) {
			g.statement()
		}
		g.terminator(b)
	}
	g.line("b%d:", g.blocks)
	g.line("ret i8 %s", g.value("xor i8 %s, %s", g.value("mul i8 %s, 9", g.load()), g.load()))
	g.line("}")
	return g.text.String()
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) name() string {
	g.names++
	return fmt.Sprint("t", g.names)
}

func (g *generator) value(format string, args ...any) string {
	name := "%" + g.name()
	g.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (g *generator) oneOf(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *generator) load() string { return g.value("load i8, ptr %%v%d", g.IntN(variables)) }

func (g *generator) operand() string {
	if g.IntN(4) == 0 {
		return g.load()
	}
	return fmt.Sprint(g.IntN(6) - 1)
}

func (g *generator) condition() string {
	switch g.IntN(10) {
	case 0:
		return g.value("trunc i8 %s to i1", g.load())
	case 1:
		return g.value("select i1 %s, i1 %s, i1 false", g.condition(), g.condition())
	case 2:
		return g.value("%s i1 %s, %s", g.oneOf("and", "or", "xor"), g.condition(), g.condition())
	case 3:
		x, condition := g.load(), "false"
		for range 3 {
			test := g.value("icmp eq i8 %s, %d", x, g.IntN(8))
			if condition != "false" {
				test = g.value("or i1 %s, %s", condition, test)
			}
			condition = test
		}
		return condition
	}
	return g.value("icmp %s i8 %s, %s", g.oneOf("eq", "eq", "ne", "ne", "ult", "slt", "uge", "sgt"), g.load(), g.operand())
}

func (g *generator) statement() {
	v := g.operand()
	switch g.IntN(8) {
	case 0:
		scaled := g.value("mul i32 %s, 7", g.value("load i32, ptr @trace"))
		g.line("store i32 %s, ptr @trace", g.value("add i32 %s, %s", scaled, g.value("zext i8 %s to i32", v)))
		return
	case 1:
		v = g.value("%s i8 %s, %s", g.oneOf("add", "and", "xor"), g.load(), v)
	case 2:
		v = g.value("select i1 %s, i8 %s, i8 %s", g.condition(), v, g.operand())
	case 3:
		v = g.value("zext i1 %s to i8", g.condition())
	}
	g.line("store i8 %s, ptr %%v%d", v, g.IntN(variables))
}

func (g *generator) later(b int) string {
	return fmt.Sprintf("label %%b%d", min(b+1+g.IntN(3), g.blocks))
}

func (g *generator) terminator(b int) {
	switch g.IntN(10) {
	case 0, 1:
		g.line("br %s", g.later(b))
	case 2: // fuel bounds the backward jumps
		fuel := g.value("sub i32 %s, 1", g.value("load i32, ptr @fuel"))
		g.line("store i32 %s, ptr @fuel", fuel)
		g.line("br i1 %s, label %%b%d, %s", g.value("icmp sgt i32 %s, 0", fuel), g.IntN(b+1), g.later(b))
	case 3:
		g.dispatch(func() string { return g.later(b) })
	case 4:
		g.picking(b)
	default:
		g.line("br i1 %s, label %%b%d, %s", g.condition(), b+1, g.later(b+g.IntN(2)))
	}
}

func (g *generator) dispatch(target func() string) {
	operand, count, first := g.load(), 1+g.IntN(7), g.IntN(3)-1
	if g.IntN(3) == 0 {
		operand = g.value("and i8 %s, 3", operand)
	}
	g.line("switch i8 %s, %s [", operand, target())
	for _, value := range g.Perm(count + g.IntN(2))[:count] {
		g.line("i8 %d, %s", first+value, target())
	}
	g.line("]")
}

// picking writes a switch whose arms only set one variable.
func (g *generator) picking(b int) {
	var arms []string
	g.dispatch(func() string {
		arms = append(arms, g.name())
		return "label %" + arms[len(arms)-1]
	})
	variable, join := g.IntN(variables), g.later(b)
	for _, arm := range arms {
		g.line("%s:\nstore i8 %d, ptr %%v%d\nbr %s", arm, g.IntN(5), variable, join)
	}
}
