package verify

import (
	"fmt"

	"github.com/gopt/gopt/ir"
)

// index finds members of one of a module's lists. It checks each answer against the list and starts again on a
// miss, so it may outlive any edit. A map is never changed once it is built, so copies may share it.
type index[K comparable] struct{ places map[K]int }

func (x *index[K]) build(n int, at func(int) K) {
	x.places = make(map[K]int, n)
	for i := range n {
		x.places[at(i)] = i
	}
}

func (x *index[K]) has(key K, n int, at func(int) K) bool {
	if i, ok := x.places[key]; ok && i < n && at(i) == key {
		return true
	}
	x.build(n, at)
	_, ok := x.places[key]
	return ok
}

func (x *index[K]) contains(list []K, key K) bool {
	return x.has(key, len(list), func(i int) K { return list[i] })
}

// indexes tell what a module lists, and so what its text will define.
type indexes struct {
	funcs   index[*ir.Function]
	vars    index[*ir.Variable]
	aliases index[*ir.Alias]
	comdats index[*ir.Comdat]
	types   index[*ir.Type]
}

func errNotListed(ref string) error {
	return fmt.Errorf("%s is not in the module: it was deleted, or never added", ref)
}

func (v *verifier) checkGlobalListed(g ir.Global) error {
	isListed := v.isInput
	if !isListed {
		switch g := g.(type) {
		case *ir.Function:
			isListed = v.listed.funcs.contains(v.funcs, g)
		case *ir.Variable:
			isListed = v.listed.vars.contains(v.module.Vars, g)
		case *ir.Alias:
			isListed = v.listed.aliases.contains(v.module.Aliases, g)
		}
	}
	if !isListed {
		return errNotListed(g.Sym().Ref())
	}
	return nil
}

func (v *verifier) checkSymbolListed(sym *ir.Symbol) error {
	if !v.isInput && sym.Comdat != nil && !v.listed.comdats.contains(v.module.Comdats, sym.Comdat) {
		return errNotListed("the comdat $" + string(ir.AppendName(nil, sym.Comdat.Name)))
	}
	for _, a := range sym.Attachments {
		if err := v.checkNodeListed(a.Node); err != nil {
			return err
		}
	}
	return v.checkTypeListed(sym.ValueType)
}

// checkTypeListed checks the named structs that t, which may be nil, is written with.
func (v *verifier) checkTypeListed(t *ir.Type) error {
	if v.isInput || t == nil {
		return nil
	}
	return v.walkType(t)
}

func (v *verifier) walkType(t *ir.Type) error {
	if t.Elem() == nil && t.Kind() != ir.StructKind || v.seenTypes[t] {
		return nil
	}
	v.seenTypes[t] = true
	if !t.IsIdentified() {
		return v.checkPartsListed(t)
	}
	if defs := v.module.Types; !v.listed.types.has(t, len(defs), func(i int) *ir.Type { return defs[i].Type }) {
		return errNotListed("the type " + t.String())
	}
	return nil
}

func (v *verifier) checkPartsListed(t *ir.Type) error {
	for _, member := range t.Fields() {
		if err := v.checkTypeListed(member); err != nil {
			return err
		}
	}
	return v.checkTypeListed(t.Elem())
}

func (v *verifier) checkOperationListed(o *ir.Operation) error {
	if err := v.checkTypeListed(o.Typ); err != nil {
		return err
	}
	return v.checkTypeListed(o.Elem)
}

// checkNodeListed checks the constants that root leads to. Nodes that are still text hold none. A check of one
// function follows only tuples, since debug nodes lead to the whole module.
func (v *verifier) checkNodeListed(root *ir.MDNode) error {
	if v.isInput {
		return nil
	}
	return v.walkNodes(root)
}

func (v *verifier) walkNodes(root *ir.MDNode) error {
	for stack := []*ir.MDNode{root}; len(stack) > 0; {
		node := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if node == nil || node.Text() != "" || v.seenNodes[node] || !v.seesAllBodies && node.Kind() != "" {
			continue
		}
		v.seenNodes[node] = true
		for field := range node.Fields() {
			switch value := field.Value.(type) {
			case *ir.MDNode:
				stack = append(stack, value)
			case *ir.MDValue:
				if c, ok := value.Value.(ir.Constant); ok {
					if err := v.checkConstant(c); err != nil {
						return fmt.Errorf("in metadata: %w", err)
					}
				}
			}
		}
	}
	return nil
}
