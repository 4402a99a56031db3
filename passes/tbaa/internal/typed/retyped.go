package typed

import (
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/retyped"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// withoutRetyped withholds the tags of the locals that funcs copy to or from another type.
func (n *nodes) withoutRetyped(funcs []*ir.Function, tags []tree.Assignment) []tree.Assignment {
	moved, seen := retyped.New(), map[*ir.Type]bool{}
	var add func(t *ir.Type)
	add = func(t *ir.Type) {
		if seen[t] {
			return
		}
		seen[t] = true
		moved.Add(n.member(t))
		if t.Kind() == ir.StructKind {
			for _, field := range t.Fields() {
				add(field)
			}
		} else if t.Kind() == ir.ArrayKind || t.IsVector() {
			add(t.Elem())
		}
	}
	for _, f := range funcs {
		moved.EachCopy(f, func(local, other ir.Value) {
			own, foreign := pointeeType(local), pointeeType(other)
			if own != nil && foreign != nil && n.uniform(foreign) != n.char && !n.agree(own, foreign) {
				add(own)
			}
		})
	}
	return moved.Withhold(tags)
}

// withoutRetyped withholds the tags of the scalar variables, if funcs copy a local struct to or from one.
func (st storage) withoutRetyped(funcs []*ir.Function, tags []tree.Assignment) []tree.Assignment {
	isRetyped := false
	for _, f := range funcs {
		retyped.New().EachCopy(f, func(_, other ir.Value) {
			variable, ok := other.(*ir.Variable)
			isRetyped = isRetyped || ok && !variable.ValueType.IsAggregate()
		})
	}
	return slices.DeleteFunc(tags, func(a tree.Assignment) bool { return isRetyped && a.Tag.Base == st.variable })
}

// agree reports whether one of two types, or its element, starts with the other.
func (n *nodes) agree(a, b *ir.Type) bool { return n.startsWith(a, b) || n.startsWith(b, a) }

func (n *nodes) startsWith(outer, inner *ir.Type) bool {
	for inner.Kind() == ir.ArrayKind {
		inner = inner.Elem()
	}
	for ; outer != nil; outer = outer.Member(0) {
		if outer == inner || n.scalar(outer) != nil && n.scalar(outer) == n.scalar(inner) {
			return true
		}
	}
	return false
}
