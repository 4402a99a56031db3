// Package triple reads target triples, such as x86_64-pc-linux-gnu.
package triple

import (
	"slices"
	"strings"
)

// Triple is a target triple. The parts after the architecture may be missing, or come in any order.
type Triple struct {
	Arch  string // by its usual name: aarch64 for arm64, i386 for i686
	parts []string
}

var archAliases = map[string]string{
	"amd64": "x86_64", "x86_64h": "x86_64", "i486": "i386", "i586": "i386", "i686": "i386",
	"arm64": "aarch64", "arm64e": "aarch64", "arm64ec": "aarch64", "arm64_32": "aarch64_32",
	"ppc": "powerpc", "ppc32": "powerpc", "ppcle": "powerpcle", "ppc32le": "powerpcle",
	"ppc64": "powerpc64", "ppc64le": "powerpc64le", "systemz": "s390x",
	"mipseb": "mips", "mipsr6": "mips", "mipsisa32r6": "mips", "mipsr6el": "mipsel", "mipsisa32r6el": "mipsel",
	"mips64eb": "mips64", "mips64r6": "mips64", "mipsisa64r6": "mips64",
	"mips64r6el": "mips64el", "mipsisa64r6el": "mips64el", "sparc64": "sparcv9",
}

// Parse accepts any text.
func Parse(text string) Triple {
	parts := strings.Split(text, "-")
	if arch, ok := archAliases[parts[0]]; ok {
		parts[0] = arch
	} else if strings.HasPrefix(parts[0], "amdgpu") { // LLVM 23's name, with the processor after it
		parts[0] = "amdgcn"
	}
	return Triple{parts[0], parts[1:]}
}

// IsArch reports whether the architecture starts with one of these names.
func (t Triple) IsArch(names ...string) bool { return hasAnyPrefix(t.Arch, names) }

// Has reports whether a later part starts with one of these names, which a version may follow.
func (t Triple) Has(names ...string) bool {
	return slices.ContainsFunc(t.parts, func(part string) bool { return hasAnyPrefix(part, names) })
}

func hasAnyPrefix(text string, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// IsApple reports whether the system is one of Apple's, or uses Mach-O files.
func (t Triple) IsApple() bool {
	return t.Has("darwin", "macos", "ios", "tvos", "watchos", "xros", "visionos", "driverkit", "bridgeos", "macho")
}

// IsWindows reports whether the system is Windows, in any environment, or UEFI.
func (t Triple) IsWindows() bool { return t.Has("windows", "win32", "mingw", "cygwin", "uefi") }

// IsN32 reports whether the environment names MIPS's ABI with 64-bit registers and 32-bit pointers.
func (t Triple) IsN32() bool { return t.Has("gnuabin32", "muslabin32") }
