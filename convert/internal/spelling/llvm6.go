package spelling

import (
	"slices"
	"strconv"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/ir"
)

// alignOperand is where LLVM 6 gave memcpy, memmove and memset their alignment, before the volatile flag.
const alignOperand = 3

// moveAlignOperands makes that operand an attribute of the pointers, as later releases do when they read it.
func moveAlignOperands(j *job.Job) {
	changed := map[ir.Value]*ir.Function{}
	for _, f := range j.Module.Funcs {
		if in := ir.IntrinsicNamed(f.Name); (in.IsMemTransfer() || in.IsMemset()) && len(f.Params) == alignOperand+2 {
			f.Params, changed[f] = withoutAlign(f.Params), f
			f.ValueType = ir.FuncOf(f.ValueType.Result(), false, withoutAlign(f.ValueType.Params())...)
			f.Typ = j.Module.Dialect.PointerTo(f.ValueType, f.Typ.AddrSpace())
		}
	}
	if len(changed) == 0 {
		return
	}
	j.EachDefinition(func(f *ir.Function) {
		for call := range f.Insts() {
			if call.Call != nil && changed[call.Callee()] != nil && len(call.CallArgs()) == alignOperand+2 {
				moveAlignOperand(call, changed[call.Callee()])
			}
		}
	})
}

func moveAlignOperand(call *ir.Inst, callee *ir.Function) {
	var bytes uint64
	if align, ok := call.Args[alignOperand].(*ir.ConstInt); ok {
		bytes, _ = align.Uint64()
	}
	site := *call.Call
	site.ArgAttrs = withoutAlign(site.ArgAttrs)
	call.Call, call.Args, call.Elem = &site, withoutAlign(call.Args), callee.ValueType
	for i, arg := range call.CallArgs() {
		if arg.Type().IsPointer() && bytes != 0 && bytes&(bytes-1) == 0 {
			site.ArgAttrs[i] = site.ArgAttrs[i].With(ir.Attr{Name: "align", Value: strconv.FormatUint(bytes, 10)})
		}
	}
}

func withoutAlign[T any](list []T) []T {
	return slices.Concat(list[:alignOperand], list[alignOperand+1:])
}

// renameVariables gives a subprogram's list of variables the name that it has had since LLVM 7.
func renameVariables(m *ir.Module) {
	for _, n := range m.Metadata.Nodes() {
		if n.Kind() != "DISubprogram" || n.Field("variables") == nil {
			continue
		}
		fields := slices.Collect(n.Fields())
		fields[slices.IndexFunc(fields, func(f ir.MDField) bool { return f.Name == "variables" })].Name = "retainedNodes"
		n.SetFields(n.Kind(), fields)
	}
}
