package attributes

import (
	"cmp"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// quotedAttr returns what takes the place of a, which is one of attrs. Every release reads any quoted attribute,
// so only those change that it would misread or overlook.
func (c *converter) quotedAttr(a ir.Attr, attrs *ir.AttrSet, pos ir.Pos) []ir.Attr {
	c.checkHonored(a, pos)
	switch a.Name {
	case "null-pointer-is-valid":
		if a.Value == "true" && c.knows("null_pointer_is_valid") {
			return ir.NullPointerIsValid.Attrs()
		}
	case "coroutine.presplit":
		if c.knows("presplitcoroutine") {
			return ir.PresplitCoroutine.Attrs()
		}
	case "target-cpu", "tune-cpu":
		return c.cpu(a, pos)
	case "target-features":
		return c.cpuFeatures(a, pos)
	case "frame-pointer":
		return c.framePointer(a.Value)
	case noElimination, noEliminationInCallers:
		if !c.has(feature.NoFramePointerElim) {
			return modernFramePointer(a, attrs)
		}
	case "denormal-fp-math", "denormal-fp-math-f32":
		return c.denormals(a, attrs, pos)
	case flushesFloats:
		if a.Value == "true" && c.has(feature.DenormalPairs) && !attrs.Has(`"denormal-fp-math-f32"`) {
			return quoted("denormal-fp-math-f32", "preserve-sign,preserve-sign")
		}
	case "probe-stack":
		if a.Value == "inline-asm" && !c.has(feature.InlineStackProbes) { // it would call a function of that name
			c.Notef("LLVM %d has no inline stack probes, so a large frame may skip the stack's guard page", c.Release)
			return nil
		}
	case "branch-target-enforcement", "branch-protection-pauth-lr", "guarded-control-stack":
		switch {
		case c.has(feature.BranchProtectionBool):
			a.Value = cmp.Or(a.Value, "true")
		case a.Value == "false":
			return nil
		default:
			a.Value = ""
		}
	}
	return []ir.Attr{a}
}

// checkHonored refuses an attribute that the release would ignore, if the code depends on it.
func (c *converter) checkHonored(a ir.Attr, pos ir.Pos) {
	switch a.Value {
	case "false", "none", "skip", "0": // it is turned off
		return
	}
	row, isMissing := c.Missing(&feature.QuotedAttributes, a.Name)
	protects := a.Name == "sign-return-address" || a.Name == "branch-target-enforcement"
	switch {
	case protects && c.target.IsArch("arm", "thumb") && !c.has(feature.ARMBranchProtection):
		c.Lacks(pos, feature.ARMBranchProtection.Name, feature.ARMBranchProtection)
	case isMissing:
		c.Lacks(pos, `the attribute "`+a.Name+`"`, row)
	case strings.HasPrefix(a.Name, "no-builtin") && !c.has(feature.NoBuiltins):
		c.Notef(`LLVM %d ignores "no-builtins" and its kin; give opt -disable-simplify-libcalls`, c.Release)
	}
}

const (
	noElimination          = "no-frame-pointer-elim"
	noEliminationInCallers = "no-frame-pointer-elim-non-leaf"
	flushesFloats          = "nvptx-f32ftz"
)

// framePointer keeps the frame pointer in at least the functions that policy asks for.
func (c *converter) framePointer(policy string) []ir.Attr {
	switch {
	case policy == "non-leaf-no-reserve" && !c.has(feature.FramePointerFree):
		policy = "non-leaf"
	case policy == "reserved" && !c.has(feature.FramePointerReserved):
		policy = "all"
	}
	switch {
	case c.has(feature.FramePointer):
		return quoted("frame-pointer", policy)
	case policy == "all":
		return quoted(noElimination, "true")
	case policy == "non-leaf":
		return append(quoted(noElimination, "false"), quoted(noEliminationInCallers, "")...)
	}
	return quoted(noElimination, "false")
}

// modernFramePointer turns the stronger of the two old attributes into "frame-pointer", and the other into nothing.
func modernFramePointer(a ir.Attr, attrs *ir.AttrSet) []ir.Attr {
	decides, policy := noElimination, "none"
	if all, _ := attrs.Get(`"` + noElimination + `"`); all.Value == "true" {
		policy = "all"
	} else if attrs.Has(`"` + noEliminationInCallers + `"`) {
		decides, policy = noEliminationInCallers, "non-leaf"
	}
	if a.Name != decides || attrs.Has(`"frame-pointer"`) {
		return nil
	}
	return quoted("frame-pointer", policy)
}

// denormals rewrites a mode such as "preserve-sign,ieee", whose first half is for results.
func (c *converter) denormals(a ir.Attr, attrs *ir.AttrSet, pos ir.Pos) []ir.Attr {
	if strings.Contains(a.Value, "dynamic") && !c.has(feature.DynamicDenormals) {
		c.Lacks(pos, "a dynamic mode for denormals", feature.DynamicDenormals)
	}
	if c.has(feature.DenormalPairs) {
		return []ir.Attr{a}
	}
	var list []ir.Attr
	results, _, _ := strings.Cut(a.Value, ",")
	isGeneral := a.Name == "denormal-fp-math"
	if isGeneral {
		list = quoted(a.Name, results)
	}
	decidesFloats := !isGeneral || !attrs.Has(`"denormal-fp-math-f32"`)
	if decidesFloats && results == "preserve-sign" && c.target.IsArch("nvptx") && !attrs.Has(`"`+flushesFloats+`"`) {
		list = append(list, quoted(flushesFloats, "true")...)
	}
	return list
}
