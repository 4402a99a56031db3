package verify

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gopt/gopt/ir"
)

func (v *verifier) checkTypeDefs() error {
	m, layout := v.module, v.layout
	for _, def := range m.Types {
		switch {
		case def.Type == nil:
			return m.Source.ErrorAt(def.Pos, "the type "+def.Ref+" is nil")
		case layout.Shape(def.Type).IsEndless:
			return m.Source.ErrorAt(def.Pos, def.Ref+" is or holds a struct that contains itself")
		case layout.Depth(def.Type) > ir.MaxNesting:
			problem := fmt.Sprintf("%s nests past the limit of %d levels", def.Ref, ir.MaxNesting)
			return m.Source.ErrorAt(def.Pos, problem)
		}
		if err := v.checkPartsListed(def.Type); err != nil {
			return m.Source.ErrorAt(def.Pos, "in "+def.Ref+": "+err.Error())
		}
	}
	return nil
}

func checkSymbols(m *ir.Module, globals []ir.Global) error {
	names := make(map[string]bool, len(globals))
	for _, g := range globals {
		if isNil(g) {
			return m.Source.ErrorAt(ir.NoPos, "the module lists a nil global")
		}
		if f, ok := g.(*ir.Function); ok && f.Implicit {
			continue // an undeclared intrinsic without its suffix is one function for each signature
		}
		sym := g.Sym()
		if sym.Name != "" && names[sym.Name] {
			return m.Source.ErrorAt(sym.Pos, "two globals are named "+sym.Ref())
		}
		names[sym.Name] = true
	}
	return nil
}

// checkAliasCycles searches depth first through aliases and the constants that they are written with.
func checkAliasCycles(m *ir.Module) error {
	const onPath, done = 1, 2
	type step struct {
		at      ir.Constant
		leaving bool
	}
	state := make(map[*ir.Alias]int, len(m.Aliases))
	var stack []step
	for _, alias := range slices.Backward(m.Aliases) {
		stack = append(stack, step{at: alias})
	}
	for len(stack) > 0 {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch alias, ok := top.at.(*ir.Alias); {
		case !ok:
			for _, part := range ir.Parts(top.at) {
				stack = append(stack, step{at: part})
			}
		case top.leaving:
			state[alias] = done
		case state[alias] == onPath:
			return m.Source.ErrorAt(alias.Pos, "the alias "+alias.Ref()+" leads back to itself")
		case state[alias] != done:
			state[alias] = onPath
			stack = append(stack, step{alias, true}, step{at: alias.Target})
		}
	}
	return nil
}

func (v *verifier) checkGlobal(g ir.Global) error {
	sym := g.Sym()
	if sym.Typ == nil || sym.ValueType == nil {
		return errors.New("a global needs the types of its address and of its value")
	}
	if err := checkPointee("a global's address", sym.Typ, sym.ValueType); err != nil {
		return err
	}
	if err := checkAttachments(sym.Attachments); err != nil {
		return err
	}
	if err := v.checkSymbolListed(sym); err != nil {
		return err
	}
	switch g := g.(type) {
	case *ir.Variable:
		return v.checkVariable(g)
	case *ir.Alias:
		return v.checkAlias(g)
	}
	return v.checkFunction(g.(*ir.Function))
}

func checkLinkage(sym *ir.Symbol, isDeclaration bool) error {
	switch {
	case isDeclaration && sym.Linkage != ir.External && sym.Linkage != ir.ExternWeak:
		return fmt.Errorf("%s is only declared, so it can't have %s linkage", sym.Ref(), sym.Linkage)
	case !isDeclaration && sym.Linkage == ir.ExternWeak:
		return fmt.Errorf("%s is defined, so it can't have extern_weak linkage", sym.Ref())
	case sym.Comdat != nil && isDeclaration:
		return fmt.Errorf("%s is only declared, so it can't be in a comdat", sym.Ref())
	case sym.Linkage.IsLocal() && (sym.Visibility == "hidden" || sym.Visibility == "protected"):
		return fmt.Errorf("%s has %s linkage, so it can't be %s", sym.Ref(), sym.Linkage, sym.Visibility)
	case sym.Linkage == ir.Appending && sym.ValueType.Kind() != ir.ArrayKind:
		return errors.New("only an array can have appending linkage")
	}
	return nil
}

func (v *verifier) checkVariable(g *ir.Variable) error {
	switch g.ValueType.Kind() {
	case ir.VoidKind, ir.FuncKind, ir.LabelKind, ir.MetadataKind, ir.TokenKind, ir.X86AMXKind:
		return fmt.Errorf("a global variable can't have type %s", g.ValueType)
	}
	if err := checkLinkage(&g.Symbol, g.Init == nil); err != nil || g.Init == nil {
		return err
	}
	if err := v.checkConstant(g.Init); err != nil {
		return err
	}
	if g.Linkage == ir.Common && (g.IsConstant || g.Comdat != nil) {
		return errors.New("a common variable can't be constant or in a comdat")
	}
	for _, part := range ir.Parts(g.Init) {
		if err := checkNotIntrinsic(part); err != nil {
			return err
		}
	}
	if err := checkNotIntrinsic(g.Init); err != nil {
		return err
	}
	return checkType("the initializer", g.Init.Type(), g.ValueType)
}

func (v *verifier) checkAlias(g *ir.Alias) error {
	if g.Target == nil {
		return errors.New("an alias or ifunc needs a target")
	}
	if err := v.checkConstant(g.Target); err != nil {
		return err
	}
	if err := checkAliasee(g.Target); err != nil {
		return err
	}
	if g.IsIFunc {
		if _, isVariable := g.Target.(*ir.Variable); isVariable {
			return errors.New("an ifunc's resolver must be a function")
		}
		return checkPointer("an ifunc's resolver", g.Target.Type())
	}
	if err := checkLinkage(&g.Symbol, false); err != nil {
		return err
	}
	return checkType("the aliasee", g.Target.Type(), g.Typ)
}

func checkAliasee(target ir.Constant) error {
	var isDeclared bool
	switch target := target.(type) {
	case *ir.Function:
		isDeclared = target.IsDeclaration()
	case *ir.Variable:
		isDeclared = target.Init == nil
	case *ir.ConstZero, *ir.ConstUndef, *ir.ConstPoison:
		return errors.New("the target of an alias or ifunc must be a global or a constant expression")
	}
	if isDeclared {
		return fmt.Errorf("an alias or ifunc needs a definition, but %s is only declared", target.(ir.Global).Sym().Ref())
	}
	return nil
}

func (v *verifier) checkFunction(f *ir.Function) error {
	switch {
	case f.Module != v.module:
		return errors.New("the function's Module is not the module that lists it")
	case f.ValueType.Kind() != ir.FuncKind:
		return fmt.Errorf("a function can't have type %s", f.ValueType)
	case f.Linkage == ir.Common:
		return errors.New("a function can't have common linkage")
	case !slices.EqualFunc(f.Params, f.ValueType.Params(), paramHasType):
		return fmt.Errorf("the parameters don't match the function's type %s", f.ValueType)
	}
	if err := checkLinkage(&f.Symbol, f.IsDeclaration()); err != nil {
		return err
	}
	for _, c := range [...]ir.Constant{f.Prefix, f.Prologue, f.Personality} {
		if c == nil {
			continue
		}
		if err := v.checkConstant(c); err != nil {
			return err
		}
	}
	if err := v.checkSignature(f); err != nil || f.IsDeclaration() {
		return err
	}
	return v.checkBody(f)
}

func paramHasType(p *ir.Param, t *ir.Type) bool { return p != nil && p.Typ == t }

func checkAttachments(list ir.Attachments) error {
	for _, attachment := range list {
		if attachment.Node == nil {
			return fmt.Errorf("the attachment !%s is nil", attachment.Kind)
		}
	}
	return nil
}
