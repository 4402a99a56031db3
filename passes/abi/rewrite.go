package abi

import (
	"strconv"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/abi/internal/convention"
)

// rewriter lowers the body of one function.
type rewriter struct {
	emitter
	editor *irutil.Editor
	sret   address
	// Old values are replaced last, because their attributes tell which of them need no freeze.
	replacements []replacement
	lent         []ir.Value // the slots whose lifetimes end after the current call
}

type replacement struct{ old, with ir.Value }

func (l *lowerer) rewrite(f *ir.Function) {
	own, oldParams := l.funcs[f], f.Params
	if own != nil {
		own.replaceHeader(f)
	}
	if f.IsDeclaration() {
		return
	}
	l.widenLegalVectors(f)
	if own == nil && !l.hasLoweredInst(f) {
		return
	}
	r := rewriter{emitter: emitter{lowerer: l}, editor: irutil.NewEditor(f)}
	if own != nil {
		r.prologue(f, own, oldParams)
	}
	for inst := range f.Insts() {
		if change := l.calls[inst]; change != nil {
			r.call(inst, change)
		} else if arg := l.vaArgs[inst]; arg != nil {
			r.vaArg(inst, arg)
		} else if inst.Op == ir.OpRet && own != nil && !own.result.isDirect() {
			r.ret(inst, own.result)
		}
	}
	for _, each := range r.replacements {
		r.editor.ReplaceAllUses(each.old, each.with)
		if call, ok := each.old.(*ir.Inst); ok {
			r.editor.Erase(call)
		}
	}
	r.editor.Close()
}

func (l *lowerer) hasLoweredInst(f *ir.Function) bool {
	for inst := range f.Insts() {
		if inst.Call != nil && l.calls[inst] != nil || inst.Op == ir.OpVAArg && l.vaArgs[inst] != nil {
			return true
		}
	}
	return false
}

// replaceHeader gives f its new parameters and attributes. A parameter that is passed directly stays.
func (c *lowering) replaceHeader(f *ir.Function) {
	old := f.Params
	f.ResultAttrs, f.FuncAttrs = c.next.Result.Attrs, c.funcAttrs(f.FuncAttrs, f.Module.Dialect)
	if c.movesValues() {
		f.Attachments = f.Attachments.Without("callback") // it counts arguments
	}
	f.Params = make([]*ir.Param, len(c.next.Args))
	for i, next := range c.next.Args {
		f.Params[i] = &ir.Param{Typ: next.Type, ID: f.NewID(), Attrs: c.argAttrs(i)}
	}
	for i, arg := range c.args {
		if arg.isDirect() {
			old[i].Attrs, f.Params[arg.first] = c.argAttrs(arg.first), old[i]
		} else if !f.IsDeclaration() {
			nameCarriers(f.Params[arg.first:], arg, old[i].Name)
		}
	}
}

// prologue rebuilds the old parameters from the new ones.
func (r *rewriter) prologue(f *ir.Function, own *lowering, old []*ir.Param) {
	r.b = ir.Builder{At: ir.AtStart(f.Blocks[0]), Editor: r.editor}
	carriers := make([]ir.Value, len(f.Params))
	for i, param := range f.Params {
		carriers[i] = param
	}
	if own.result.isInMemory() {
		r.sret = address{carriers[0], r.pointerAlign(own.result)}
	}
	for i, arg := range own.args {
		if !arg.isDirect() {
			r.replace(old[i], old[i].Name, r.join(arg, carriers[arg.first:]))
		}
	}
}

// nameCarriers names the carriers of a named parameter after it.
func nameCarriers(carriers []*ir.Param, v value, name string) {
	if name == "" {
		return
	}
	if v.isInMemory() {
		carriers[0].Name = name + ".addr"
	}
	for i := range v.Parts {
		carriers[i].Name = name + ".part" + strconv.Itoa(i)
	}
}

func (r *rewriter) replace(old ir.Value, name string, with ir.Value) {
	if inst, ok := with.(*ir.Inst); ok {
		inst.Name = name
	}
	r.replacements = append(r.replacements, replacement{old, with})
}

func (r *rewriter) ret(ret *ir.Inst, result value) {
	r.b = r.editor.Builder(ir.Before(ret))
	var args []ir.Value
	switch result.Kind {
	case convention.Indirect:
		r.store(ret.Args[0], r.sret, 0)
	case convention.Coerced, convention.Expanded:
		args = []ir.Value{r.packResult(result, ret.Args[0])}
	}
	r.editor.Update(ret, func() { ret.Args = args })
}
