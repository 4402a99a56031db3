package interp

import (
	"slices"

	"github.com/gopt/gopt/ir"
)

// loan marks the pointers that are based on one argument of one call.
type loan struct {
	borrower                                     *frame
	lender                                       *provenance // of the argument
	forbidden, forbiddenLater, forbiddenInResult mode
	// history is set for a noalias argument. For each byte it has the accesses that weren't based on the argument,
	// and those that were.
	history [][2]mode
}

// span is a range of bytes in an object.
type span struct {
	object     *object
	start, end uint64
}

// lend returns the pointer that a callee gets for an argument.
func (f *frame) lend(pointer scalar, site, callee *contract) scalar {
	if pointer.from == nil {
		return pointer
	}
	l := &loan{
		borrower: f, lender: pointer.from, forbidden: site.forbidden | callee.forbidden,
		forbiddenLater:    site.forbiddenLater | callee.forbiddenLater,
		forbiddenInResult: site.forbiddenInResult | callee.forbiddenInResult,
	}
	if site.noalias || callee.noalias {
		l.history = make([][2]mode, len(pointer.from.object.cells))
		f.exclusive = append(f.exclusive, l)
	}
	pointer.from = &provenance{pointer.from.object, l}
	return pointer
}

// giveBack ends the loans of the pointers in a result, if they may be returned.
func (f *frame) giveBack(result value) value {
	for i, s := range result {
		if s.from != nil && s.from.loan != nil && s.from.loan.borrower == f && s.from.loan.forbiddenInResult == 0 {
			result = slices.Clone(result)
			result[i].from = s.from.loan.lender
		}
	}
	return result
}

func (p *provenance) hasLoan(matches func(*loan) bool) bool {
	for l := p.loan; l != nil; l = l.lender.loan {
		if matches(l) {
			return true
		}
	}
	return false
}

// checkAccess holds an access against the promises of all running functions and their parameters.
func (m *machine) checkAccess(bytes span, through *provenance, how mode) {
	o := bytes.object
	checkTailCall(o)
	for l := through.loan; l != nil; l = l.lender.loan {
		if !l.borrower.ended && l.forbidden&how != 0 {
			undefined("%v of %s through a parameter of %s that forbids it", how, o.name, l.borrower.function.Ref())
		}
		if l.borrower.ended && l.forbiddenLater&how != 0 {
			undefined("%v of %s through a pointer that %s promised not to capture", how, o.name, l.borrower.function.Ref())
		}
	}
	isGuessed := through == &o.guessed || through.hasLoan(func(l *loan) bool { return l.lender == &o.guessed })
	for f := m.top; f != nil; f = f.caller {
		if isOwn := o.address >= f.firstAddress && (o.owner != nil || o.onHeap); !isOwn && f.effects != (effects{}) {
			where := otherMemory
			if through.hasLoan(func(l *loan) bool { return l.borrower == f }) {
				where = argumentMemory
			}
			if f.effects[where]&how != 0 && (!isGuessed || f.effects[argumentMemory]&how != 0) {
				undefined("%v of %s, which the memory attribute of %s forbids", how, o.name, f.function.Ref())
			}
		}
		for _, l := range f.exclusive {
			if l.lender.object == o && !isGuessed {
				l.record(bytes, through, how)
			}
		}
	}
}

func checkTailCall(o *object) {
	if o.owner != nil && o.owner.inTailCall {
		undefined("a tail call accesses %s of its caller", o.name)
	}
}

func (l *loan) record(bytes span, through *provenance, how mode) {
	side := 0
	if through.hasLoan(func(other *loan) bool { return other == l }) {
		side = 1
	}
	for i := bytes.start; i < bytes.end; i++ {
		seen := &l.history[i]
		if seen[side] |= how; seen[1-side] != 0 && (seen[0]|seen[1])&write != 0 {
			undefined("a noalias parameter of %s aliases at %s+%d", l.borrower.function.Ref(), bytes.object.name, i)
		}
	}
}

// isExclusive reports whether a running function has a noalias pointer into o, so that the world must keep off it.
func (m *machine) isExclusive(o *object) bool {
	for f := m.top; f != nil; f = f.caller {
		if slices.ContainsFunc(f.exclusive, func(l *loan) bool { return l.lender.object == o }) {
			return true
		}
	}
	return false
}

// scopedAccess is a load or store with !alias.scope or !noalias.
type scopedAccess struct {
	span
	how             mode
	scopes, noalias *ir.MDNode
}

func listsScope(list *ir.MDNode, scope ir.Metadata) bool {
	for item := range list.Fields() {
		if item.Value == scope {
			return true
		}
	}
	return false
}

// excludes reports whether, in some domain, a's noalias list has all of b's scopes.
func (a scopedAccess) excludes(b scopedAccess) bool {
	domain := func(scope ir.MDField) ir.Metadata { return scope.Value.(*ir.MDNode).Operand(1) }
	for scope := range b.scopes.Fields() {
		covered := true
		for other := range b.scopes.Fields() {
			covered = covered && (domain(other) != domain(scope) || listsScope(a.noalias, other.Value))
		}
		if covered {
			return true
		}
	}
	return false
}

func (f *frame) checkScopes(inst *ir.Inst, pointer scalar, size int, how mode) {
	a := scopedAccess{how: how, scopes: inst.Attachments.Get("alias.scope"), noalias: inst.Attachments.Get("noalias")}
	if a.scopes == nil && a.noalias == nil || size == 0 {
		return
	}
	a.span = span{pointer.from.object, pointer.offset(), pointer.offset() + uint64(size)}
	for _, b := range f.scoped {
		if a.object == b.object && a.start < b.end && b.start < a.end && (a.how|b.how)&write != 0 &&
			(a.excludes(b) || b.excludes(a)) {
			undefined("accesses whose scopes exclude each other meet at %v", pointer)
		}
	}
	if !slices.Contains(f.scoped, a) {
		f.scoped = append(f.scoped, a)
	}
}

// declareScope starts a new instance of a scope, which says nothing of earlier accesses.
func (f *frame) declareScope(scope ir.Metadata) {
	f.scoped = slices.DeleteFunc(f.scoped, func(a scopedAccess) bool {
		return listsScope(a.scopes, scope) || listsScope(a.noalias, scope)
	})
}
