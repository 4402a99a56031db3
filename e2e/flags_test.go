package e2e

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

func TestAddedFlagsHoldInPrograms(t *testing.T) {
	testtool.Require(t, "clang++-22", "opt-22", "llc-22")
	eachInput(t, "*.c*", func(t *testing.T, source, _ string) {
		checkAddedFlags(t, frontEnd(t, source))
	})
}

func TestAddedFlagsHoldInLibraries(t *testing.T) {
	testtool.Require(t, "clang++-22", "opt-22", "llc-22")
	testtool.RequireFile(t, "/usr/include/stb/stb_image.h")
	checkAddedFlags(t, frontEnd(t, filepath.Join("testdata", "images.c")))
}

// For a long run, set GOPT_CSMITH=300.
func TestAddedFlagsHoldInRandomPrograms(t *testing.T) {
	testtool.Require(t, "clang++-22", "opt-22", "llc-22", "csmith")
	eachSeed(t, "GOPT_CSMITH", 4, func(t *testing.T, seed int) {
		// Some of csmith's programs never end, and the checks count until they are stopped.
		checkAddedFlags(t, frontEnd(t, randomProgram(t, seed), csmithHeaders))
	})
}

func TestWrongFlagFires(t *testing.T) {
	testtool.Require(t, "clang++-22", "llc-22")
	for _, wrong := range []string{
		"add nuw i8 -1, 1", "sub nsw i8 -128, 1", "mul nsw i8 16, 8", "shl nuw i8 2, 7", "lshr exact i8 5, 1",
		"sdiv exact i8 5, 2", "or disjoint i8 3, 1", "zext nneg i8 -1 to i16", "trunc nuw i16 256 to i8",
		"icmp samesign ult i8 -1, 1", "fdiv nnan float 0.0, 0.0", "fdiv ninf float 1.0, 0.0",
		"add nsw <2 x i8> <i8 0, i8 127>, <i8 1, i8 1>", "getelementptr nuw i8, ptr @main, i64 -1",
	} {
		after := "define i32 @main() {\n  %r = " + wrong + "\n  ret i32 0\n}\n"
		before := runGopt(t, after, "-passes=flags<strip>")
		if checked, _ := withChecks(t, before, after); !fires(t, checked) {
			t.Errorf("no check fired for %s", wrong)
		}
	}
}

// frontEnd returns a source's IR after inlining and promotion, where there is much to prove.
func frontEnd(t *testing.T, source string, options ...string) string {
	t.Helper()
	options = append(options, "-w", "-O1", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-o", "-", source)
	return testtool.Run(t, testtool.Run(t, "", "clang-22", options...), "opt-22", "-S", "-passes=inline,sroa")
}

func checkAddedFlags(t *testing.T, before string) {
	t.Helper()
	checked, count := withChecks(t, before, runGopt(t, before, "-passes=flags"))
	t.Logf("%d checks", count)
	if count == 0 {
		t.Error("no flag was added")
	}
	if fires(t, checked) {
		t.Error("an added flag doesn't hold at run time")
	}
}

const brokenStatus = 99

func fires(t *testing.T, module string, objects ...string) bool {
	t.Helper()
	program := filepath.Join(t.TempDir(), "program.exe")
	testtool.Run(t, module, "llc-22", "-O0", "-relocation-model=pic", "-filetype=obj", "-o", program+".o")
	testtool.Run(t, "", "clang++-22", append(objects, program+".o", "-o", program)...)
	const timedOut = 124
	run := exec.CommandContext(t.Context(), "timeout", "3", program)
	if err := run.Run(); err != nil && !slices.Contains([]int{brokenStatus, timedOut}, run.ProcessState.ExitCode()) {
		t.Fatal(err)
	}
	return run.ProcessState.ExitCode() == brokenStatus
}

// withChecks returns before with a check for each flag that after adds, and the number of checks.
func withChecks(t *testing.T, before, after string) (string, int) {
	t.Helper()
	m, flagged := parse(t, before), parse(t, after)
	checker := checker{module: m, names: map[string]string{}}
	for i, f := range flagged.Funcs {
		for j, b := range f.Blocks {
			checker.instrument(m.Funcs[i].Blocks[j], b)
		}
	}
	text := regexp.MustCompile(`(?m)^declare void @check\..*$`).ReplaceAllString(irtext.FormatModule(m), "")
	return text + checker.definitions.String() + "declare void @_Exit(i32)\n", checker.count
}

type checker struct {
	module      *ir.Module
	names       map[string]string // of the checking functions, by their text
	definitions strings.Builder
	count       int
}

func (c *checker) instrument(b, flagged *ir.Block) {
	var insts, checks []*ir.Inst
	for i, inst := range b.Insts {
		if inst.Op != ir.OpPhi && !inst.Op.IsPad() {
			insts, checks = append(insts, checks...), nil
		}
		insts = append(insts, inst)
		added := flagged.Insts[i].Flags &^ inst.Flags
		for flag := ir.NUW; flag <= ir.NNeg; flag <<= 1 {
			if !added.Has(flag) || flag&ir.FastMath&^(ir.NNaN|ir.NInf) != 0 { // a permission promises nothing
				continue
			}
			for _, args := range checkedValues(inst, flag) {
				checks = append(checks, b.Parent.NewCall(c.function(inst, flag, args), args...))
				c.count++
			}
		}
	}
	b.Insts = nil
	b.Append(insts...)
}

// checkedValues returns the arguments of each check that a flag needs.
func checkedValues(inst *ir.Inst, flag ir.Flags) (checks [][]ir.Value) {
	switch {
	case inst.Op == ir.OpGetElementPtr:
		return [][]ir.Value{{inst, inst.Args[0]}}
	case flag&ir.FastMath == 0:
		return [][]ir.Value{append([]ir.Value{inst}, inst.Args...)}
	}
	values := []ir.Value{inst}
	if inst.Op != ir.OpPhi {
		values = append(values, inst.Args...)
	}
	for _, v := range values {
		if v.Type().Scalar().IsFloat() {
			checks = append(checks, []ir.Value{v})
		}
	}
	return checks
}

// function returns a function of %r, %a and %b that ends the program if a flag is broken in any lane.
func (c *checker) function(inst *ir.Inst, flag ir.Flags, args []ir.Value) *ir.Function {
	var types []*ir.Type
	var params []string
	for i, arg := range args {
		types, params = append(types, arg.Type()), append(params, fmt.Sprintf("%v %%%c", arg.Type(), "rab"[i]))
	}
	t, lanes := types[len(types)-1], uint64(1)
	if t.IsVector() {
		lanes = t.Len()
	}
	test := strings.NewReplacer("OP", inst.Op.String(), "RESULT", inst.Typ.String(), "TYPE", t.String(),
		"WIDE", t.WithScalar(ir.IntType(2*max(t.Scalar().Bits(), 1))).String(),
		"EXTEND", map[bool]string{true: "sext", false: "zext"}[flag == ir.NSW],
		"BACK", map[bool]string{true: "ashr", false: "lshr"}[flag == ir.NSW],
		"BOOL", t.WithScalar(ir.I1).String(), "ZERO", "zeroinitializer", "; ", "\n").Replace(violation(inst.Op, flag))
	text := fmt.Sprintf("(%s) {\n%s\n%%any = bitcast %v %%broken to i%d\n%%fails = icmp ne i%[4]d %%any, 0\n"+
		"br i1 %%fails, label %%fail, label %%pass\nfail:\ncall void @_Exit(i32 %d)\nunreachable\npass:\nret void\n}\n",
		strings.Join(params, ", "), test, t.WithScalar(ir.I1), lanes, brokenStatus)
	if c.names[text] == "" {
		c.names[text] = "check." + strconv.Itoa(len(c.names))
		c.definitions.WriteString("define void @" + c.names[text] + text)
	}
	return c.module.Declare(c.names[text], ir.FuncOf(ir.Void, false, types...))
}

// violation returns instructions that compute %broken from the result %r and the operands %a and %b.
func violation(op ir.Opcode, flag ir.Flags) string {
	switch {
	case flag == ir.NNaN:
		return "%broken = fcmp uno TYPE %r, %r"
	case flag == ir.NInf:
		return "%x = fsub TYPE %r, %r; %y = fcmp uno TYPE %x, %x; %z = fcmp ord TYPE %r, %r; " +
			"%broken = and BOOL %y, %z"
	case op == ir.OpGetElementPtr:
		return "%broken = icmp ult TYPE %r, %a"
	case flag == ir.NNeg:
		return "%broken = icmp slt TYPE %a, ZERO"
	case flag == ir.SameSign:
		return "%x = xor TYPE %a, %b; %broken = icmp slt TYPE %x, ZERO"
	case flag == ir.Disjoint:
		return "%x = and TYPE %a, %b; %broken = icmp ne TYPE %x, ZERO"
	case op == ir.OpUDiv, op == ir.OpSDiv:
		return "%x = mul TYPE %r, %b; %broken = icmp ne TYPE %x, %a"
	case flag == ir.Exact:
		return "%x = shl TYPE %r, %b; %broken = icmp ne TYPE %x, %a"
	case op == ir.OpShl:
		return "%x = BACK TYPE %r, %b; %broken = icmp ne TYPE %x, %a"
	case op == ir.OpTrunc:
		return "%x = EXTEND RESULT %r to TYPE; %broken = icmp ne TYPE %x, %a"
	}
	return "%x = EXTEND TYPE %a to WIDE; %y = EXTEND TYPE %b to WIDE; %z = EXTEND TYPE %r to WIDE; " +
		"%exact = OP WIDE %x, %y; %broken = icmp ne WIDE %exact, %z"
}
