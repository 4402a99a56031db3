package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/abitest"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

// TestLoweredSignaturesAreClangs tries GOPT_SHAPES signatures for each target, from GOPT_SEED. A full run has 500.
func TestLoweredSignaturesAreClangs(t *testing.T) {
	testtool.Require(t, "clang-22")
	count := setting("GOPT_SHAPES", 100)
	first := setting("GOPT_SEED", 0)
	for i, target := range slices.Concat(abitest.Targets(), abitest.Variants(), abitest.Devices()) {
		t.Run(target.Name, func(t *testing.T) {
			t.Parallel()
			pair := signaturePair{Generator: abitest.New(target, uint64(first+i)), target: target}
			for number := range count {
				pair.add(number, pair.Signature())
			}
			args := append(target.ClangArgs(), "-w", "-S", "-emit-llvm", "-xc", "-", "-o", "-")
			clang := "clang-22"
			if target.IsDropped {
				clang, args = "clang-14", append(args, "-mllvm", "-opaque-pointers")
				testtool.Require(t, clang)
			}
			clangsText := testtool.Run(t, pair.CTypes()+pair.c.String(), clang, args...)
			clangs := parse(t, undecorated(clangsText))
			if runGopt(t, clangsText, "-passes=abi") != runGopt(t, clangsText) {
				t.Error("the pass changes clang's own module")
			}
			input := targetLines(clangs) + pair.IRTypes() + pair.ir.String()
			once := runGopt(t, input, "-passes=abi", "-llvm-version=22")
			written, ours := parse(t, input), parse(t, once)
			for _, f := range written.Funcs {
				if got, want := abiOf(ours.Func(f.Name)), abiOf(clangs.Func(f.Name)); got != want {
					t.Errorf("%s: %s\n got %s\nwant %s", f.Name, abiOf(f), got, want)
				}
			}
			checkDecorations(t, clangsText, once)
			if t.Failed() {
				t.Log(pair.IRTypes())
			}
			if twice := runGopt(t, once, "-passes=abi", "-llvm-version=22"); twice != once {
				t.Error("a second run changes the module")
			}
		})
	}
}

// signaturePair is the same functions in C and in IR.
type signaturePair struct {
	*abitest.Generator
	target abitest.Target
	c, ir  strings.Builder
}

// add writes a declaration, a definition, and a function that calls the declaration.
func (p *signaturePair) add(number int, s abitest.Signature) {
	var cParams, cArgs, irParams, irArgs, irTypes []string
	for i, arg := range s.Args {
		param := fmt.Sprint(arg.IR, " ", p.Extension(arg))
		cArgs, irArgs = append(cArgs, "*("+arg.C+" *)p"), append(irArgs, param+"zeroinitializer")
		if i < s.Fixed {
			cParams, irParams = append(cParams, arg.C), append(irParams, param)
			irTypes = append(irTypes, arg.IR.String())
		}
	}
	if s.Variadic {
		cParams, irParams, irTypes = append(cParams, "..."), append(irParams, "..."), append(irTypes, "...")
	}
	fmt.Fprintf(&p.c, `%[2]s declared%[1]d(%[3]s);
%[2]s defined%[1]d(%[3]s) { __builtin_unreachable(); }
void caller%[1]d(void *p) { declared%[1]d(%[4]s); }
`, number, p.target.CAttribute+" "+s.Result.C, strings.Join(cParams, ", "), strings.Join(cArgs, ", "))
	fmt.Fprintf(&p.ir, `declare %[2]s @declared%[1]d(%[3]s) #0
define %[2]s @defined%[1]d(%[3]s) #0 { unreachable }
define void @caller%[1]d(ptr) #0 {
  call %[2]s (%[4]s) @declared%[1]d(%[5]s)
  ret void
}
`, number, fmt.Sprint(p.target.CallingConv, " ", p.Extension(s.Result), s.Result.IR),
		strings.Join(irParams, ", "), strings.Join(irTypes, ", "), strings.Join(irArgs, ", "))
}

// targetLines returns what clang's module says about the target. The data layout is left to the pass.
func targetLines(m *ir.Module) string {
	features, _ := m.Func("defined0").FuncAttrs.Get(`"target-features"`)
	cpu, _ := m.Func("defined0").FuncAttrs.Get(`"target-cpu"`)
	lines := fmt.Sprintf("target triple = %q\nattributes #0 = { \"target-cpu\"=%q \"target-features\"=%q }\n",
		m.Triple, cpu.Value, features.Value)
	for _, flag := range m.Named("llvm.module.flags") {
		if name, ok := flag.Operand(2).(ir.MDString); ok && flag.Operand(1) == ir.MDString("target-abi") {
			lines += fmt.Sprintf("!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"target-abi\", !%q}\n", string(name))
		}
	}
	return lines
}

// abiOf spells all that decides where values go: in the call that f makes or, if it makes none, in its signature.
func abiOf(f *ir.Function) string {
	var values []string
	for inst := range f.Insts() {
		if callee := inst.CalledFunc(); callee != nil && strings.HasPrefix(callee.Name, "declared") {
			for i, arg := range inst.CallArgs() {
				values = append(values, abiOfValue(arg.Type(), inst.Call.ArgAttrs[i]))
			}
			return fmt.Sprintf("call %s %q", abiOfValue(inst.Elem, inst.Call.ResultAttrs), values)
		}
	}
	for _, param := range f.Params {
		values = append(values, abiOfValue(param.Typ, param.Attrs))
	}
	result := abiOfValue(f.ValueType.Result(), f.ResultAttrs)
	return fmt.Sprintf("%s %q variadic=%t", result, values, f.ValueType.IsVariadic())
}

func abiOfValue(t *ir.Type, attrs *ir.AttrSet) string {
	names := []string{"sret", "byval", "byref", "signext", "zeroext", "noext", "inreg", "alignstack"}
	if attrs.Has("sret") || attrs.Has("byval") || attrs.Has("byref") {
		names = append(names, "align")
	}
	text := []byte(carrierOf(t).String())
	for _, name := range names {
		if attr, ok := attrs.Get(name); ok {
			text = attr.Append(append(text, ' '), false)
		}
	}
	return asClangNamesThem(string(text))
}
