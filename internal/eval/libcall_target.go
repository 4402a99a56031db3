package eval

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// libTarget is a target triple, asked about its C library.
type libTarget struct {
	arch string
	rest []string // vendor, system and environment, of which any may be missing
}

func parseTriple(triple string) libTarget {
	parts := strings.Split(triple, "-")
	return libTarget{parts[0], parts[1:]}
}

func startsWithAny(s string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}

func (t libTarget) isArch(prefixes ...string) bool { return startsWithAny(t.arch, prefixes) }

func (t libTarget) isOn(prefixes ...string) bool {
	return slices.ContainsFunc(t.rest, func(part string) bool { return startsWithAny(part, prefixes) })
}

// declares reports whether the target's library has f, with this function type.
func (t libTarget) declares(f libFunc, signature *ir.Type) bool {
	if t.isArch("amdgcn", "r600", "amdil", "hsail", "nvptx", "spir", "dxil", "air64", "bpf") {
		return false
	}
	// Elsewhere, these names are free for programs to use.
	if glibc := t.isOn("linux") && t.isOn("gnu"); (f.finite || f.name == "exp10") && !glibc {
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
	case t.arch == "":
		return float == ir.Double || float == ir.X86FP80 || float == ir.FP128
	}
	return float == t.longDouble()
}

func (t libTarget) cInt() *ir.Type {
	if t.isArch("avr", "msp430") {
		return ir.I16
	}
	return ir.I32
}

// longDouble returns C's long double, or nil where the triple doesn't settle it.
func (t libTarget) longDouble() *ir.Type {
	x86, x64 := t.isArch("i386", "i486", "i586", "i686"), t.isArch("x86_64", "amd64")
	windows := t.isOn("windows", "win32", "uefi", "mingw", "cygwin")
	switch {
	case x64 && t.isOn("android", "ohos"):
		return ir.FP128
	case x86 && t.isOn("android", "elfiamcu"), (x86 || x64) && windows && !t.isOn("gnu", "mingw", "cyg"):
		return ir.Double
	case x86 || x64:
		return ir.X86FP80
	case t.isArch("aarch64", "arm64"):
		if windows || t.isOn("apple", "darwin", "macos", "ios") {
			return ir.Double
		}
		return ir.FP128
	case t.isArch("arm", "thumb", "hexagon") || t.arch == "mips" || t.arch == "mipsel":
		return ir.Double
	case t.isArch("riscv", "loongarch", "wasm", "sparcv9", "sparc64"), t.isArch("s390x", "mips64") && t.isOn("linux"):
		return ir.FP128
	}
	return nil
}
