package feature

import (
	"strings"

	"github.com/gopt/gopt/internal/base/triple"
)

// Targets holds the architectures and systems that came late, by how their part of a triple starts.
var Targets = Kind{Title: "Targets", Rows: []Row{
	{"riscv", 9, 0, Refuse},
	{"aarch64_32", 10, 0, Refuse},
	{"arm64_32", 10, 0, Refuse},
	{"aix", 11, 0, Refuse},
	{"avr", 11, 0, Refuse},
	{"powerpcle", 12, 0, Refuse},
	{"m68k", 13, 0, Refuse},
	{"csky", 14, 0, Refuse},
	{"spirv", 14, 0, Refuse},
	{"ve", 14, 0, Refuse},
	{"zos", 14, 0, Refuse},
	{"driverkit", 15, 0, Refuse},
	{"dxil", 15, 0, Refuse},
	{"loongarch", 16, 0, Refuse},
	{"xtensa", 16, 0, Refuse},
	{"arm64ec", 18, 0, Refuse},
	{"xros", 18, 0, Refuse},
}}

// OfTarget returns the latest of the rows of [Targets] that a triple names, or one that every release has.
func OfTarget(target string) (latest Row) {
	for part := range strings.SplitSeq(target, "-") {
		for _, row := range Targets.Rows {
			// riscv64 and aix7.2, but not the vendor vendor for ve
			if rest, ok := strings.CutPrefix(part, row.Name); ok && (rest == "" || rest[0]-'0' < 10) && row.Came > latest.Came {
				latest = row
			}
		}
	}
	return latest
}

// LayoutChange is an entry that some targets' data layouts gained in a release.
type LayoutChange struct {
	Came     int
	Archs    string // how their names start, with spaces between them
	Systems  string // likewise; empty for all, and after a ! for all others
	Old, New string // Old is empty unless New took its place
	Before   string // how the entries start that may come after New, with spaces between them
}

const x86s = "x86_64 i386"

// LayoutChanges is in the order of the releases.
var LayoutChanges = []LayoutChange{
	{9, "arm thumb", "", "", "Fi8", "i f"},
	{9, "amdgcn", "", "", "ni:7", ""},
	{10, x86s, "", "", "p270:32:32", "i f"},
	{10, x86s, "", "", "p271:32:32", "i f"},
	{10, x86s, "", "", "p272:64:64", "i f"},
	{11, "bpf", "", "", "i128:128", "n"},
	{12, "amdgcn r600", "", "", "G1", "ni"},
	{12, "powerpc64", "linux aix", "", "v256:256:256", ""},
	{12, "powerpc64", "linux aix", "", "v512:512:512", ""},
	{13, "powerpc64", "linux aix", "", "S128", "v"},
	{13, "wasm", "", "", "ni:1:10:20", ""},
	{13, "wasm", "emscripten", "", "f128:64", "n"},
	{14, "wasm", "", "", "p10:8:8", "i"},
	{14, "wasm", "", "", "p20:8:8", "i"},
	{14, "i386", "msvc", "f80:32", "f80:128", ""},
	{16, "riscv64", "", "n64", "n32:64", ""},
	{16, "s390x", "", "", "v128:64", "a"},
	{17, "amdgcn", "", "", "p7:160:256:256:32", "i"},
	{17, "amdgcn", "", "", "p8:128:128", "i"},
	{17, "amdgcn", "", "ni:7", "ni:7:8", ""},
	{17, "powerpc", "", "", "Fn32", "i"}, // or Fi, where functions have descriptors
	{18, x86s, "!elfiamcu", "", "i128:128", "f"},
	{18, "amdgcn", "", "", "p9:192:256:256:32", "i"},
	{18, "amdgcn", "", "ni:7:8", "ni:7:8:9", ""},
	{19, "aarch64", "", "", "Fn32", ""},
	{19, "loongarch64", "", "n64", "n32:64", ""},
	{19, "spir", "", "", "G1", ""},
	{20, "aarch64", "", "", "p270:32:32", "p:64 i"},
	{20, "aarch64", "", "", "p271:32:32", "p:64 i"},
	{20, "aarch64", "", "", "p272:64:64", "p:64 i"},
	{20, "powerpc64 wasm sparc mips64", "", "", "i128:128", "f n"},
	{21, "amdgcn", "", "p8:128:128", "p8:128:128:128:48", ""},
	{21, "nvptx", "", "", "p6:32:32", "i"},
	{21, "nvptx", "", "", "p7:32:32", "i"}, // only where pointers have 32 bits
	{22, "amdgcn r600", "", "", "m:e", "p"},
	{22, "avr", "", "n8", "n8:16", ""},
	{22, "nvptx", "", "", "i256:256", "v"},
	{22, "powerpc", "aix", "", "f64:32:64", "S"},
}

// AppliesTo reports whether a target had the change.
func (c LayoutChange) AppliesTo(t triple.Triple) bool { return isAmong(t, c.Archs, c.Systems) }

func isAmong(t triple.Triple, archs, systems string) bool {
	systems, isExcept := strings.CutPrefix(systems, "!")
	return t.IsArch(strings.Fields(archs)...) && (systems == "" || t.Has(strings.Fields(systems)...) != isExcept)
}

// Row returns the change as a feature.
func (c LayoutChange) Row() Row { return Row{c.New + " in the data layout", c.Came, 0, Rewrite} }

// The rows of [LayoutSyntax].
var (
	FunctionPointerLayout = Row{"F in a data layout", 9, 0, Drop}
	GlobalsLayout         = Row{"G in a data layout", 12, 0, Drop}
	PointerLayoutFlags    = Row{"flags and names of address spaces in a data layout", 22, 0, Refuse}
	WholeI128Arguments    = Row{"x86-64 passes an i128 wholly in registers, or aligned on the stack", 18, 0, Refuse}
)

// LayoutSyntax holds what holds of data layouts on any target, and what came with them.
var LayoutSyntax = Kind{Title: "Data layouts", Rows: []Row{
	FunctionPointerLayout, GlobalsLayout, PointerLayoutFlags, WholeI128Arguments,
}}

// PassingChange is a release from which some targets pass a type, or vectors of it, in another place.
type PassingChange struct {
	Came           int
	Archs, Systems string // as in [LayoutChange]
	Type           string
}

// PassingChanges is in the order of the releases. See also [WholeI128Arguments].
var PassingChanges = []PassingChange{
	{11, x86s, "", "half"}, // as an integer, where it was a float
	{13, "powerpc64le", "", "fp128"},
	{15, x86s, "", "half"}, // in an SSE register
	{21, "i386", "", "fp128"},
	{21, "i386", "", "i128"},
	{21, "x86_64", "windows win32 mingw", "fp128"},
	{22, "powerpc", "", "half"},
}

// AppliesTo reports whether a target had the change.
func (c PassingChange) AppliesTo(t triple.Triple) bool { return isAmong(t, c.Archs, c.Systems) }
