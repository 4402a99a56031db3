package spelling

import (
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// namePointees gives byval, sret and inalloca their types, and the indirect operands of inline assembly elementtype.
func namePointees(j *job.Job) {
	for _, f := range j.Module.Funcs {
		for _, param := range f.Params {
			param.Attrs = withPointee(param.Attrs, param.Typ)
		}
	}
	j.EachDefinition(func(f *ir.Function) {
		for inst := range f.Insts() {
			if inst.Call == nil {
				continue
			}
			for i, attrs := range inst.Call.ArgAttrs {
				setArgAttrs(inst, i, withPointee(attrs, inst.Args[i].Type()))
			}
			if asm, ok := inst.Callee().(*ir.InlineAsm); ok {
				nameElementTypes(inst, asm)
			}
		}
	})
}

const pointeeKeywords = ir.ByVal | ir.StructRet | ir.InAllocaArg

func withPointee(attrs *ir.AttrSet, pointer *ir.Type) *ir.AttrSet {
	if !attrs.Is(pointeeKeywords) {
		return attrs
	}
	return edited(attrs, func(a *ir.Attr) {
		if _, ok := feature.TypedAttribute(a.Name); ok && a.Type == nil {
			a.Type = pointer.Elem()
		}
	})
}

func nameElementTypes(call *ir.Inst, asm *ir.InlineAsm) {
	i := 0
	for _, isIndirect := range asm.ArgConstraints() {
		if attrs := call.Call.ArgAttrs[i]; isIndirect && !attrs.Has("elementtype") {
			setArgAttrs(call, i, attrs.With(ir.Attr{Name: "elementtype", Type: call.Args[i].Type().Elem()}))
		}
		i++
	}
}

// edited applies edit to each keyword of a value's attributes. Unlike [ir.AttrSet.With], it keeps their order.
func edited(attrs *ir.AttrSet, edit func(*ir.Attr)) *ir.AttrSet {
	list := slices.Clone(attrs.List())
	for i := range list {
		if !list[i].Quoted {
			edit(&list[i])
		}
	}
	if slices.Equal(list, attrs.List()) {
		return attrs
	}
	return ir.NewAttrSet(list...)
}

// setArgAttrs copies what it changes, since calls may share it.
func setArgAttrs(call *ir.Inst, i int, attrs *ir.AttrSet) {
	if call.Call.ArgAttrs[i] != attrs {
		site := *call.Call
		site.ArgAttrs = slices.Clone(site.ArgAttrs)
		site.ArgAttrs[i], call.Call = attrs, &site
	}
}

// widenStructors gives each constructor and destructor its third field, the data that it belongs to.
func widenStructors(m *ir.Module) {
	for _, list := range m.Vars {
		if !list.HasShortStructors() {
			continue
		}
		noData := ir.Zero(ir.TypedPointer(ir.I8, 0))
		entry := ir.StructOf(false, append(slices.Clone(list.ValueType.Elem().Fields()), noData.Type())...)
		list.ValueType = ir.ArrayOf(list.ValueType.Len(), entry)
		list.Typ = ir.TypedPointer(list.ValueType, list.Typ.AddrSpace())
		if old, ok := list.Init.(*ir.ConstAggregate); ok {
			var entries []ir.Constant
			for _, short := range old.Members {
				entries = append(entries, ir.NewAggregate(entry, ir.Member(short, 0), ir.Member(short, 1), noData))
			}
			list.Init = ir.NewAggregate(list.ValueType, entries...)
		} else if list.Init != nil {
			list.Init = ir.Zero(list.ValueType)
		}
	}
}

// castResolvers mends ifuncs whose resolver returns i8*, as clang 13 wrote them.
func castResolvers(m *ir.Module) {
	for _, a := range m.Aliases {
		if t := a.Target.Type(); a.IsIFunc && (t.Elem().Kind() != ir.FuncKind || t.Elem().Result() != a.Typ) {
			a.Target = irutil.BitCast(a.Target, ir.TypedPointer(ir.FuncOf(a.Typ, false), t.AddrSpace()))
		}
	}
}
