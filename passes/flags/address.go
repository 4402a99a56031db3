package flags

import (
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/analysis/extent"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/propagate"
	"github.com/gopt/gopt/ir"
)

func (p *prover) proveAddress(gep *ir.Inst) {
	goesForward := p.allIndices(gep, intfact.Fact.IsNonNegative)
	if !gep.Flags.Has(ir.InBounds) {
		switch offset := extent.OffsetOf(p.Layout, gep, p.known.Result); {
		case p.known.Extents.Operand(gep, 0).Covers(offset),
			p.Module.Dialect.Has(feature.ZeroOffsetsInBounds) && p.allIndices(gep, intfact.Fact.IsZero):
			p.add(gep, ir.InBounds, byExtent)
		case gep.Flags.Has(ir.NUW) && goesForward && offset.IsBounded:
			p.add(gep, ir.NUSW, byFacts)
		}
	}
	if goesForward && gep.Flags&(ir.InBounds|ir.NUSW) != 0 && extent.HasPositiveSteps(p.Layout, gep) {
		p.add(gep, ir.NUW, byForwardStep)
	}
}

func (p *prover) allIndices(gep *ir.Inst, holds func(intfact.Fact) bool) bool {
	for i := 1; i < len(gep.Args); i++ {
		if !propagate.IsTracked(gep.Args[i].Type()) || !holds(p.known.OperandFact(gep, i)) {
			return false
		}
	}
	return true
}
