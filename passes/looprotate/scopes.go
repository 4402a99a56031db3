package looprotate

import "github.com/gopt/gopt/ir"

// endScopes erases a header's llvm.experimental.noalias.scope.decl. Its scopes hold within one iteration, and a rotated
// iteration is made of parts of two.
func (r *rotator) endScopes(declaration *ir.Inst) {
	if r.endedScopes == nil {
		r.endedScopes = map[ir.Metadata]bool{}
	}
	if list, ok := declaration.Args[0].(*ir.MDNode); ok {
		for scope := range list.Fields() {
			r.endedScopes[scope.Value] = true
		}
	}
	r.e.Erase(declaration)
}

// forgetEndedScopes takes the ended scopes out of every !noalias, after which they promise nothing.
func (r *rotator) forgetEndedScopes() {
	if r.endedScopes == nil {
		return
	}
	shortened := map[*ir.MDNode]*ir.MDNode{}
	for inst := range r.e.Func().Insts() {
		list := inst.Attachments.Get("noalias")
		if list == nil {
			continue
		}
		rest, isKnown := shortened[list]
		if !isKnown {
			rest = r.withoutEndedScopes(list)
			shortened[list] = rest
		}
		if rest == nil {
			inst.Attachments = inst.Attachments.Without("noalias")
		} else if rest != list {
			inst.Attachments = inst.Attachments.With("noalias", rest)
		}
	}
}

// withoutEndedScopes returns nil if no scope is left.
func (r *rotator) withoutEndedScopes(list *ir.MDNode) *ir.MDNode {
	var kept []ir.Metadata
	isShorter := false
	for scope := range list.Fields() {
		if r.endedScopes[scope.Value] {
			isShorter = true
		} else {
			kept = append(kept, scope.Value)
		}
	}
	switch {
	case !isShorter:
		return list
	case kept == nil:
		return nil
	}
	return ir.NewTuple(kept...).Share()
}
