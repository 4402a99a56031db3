package spelling

import (
	"fmt"
	"strconv"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

type lowering struct {
	*job.Job
	layout *irutil.Layout // nil if it is malformed
}

func newLowering(j *job.Job) lowering {
	layout, _ := irutil.LayoutOf(j.Module)
	return lowering{j, layout}
}

func (l lowering) global(g ir.Global) {
	s := g.Sym()
	l.checkAlign(s.Pos, s.Align)
	if f, ok := g.(*ir.Function); ok {
		l.checkCode(f.Pos, f.Typ)
		f.ResultAttrs = l.valueAttrs(f.Pos, f.ResultAttrs, f.ValueType.Result())
		for _, param := range f.Params {
			param.Attrs = l.valueAttrs(f.Pos, param.Attrs, param.Typ)
		}
	}
}

func (l lowering) inst(inst *ir.Inst) {
	switch {
	case inst.Call != nil:
		l.call(inst)
	case inst.Op == ir.OpAlloca:
		l.checkAlign(job.Place(inst), inst.Align)
	case inst.Align != 0 && inst.Op.IsAlwaysAtomic() && !l.Has(feature.AtomicAlign):
		l.dropAtomicAlign(inst)
	case l.isTooGreat(inst.Align.Bytes()):
		inst.Align = ir.AlignOf(feature.OldMaxAlign)
	}
}

func (l lowering) call(call *ir.Inst) {
	pos := job.Place(call)
	l.checkCode(pos, call.Callee().Type())
	if attrs := l.valueAttrs(pos, call.Call.ResultAttrs, call.Typ); attrs != call.Call.ResultAttrs {
		site := *call.Call
		site.ResultAttrs, call.Call = attrs, &site
	}
	_, isAsm := call.Callee().(*ir.InlineAsm)
	for i, attrs := range call.Call.ArgAttrs {
		if isAsm && !l.Has(feature.AsmElementType) {
			if element, ok := attrs.Get("elementtype"); ok {
				l.checkPointee(pos, element, call.Args[i].Type(), feature.AsmElementType)
				attrs = attrs.Without("elementtype")
			}
		}
		setArgAttrs(call, i, l.valueAttrs(pos, attrs, call.Args[i].Type()))
	}
}

// valueAttrs lowers the attributes of a parameter, an argument or a result of type t.
func (l lowering) valueAttrs(pos ir.Pos, attrs *ir.AttrSet, t *ir.Type) *ir.AttrSet {
	if align, _ := attrs.Get("align"); !attrs.Is(pointeeKeywords) && !l.isTooGreat(align.Uint()) {
		return attrs
	}
	return edited(attrs, func(a *ir.Attr) {
		switch typed, ok := feature.TypedAttribute(a.Name); {
		case ok && a.Type != nil && !l.Has(typed):
			l.checkPointee(pos, *a, t, typed)
			a.Type = nil
		case a.Name == "align" && attrs.Is(ir.ByVal): // it places the copy
			l.checkAlign(pos, ir.AlignOf(a.Uint()))
		case a.Name == "align" && l.isTooGreat(a.Uint()):
			a.Value = strconv.Itoa(feature.OldMaxAlign)
		}
	})
}

// checkPointee refuses to drop an attribute's type unless the pointer says the same.
func (l lowering) checkPointee(pos ir.Pos, a ir.Attr, pointer *ir.Type, needs feature.Syntax) {
	if a.Type != pointer.Elem() {
		l.Lacks(pos, fmt.Sprintf("%s(%s) on %s", a.Name, a.Type, pointer), needs.Row())
	}
}

func (l lowering) isTooGreat(align uint64) bool {
	return align > feature.OldMaxAlign && !l.Has(feature.HugeAlign)
}

// checkAlign is for an alignment that is a demand, and not a promise that could be weakened.
func (l lowering) checkAlign(pos ir.Pos, align ir.Align) {
	if l.isTooGreat(align.Bytes()) {
		l.Lacks(pos, fmt.Sprintf("an object with the alignment %d", align.Bytes()), feature.HugeAlign.Row())
	}
}

func (l lowering) checkCode(pos ir.Pos, address *ir.Type) {
	if space := address.AddrSpace(); space != 0 && !l.Has(feature.FunctionAddrSpace) {
		l.Lacks(pos, fmt.Sprintf("a function in address space %d", space), feature.FunctionAddrSpace.Row())
	}
}

// dropAtomicAlign leaves the alignment to be implied, which makes it the size of the value.
func (l lowering) dropAtomicAlign(inst *ir.Inst) {
	if _, t := inst.Access(); inst.Align.Bytes() < l.atomicSize(t) {
		what := fmt.Sprintf("%s of %s with the alignment %d", inst.Op, t, inst.Align.Bytes())
		l.Lacks(job.Place(inst), what, feature.AtomicAlign.Row())
	}
	inst.Align = 0
}

func (l lowering) atomicSize(t *ir.Type) uint64 {
	if l.layout != nil {
		if size, ok := l.layout.StoreSize(t); ok {
			return size
		}
	}
	return 8 // a pointer, in LLVM's default layout
}
