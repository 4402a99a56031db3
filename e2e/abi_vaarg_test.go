package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/internal/testing/abitest"
	"github.com/gopt/gopt/ir"
)

// For a long run, set GOPT_VA_CALLS=300.
func TestVAArgReadsWhatCPasses(t *testing.T) {
	count := setting("GOPT_VA_CALLS", 8)
	forEachRunnable(t, func(t *testing.T, target abitest.Target) {
		if target.CallingConv != "" && target.CallingConv != "win64cc" && strings.Contains(target.Triple, "windows") {
			t.Skip("on Windows, C has no va_start for this convention")
		}
		if target.Triple == "hexagon-linux-musl" {
			t.Skip("gopt doesn't know this va_list")
		}
		program := newVAArgProgram(target, count)
		module, run := program.build(t)
		arrived := run(runGopt(t, module, "-passes=abi", "-llvm-version=22", "-verify-each"))
		var right, rightInC int
		if !arrived[len(arrived)-1] {
			t.Errorf("va_arg misreads what IR passes unpromoted: %s", program.prototypes[count])
		}
		for i, prototype := range program.prototypes[:count] {
			byC, byIR := arrived[i*len(directions)], arrived[i*len(directions)+1]
			if byC {
				rightInC++
			}
			// Where clang's own caller and callee disagree, there may be nothing to match.
			switch {
			case byIR:
				right++
			case byC:
				t.Errorf("va_arg reads wrongly: %s", prototype)
			default:
				t.Logf("neither reads: %s", prototype)
			}
		}
		t.Logf("of %d calls, va_arg reads %d rightly, and clang's %d", count, right, rightInC)
		if right < count/2 {
			t.Error("the test shows too little")
		}
	})
}

// newVAArgProgram makes only variadic calls, long enough to use up the registers. After them comes one that
// only IR can make.
func newVAArgProgram(target abitest.Target, signatures int) *abiProgram {
	p := &abiProgram{Generator: abitest.New(target, 3), target: target, usesVAArg: true}
	for len(p.prototypes) < signatures {
		if s := p.VariadicSignature(); canRead(target, s) && clangCompiles(target, s) && !hasUnplacedVector(target, s) {
			p.add(s)
		}
	}
	inC := p.c.String()
	unpromoted := p.UnpromotedSignature()
	if triple.Parse(target.Triple).Arch == "mips64" || triple.Parse(target.Triple).IsArch("sparcv9") || isPowerPC32(target) {
		unpromoted.Args = slices.DeleteFunc(unpromoted.Args, func(t *abitest.Type) bool { return t.IR == ir.Float })
	}
	p.add(unpromoted)
	p.ir.WriteString("declare void @llvm.va_start.p0(ptr)\n") // last: on MIPS, the first function sets the float ABI
	p.c.Reset()                                               // C would need a library to promote the floats
	fmt.Fprintf(&p.c, "%svoid c_calls_c%[2]d(void) {}\nvoid c_calls_ir%[2]d(void) {}\nvoid ir_calls_c%[2]d(void);\n",
		inC, signatures)
	return p
}

func isPowerPC32(target abitest.Target) bool { return triple.Parse(target.Triple).Arch == "powerpc" }

// hasUnplacedVector reports whether s has a variadic vector on a target where that has no one place in the va_list.
func hasUnplacedVector(target abitest.Target, s abitest.Signature) bool {
	t := triple.Parse(target.Triple)
	return (t.IsWindows() && t.Arch != "x86_64" || isPowerPC32(target)) &&
		slices.ContainsFunc(s.Args[s.Fixed:], func(arg *abitest.Type) bool { return arg.IR.IsVector() })
}

// receiveByVAArg reads the variadic arguments of the function that is being written.
func (p *abiProgram) receiveByVAArg(args []slotted) {
	p.ir.WriteString("%list = alloca [4 x i64], align 8\ncall void @llvm.va_start.p0(ptr %list)\n")
	for _, arg := range args {
		fmt.Fprintf(&p.ir, "%%%s = va_arg ptr %%list, %v\n", arg.name, arg.IR)
		p.receiveInIR(arg)
	}
}
