// Package intrinsics leaves a module only the intrinsics that the release has, under its names and with its signatures.
// The llvm.dbg intrinsics are not its business.
package intrinsics

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gopt/gopt/convert/internal/expand"
	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

type converter struct {
	*job.Job
	callees map[*ir.Function]*callee
	layout  func() *irutil.Layout
}

// callee is an intrinsic that the module declared when the step began.
type callee struct {
	readings
	name string // without type suffixes
	// fit is nil if calls have to change. The declaration is then out of the module, since the one that replaces it
	// may have the same name.
	fit         *fit
	mayBeUnused atomic.Bool
}

// Convert renames the declarations that the release spells in another way, and rewrites the calls that it would reject.
func Convert(j *job.Job) {
	c := &converter{j, map[*ir.Function]*callee{}, sync.OnceValue(j.Layout)}
	for _, f := range j.Module.Funcs {
		if ir.IsIntrinsicName(f.Name) && f.IsDeclaration() && !strings.HasPrefix(f.Name, "llvm.dbg.") {
			c.survey(f)
		}
	}
	if len(c.callees) == 0 {
		return
	}
	c.nameDeclarations()
	c.removeMisfits()
	c.dropStrayMarkers()
	c.dropDeclaredScopes()
	c.dropIdleFrameMarks()
	j.Edit(c.needsChange, c.change)
	c.removeUnused()
}

// survey finds out how the release reads a declaration, and lists it unless that is to stay as it is.
func (c *converter) survey(f *ir.Function) {
	all := readingsOf(f.Name)
	in := &callee{readings: all, name: all.nameFor(f.ValueType), fit: all.fit(f.ValueType, c.Release)}
	switch isKept := in.name == "" && c.Release > feature.NewestIntrinsics; {
	case in.name == "" && c.KeepsUnknown:
	case (in.fit != nil || isKept) && f.HasWrongSignature(c.Module.Dialect):
		c.callees[f] = &callee{readings: all} // to the module's old release it was a function like any other
	case isKept:
		c.Notef("%s is kept unchecked: gopt knows the intrinsics up to LLVM %d", f.Ref(), feature.NewestIntrinsics)
	case in.fit == nil && all.isUpgraded(f.ValueType, c.Release) && !hasOwnSpelling(in.name):
		f.Implicit = false // the reader upgrades declarations
	default:
		c.callees[f] = in
	}
}

// nameDeclarations gives each intrinsic that fits the name that the release expects, and a declaration if it needs one.
func (c *converter) nameDeclarations() {
	taken := map[string]bool{}
	for f, in := range c.callees {
		if in.fit != nil && !f.Implicit && in.fit.isCalled(f.Name) {
			taken[f.Name] = true
		}
	}
	for _, f := range c.Module.Funcs {
		switch in := c.callees[f]; {
		case in == nil || in.fit == nil || !f.Implicit && in.fit.isCalled(f.Name):
		case f.Implicit && c.Has(feature.ImplicitIntrinsics) && (f.Name == in.name || f.Name == in.fit.name):
		case taken[in.fit.name]:
			in.fit = nil // its calls go to the other declaration
		default:
			c.Module.Rename(f, in.fit.name)
			f.Implicit, taken[f.Name] = false, true
		}
	}
}

// removeMisfits takes the declarations that don't fit out of the module.
func (c *converter) removeMisfits() {
	misfits := c.declarations(func(in *callee) bool { return in.fit == nil })
	if misfits == nil {
		return
	}
	for g, uses := range c.findUses(misfits) {
		if f := g.(*ir.Function); !uses.AreAllCalls() {
			c.refuse(f.Pos, f, nil)
		}
	}
	c.Module.Remove(misfits...)
}

func (c *converter) removeUnused() {
	if doubtful := c.declarations(func(in *callee) bool { return in.mayBeUnused.Load() }); doubtful != nil {
		index := c.findUses(doubtful)
		c.Module.Remove(slices.DeleteFunc(doubtful, func(g ir.Global) bool {
			return index[g] != nil && (index[g].InHeader || len(index[g].Operands) > 0)
		})...)
	}
}

func (c *converter) declarations(wanted func(*callee) bool) (list []ir.Global) {
	for f, in := range c.callees {
		if wanted(in) {
			list = append(list, f)
		}
	}
	return list
}

func (c *converter) findUses(globals []ir.Global) usage.Index {
	wanted := make(map[ir.Global]bool, len(globals))
	for _, g := range globals {
		wanted[g] = true
	}
	return usage.Find(c.Module, func(g ir.Global) bool { return wanted[g] })
}

// hasMisfit reports whether a certain declaration was among those that don't fit.
func (c *converter) hasMisfit(wanted func(*ir.Function) bool) bool {
	for f, in := range c.callees {
		if in.fit == nil && wanted(f) {
			return true
		}
	}
	return false
}

func (c *converter) needsChange(inst *ir.Inst) bool {
	if inst.Intrinsic() == ir.NotIntrinsic {
		c.refuseMistyped(inst)
		return false
	}
	in := c.callees[inst.CalledFunc()]
	return in != nil && (in.fit == nil || !in.fit.takes(inst.CallArgs()) || c.breaksRule(inst) || expand.Needed(inst))
}

// refuseMistyped refuses a call whose type is not its intrinsic's. That is valid only where the name has no meaning yet.
func (c *converter) refuseMistyped(inst *ir.Inst) {
	if inst.Call == nil {
		return
	}
	if f, ok := inst.Callee().(*ir.Function); ok && c.callees[f] != nil && c.callees[f].fit != nil {
		c.Refusef(job.Place(inst), "LLVM %d can't call the intrinsic %s as %s", c.Release, f.Ref(), inst.Elem)
	}
}

// breaksRule reports whether a call of the right type has operands that the release rejects.
func (c *converter) breaksRule(inst *ir.Inst) bool {
	switch inst.Intrinsic() {
	case ir.IntrAssume:
		return c.hasUnknownAssumption(inst)
	case ir.IntrPtrMask:
		return c.Has(feature.ExactPointerMasks) && c.maskType(inst) != inst.Args[1].Type()
	case ir.IntrThreadLocalAddress:
		_, isGlobal := inst.Args[0].(ir.Global)
		return !isGlobal && c.Has(feature.DirectThreadLocals)
	}
	return false
}

func (c *converter) change(e *irutil.Editor, inst *ir.Inst) {
	f := inst.CalledFunc()
	in := c.callees[f]
	if in.fit != nil {
		in.mayBeUnused.Store(true)
	}
	r := &rewriter{converter: c, Builder: e.Builder(ir.Before(inst)), editor: e, call: inst, name: in.name,
		args: slices.Clone(inst.CallArgs())}
	if !r.rewrite() {
		c.refuse(job.Place(inst), f, r.args)
	}
}

// rewrite tries each way to say what the call does.
func (r *rewriter) rewrite() bool {
	if expand.Needed(r.call) && expand.Call(r.editor, r.call) {
		return true
	}
	if r.breaksRule(r.call) || !r.become(r.name, r.args...) {
		if rule := ruleFor(r.name); (rule == nil || !rule(r)) && !r.becomeSynonym() && !r.reinterpret() {
			return expand.Call(r.editor, r.call)
		}
	}
	return r.call.Parent == nil || !expand.Needed(r.call) || expand.Call(r.editor, r.call)
}
