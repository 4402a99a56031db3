package gvn_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
)

// arrayProgram returns a function whose blocks, joined in any way, access a few neighbouring elements through pointers
// and indices that change. mem2reg turns those into the phis that addresses must be translated through.
func arrayProgram(r *rand.Rand) string {
	var text strings.Builder
	id := 0
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	value := func(format string, args ...any) string {
		id++
		line("%%v%d = %s", id, fmt.Sprintf(format, args...))
		return fmt.Sprintf("%%v%d", id)
	}
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	address := func() string {
		base := pick("@g", "%local", "%local", "")
		if base == "" {
			base = value("load ptr, ptr %%p")
		}
		index := fmt.Sprint(r.IntN(3))
		if r.IntN(2) == 0 {
			index = value("add nsw i32 %s, %s", value("load i32, ptr %%i"), index)
		}
		return value("getelementptr inbounds %s, ptr %s, i32 %s", pick("i32", "i32", "i32", "i16", "[3 x i32]"), base, index)
	}
	increase := func(slot, by string) string {
		sum := value("add i32 %s, %s", value("load i32, ptr %s", slot), by)
		line("store i32 %s, ptr %s", sum, slot)
		return sum
	}
	line(`target datalayout = "%s-i64:64"
@g = global [128 x i32] zeroinitializer, align 4
declare void @see(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
define i32 @f(i32 noundef %%x) {
b0:
%%local = alloca [128 x i32], align 4
%%p = alloca ptr
%%i = alloca i32
%%sum = alloca i32
%%steps = alloca i32
call void @llvm.memset.p0.i64(ptr %%local, i8 0, i64 512, i1 false)
store ptr %s, ptr %%p
store i32 0, ptr %%i
store i32 %%x, ptr %%sum
store i32 0, ptr %%steps
br label %%b1`, pick("e", "E"), pick("@g", "%local"))
	blocks := 3 + r.IntN(5)
	for b := 1; b < blocks; b++ {
		line("b%d:", b)
		for range 1 + r.IntN(4) {
			switch r.IntN(16) {
			case 0:
				line("call void @see(ptr %s)", pick("null", "%local"))
			case 1:
				line("call void @llvm.memset.p0.i64(ptr %s, i8 %d, i64 %d, i1 false)", address(), r.IntN(2), 4+r.IntN(16))
			case 2:
				line("call void @llvm.memmove.p0.p0.i64(ptr %s, ptr %s, i64 8, i1 false)", address(), address())
			case 3, 4, 5, 6, 7:
				line("store i32 %s, ptr %s, align 2", increase("%sum", "66051"), address())
			case 8:
				increase("%sum", value("zext i16 %s to i32", value("load i16, ptr %s", address())))
			default:
				increase("%sum", value("load i32, ptr %s, align 2", address()))
			}
		}
		switch r.IntN(6) {
		case 0:
			line("store ptr %s, ptr %%p", value("getelementptr inbounds i32, ptr %s, i64 1", value("load ptr, ptr %%p")))
		case 1, 2:
			increase("%i", "1")
		}
		switch other := 1 + r.IntN(blocks); {
		case r.IntN(3) == 0:
			line("br label %%b%d", min(b+1+r.IntN(2), blocks))
		case other > b:
			line("br i1 %s, label %%b%d, label %%b%d", value("trunc i32 %s to i1", increase("%sum", "1")), other, b+1)
		default:
			line("br i1 %s, label %%b%d, label %%b%d", value("icmp ult i32 %s, 4", increase("%steps", "1")), other, b+1)
		}
	}
	line("b%d:", blocks)
	line("ret i32 %s\n}", value("load i32, ptr %%sum"))
	return text.String()
}

func TestRefinesLoopsOverArrays(t *testing.T) {
	for seed := range uint64(300) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			irtest.CheckProgram(t, arrayProgram(rand.New(rand.NewPCG(seed, 0))), running("mem2reg,gvn,dse,gvn"))
		})
	}
}
