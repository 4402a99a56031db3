package irutil

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
)

// LayoutOf returns the layout that m will be compiled with, as far as that is certain.
//
// llc and clang lay out a module without a target datalayout by its triple, and newer releases add to the layouts of
// older ones. The result knows only the answers on which all of these agree. A module with neither line may be compiled
// for any target.
// An error is an [*ir.Error].
func LayoutOf(m *ir.Module) (*Layout, error) {
	texts := candidateLayouts(m)
	if len(texts) == 0 {
		l, err := ParseLayout("")
		l.unknownTarget = true
		return l, err
	}
	layouts := make([]*Layout, len(texts))
	for i, text := range texts {
		var err error
		if layouts[i], err = ParseLayout(text); err != nil {
			pos := ir.Pos(strings.Index(m.Source.Text, `"`+m.DataLayout+`"`) + 1)
			return nil, m.Source.ErrorAt(pos, err.Error())
		}
	}
	layouts[0].rivals = layouts[1:]
	return layouts[0], nil
}

const (
	alignedI128   = "i128:128"
	mixedPointers = "p270:32:32-p271:32:32-p272:64:64"
)

// candidateLayouts lists the layouts that m may be compiled with. It is empty for an unknown target.
//
// clang normalises the module's triple, while llc reads it by position.
func candidateLayouts(m *ir.Module) []string {
	normal, written := layoutTargetOf(m.Triple), layoutTarget{triple.ByPosition(m.Triple)}
	texts := normal.candidates(m)
	switch other := written.layout(); {
	case len(texts) == 0 || other == normal.layout():
		return texts
	case other != "":
		return append(texts, other, written.layoutIn(m.Dialect.Version))
	case written.IsArch("arm", "thumb"):
		return append(texts, written.armStart()+armAPCS, written.armStart()+armAAPCS)
	case written.IsArch("powerpc64", "s390x"): // without a system, they have the sizes and alignments of Linux
		return texts
	}
	return nil
}

func (t layoutTarget) candidates(m *ir.Module) []string {
	if m.DataLayout != "" {
		if upgraded := t.upgrade(m.DataLayout); upgraded != m.DataLayout {
			return []string{m.DataLayout, upgraded}
		}
		return []string{m.DataLayout}
	}
	text := t.layout()
	if text == "" {
		return nil
	}
	if old := t.layoutIn(m.Dialect.Version); old != text {
		return []string{text, old}
	}
	return []string{text}
}

// TripleLayout returns a data layout for a target triple that is right from an LLVM release on, if the target is one
// of x86, AArch64, ARM, RISC-V, WebAssembly, 64-bit PowerPC on Linux and SystemZ on Linux.
func TripleLayout(target string, release int) (string, bool) {
	text := layoutTargetOf(target).layoutIn(release)
	if text == "" {
		text = layoutTargetOf(target).deviceLayout(release)
	}
	return text, text != ""
}

// UpgradedLayout returns what the newest LLVM makes of a data layout when it reads it, as far as sizes go.
func UpgradedLayout(target, layout string) string { return layoutTargetOf(target).upgrade(layout) }

// layoutTarget is a target triple, asked about its data layout.
type layoutTarget struct{ triple.Triple }

func layoutTargetOf(text string) layoutTarget {
	return layoutTarget{triple.Parse(triple.Normalize(text))}
}

func (t layoutTarget) isGNUWindows() bool {
	return t.IsWindows() && t.Has("gnu", "mingw", "cyg", "itanium")
}

func (t layoutTarget) isX86() bool {
	return t.Arch == "x86_64" || t.Arch == "i386" && !t.Has("elfiamcu")
}

// lateI128 returns the feature of an i128 that is aligned to 16 bytes, if the target didn't always have it.
func (t layoutTarget) lateI128() (feature.Row, bool) {
	i := slices.IndexFunc(feature.LayoutChanges, func(c feature.LayoutChange) bool {
		return c.New == alignedI128 && c.AppliesTo(t.Triple)
	})
	if i < 0 {
		return feature.Row{}, false
	}
	return feature.LayoutChanges[i].Row(), true
}

// layoutIn leaves out the alignment of i128 for a release that lacks it. Later ones add it as they read the layout.
func (t layoutTarget) layoutIn(release int) string {
	if row, isLate := t.lateI128(); isLate && !row.In(release) {
		return strings.Replace(t.layout(), "-"+alignedI128, "", 1)
	}
	return t.layout()
}

// upgrade returns what LLVM 22 makes of a layout that an older release wrote, as far as sizes go.
func (t layoutTarget) upgrade(layout string) string {
	isX86 := t.isX86() || t.Arch == "" && strings.Contains(layout, "-n8:16:32")
	if _, isLate := t.lateI128(); (isX86 || isLate) && !strings.Contains(layout, "i128:") {
		layout += "-" + alignedI128
	}
	if (isX86 || t.Arch == "aarch64") && !strings.Contains(layout, "p270:") {
		layout += "-" + mixedPointers
	}
	if t.Arch == "i386" && t.IsWindows() && !t.isGNUWindows() {
		layout = strings.Replace(layout, "-f80:32-", "-f80:128-", 1)
	}
	if t.Arch == "amdgcn" && !strings.Contains(layout, "p9:") {
		layout += "-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-ni:7:8:9"
	}
	return layout
}

// layout returns the target's layout in LLVM 22, or "" if it is not known here.
func (t layoutTarget) layout() string {
	switch t.Arch {
	case "x86_64", "i386":
		return t.x86Layout()
	case "aarch64", "aarch64_be", "aarch64_32":
		return t.aarch64Layout()
	case "mips", "mipsel", "mips64", "mips64el", "sparc", "sparcel", "sparcv9", "loongarch32", "loongarch64":
		return t.riscLayout()
	case "riscv32":
		return t.start(false) + "-p:32:32-i64:64-n32-S128"
	case "riscv64":
		return t.start(false) + "-p:64:64-i64:64-i128:128-n32:64-S128"
	case "wasm32", "wasm64":
		bits := strings.TrimPrefix(t.Arch, "wasm")
		return "e-m:e-p:" + bits + ":" + bits + "-p10:8:8-p20:8:8-i64:64-i128:128" +
			when(t.Has("emscripten"), "-f128:64") + "-n32:64-S128-ni:1:10:20"
	case "powerpc", "powerpcle":
		return when(!t.Has("aix") && !t.IsApple(), t.start(t.Arch == "powerpc")+"-p:32:32-Fn32-i64:64-n32")
	case "powerpc64", "powerpc64le":
		bigEndian, functions := t.Arch == "powerpc64", "-Fn32"
		if bigEndian && !t.Has("musl") {
			functions = "-Fi64"
		}
		return when(t.Has("linux"),
			t.start(bigEndian)+functions+"-i64:64-i128:128-n32:64-S128-v256:256:256-v512:512:512")
	case "s390x":
		return when(t.Has("linux"), "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64")
	}
	return when(t.IsArch("arm", "thumb"), t.armLayout())
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// start returns the byte order and the mangling.
func (t layoutTarget) start(bigEndian bool) string {
	order := "e"
	if bigEndian {
		order = "E"
	}
	switch {
	case t.IsApple():
		return order + "-m:o"
	case !t.IsWindows() || t.Has("elf"):
		return order + "-m:e"
	case t.Arch == "i386":
		return order + "-m:x"
	}
	return order + "-m:w"
}

func (t layoutTarget) x86Layout() string {
	narrow := t.Arch == "i386" || t.Has("gnux32", "muslx32")
	start := t.start(false) + when(narrow, "-p:32:32") + "-" + mixedPointers
	switch {
	case !t.isX86() || t.Has("nacl", "uefi") && t.Arch == "i386":
		return ""
	case t.Arch == "x86_64":
		return when(!t.Has("nacl"), start+"-i64:64-i128:128-f80:128-n8:16:32:64-S128")
	case t.isGNUWindows():
		return start + "-i64:64-i128:128-f80:32-n8:16:32-a:0:32-S32"
	case t.IsWindows():
		return start + "-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
	case t.IsApple():
		return start + "-i128:128-f64:32:64-f80:128-n8:16:32-S128"
	}
	return start + "-i128:128-f64:32:64-f80:32-n8:16:32-S128"
}

func (t layoutTarget) aarch64Layout() string {
	narrow := t.Arch == "aarch64_32" || t.Has("gnu_ilp32")
	return t.start(t.Arch == "aarch64_be") + when(narrow, "-p:32:32") + "-" + mixedPointers +
		when(t.IsWindows(), "-p:64:64-i32:32") + when(!t.IsWindows() && !t.IsApple(), "-i8:8:32-i16:16:32") +
		"-i64:64-i128:128-n32:64-S128-Fn32"
}

const (
	armAPCS  = "-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
	armAAPCS = "-i64:64-v128:64:128-a:0:32-n32-S64"
)

func (t layoutTarget) armStart() string {
	return t.start(strings.Contains(t.Arch, "eb")) + "-p:32:32-Fi8"
}

// armLayout knows only the triples that leave no doubt about the calling standard, which decides the layout.
func (t layoutTarget) armLayout() string {
	start := t.armStart()
	switch {
	case t.IsApple() && strings.HasSuffix(t.Arch, "v7k"):
		return start + "-i64:64-a:0:32-n32-S128"
	case t.IsApple():
		return when(t.Has("ios") && !strings.Contains(t.Arch[len("arm"):], "m"),
			start+armAPCS)
	case t.IsWindows() || t.Has("eabi", "gnueabi", "musleabi", "android"):
		return start + armAAPCS
	}
	return ""
}
