package attributes

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// functionAttrs rewrites what a function's list or a group says itself. References to groups stay.
func (c *converter) functionAttrs(attrs *ir.AttrSet, pos ir.Pos) []ir.Attr {
	var list []ir.Attr
	for _, a := range c.withMemory(attrs) {
		switch {
		case a.Group != nil:
			list = append(list, a)
		case a.Quoted:
			list = append(list, c.quotedAttr(a, attrs, pos)...)
		default:
			list = append(list, c.keywordAttr(a, attrs, pos)...)
		}
	}
	return list
}

func quoted(name, value string) []ir.Attr { return []ir.Attr{{Name: name, Value: value, Quoted: true}} }

// keywordAttr returns what takes the place of a, which is one of attrs.
func (c *converter) keywordAttr(a ir.Attr, attrs *ir.AttrSet, pos ir.Pos) []ir.Attr {
	const disable = "disable_sanitizer_instrumentation"
	switch {
	case a.Name == "uwtable" && !c.has(feature.UnwindTableKinds):
		a.Value = ""
	case a.Name == "null_pointer_is_valid" && !c.knows(a.Name):
		return quoted("null-pointer-is-valid", "true")
	case a.Name == "presplitcoroutine" && !c.knows(a.Name):
		return quoted("coroutine.presplit", "0")
	case a.Name == "mustprogress" && !c.knows(a.Name) && c.knows("willreturn"):
		if !attrs.Is(ir.WillReturn) && attrs.Memory().Access()&ir.Writes == 0 { // it can make no other progress
			return ir.WillReturn.Attrs()
		}
	case strings.HasPrefix(a.Name, "sanitize_") && a.Name != "sanitize_memtag" && !c.knows(disable) && attrs.Has(disable):
		return nil
	}
	if !c.keeps(a, pos) {
		return nil
	}
	return []ir.Attr{a}
}

func isAboutMemory(a ir.Attr) bool {
	switch a.Name {
	case "memory", "readnone", "readonly", "writeonly", "argmemonly", "inaccessiblememonly",
		"inaccessiblemem_or_argmemonly":
		return !a.Quoted
	}
	return false
}

// withMemory returns the list with its effects on memory in the release's spelling.
func (c *converter) withMemory(attrs *ir.AttrSet) []ir.Attr {
	list := attrs.List()
	first := slices.IndexFunc(list, isAboutMemory)
	if first < 0 {
		return list
	}
	effects := attrs.Memory()
	if effects.Access()&ir.Writes == 0 && c.deletesEndlessCall(attrs) {
		effects |= ir.InaccessibleMemory.Only(ir.Reads | ir.Writes)
	} else if !slices.ContainsFunc(list, c.isForeignMemory) {
		return list
	}
	if effects.At(ir.InaccessibleMemory) != 0 && !c.has(feature.InaccessibleBodies) {
		effects = ir.Everywhere(effects.Access()) // opt 7 would add readnone beside it, and then stop at the conflict
	}
	rest := slices.DeleteFunc(slices.Clone(list), isAboutMemory)
	return slices.Insert(rest, first, effects.Attrs(c.Module.Dialect)...)
}

// deletesEndlessCall reports whether the release would delete an unused call that may never return, if it wrote nothing.
func (c *converter) deletesEndlessCall(attrs *ir.AttrSet) bool {
	return !c.has(feature.EndlessCalls) && !attrs.Is(ir.WillReturn|ir.MustProgress|ir.Speculatable) &&
		(c.knows("willreturn") || !c.mayBeNative)
}

// isForeignMemory reports whether a speaks of memory in another release's way.
func (c *converter) isForeignMemory(a ir.Attr) bool {
	return isAboutMemory(a) && ((a.Name == "memory") != c.Has(feature.MemoryAttribute) ||
		strings.Contains(a.Value, "errnomem") && !c.Has(feature.ErrnoMemory) ||
		strings.Contains(a.Value, "target_mem") && !c.has(feature.TargetMemory))
}
