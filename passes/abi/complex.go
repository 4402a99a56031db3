package abi

import (
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

// complexRoutine matches the functions of <complex.h>, and those that compilers multiply and divide with.
var complexRoutine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(
		`^(c(a?(sin|cos|tan)h?|abs|arg|exp|imag|log|log10|onj|pow|proj|real|sqrt)[fl]?|__(mul|div)[sdxt]c3)$`)
})

// checkComplex refuses a struct that is known to stand for a _Complex, where the two travel differently.
func (l *lowerer) checkComplex(f *ir.Function) error {
	if !f.IsDeclaration() || !complexRoutine().MatchString(f.Name) {
		return nil
	}
	rules := l.rules(f.CallingConv, l.features[f])
	for i, v := range signatureOf(f).Values() {
		if t := v.Type; t.IsAggregate() && !t.IsComplex() && t.Len() == 2 && t.Member(0).IsFloat() &&
			!convention.PassesComplexAsStruct(rules, l.layout, t.Member(0), i == 0) {
			marked := convention.ComplexType(t.Member(0))
			return fmt.Errorf("on this target a _Complex doesn't travel as %v; spell it %v = type %s",
				t, marked, marked.Body())
		}
	}
	return nil
}

// carriesComplex reports whether a result of type t is how a _Complex comes back, bare or in a struct.
func (l *lowerer) carriesComplex(rules convention.Convention, t *ir.Type) bool {
	if t.Kind() != ir.StructKind || t.IsIdentified() || t.Len() != 2 || t.Member(0) != t.Member(1) {
		return false
	}
	marked := convention.ComplexType(t.Member(0))
	return marked.IsComplex() && slices.ContainsFunc([]*ir.Type{marked, ir.StructOf(false, marked)}, func(c *ir.Type) bool {
		carrier := l.classify(rules, convention.Signature{Result: convention.Value{Type: c}}).next.Result.Type
		return carrier == t || carrier == marked
	})
}
