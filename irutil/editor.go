package irutil

import (
	"slices"
	"sync"

	"github.com/gopt/gopt/ir"
)

// Editor collects replacements and removals in one function, and carries them all out in one sweep.
// The function doesn't change before [Editor.Apply]. Instructions may be added to it at any time.
type Editor struct {
	f     *ir.Function
	edits []edit  // by ID; empty until the first edit
	table *[]edit // where edits came from, in spareTables
}

// spareTables holds tables whose entries are all zero. Passes make an editor for each function.
var spareTables = sync.Pool{New: func() any { return new([]edit) }}

type edit struct {
	replacement ir.Value
	removed     bool
	// circular marks a value that was to be replaced by itself, which only unreachable code can ask for.
	circular bool
}

// NewEditor returns an editor for f.
func NewEditor(f *ir.Function) *Editor { return &Editor{f: f} }

// Replace makes every use of old, an instruction or parameter, a use of with or of whatever replaces that.
// It doesn't remove old. A value that is replaced by itself stays, and becomes poison if it is also removed.
func (e *Editor) Replace(old, with ir.Value) {
	entry := e.editOf(ir.LocalID(old))
	if with = e.Resolve(with); with == old {
		entry.circular = true
	} else {
		entry.replacement = with
	}
}

// Remove takes inst out of its block. The instructions that stay must not use it, unless it is also replaced.
// Metadata may still name it, and then gets poison.
func (e *Editor) Remove(inst *ir.Inst) { e.editOf(inst.ID).removed = true }

// Removed reports whether [Editor.Remove] was called on inst.
func (e *Editor) Removed(inst *ir.Inst) bool {
	return int(inst.ID) < len(e.edits) && e.edits[inst.ID].removed
}

// Resolve returns the value at the end of v's chain of replacements, which is v if it has none.
func (e *Editor) Resolve(v ir.Value) ir.Value {
	end := v
	for entry := e.find(end); entry != nil && entry.replacement != nil; entry = e.find(end) {
		end = entry.replacement
	}
	// Shortening the chain keeps repeated look-ups near-linear.
	for v != end {
		entry := e.find(v)
		v, entry.replacement = entry.replacement, end
	}
	return end
}

// Apply rewrites the operands, also within metadata, and drops the removed instructions, whose Parent becomes nil.
// A call that becomes direct gets what LLVM then asks of it. The editor is then as good as new.
func (e *Editor) Apply() {
	if len(e.edits) == 0 {
		return
	}
	var nowDirect []*ir.Inst
	for _, b := range e.f.Blocks {
		b.Insts = slices.DeleteFunc(b.Insts, func(inst *ir.Inst) bool {
			if e.Removed(inst) {
				inst.Parent = nil
				return true
			}
			wasIndirect := inst.Call != nil && ir.LocalID(inst.Callee()) >= 0
			e.rewrite(inst)
			if wasIndirect && inst.CalledFunc() != nil {
				nowDirect = append(nowDirect, inst)
			}
			return false
		})
	}
	for _, call := range nowDirect {
		e.mendDirectCall(call)
	}
	clear(e.edits)
	*e.table = e.edits[:0]
	spareTables.Put(e.table)
	e.edits, e.table = nil, nil
}

func (e *Editor) mendDirectCall(call *ir.Inst) {
	if slices.ContainsFunc(call.Call.Bundles, func(b ir.Bundle) bool { return b.Tag == "ptrauth" }) {
		// Only an indirect call can authenticate its callee.
		callee := e.f.NewInst(ir.OpBitCast, call.Callee().Type(), call.Callee())
		call.Parent.Insert(slices.Index(call.Parent.Insts, call), callee)
		call.Args[len(call.Args)-1] = callee
	} else if scope := e.f.Attachments.Get("dbg"); scope != nil && call.Attachments.Get("dbg") == nil {
		// A call that can be inlined needs a location.
		line := ir.MDField{Name: "line", Value: ir.MDLiteral("0")}
		location := ir.NewNode("DILocation", line, ir.MDField{Name: "scope", Value: scope})
		call.Attachments = call.Attachments.With("dbg", location)
	}
}

// rewrite makes new metadata wrappers, because instructions may share the old ones.
func (e *Editor) rewrite(inst *ir.Inst) {
	for i, arg := range inst.Args {
		switch arg := arg.(type) {
		case *ir.Inst, *ir.Param:
			if entry := e.find(arg); entry != nil && *entry != (edit{}) {
				inst.Args[i] = e.inOperand(arg)
			}
		case *ir.MDValue:
			if e.changesInMetadata(arg.Value) {
				inst.Args[i] = &ir.MDValue{Value: e.inMetadata(arg.Value)}
			}
		case *ir.MDArgList:
			if slices.ContainsFunc(arg.Values, e.changesInMetadata) {
				values := make([]ir.Value, len(arg.Values))
				for j, v := range arg.Values {
					values[j] = e.inMetadata(v)
				}
				inst.Args[i] = &ir.MDArgList{Values: values}
			}
		}
	}
}

// inOperand leaves a wrongly removed value for the verifier to find: poison would hide the fault.
func (e *Editor) inOperand(v ir.Value) ir.Value {
	v = e.Resolve(v)
	if entry := e.find(v); entry != nil && entry.removed && entry.circular {
		return ir.Poison(v.Type())
	}
	return v
}

func (e *Editor) changesInMetadata(v ir.Value) bool {
	entry := e.find(v)
	return entry != nil && (entry.removed || entry.replacement != nil)
}

func (e *Editor) inMetadata(v ir.Value) ir.Value {
	v = e.Resolve(v)
	if entry := e.find(v); entry != nil && entry.removed {
		return ir.Poison(v.Type())
	}
	return v
}

// find returns v's entry, or nil if it has none.
func (e *Editor) find(v ir.Value) *edit {
	if id := ir.LocalID(v); id >= 0 && int(id) < len(e.edits) {
		return &e.edits[id]
	}
	return nil
}

func (e *Editor) editOf(id int32) *edit {
	if int(id) >= len(e.edits) {
		if e.table == nil {
			e.table = spareTables.Get().(*[]edit)
			e.edits = *e.table
		}
		e.edits = slices.Grow(e.edits, e.f.NumIDs()-len(e.edits))[:e.f.NumIDs()]
	}
	return &e.edits[id]
}
