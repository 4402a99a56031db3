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

// TripleLayout returns a data layout for a target triple that is right from an LLVM release on, or false if the target
// is not known.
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
