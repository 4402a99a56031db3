package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/internal/testing/abitest"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

// clangCompiles is false for the signatures that clang 22 may crash on in C alone, or llc before they are lowered.
func clangCompiles(target abitest.Target, s abitest.Signature) bool {
	has16BitFloat := func(t *abitest.Type) bool {
		return slices.ContainsFunc(t.Leaves(), func(leaf abitest.Leaf) bool {
			return leaf.Type.IR.Scalar() == ir.Half || leaf.Type.IR.Scalar() == ir.BFloat
		})
	}
	isComplex := func(t *abitest.Type) bool { return t.IR.IsComplex() }
	switch t := triple.Parse(target.Triple); {
	case target.CallingConv == "x86_thiscallcc":
		return s.Args[0].IR.IsInt() || s.Args[0].IR.IsPointer()
	case t.Arch == "aarch64" && t.IsWindows():
		return !s.Variadic || !slices.ContainsFunc(s.Args, has16BitFloat)
	case t.Arch == "powerpc":
		return !slices.ContainsFunc(s.Args[s.Fixed:], isComplex)
	}
	return true
}

// compileObject runs clang or llc with arguments that ask for an object file. Neither qemu nor most kernels load x32
// programs, so their instructions are assembled into an x86-64 file.
func compileObject(t *testing.T, target abitest.Target, source, object, tool string, args ...string) {
	if strings.HasSuffix(target.Triple, "x32") {
		toAssembly := map[string]string{"clang-22": "-S", "llc-22": "-filetype=asm"}[tool]
		args = slices.DeleteFunc(args, func(arg string) bool { return arg == "-c" || arg == "-filetype=obj" })
		source = testtool.Run(t, source, tool, append(args, toAssembly, "-o", "-")...)
		tool, args = "clang-22", []string{"--target=x86_64-linux-gnu", "-xassembler", "-c", "-"}
	}
	testtool.Run(t, source, tool, append(args, "-o", object)...)
}

// llcArgs has what Hexagon needs: a processor that qemu knows in the file's header, and no small data, which lld lacks.
func llcArgs(target abitest.Target) []string {
	if target.Name == "hexagon" {
		return []string{"-mcpu=hexagonv66", "-hexagon-small-data-threshold=0"}
	}
	return nil
}

// level doesn't optimise where LLVM 22 goes wrong: on MIPS64 it may drop the sign extension of an i32 that it spills,
// in C too, and Hexagon's packetizer crashes on some calls.
func level(target abitest.Target) string {
	if triple.Parse(target.Triple).IsArch("mips64", "hexagon") {
		return "-O0"
	}
	return "-O1"
}
