package irtext

import (
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// span is the releases that may have written a text, as far as it has been read.
type span struct{ first, last int }

var anyRelease = span{feature.Oldest, feature.Newest}

// implies records that the text uses syntax which is new in this LLVM release.
func (p *parser) implies(release int) {
	if release > p.seen.first {
		p.narrow(span{release, p.seen.last})
	}
}

// predates records that the text has a spelling which LLVM no longer writes from this release on.
func (p *parser) predates(release int) {
	if release <= p.seen.last {
		p.narrow(span{p.seen.first, release - 1})
	}
}

func (p *parser) narrow(seen span) {
	p.seen = seen
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.written = span{max(p.written.first, seen.first), min(p.written.last, seen.last)}
}

// uses is implies for a piece of syntax.
func (p *parser) uses(s feature.Syntax) { p.implies(s.Row().Came) }

// lacks records that the text does without a piece of syntax, where a release that has it would write it.
func (p *parser) lacks(s feature.Syntax) { p.predates(s.Row().Came) }

// usesIf is uses or lacks.
func (p *parser) usesIf(isUsed bool, s feature.Syntax) {
	if isUsed {
		p.uses(s)
	} else {
		p.lacks(s)
	}
}

// names is implies for a keyword that may have a row.
func (p *parser) names(kind *feature.Kind, keyword string) {
	row, _ := kind.Find(keyword)
	p.implies(row.Came)
}

func (p *parser) dateAttribute(a ir.Attr) {
	if typed, ok := feature.TypedAttribute(a.Name); ok {
		p.usesIf(a.Type != nil, typed)
	} else if a.Name == "dead_on_return" && a.Value != "" {
		p.uses(feature.SizedDeadOnReturn)
	} else {
		p.names(&feature.Attributes, a.Name)
	}
}

func (p *parser) dateLayout(layout string) {
	for entry := range strings.SplitSeq(layout, "-") {
		if entry == "ve" {
			p.uses(feature.LaneAlignedVectors)
		} else if strings.HasPrefix(entry, "pz") || strings.HasPrefix(entry, "po") {
			p.uses(feature.NullLayout)
		}
	}
}

func (p *parser) dateCall(callee string, site *ir.CallSite) {
	if len(site.ArgAttrs) == 1 && strings.HasPrefix(callee, "llvm.lifetime.") {
		p.uses(feature.SizelessLifetimes)
	}
}

func (p *parser) dateAsmCall(asm *ir.InlineAsm, args []*ir.AttrSet) {
	if asm.MayThrow {
		p.uses(feature.UnwindingAsm)
	}
	if strings.Contains(asm.Constraints, "!i") {
		p.uses(feature.CallBrLabels)
	}
	i := 0
	for _, isIndirect := range asm.ArgConstraints() {
		if isIndirect && i < len(args) {
			p.usesIf(args[i].Has("elementtype"), feature.AsmElementType)
		}
		i++
	}
}

// dateUnnumberedParam trusts only LLVM's own printer: people and front ends still leave the numbers out.
func (p *parser) dateUnnumberedParam() {
	if strings.HasPrefix(p.src, "; ModuleID = '") {
		p.lacks(feature.NumberedParams)
	}
}

// date settles the module's release, once all of it is read. From [ir.DefaultLLVM] on only syntax counts: LLVM 16
// reads much of what clang 22 writes, whatever !llvm.ident says. An earlier date takes evidence, which is an old
// spelling or an old compiler's name, and is never below what the syntax needs.
func (r *reader) date() int {
	first, last := r.written.first, r.written.last
	if first >= ir.DefaultLLVM {
		return first
	}
	switch producer := r.module.ProducerRelease(); {
	case producer != 0 && producer <= last && producer < ir.DefaultLLVM:
		first = max(first, producer)
	case last >= ir.DefaultLLVM:
		return ir.DefaultLLVM
	}
	return min(max(first, releaseNeeded(r.module)), ir.DefaultLLVM)
}
