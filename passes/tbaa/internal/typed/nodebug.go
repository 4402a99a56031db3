package typed

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
	"github.com/gopt/gopt/passes/tbaa/internal/retyped"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// TagsWithoutDebugInfo returns tags for C and C++ functions, under roots of its own, in the order of the text.
//
// The promise: the source is valid under -fstrict-aliasing, uses no may_alias, and puns through a union only by
// naming the union in each access. What follows from it depends on the module's pointers.
//
// With typed pointers, a union, a cast, ABI coercion and a vector lane each leave a bitcast or a type of their own.
// Any other access gets its type and struct path, but only in a function that LLVM has not simplified: that turns
// casts and memcpy into what looks like an ordinary access.
//
// With opaque pointers, u->a.i and v->b.f on two unions are the same IR as a->i and b->f on two structs, so types tell
// no two members apart. What still holds is that a member of a struct is never a scalar variable.
func TagsWithoutDebugInfo(ctx *pass.Context, funcs []*ir.Function) []tree.Assignment {
	hasTypedPointers := ctx.Module.Dialect.TypedPointers
	n := newNodes(ctx.Layout, "gopt strict, typed pointers")
	tagOf := n.pointeeTag
	if !hasTypedPointers {
		char := (&tree.Type{Name: "gopt strict, opaque pointers"}).Child("i8")
		st := storage{ctx.Layout, char.Child("scalar variable"), char.Child("struct member")}
		tagOf = st.tag
	}
	var tags []tree.Assignment
	for _, f := range funcs {
		if hasTypedPointers && !IsUnsimplified(ctx.Layout, f) {
			continue
		}
		for inst := range f.Insts() {
			if pointer, t := inst.Access(); pointer != nil && n.scalar(t) != nil {
				if tag, ok := tagOf(pointer, t); ok {
					tags = append(tags, tree.Assignment{Inst: inst, Tag: tag})
				}
			}
		}
	}
	return retyped.Withhold(ctx, tags, nil)
}

// storage tells scalar globals from members of structs. It leaves locals out, since SROA makes scalar ones from
// parts of structs.
type storage struct {
	layout           *irutil.Layout
	variable, member *tree.Type
}

func (st storage) tag(pointer ir.Value, t *ir.Type) (tree.Tag, bool) {
	if variable, ok := pointer.(*ir.Variable); ok {
		return tree.Plain(st.variable), variable.ValueType == t
	}
	p := trace(pointer)
	size, _ := st.layout.AllocSize(t)
	// A struct that only wraps a scalar might be laid over a variable of that type.
	isPart := slices.ContainsFunc(p.steps, func(s step) bool {
		whole, isCertain := st.layout.AllocSize(s.from)
		return s.isField() && isCertain && whole > size
	})
	return tree.Plain(st.member), p.t == t && isPart && !slices.ContainsFunc(p.steps, hidesType)
}

// pointeeTag tags an address that comes, without a cast, from a variable or from a pointer value of the source.
func (n *nodes) pointeeTag(pointer ir.Value, t *ir.Type) (tree.Tag, bool) {
	if t == ir.I8 {
		return tree.Tag{}, false
	}
	p := trace(pointer)
	for outer, links := p, 0; links < maxChain && !slices.ContainsFunc(outer.steps, mayBeUnion); links++ {
		if outer = trace(outer.root); outer.t == nil {
			return n.pathTag(p, n.scalar(t)), isSourcePointer(outer.root)
		}
	}
	return tree.Tag{}, false
}

// isSourcePointer excludes a phi or select too, which may choose between members of unions.
func isSourcePointer(v ir.Value) bool {
	switch v := v.(type) {
	case *ir.Param, *ir.Variable:
		return true
	case *ir.Inst:
		return v.Op == ir.OpAlloca || v.Op == ir.OpLoad || v.Op.IsCall()
	}
	return false
}

// hidesType reports whether a step is into anything but an array, or a struct or class as the source declares it.
// That leaves unions, vectors, the literal structs of coercion and initialisers, and a base class without its padding,
// whose shape differs from that of the class.
func hidesType(s step) bool {
	if !s.isField() {
		return s.from.IsVector()
	}
	keyword, name, _ := strings.Cut(s.from.Name(), ".")
	return keyword != "struct" && keyword != "class" || strings.Contains(name, ".base")
}

// mayBeUnion adds to hidesType the structs that have a union's shape, one member and its padding, since the linker
// gives types of one shape the same name.
func mayBeUnion(s step) bool {
	if hidesType(s) || !s.isField() {
		return hidesType(s)
	}
	second := s.from.Member(1)
	return second == nil || s.from.Len() == 2 && second.Kind() == ir.ArrayKind && second.Elem() == ir.I8
}
