package intrinsics

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// allowCheck answers as LLVM does by default: checks run, and a sanitizer is on where the function asks for it.
func allowCheck(r *rewriter) bool {
	sanitizer, isSanitizer := strings.CutPrefix(r.name, "llvm.allow.sanitize.")
	return r.replace(ir.Bool(!isSanitizer || r.Func().FuncAttrs.Has("sanitize_"+sanitizer)))
}

func isConstant(r *rewriter) bool { return r.replace(ir.Bool(isManifest(r.args[0]))) }

// isManifest reports whether a value is a constant that doesn't depend on any address.
func isManifest(v ir.Value) bool {
	switch v := v.(type) {
	case *ir.ConstInt, *ir.ConstFloat, *ir.ConstZero, *ir.ConstString, *ir.ConstUndef, *ir.ConstPoison:
		return true
	case *ir.ConstAggregate, *ir.ConstSplat, *ir.ConstExpr:
		return !slices.ContainsFunc(ir.Parts(v.(ir.Constant)), func(part ir.Constant) bool { return !isManifest(part) })
	}
	return false
}

// annotate adds or drops the last argument, which holds the annotation's own. Failing that, the annotation goes.
func annotate(r *rewriter) bool {
	const common = 4 // the subject, the text, the file and the line
	if r.become(r.name, r.args[:common]...) || r.become(r.name, append(r.args[:common:common], ir.Zero(r.args[1].Type()))...) {
		return true
	}
	r.Notef("dropped annotations outside address space 0, which LLVM %d can't express", r.Release)
	return firstArgument(r)
}

func (c *converter) hasUnknownAssumption(assume *ir.Inst) bool {
	operands := assume.Args[len(assume.CallArgs()):]
	for _, bundle := range assume.Call.Bundles {
		if !c.knowsAssumption(bundle.Tag, operands[:bundle.Len]) {
			return true
		}
		operands = operands[bundle.Len:]
	}
	return false
}

func (c *converter) knowsAssumption(tag string, operands []ir.Value) bool {
	switch tag {
	case "separate_storage":
		return c.Has(feature.AssumeSeparateStorage)
	case "dereferenceable":
		if _, isLiteral := literal(operands[len(operands)-1]); !isLiteral {
			return c.Has(feature.AssumeVariableSize)
		}
	}
	_, isMissing := c.Missing(&feature.Attributes, tag)
	return c.Has(feature.AssumeBundles) && !isMissing
}

// dropAssumptions drops the bundles that the release doesn't know, and the call if it then says nothing.
func dropAssumptions(r *rewriter) bool {
	site, args, operands := *r.call.Call, slices.Clone(r.args), r.call.Args[len(r.args):]
	site.Bundles = nil
	for _, bundle := range r.call.Call.Bundles {
		if r.knowsAssumption(bundle.Tag, operands[:bundle.Len]) {
			site.Bundles, args = append(site.Bundles, bundle), append(args, operands[:bundle.Len]...)
		}
		operands = operands[bundle.Len:]
	}
	if site.Bundles == nil && ir.Identical(args[0], ir.Bool(true)) {
		return drop(r)
	}
	args = append(args, r.call.Callee())
	r.editor.Update(r.call, func() { r.call.Args, r.call.Call = args, &site })
	return true
}

// dropDeclaredScopes drops the alias scopes of each function that is about to lose their declarations. A declared scope
// holds only until its declaration runs again, as in the next round of a loop. An undeclared one holds throughout.
func (c *converter) dropDeclaredScopes() {
	if !c.hasMisfit(func(f *ir.Function) bool { return f.Intrinsic() == ir.IntrNoAliasScopeDecl }) {
		return
	}
	c.EachDefinition(func(f *ir.Function) {
		declares := false
		for inst := range f.Insts() {
			declares = declares || inst.Intrinsic() == ir.IntrNoAliasScopeDecl
		}
		if declares {
			for inst := range f.Insts() {
				inst.Attachments = inst.Attachments.Without("noalias").Without("alias.scope")
			}
		}
	})
}
