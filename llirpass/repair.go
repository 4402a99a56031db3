package llirpass

import (
	"reflect"
	"regexp"
	"slices"
	"sync"

	llir "github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/gopt/gopt/ir"
)

// resultAlign finds the alignment among a result's attributes, which clang writes for every C++ reference.
// llir's objects hold it and its printer writes it, but its parser refuses it.
var resultAlign = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(
		`(?m)^[ \t]*(?:%\S+ = (?:\w+ )?(?:call|invoke)|define|declare)(?: [\w!]+(?:\(\d+\))?)*? (align \d+) `)
})

// hideResultAligns blanks what resultAlign finds, and keeps every offset.
func hideResultAligns(text string) string {
	hidden := []byte(text)
	for _, match := range resultAlign().FindAllStringSubmatchIndex(text, -1) {
		for i := match[2]; i < match[3]; i++ {
			hidden[i] = ' '
		}
	}
	return string(hidden)
}

// restoreResultAligns gives m the alignments that reference, read from the whole text, has.
func restoreResultAligns(m *llir.Module, reference *ir.Module) {
	for i, f := range m.Funcs {
		written := reference.Funcs[i]
		restoreAlign(&f.ReturnAttrs, written.ResultAttrs)
		for j, b := range f.Blocks {
			for k, inst := range instructions(b) {
				switch inst := inst.(type) {
				case *llir.InstCall:
					restoreAlign(&inst.ReturnAttrs, written.Blocks[j].Insts[k].Call.ResultAttrs)
				case *llir.TermInvoke:
					restoreAlign(&inst.ReturnAttrs, written.Blocks[j].Insts[k].Call.ResultAttrs)
				}
			}
		}
	}
}

func restoreAlign(attrs *[]llir.ReturnAttribute, written *ir.AttrSet) {
	for i, attr := range written.List() {
		if attr.Name == "align" && !attr.Quoted {
			*attrs = slices.Insert(*attrs, i, llir.ReturnAttribute(llir.Align(attr.Uint())))
		}
	}
}

// repairTypes corrects the result types that llir gets wrong, and those that it derived from them. Its parser
// gives cmpxchg an i8 for its flag, and it forgets that a vector is scalable.
func repairTypes(f *llir.Func) {
	var all []llir.Instruction
	for _, b := range f.Blocks {
		all = append(all, b.Insts...)
	}
	if !slices.ContainsFunc(all, mayBeMistyped) {
		return
	}
	// A round settles at least one instruction. The bound is for invalid code, whose types may never settle.
	for round, changed := 0, true; changed && round < len(all); round++ {
		changed = false
		for _, inst := range all {
			changed = retype(inst) || changed
		}
	}
}

func mayBeMistyped(inst llir.Instruction) bool {
	_, isCmpXchg := inst.(*llir.InstCmpXchg)
	return isCmpXchg || scalableOperand(inst)
}

// scalableOperand reports whether inst takes the length of its result from a scalable vector.
func scalableOperand(inst llir.Instruction) bool {
	var t types.Type
	switch inst := inst.(type) {
	case *llir.InstShuffleVector:
		t = inst.Mask.Type()
	case *llir.InstICmp:
		t = inst.X.Type()
	case *llir.InstFCmp:
		t = inst.X.Type()
	}
	vector, ok := t.(*types.VectorType)
	return ok && vector.Scalable
}

// retype derives inst's cached type from its operands anew, and reports whether that changed it.
func retype(inst llir.Instruction) bool {
	switch inst.(type) {
	case *llir.InstPhi, *llir.InstAlloca, *llir.InstCall, *llir.InstGetElementPtr:
		return false // the text gives their types
	}
	v := reflect.ValueOf(inst)
	if v.Kind() != reflect.Pointer || !isLLIR(v.Type()) || !v.Elem().FieldByName("Typ").IsValid() {
		return false
	}
	// On a copy, because an instruction in dead code may be its own operand.
	blank := reflect.New(v.Type().Elem())
	blank.Elem().Set(v.Elem())
	blank.Elem().FieldByName("Typ").SetZero()
	t := blank.Interface().(typed).Type()
	if vector, ok := t.(*types.VectorType); ok && scalableOperand(inst) {
		t = &types.VectorType{Scalable: true, Len: vector.Len, ElemType: vector.ElemType}
	}
	if t.String() == inst.(typed).Type().String() {
		return false
	}
	v.Elem().FieldByName("Typ").Set(reflect.ValueOf(t))
	return true
}

type typed interface{ Type() types.Type }
