// Package strict tags C and C++ functions as clang does, from the source types in debug info.
//
// Debug info describes variables and not accesses. So each address is traced from a described variable, through loads
// and getelementptr, and an access is tagged only if it has the kind and the size of the scalar that the trace ends
// at. A cast leaves no mark on an address, but its target type is among the compile unit's retained types: wherever
// one of those casts could have changed the tag, the access gets a weaker one or none.
package strict

import (
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/retyped"
	"github.com/gopt/gopt/passes/tbaa/internal/srctype"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
	"github.com/gopt/gopt/passes/tbaa/internal/typed"
)

// Tags returns the tags for the accesses in funcs: first in those with full debug info, and then in the others.
func Tags(ctx *pass.Context, funcs []*ir.Function) []tree.Assignment {
	units := ctx.Module.Named("llvm.dbg.cu")
	full, types := fullUnits(ctx.Layout, units)
	unsimplified := len(units) == 1 && keepsZeroOffsets(funcs)
	programs := map[bool]*program{}
	var tags []tree.Assignment
	var declarations *retyped.Declarations
	if unsimplified {
		declarations = &retyped.Declarations{Types: map[*ir.Inst]*tree.Type{}, CastTo: map[*tree.Type]bool{}}
	}
	var undescribed []*ir.Function
	for _, f := range funcs {
		if !full[f.Attachments.Get("dbg").NodeField("unit")] {
			undescribed = append(undescribed, f)
			continue
		}
		folded := hasInlinedAccess(f) || !unsimplified && !typed.IsUnsimplified(ctx.Layout, f)
		if programs[folded] == nil {
			programs[folded] = newProgram(ctx.Layout, types, findCasts(types, units, folded))
		}
		fn := trace(programs[folded], f)
		tags = fn.appendTags(tags, requiredOrigin(f, unsimplified))
		if declarations != nil {
			fn.declarePointers(declarations.Types)
		}
	}
	if declarations != nil {
		for _, p := range programs {
			p.casts.addPointerTargets(declarations.CastTo)
		}
	}
	tags = retyped.Withhold(ctx, tags, declarations)
	if types != nil && types.TooDeep {
		ctx.Notef("added nothing, since a type in the debug info nests past the limit of %d levels", srctype.MaxDepth)
		return nil
	}
	if len(undescribed) > 0 {
		tags = append(tags, typed.TagsWithoutDebugInfo(ctx, undescribed)...)
	}
	return tags
}

// program is what the functions of a module share, if the same casts bear on them.
type program struct {
	layout    *irutil.Layout
	types     *srctype.Reader
	casts     *casts
	constants map[ir.Value]place
	results   map[*ir.Function]place
	regions   map[*srctype.Type][]tree.Region
}

func newProgram(layout *irutil.Layout, types *srctype.Reader, c *casts) *program {
	return &program{layout, types, c, map[ir.Value]place{}, map[*ir.Function]place{}, map[*srctype.Type][]tree.Region{}}
}

// fullUnits returns the units with full debug info and a reader for them, if they are all C or all C++.
func fullUnits(layout *irutil.Layout, units []*ir.MDNode) (map[*ir.MDNode]bool, *srctype.Reader) {
	full, languages := map[*ir.MDNode]bool{}, map[language]bool{}
	for _, unit := range units {
		if unit.LiteralField("emissionKind") == "FullDebug" {
			full[unit], languages[languageOf(unit)] = true, true
		}
	}
	pointerBits, certain := layout.PointerBits(0)
	if len(languages) != 1 || languages[otherLanguage] || !certain {
		return nil, nil
	}
	return full, srctype.NewReader(languages[languageCXX], uint64(pointerBits/8))
}

type language int

const (
	otherLanguage language = iota
	languageC
	languageCXX
)

func languageOf(unit *ir.MDNode) language {
	name := strings.TrimPrefix(unit.LiteralField("language"), "DW_LANG_") +
		strings.TrimPrefix(unit.LiteralField("sourceLanguageName"), "DW_LNAME_")
	switch strings.TrimRight(name, "_0123456789") {
	case "C":
		return languageC
	case "C_plus_plus":
		return languageCXX
	}
	return otherLanguage
}
