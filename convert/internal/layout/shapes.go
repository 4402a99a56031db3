package layout

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// keeper holds a module to the sizes, offsets and alignments of the layout that it came with.
type keeper struct {
	*job.Job
	from, to *irutil.Layout
	advice   string // which releases have the old layout, to end an error with

	inRegisters map[*ir.Type]bool // the types of values, and their parts; found on first use
	padded      map[*ir.Type]bool // has every type that pad has seen
	hasPadded   bool
	moved       map[*ir.Type]string // see movedMember
	constants   map[ir.Constant]ir.Constant
}

// keepShapes writes out the alignments that were implied, and pads the named structs that would only lose bytes at
// their end. It refuses any other use of a size or an offset that changes.
func keepShapes(j *job.Job, from, to *irutil.Layout, advice string) {
	k := &keeper{
		Job: j, from: from, to: to, advice: advice,
		padded: map[*ir.Type]bool{}, moved: map[*ir.Type]string{}, constants: map[ir.Constant]ir.Constant{},
	}
	m := j.Module
	for _, def := range m.Types {
		k.pad(def.Type)
	}
	for _, v := range m.Vars {
		k.variable(v)
	}
	for _, alias := range m.Aliases {
		alias.Target = k.constant(alias.Target, alias.Pos)
	}
	for _, f := range m.Funcs {
		for _, p := range f.Params {
			p.Attrs = k.argument(p.Attrs, f.Pos)
		}
	}
	eachInst(m, k.inst)
}

// sizes returns the distance between two values of a type in each layout.
func (k *keeper) sizes(t *ir.Type) (was, is uint64) {
	was, _ = k.from.AllocSize(t)
	is, _ = k.to.AllocSize(t)
	return was, is
}

// resized says how the size of t changes, or returns "".
func (k *keeper) resized(t *ir.Type) string {
	if was, is := k.sizes(t); was != is {
		return fmt.Sprintf("gives %s %d bytes in place of %d", t, is, was)
	}
	return ""
}

// movedField says how a field of a struct moves, or returns "".
func (k *keeper) movedField(t *ir.Type, i int) string {
	was, _ := k.from.FieldOffset(t, i)
	if is, _ := k.to.FieldOffset(t, i); was != is {
		return fmt.Sprintf("moves field %d of %s from offset %d to %d", i, t, was, is)
	}
	return ""
}

// movedMember says how some member of t moves, at any depth, or returns "".
func (k *keeper) movedMember(t *ir.Type) string {
	if !t.IsAggregate() {
		return ""
	}
	change, ok := k.moved[t]
	if ok {
		return change
	}
	for i, member := range retype.Parts(t) {
		if t.Kind() == ir.StructKind {
			change = k.movedField(t, i)
		} else if t.Len() > 1 {
			change = k.resized(member)
		}
		if change = cmp.Or(change, k.movedMember(member)); change != "" {
			break
		}
	}
	k.moved[t] = change
	return change
}

// refuse takes what resized, movedField or movedMember said.
func (k *keeper) refuse(change string, pos ir.Pos) {
	if change != "" {
		k.Refusef(pos, "the data layout of LLVM %d %s%s", k.Release, change, k.advice)
	}
}

// explicit returns the alignment to write where one may be implied by ask.
func (k *keeper) explicit(given ir.Align, t *ir.Type, ask func(*irutil.Layout, *ir.Type) (uint64, bool)) ir.Align {
	if given == 0 {
		was, _ := ask(k.from, t)
		if is, _ := ask(k.to, t); was != is {
			return ir.AlignOf(was)
		}
	}
	return given
}

// checkObject refuses an object that would shrink. One that grows does no harm.
func (k *keeper) checkObject(t *ir.Type, pos ir.Pos) {
	if was, is := k.sizes(t); is < was {
		k.refuse(cmp.Or(k.movedMember(t), k.resized(t)), pos)
	}
}

func (k *keeper) variable(v *ir.Variable) {
	if v.Init == nil {
		v.Align = k.explicit(v.Align, v.ValueType, (*irutil.Layout).ABIAlign)
		return
	}
	v.Align = k.explicit(v.Align, v.ValueType, (*irutil.Layout).PrefAlign)
	k.checkObject(v.ValueType, v.Pos)
	if _, hasMembers := v.Init.(*ir.ConstAggregate); hasMembers {
		k.refuse(k.movedMember(v.ValueType), v.Pos)
	}
	if v.Section != "" { // the linker may make an array of the section's variables
		k.refuse(k.resized(v.ValueType), v.Pos)
	}
	v.Init = k.constant(v.Init, v.Pos)
}

// argument keeps the size and the place of the memory that an attribute such as byval describes.
func (k *keeper) argument(attrs *ir.AttrSet, pos ir.Pos) *ir.AttrSet {
	for _, a := range attrs.List() {
		if a.Type == nil || a.Name == "elementtype" {
			continue
		}
		if a.Name == "sret" {
			if was, is := k.sizes(a.Type); is <= was { // it only promises so many bytes
				continue
			}
		}
		k.refuse(k.resized(a.Type), pos)
		if align := k.explicit(0, a.Type, (*irutil.Layout).ABIAlign); align != 0 && !attrs.Has("align") {
			return attrs.With(ir.Attr{Name: "align", Value: strconv.FormatUint(align.Bytes(), 10)})
		}
	}
	return attrs
}

func (k *keeper) inst(inst *ir.Inst) {
	pos := job.Place(inst)
	switch inst.Op {
	case ir.OpAlloca:
		inst.Align = k.explicit(inst.Align, inst.Elem, (*irutil.Layout).PrefAlign)
		k.checkObject(inst.Elem, pos)
	case ir.OpLoad, ir.OpStore:
		_, t := inst.Access()
		// Without a data layout, the greater of the two alignments may never have been promised.
		if is, _ := k.to.ABIAlign(t); k.Module.DataLayout != "" || is > k.explicit(0, t, (*irutil.Layout).ABIAlign).Bytes() {
			inst.Align = k.explicit(inst.Align, t, (*irutil.Layout).ABIAlign)
		}
		k.refuse(k.movedMember(t), pos)
	case ir.OpGetElementPtr:
		checkAddress(k, inst.Elem, inst.Args[1:], pos)
	}
	if inst.Call != nil {
		for i, attrs := range inst.Call.ArgAttrs {
			inst.Call.ArgAttrs[i] = k.argument(attrs, pos)
		}
	}
	for _, arg := range inst.Args {
		if c, ok := arg.(ir.Constant); ok {
			k.constant(c, pos) // no value has a padded type, so it stays the same
		}
	}
}

// checkAddress refuses a getelementptr whose offset changes.
func checkAddress[V ir.Value](k *keeper, t *ir.Type, indices []V, pos ir.Pos) {
	for i, index := range indices {
		number, isConstant := ir.UniformValue(index).(*ir.ConstInt)
		if i > 0 && t.Kind() == ir.StructKind {
			field, _ := number.Int64()
			k.refuse(k.movedField(t, int(field)), pos)
			t = t.Indexed(index)
			continue
		}
		if i > 0 {
			t = t.Elem()
		}
		if !isConstant || !number.IsZero() {
			k.refuse(k.resized(t), pos)
		}
	}
}
