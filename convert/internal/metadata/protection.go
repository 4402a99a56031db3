package metadata

import (
	"slices"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// Each of these names a module flag and an attribute.
const (
	signReturns    = "sign-return-address"
	enforceTargets = "branch-target-enforcement"
	signWithPC     = "branch-protection-pauth-lr"
	guardStack     = "guarded-control-stack"
)

// The flags that say how return addresses are signed.
const (
	signLeaves   = "sign-return-address-all"
	signWithBKey = "sign-return-address-with-bkey"
)

// The values of a flag that is on.
const (
	protectionOn = iota + 1
	protectionSpelledOut
)

// convertBranchProtection keeps each function as hardened as it was. In the releases with
// [feature.BranchProtectionBool], a function without an attribute follows the module flag. In the others it has no
// protection.
func convertBranchProtection(j *job.Job) {
	names := []string{signReturns, enforceTargets, signWithPC, guardStack, signLeaves, signWithBKey}
	isOn, isSpelledOut := map[string]bool{}, false
	for _, flag := range j.Module.Named("llvm.module.flags") {
		name, _ := flag.Operand(keyOperand).(ir.MDString)
		value, _ := flag.IntOperand(valueOperand)
		if value == 0 || !slices.Contains(names, string(name)) {
			continue
		}
		isOn[string(name)], isSpelledOut = true, isSpelledOut || value == protectionSpelledOut
		if feature.SpelledOutProtection.In(j.Release) {
			setOperand(flag, valueOperand, protectionSpelledOut)
		} else {
			setOperand(flag, valueOperand, protectionOn)
		}
	}
	if len(isOn) == 0 {
		return
	}
	isSpelledOut = isSpelledOut || slices.ContainsFunc(j.Module.Funcs, spellsOutProtection)
	if isSpelledOut != feature.BranchProtectionBool.In(j.Release) {
		return
	}
	defaults := protectionDefaults(isOn, isSpelledOut)
	for _, f := range j.Module.Funcs {
		missing := slices.DeleteFunc(slices.Clone(defaults), func(a ir.Attr) bool { return f.FuncAttrs.Has(`"` + a.Name + `"`) })
		if len(missing) > 0 && !f.IsDeclaration() {
			f.FuncAttrs = f.FuncAttrs.With(missing...).Grouped()
		}
	}
}

// spellsOutProtection reports whether f comes from a release that has no defaults. In the others, clang gives a
// function that departs from the flags all the attributes, each with a value.
func spellsOutProtection(f *ir.Function) bool {
	if a, ok := f.FuncAttrs.Get(`"` + enforceTargets + `"`); ok {
		return a.Value == ""
	}
	return f.FuncAttrs.Has(`"` + signReturns + `"`)
}

// protectionDefaults returns what holds of a function that doesn't speak of the flags that are on.
func protectionDefaults(isOn map[string]bool, isUnprotected bool) (attrs []ir.Attr) {
	add := func(name, value string) { attrs = append(attrs, ir.Attr{Name: name, Value: value, Quoted: true}) }
	for _, name := range [...]string{enforceTargets, signWithPC, guardStack} {
		switch {
		case isUnprotected && (isOn[name] || name == enforceTargets): // which tells the two styles apart
			add(name, "false")
		case isOn[name]:
			add(name, "")
		}
	}
	switch {
	case !isOn[signReturns]:
		return attrs
	case isUnprotected:
		add(signReturns, "none")
		return attrs
	case isOn[signLeaves]:
		add(signReturns, "all")
	default:
		add(signReturns, "non-leaf")
	}
	if isOn[signWithBKey] {
		add("sign-return-address-key", "b_key")
	} else {
		add("sign-return-address-key", "a_key")
	}
	return attrs
}
