package pointers

import (
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/convert/internal/retype"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
)

// eraser takes the pointees out of types and constants.
type eraser struct{ typeMap }

func makeOpaque(j *job.Job) {
	m, e := j.Module, eraser{newTypeMap(ir.PointerType)}
	renames := newRenames(m)
	e.mapDeclarations(m)
	for g := range m.Globals() {
		s := g.Sym()
		s.Typ, s.ValueType = e.of(s.Typ), e.of(s.ValueType)
	}
	for _, v := range m.Vars {
		v.Init = e.constant(v.Init)
	}
	for _, alias := range m.Aliases {
		alias.Target = e.constant(alias.Target)
	}
	for _, f := range m.Funcs {
		e.function(f)
	}
	mapMetadata(m, e.constant)
	j.EachDefinition(transform.DropIdleCasts)
	renames.apply()
}

func (e eraser) function(f *ir.Function) {
	setSignature(f, f.ValueType)
	f.Prefix, f.Prologue, f.Personality = e.constant(f.Prefix), e.constant(f.Prologue), e.constant(f.Personality)
	for inst := range f.Insts() {
		e.mapInst(inst)
		for i, arg := range inst.Args {
			switch arg := arg.(type) {
			case ir.Constant:
				inst.Args[i] = e.constant(arg)
			case *ir.InlineAsm:
				inst.Args[i] = retype.Asm(arg, e.of(arg.Typ))
			}
		}
	}
}

func (e eraser) constant(c ir.Constant) ir.Constant {
	if _, isGlobal := c.(ir.Global); c == nil || isGlobal {
		return c
	}
	t := e.of(c.Type())
	parts, _ := retype.MapEach(ir.Parts(c), e.constant)
	if t == c.Type() && parts == nil {
		return c
	}
	old, isExpression := c.(*ir.ConstExpr)
	if !isExpression {
		return retype.Constant(c, t, parts)
	}
	expr := *old
	expr.Typ, expr.Elem, expr.Args = t, e.of(old.Elem), parts
	if transform.IsIdleCast(&expr.Operation, parts[0]) || isStartOfGlobal(&expr) {
		return parts[0]
	}
	return &expr
}

// isStartOfGlobal reports whether an expression only steps into the first member of a global.
func isStartOfGlobal(expr *ir.ConstExpr) bool {
	if _, isGlobal := expr.Args[0].(ir.Global); !isGlobal || expr.Op != ir.OpGetElementPtr {
		return false
	}
	return expr.InRange == "" && expr.InRangeArg == 0 && !slices.ContainsFunc(expr.Args[1:], func(c ir.Constant) bool {
		index, isInt := c.(*ir.ConstInt)
		return !isInt || !index.IsZero()
	})
}
