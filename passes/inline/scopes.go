package inline

import (
	"github.com/gopt/gopt/ir"
)

// A noalias parameter promises something only while its call runs. A copy says the same with an alias scope for each:
// the accesses through the parameter are in the scope, and those that can't be based on it are noalias to it.

// bases is a set of what a pointer may be based on: a bit for each noalias parameter, and the two below.
type bases uint16

const (
	otherObject bases = 1 << (maxScopes + iota) // an alloca, a global or another parameter
	anyCaptured                                 // such as what a load or a call gives

	maxScopes    = 14
	maxScopeList = 24 // beyond which a list gains no more, or deep inlining would make them quadratic
	maxSweeps    = 8
)

// scopePlan says which scopes each instruction of a callee gets.
type scopePlan struct {
	needed       bases
	within, free []bases // by ID: !alias.scope and !noalias
}

// planScopes returns nil unless scopes would tell some two accesses apart.
func planScopes(s *summary) *scopePlan {
	t := tracer{of: make([]bases, s.f.NumIDs())}
	var all bases
	for _, param := range s.f.Params {
		if t.of[param.ID] = otherObject; isNoAlias(param) && all+1 < otherObject {
			t.of[param.ID] = all + 1
			all = 2*all + 1
		}
	}
	if !t.trace(s) {
		return nil
	}
	plan := &scopePlan{within: make([]bases, len(t.of)), free: make([]bases, len(t.of))}
	var inside, outside bases
	for _, b := range s.order {
		for _, inst := range b.Insts {
			reached, isAccess := t.reachOf(inst)
			if !isAccess {
				continue
			}
			if reached&^all == 0 {
				plan.within[inst.ID] = reached
			} else if reached&anyCaptured != 0 {
				reached |= t.captured
			}
			plan.free[inst.ID] = all &^ reached
			inside, outside = inside|plan.within[inst.ID], outside|plan.free[inst.ID]
		}
	}
	if inside&outside == 0 {
		return nil
	}
	plan.needed = inside
	return plan
}

func isNoAlias(param *ir.Param) bool { return param.Attrs.Is(ir.NoAlias) && !param.Attrs.Is(ir.ByVal) }

// tracer finds what the pointers of a function are based on.
type tracer struct {
	of       []bases // by ID
	captured bases   // anywhere in the function
}

func (t *tracer) basesOf(v ir.Value) bases {
	if id := ir.LocalID(v); id >= 0 {
		return t.of[id]
	}
	if _, isExpression := v.(*ir.ConstExpr); isExpression { // it may hold an inttoptr
		return anyCaptured
	}
	return otherObject
}

// trace reports whether it came to an end.
func (t *tracer) trace(s *summary) bool {
	for range maxSweeps {
		changed := false
		for _, b := range s.order {
			for _, inst := range b.Insts {
				if found := t.step(inst); found != t.of[inst.ID] {
					t.of[inst.ID], changed = found, true
				}
			}
		}
		if !changed || s.isHeader == nil {
			return true
		}
	}
	return false
}

// step notes what an instruction captures, and returns the bases of its result.
func (t *tracer) step(inst *ir.Inst) (result bases) {
	switch inst.Op {
	case ir.OpAlloca:
		return otherObject
	case ir.OpGetElementPtr, ir.OpBitCast, ir.OpAddrSpaceCast, ir.OpFreeze:
		return t.basesOf(inst.Args[0])
	case ir.OpPhi, ir.OpSelect:
		for _, arg := range inst.Args {
			if arg.Type() == inst.Typ {
				result |= t.basesOf(arg)
			}
		}
		return result
	case ir.OpLoad, ir.OpICmp, ir.OpRet:
	case ir.OpStore:
		t.captured |= t.basesOf(inst.Args[0])
	default:
		for i, arg := range inst.Args {
			if found := t.basesOf(arg); found&(otherObject-1) != 0 && (inst.Call == nil || inst.MayCapture(i) || inst.ArgIs(i, ir.Returned)) {
				t.captured |= found
			}
		}
	}
	if inst.DebugOp() != ir.OpInvalid {
		return 0
	}
	return anyCaptured
}

// reachOf returns the bases of the memory that an instruction accesses, if it does.
func (t *tracer) reachOf(inst *ir.Inst) (reached bases, isAccess bool) {
	if pointer, _ := inst.Access(); pointer != nil {
		return t.basesOf(pointer), true
	}
	if !isAccessingCall(inst) {
		return 0, false
	}
	if inst.Effects().Memory.With(ir.ArgumentMemory, 0) != ir.NoMemory {
		reached = anyCaptured
	}
	for _, arg := range inst.Args[:len(inst.Args)-1] {
		if t := arg.Type(); t.IsAggregate() {
			reached |= anyCaptured
		} else if !t.Scalar().IsPointer() {
			continue
		}
		reached |= t.basesOf(arg)
	}
	return reached, true
}

func isAccessingCall(inst *ir.Inst) bool {
	return inst.Call != nil && !inst.Intrinsic().IsLifetime() &&
		inst.Effects().Memory.With(ir.InaccessibleMemory, 0) != ir.NoMemory
}

// scopeCopier gives the accesses of one copy their scopes, and those that the call had.
type scopeCopier struct {
	plan                 *scopePlan
	scopes               [maxScopes]*ir.MDNode
	callWithin, callFree *ir.MDNode
	lists                map[scopeList]*ir.MDNode
}

// scopeList is the parts that a list of scopes is joined from.
type scopeList struct {
	own, inherited *ir.MDNode
	added          bases
}

func (c *copier) declareScopes() {
	s := &c.scopes
	s.callWithin, s.callFree = c.call.Attachments.Get("alias.scope"), c.call.Attachments.Get("noalias")
	if c.s.scopes != nil {
		s.plan = c.s.scopes()
	}
	if s.plan == nil {
		return
	}
	domain := selfNaming()
	for i := range s.scopes {
		if bit := bases(1) << i; s.plan.needed&bit != 0 {
			s.scopes[i] = selfNaming(domain)
			c.builder().Call(c.intrinsic(ir.IntrNoAliasScopeDecl, nil), s.list(scopeList{added: bit}))
		}
	}
}

// selfNaming returns a scope or a domain: a node whose first operand is itself.
func selfNaming(others ...*ir.MDNode) *ir.MDNode {
	node := &ir.MDNode{Distinct: true}
	fields := []ir.MDField{{Value: node}}
	for _, other := range others {
		fields = append(fields, ir.MDField{Value: other})
	}
	node.SetFields("", fields)
	return node
}

func (s *scopeCopier) annotate(original, clone *ir.Inst) {
	if s.plan == nil && s.callWithin == nil && s.callFree == nil {
		return
	}
	if pointer, _ := original.Access(); pointer == nil && !isAccessingCall(original) {
		return
	}
	var within, free bases
	if s.plan != nil {
		within, free = s.plan.within[original.ID], s.plan.free[original.ID]&s.plan.needed
	}
	s.extend(clone, "alias.scope", s.callWithin, within)
	s.extend(clone, "noalias", s.callFree, free)
}

func (s *scopeCopier) extend(inst *ir.Inst, kind string, inherited *ir.MDNode, added bases) {
	own := inst.Attachments.Get(kind)
	if (inherited != nil || added != 0) && own.NumOperands()+inherited.NumOperands() < maxScopeList {
		inst.Attachments = inst.Attachments.With(kind, s.list(scopeList{own, inherited, added}))
	}
}

func (s *scopeCopier) list(parts scopeList) *ir.MDNode {
	if parts.own == nil && parts.added == 0 {
		return parts.inherited
	}
	if s.lists == nil {
		s.lists = map[scopeList]*ir.MDNode{}
	}
	if s.lists[parts] == nil {
		var members []ir.Metadata
		for _, list := range [...]*ir.MDNode{parts.own, parts.inherited} {
			for field := range list.Fields() {
				members = append(members, field.Value)
			}
		}
		for i, scope := range s.scopes {
			if parts.added>>i&1 != 0 {
				members = append(members, scope)
			}
		}
		s.lists[parts] = ir.NewTuple(members...).Share()
	}
	return s.lists[parts]
}
