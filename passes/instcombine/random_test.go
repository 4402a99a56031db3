package instcombine_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

func running(pipeline string) irtest.Transform {
	return func(m *ir.Module) error { return passes.Run(m, pipeline) }
}

func TestRefinesRandomFunctions(t *testing.T) {
	for _, pipeline := range []string{"instsimplify", "instcombine"} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandom(t, 150, running(pipeline)) })
	}
}

func TestRefinesRandomPrograms(t *testing.T) {
	for _, pipeline := range []string{"instcombine", "mem2reg,instcombine"} {
		t.Run(pipeline, func(t *testing.T) { irtest.CheckRandomPrograms(t, 150, running(pipeline)) })
	}
}

// The random programs never carry the lanes of a vector through phis.
func TestRefinesPhisOfLanes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	pair := func(from string, others ...string) (a, b string) {
		if random.IntN(6) == 0 {
			return pick(others...), pick(others...)
		}
		return "%a" + from, "%b" + from
	}
	for range 100 {
		a0, b0 := pair("3", "%a1", "%b1", "%a3", "%b3", "7")
		a1, b1 := pair("0", "%a0", "%b0", "%x", "undef", "poison")
		a2, b2 := pair("2", "%a1", "%b1", "%a2", "%b2")
		irtest.CheckProgram(t, strings.NewReplacer(
			"A0", a0, "B0", b0, "A1", a1, "B1", b1, "A2", a2, "B2", b2, "START", pick("1", "2", "undef", "poison", "%x"),
			"RESULT", fmt.Sprintf("%%%s%d", pick("a", "b"), random.IntN(4)),
		).Replace(nestOfLanes), running("instcombine"))
	}
}

const nestOfLanes = `target datalayout = "e"
define i8 @f(i8 %x, <2 x i8> %step) {
entry:
  br label %outer
outer:
  %a0 = phi i8 [START, %entry], [A0, %latch]
  %b0 = phi i8 [3, %entry], [B0, %latch]
  %i = phi i8 [0, %entry], [%i.next, %latch]
  br label %inner
inner:
  %a1 = phi i8 [A1, %outer], [A2, %inner]
  %b1 = phi i8 [B2, %inner], [B1, %outer]
  %j = phi i8 [0, %outer], [%j.next, %inner]
  %half = insertelement <2 x i8> poison, i8 %a1, i32 0
  %whole = insertelement <2 x i8> %half, i8 %b1, i32 1
  %sum = add <2 x i8> %whole, %step
  %a2 = extractelement <2 x i8> %sum, i32 0
  %b2 = extractelement <2 x i8> %sum, i32 1
  %j.next = add i8 %j, 1
  %again = icmp ult i8 %j, 2
  br i1 %again, label %inner, label %latch
latch:
  %mixed = mul <2 x i8> %sum, <i8 3, i8 5>
  %a3 = extractelement <2 x i8> %mixed, i32 0
  %b3 = extractelement <2 x i8> %mixed, i32 1
  %i.next = add i8 %i, 1
  %more = icmp ult i8 %i, 2
  br i1 %more, label %outer, label %exit
exit:
  %result = add i8 RESULT, 0 ; so that something always changes
  ret i8 %result
}`
