package eval

import (
	"slices"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
)

// libTarget is a target triple, asked about its C library.
type libTarget struct{ triple.Triple }

func libTargetOf(text string) libTarget { return libTarget{triple.Parse(text)} }

// declares reports whether the target's library has f, with this function type.
func (t libTarget) declares(f libFunc, signature *ir.Type) bool {
	if t.IsArch("amdgcn", "r600", "amdil", "hsail", "nvptx", "spir", "dxil", "air64", "bpf") {
		return false
	}
	// Elsewhere, these names are free for programs to use.
	if glibc := t.Has("linux") && t.Has("gnu"); (f.finite || f.name == "exp10") && !glibc {
		return false
	}
	if signature.IsVariadic() {
		return false
	}
	float := signature.Params()[0]
	result, params := float, slices.Repeat([]*ir.Type{float}, libArity(f.name))
	switch f.name {
	case "ilogb":
		result = t.cInt()
	case "ldexp":
		params[1] = t.cInt()
	}
	return t.hasSuffix(float, f.suffix) && signature.Result() == result && slices.Equal(signature.Params(), params)
}

// hasSuffix reports whether the names of the functions on a floating-point type end in suffix.
func (t libTarget) hasSuffix(float *ir.Type, suffix string) bool {
	switch {
	case suffix == "f":
		return float == ir.Float
	case suffix == "":
		return float == ir.Double
	case t.Arch == "":
		return float == ir.Double || float == ir.X86FP80 || float == ir.FP128
	}
	return float == t.longDouble()
}

func (t libTarget) cInt() *ir.Type {
	if t.IsArch("avr", "msp430") {
		return ir.I16
	}
	return ir.I32
}

// longDouble returns C's long double, or nil where the triple doesn't settle it.
func (t libTarget) longDouble() *ir.Type {
	x86, x64 := t.Arch == "i386", t.Arch == "x86_64"
	switch {
	case x64 && t.Has("android", "ohos"):
		return ir.FP128
	case x86 && t.Has("android", "elfiamcu"), (x86 || x64) && t.IsWindows() && !t.Has("gnu", "mingw", "cyg"):
		return ir.Double
	case x86 || x64:
		return ir.X86FP80
	case t.IsArch("aarch64"):
		if t.IsWindows() || t.IsApple() {
			return ir.Double
		}
		return ir.FP128
	case t.IsArch("arm", "thumb", "hexagon") || t.Arch == "mips" || t.Arch == "mipsel":
		return ir.Double
	case t.IsArch("riscv", "loongarch", "wasm", "sparcv9", "sparc64"), t.IsArch("s390x", "mips64") && t.Has("linux"):
		return ir.FP128
	}
	return nil
}

// LibmSymbol returns what the C library of a target triple calls a function, such as tan, on a scalar type. It reports
// false unless the library is sure to have it.
func LibmSymbol(target, name string, float *ir.Type) (symbol string, ok bool) {
	t, f := libTargetOf(target), libFunc{name: name}
	switch {
	case float == ir.Float:
		f.suffix = "f"
	case float != ir.Double && (t.Arch == "" || t.IsWindows()): // there, long double is unknown or passed in memory
		return "", false
	case float != ir.Double:
		f.suffix = "l"
	}
	signature := ir.FuncOf(float, false, slices.Repeat([]*ir.Type{float}, libArity(name))...)
	return name + f.suffix, libArity(name) > 0 && t.declares(f, signature)
}
