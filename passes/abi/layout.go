package abi

import (
	"fmt"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// chooseLayout sets the lowerer's layouts, and returns the data layout that the module is to have.
func (l *lowerer) chooseLayout() (text string, err error) {
	m := l.Module
	target := ir.Module{Triple: m.Triple, DataLayout: m.DataLayout, Dialect: m.Dialect, Source: m.Source}
	if target.DataLayout == "" {
		var isKnown bool
		if target.DataLayout, isKnown = irutil.TripleLayout(m.Triple, m.Dialect.Version); !isKnown {
			return "", fmt.Errorf("the data layout of %q is not known; name it with -data-layout", m.Triple)
		}
		if err := l.checkProgramAddrSpace(ir.ProgramAddrSpace(target.DataLayout)); err != nil {
			return "", err
		}
	}
	if l.anyRelease, err = irutil.LayoutOf(&target); err != nil {
		return "", err
	}
	l.layout, err = irutil.ParseLayout(irutil.UpgradedLayout(m.Triple, target.DataLayout))
	return target.DataLayout, err
}

// checkProgramAddrSpace refuses the address of a function that was read before its address space was known. AVR counts
// program memory in words, so that address would be twice too large.
func (l *lowerer) checkProgramAddrSpace(addrSpace uint32) (err error) {
	if addrSpace == 0 {
		return nil
	}
	seen := map[ir.Constant]bool{}
	var check func(v ir.Value)
	check = func(v ir.Value) {
		if f, ok := v.(*ir.Function); ok && f.Typ.AddrSpace() != addrSpace && err == nil {
			err = l.Module.Source.ErrorAt(f.Pos, fmt.Sprintf("the address of %s is taken, and it is not in "+
				"addrspace(%d); give the module a data layout", f.Ref(), addrSpace))
		}
		if c, ok := v.(ir.Constant); ok && !seen[c] {
			seen[c] = true
			for _, part := range ir.Parts(c) {
				check(part)
			}
		}
	}
	for _, v := range l.Module.Vars {
		check(v.Init)
	}
	for _, f := range l.Module.Funcs {
		for inst := range f.Insts() {
			for i, operand := range inst.Args {
				if inst.Call == nil || i < len(inst.Args)-1 {
					check(operand)
				}
			}
		}
	}
	return err
}

// checkLayout refuses an aggregate whose bytes are not known.
func (l *lowerer) checkLayout(t *ir.Type) error {
	if !t.IsAggregate() {
		return nil
	}
	if _, isFixed := l.layout.AllocSize(t); !isFixed {
		return fmt.Errorf("%v has no fixed size", t)
	}
	if err := l.checkSpelling(t); err != nil {
		return err
	}
	if !l.isSettled(t) {
		return fmt.Errorf("LLVM releases lay out %v differently, as old ones align i128 less than C does; "+
			"spell its padding out, or give a current -llvm-version and data layout", t)
	}
	return nil
}

// isSettled reports whether all releases agree on the size of t and on every offset in it.
func (l *lowerer) isSettled(t *ir.Type) bool {
	if settled, isKnown := l.settled[t]; isKnown {
		return settled
	}
	_, settled := l.anyRelease.AllocSize(t)
	switch t.Kind() {
	case ir.ArrayKind:
		settled = settled && l.isSettled(t.Elem())
	case ir.StructKind:
		for i, field := range t.Fields() {
			_, isCertain := l.anyRelease.FieldOffset(t, i)
			settled = settled && isCertain && l.isSettled(field)
		}
	}
	l.settled[t] = settled
	return settled
}

// checkSpelling refuses an aggregate that is, or holds, a malformed _Complex or union.
func (l *lowerer) checkSpelling(t *ir.Type) error {
	if !t.IsAggregate() || l.wellSpelled[t] {
		return nil
	}
	if t.Kind() == ir.ArrayKind {
		return l.checkSpelling(t.Elem())
	}
	if _, ok := t.ComplexPart(); t.IsComplex() && !ok {
		return fmt.Errorf("%v must be { T, T }, where T is one of C's floating-point or integer types", t)
	}
	if t.IsUnion() {
		if err := l.checkUnion(t); err != nil {
			return err
		}
	}
	for _, field := range t.Fields() {
		if err := l.checkSpelling(field); err != nil {
			return err
		}
	}
	l.wellSpelled[t] = true
	return nil
}

// checkUnion lets a union's bytes leave out the padding at its end.
func (l *lowerer) checkUnion(t *ir.Type) error {
	members, ok := t.UnionMembers()
	if !ok {
		return fmt.Errorf("%v must have a [0 x T] for each member, and then its bytes as [N x i8]", t)
	}
	var largest uint64
	for _, member := range members {
		size, _ := l.layout.AllocSize(member)
		largest = max(largest, size)
	}
	align, _ := l.layout.ABIAlign(t)
	if bytes := t.Member(t.Len() - 1).Len(); bytes < largest || bytes > (largest+align-1)/align*align {
		return fmt.Errorf("%v has %d bytes, but its largest member has %d", t, bytes, largest)
	}
	return nil
}
