package propagate

import (
	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/internal/analysis/floatfact"
	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/ir"
)

// annotated returns what attributes and metadata say about a parameter, a load or a call.
func (r *Result) annotated(v ir.Value) state {
	t, annotations := v.Type(), annotation.Of(v)
	var outside Summary
	if r.options.Outside != nil {
		outside = r.options.Outside(v)
	}
	switch {
	case t.IsPointer():
		_, nonNull := annotations.Attr("nonnull")
		nonNull = nonNull || annotations.Metadata.Get("nonnull") != nil ||
			annotations.Bytes("dereferenceable") > 0 && !r.options.Evaluator.NullIsValid(t.AddrSpace())
		return state{level: varying, nonNull: nonNull}
	case IsTracked(t):
		fact := known.Annotated(v)
		if outside.integer != nil {
			fact = intfact.Meet(fact, *outside.integer)
		}
		if !fact.IsFull() {
			return r.fromFact(t, fact)
		}
	case r.TracksFloat(t):
		fact := floatfact.OfClasses(formatOf(t), ^annotations.NoFloatClasses())
		if outside.float != nil {
			fact = floatfact.Meet(fact, *outside.float)
		}
		return r.fromFloat(fact)
	}
	return unknown
}

// mayDescribeValue is false for the only attachments that most loads have.
func mayDescribeValue(a ir.Attachment) bool { return a.Kind != "tbaa" && a.Kind != "dbg" }
