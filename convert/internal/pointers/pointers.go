// Package pointers converts between typed and opaque pointers.
//
// [Up] forgets the pointees. [Down] infers them, in two parts that don't depend on each other for being right:
// inference proposes a type for each pointer, and rewriting puts a cast wherever an operand then has another type
// than its user needs. Poor evidence therefore costs casts and never meaning. The few types that no cast could
// repair, such as those of swifterror slots and of pointers in first-class aggregates, are fixed before any evidence
// is weighed.
package pointers

import (
	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/transform"
)

// Up gives a module opaque pointers if the release has them.
func Up(j *job.Job) {
	if m := j.Module; m.Dialect.TypedPointers && j.Has(feature.OpaquePointers) {
		fitElementTypes(j)
		m.Dialect.TypedPointers = false
		makeOpaque(j)
	}
}

// Down gives a module typed pointers if the release has no others.
func Down(j *job.Job) {
	if j.Has(feature.OpaquePointers) {
		return
	}
	if m := j.Module; !m.Dialect.TypedPointers {
		m.Dialect.TypedPointers = true
		refuseTypedAggregates(j)
		j.EachDefinition(transform.DropIdleCasts)
		in := newInference(m)
		in.gather()
		in.solve()
		makeTyped(in)
	}
	fitElementTypes(j)
}
