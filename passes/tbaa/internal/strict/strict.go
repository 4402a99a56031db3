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
	"github.com/gopt/gopt/passes/tbaa/internal/srctype"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
	"github.com/gopt/gopt/passes/tbaa/internal/typed"
)

// Tags returns the tags for the accesses in funcs: first in those with full debug info, and then in the others.
func Tags(ctx *pass.Context, funcs []*ir.Function) []tree.Assignment {
	p := newProgram(ctx)
	var tags []tree.Assignment
	var undescribed []*ir.Function
	for _, f := range funcs {
		if p != nil && p.units[f.Attachments.Get("dbg").NodeField("unit")] {
			tags = trace(p, f).appendTags(tags)
		} else {
			undescribed = append(undescribed, f)
		}
	}
	if len(undescribed) > 0 {
		tags = append(tags, typed.Shown(ctx, undescribed)...)
	}
	return tags
}

// program is what the functions of a module share.
type program struct {
	layout    *irutil.Layout
	types     *srctype.Reader
	units     map[*ir.MDNode]bool // those with full debug info
	casts     *casts
	constants map[ir.Value]place
	results   map[*ir.Function]place
	regions   map[*srctype.Type][]tree.Region
}

// newProgram returns nil unless the module's full debug info is all of C or all of C++.
func newProgram(ctx *pass.Context) *program {
	all := ctx.Module.Named("llvm.dbg.cu")
	units, languages := map[*ir.MDNode]bool{}, map[language]bool{}
	for _, unit := range all {
		if unit.LiteralField("emissionKind") == "FullDebug" {
			units[unit], languages[languageOf(unit)] = true, true
		}
	}
	pointerBits, certain := ctx.Layout.PointerBits(0)
	if len(languages) != 1 || languages[otherLanguage] || !certain {
		return nil
	}
	types := srctype.NewReader(languages[languageCXX], uint64(pointerBits/8))
	return &program{
		ctx.Layout, types, units, findCasts(types, all),
		map[ir.Value]place{}, map[*ir.Function]place{}, map[*srctype.Type][]tree.Region{},
	}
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
