package verify

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/gopt/gopt/ir"
)

func (v *verifier) graph() Graph {
	if v.flow == nil {
		v.flow = v.layout.NewFlow()
	}
	if v.cfg == nil {
		v.cfg = v.flow.Graph(v.f)
	}
	return v.cfg
}

func (v *verifier) tree() Tree {
	if v.dom == nil {
		v.graph()
		v.dom = v.flow.Tree()
	}
	return v.dom
}

func (v *verifier) checkDominance(def, user *ir.Inst, operand int) error {
	switch {
	case v.dominatesUse(def, user, operand):
		return nil
	case user.Op == ir.OpPhi:
		return fmt.Errorf("%s is not defined on every path through the edge from %s",
			def.Ref(), user.Blocks[operand].Ref())
	case def == user:
		return fmt.Errorf("%s uses itself, which only a phi may do", def.Ref())
	case def.Parent == user.Parent:
		return fmt.Errorf("%s is used before it is defined", def.Ref())
	}
	return fmt.Errorf("%s is not defined on every path to this use", def.Ref())
}

// dominatesUse counts a phi's operand as used at the end of its predecessor. The result of callbr is there on
// every edge, as in the later releases.
func (v *verifier) dominatesUse(def, user *ir.Inst, operand int) bool {
	at, isPhi := user.Parent, user.Op == ir.OpPhi
	if isPhi {
		at = user.Blocks[operand]
	}
	switch {
	case def.Op == ir.OpInvoke:
		normal := def.Blocks[0]
		return isPhi && at == def.Parent && user.Parent == normal ||
			v.isOnlyEntry(def.Parent, normal) && v.tree().Dominates(normal, at) || !v.graph().Reachable(at)
	case def.Parent == at:
		return isPhi || v.locals[def.ID].index < v.locals[user.ID].index || !v.graph().Reachable(at)
	}
	return def.Parent.ID == 0 || v.tree().Dominates(def.Parent, at)
}

// isOnlyEntry reports whether every path first reaches to by one edge, which leaves from.
func (v *verifier) isOnlyEntry(from, to *ir.Block) bool {
	tree, info := v.tree(), &v.blocks[to.ID]
	if tree.Parent(to) != from {
		return false
	}
	if info.entries == 0 {
		for _, pred := range v.cfg.Preds(to) {
			if !tree.Dominates(to, pred) {
				info.entries++
			}
		}
	}
	return info.entries == 1
}

func (v *verifier) checkPhi(phi *ir.Inst) error {
	switch phi.Typ.Kind() {
	case ir.VoidKind, ir.FuncKind, ir.TokenKind, ir.MetadataKind:
		return fmt.Errorf("a phi can't have type %s", phi.Typ)
	}
	preds := v.graph().Preds(phi.Parent)
	for _, pred := range preds {
		v.blocks[pred.ID].unmatched++
	}
	for i := range phi.Args {
		if err := v.matchInput(phi, i); err != nil {
			return err
		}
	}
	for _, pred := range preds {
		if v.blocks[pred.ID].unmatched > 0 {
			return fmt.Errorf("the phi lacks a value for an edge from %s", pred.Ref())
		}
		v.blocks[pred.ID].firstInput = 0
	}
	return nil
}

func (v *verifier) matchInput(phi *ir.Inst, i int) error {
	from := phi.Blocks[i]
	info := &v.blocks[from.ID]
	switch {
	case info.unmatched == 0 && info.firstInput == 0:
		return fmt.Errorf("the phi names %s, which is not a predecessor", from.Ref())
	case info.unmatched == 0:
		return fmt.Errorf("the phi has more values for %s than there are edges from it", from.Ref())
	case info.firstInput == 0:
		info.firstInput = int32(i) + 1
	case !mayBeEqual(phi.Args[info.firstInput-1], phi.Args[i]):
		return fmt.Errorf("the phi has different values for the edges from %s", from.Ref())
	}
	info.unmatched--
	return checkType("an input of the phi", phi.Args[i].Type(), phi.Typ)
}

// mayBeEqual allows for LLVM's reader, which folds different spellings of a constant into one.
func mayBeEqual(a, b ir.Value) bool {
	x, aIsConstant := a.(ir.Constant)
	y, bIsConstant := b.(ir.Constant)
	return ir.Identical(a, b) || aIsConstant && bIsConstant && (hasOtherSpellings(x) || hasOtherSpellings(y))
}

func hasOtherSpellings(c ir.Constant) bool {
	_, isExpr := c.(*ir.ConstExpr)
	return isExpr || c.Type().IsAggregate() || c.Type().IsVector()
}

func (v *verifier) checkReturn(ret *ir.Inst) error {
	got, want := ir.Void, v.f.ValueType.Result()
	if len(ret.Args) > 0 {
		got = ret.Args[0].Type()
	}
	if got != want {
		return fmt.Errorf("ret gives %s, but the function returns %s", got, want)
	}
	return nil
}

func (v *verifier) checkSwitch(inst *ir.Inst) error {
	t := inst.Args[0].Type()
	if !t.IsInt() {
		return fmt.Errorf("switch needs an integer, not %s", t)
	}
	v.cases = v.cases[:0]
	for _, arg := range inst.Args[1:] {
		c, ok := arg.(*ir.ConstInt)
		if !ok {
			return errors.New("a switch case must be a literal integer")
		}
		if err := checkType("a switch case", c.Type(), t); err != nil {
			return err
		}
		v.cases = append(v.cases, c)
	}
	slices.SortFunc(v.cases, compareInts)
	for i := 1; i < len(v.cases); i++ {
		if compareInts(v.cases[i-1], v.cases[i]) == 0 {
			return fmt.Errorf("the switch has two cases for %s", v.cases[i].Big())
		}
	}
	return nil
}

func compareInts(a, b *ir.ConstInt) int {
	x, aFits := a.Int64()
	y, bFits := b.Int64()
	if aFits && bFits {
		return cmp.Compare(x, y)
	}
	return a.Big().Cmp(b.Big())
}

func (v *verifier) checkEdges(term *ir.Inst) error {
	for i, target := range term.Blocks {
		if target.ID == 0 {
			return fmt.Errorf("nothing may branch to the entry block %s", target.Ref())
		}
		if err := v.checkEdge(term, i); err != nil {
			return err
		}
	}
	return nil
}

// checkEdge checks that pads are entered by unwinding, and that unwinding enters nothing else.
func (v *verifier) checkEdge(term *ir.Inst, i int) error {
	target := term.Blocks[i]
	pad := v.blocks[target.ID].pad
	isFuncletTarget := pad == ir.OpCleanupPad || pad == ir.OpCatchSwitch
	switch {
	case term.Op == ir.OpInvoke && i == 1:
		if !isFuncletTarget && pad != ir.OpLandingPad {
			return fmt.Errorf("invoke unwinds to %s, which has no landingpad, cleanuppad or catchswitch", target.Ref())
		}
	case term.Op == ir.OpCleanupRet, term.Flags.Has(ir.HasUnwindBlock) && i == len(term.Blocks)-1:
		if !isFuncletTarget {
			return fmt.Errorf("%s unwinds to %s, which has no cleanuppad or catchswitch", term.Op, target.Ref())
		}
	case term.Op == ir.OpCatchSwitch:
		if pad != ir.OpCatchPad {
			return fmt.Errorf("the handler %s has no catchpad", target.Ref())
		}
	case pad != ir.OpInvalid:
		return fmt.Errorf("%s starts with a %s, so only unwinding may enter it", target.Ref(), pad)
	}
	return nil
}

// checkHandling checks the pads and the terminators that leave them.
func (v *verifier) checkHandling(inst *ir.Inst) error {
	switch {
	case v.f.Personality == nil:
		return fmt.Errorf("%s needs a function with a personality", inst.Op)
	case inst.Op.IsPad() && inst.Parent.ID == 0:
		return fmt.Errorf("%s can't be in the entry block", inst.Op)
	case inst.Op == ir.OpLandingPad:
		return v.checkLandingPad(inst)
	case inst.Op == ir.OpResume:
		return v.checkExceptionType(inst.Args[0].Type())
	case inst.Op.IsPad() && inst.Typ != ir.Token:
		return errResult(&inst.Operation, "token")
	}
	return v.checkParentPad(inst)
}

func (v *verifier) checkParentPad(inst *ir.Inst) error {
	want, got := ir.OpInvalid, ir.OpInvalid
	parent, _ := inst.Args[0].(*ir.Inst)
	if parent != nil {
		got = parent.Op
	}
	switch inst.Op {
	case ir.OpCatchPad:
		want = ir.OpCatchSwitch
	case ir.OpCatchRet:
		want = ir.OpCatchPad
	case ir.OpCleanupRet:
		want = ir.OpCleanupPad
	}
	if want == ir.OpInvalid {
		none, isZero := inst.Args[0].(*ir.ConstZero)
		if isZero && none.Type() == ir.Token || got == ir.OpCatchPad || got == ir.OpCleanupPad {
			return nil
		}
		return fmt.Errorf("%s must be within none, a catchpad or a cleanuppad", inst.Op)
	}
	if got != want {
		return fmt.Errorf("%s must name a %s", inst.Op, want)
	}
	if inst.Op == ir.OpCatchPad {
		for _, pred := range v.graph().Preds(inst.Parent) {
			if pred != parent.Parent {
				return fmt.Errorf("only its own catchswitch may lead to a catchpad, but %s does", pred.Ref())
			}
		}
	}
	return nil
}

func (v *verifier) checkLandingPad(pad *ir.Inst) error {
	if len(pad.Args) == 0 && !pad.Flags.Has(ir.Cleanup) {
		return errors.New("landingpad needs a clause or cleanup")
	}
	for _, clause := range pad.Args {
		_, isConstant := clause.(ir.Constant)
		if t := clause.Type(); !isConstant || !t.IsPointer() && t.Kind() != ir.ArrayKind {
			return errors.New("a clause of landingpad must be a constant pointer or array")
		}
	}
	return v.checkExceptionType(pad.Typ)
}

func (v *verifier) checkExceptionType(t *ir.Type) error {
	v.exceptionType = cmp.Or(v.exceptionType, t)
	if t != v.exceptionType {
		return fmt.Errorf("the exception has type %s here, but %s earlier in the function", t, v.exceptionType)
	}
	return nil
}
