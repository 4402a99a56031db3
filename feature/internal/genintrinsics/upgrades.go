package main

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
)

// probe is a declaration in a form that the release no longer has.
type probe struct {
	form                 *feature.IntrinsicForm
	name, result, params string
}

// findUpgrades asks a release which of the forms that it lacks, and that the release before it read, it reads.
func findUpgrades(prefix string, release int, all []*history) error {
	var rounds [][]probe // no round has two forms of one name
	for _, h := range all {
		for i := range h.Forms {
			if form := &h.Forms[i]; form.Went != 0 && max(form.Went, form.UpgradesEnd, feature.Oldest) == release {
				for len(rounds) <= i {
					rounds = append(rounds, nil)
				}
				rounds[i] = append(rounds[i], newProbe(h.Name, form, !feature.OpaquePointers.Row().In(release)))
			}
		}
	}
	for _, probes := range rounds {
		if err := ask(filepath.Join(prefix, "bin/opt"), release, probes); err != nil {
			return err
		}
	}
	return nil
}

// ask has opt read the declarations. It drops those that it upgrades, or gives them other parameters.
func ask(opt string, release int, probes []probe) error {
	var text strings.Builder
	for _, p := range probes {
		fmt.Fprintf(&text, "declare %s @%s(%s) section %q\n", p.result, p.name, p.params, p.name)
	}
	command := exec.Command(opt, "-S", "-disable-verify")
	command.Stdin = strings.NewReader(text.String())
	out, err := command.Output()
	if _, hasRun := errors.AsType[*exec.ExitError](err); hasRun && len(probes) > 1 {
		return errors.Join(ask(opt, release, probes[:len(probes)/2]), ask(opt, release, probes[len(probes)/2:]))
	} else if hasRun {
		return nil
	} else if err != nil {
		return err
	}
	for _, p := range probes {
		// The section tells the declaration from a new one of the same name.
		if !strings.Contains(string(out), fmt.Sprintf("section %q", p.name)) {
			p.form.UpgradesEnd = release + 1
		}
	}
	return nil
}

// examples holds a type for each kind of overload.
var examples = map[string]string{"I": "i32", "F": "f32", "V": "v4i32", "A": "i32", "P": "p0", "W": "v4p0"}

func newProbe(name string, form *feature.IntrinsicForm, typedPointers bool) probe {
	results, params, _ := strings.Cut(withoutPointees(strings.ReplaceAll(form.Signature, "!", "")), ":")
	var overloads []string
	for _, t := range strings.Split(results+","+params, ",") {
		if example := examples[t]; example != "" {
			if strings.Contains(name, ".sve.") {
				example = strings.Replace(example, "v", "nxv", 1)
			}
			overloads = append(overloads, example)
		}
	}
	name = strings.Join(append([]string{name}, overloads...), ".")
	if typedPointers {
		name = strings.ReplaceAll(name, "p0", "p0i8")
	}
	seen := 0
	spellAll := func(list string) string {
		types := strings.Split(list, ",")
		for i, t := range types {
			switch {
			case examples[t] != "":
				t = overloads[seen]
				seen++
			case t == "?" || strings.HasPrefix(t, "="):
				number, _ := strconv.Atoi(t[1:])
				t = append(overloads, "i32")[number]
			}
			types[i] = typeText(t, typedPointers)
		}
		return strings.Join(types, ", ")
	}
	result := cmp.Or(spellAll(results), "void")
	if strings.Contains(results, ",") {
		result = "{" + result + "}"
	}
	return probe{form, name, result, spellAll(params)}
}

var vector = regexp.MustCompile(`^(nx)?v(\d+)(.*)`)

var typeTexts = map[string]string{
	"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double", "f80": "x86_fp80", "f128": "fp128",
	"ppcf128": "ppc_fp128", "x86mmx": "x86_mmx", "x86amx": "x86_amx", "Metadata": "metadata", "sl_s": "{}",
	"taarch64.svcountt": `target("aarch64.svcount")`,
}

// typeText turns v4f32 into <4 x float>.
func typeText(mangled string, typedPointers bool) string {
	if parts := vector.FindStringSubmatch(mangled); parts != nil {
		return fmt.Sprintf("<%s%s x %s>", strings.Replace(parts[1], "nx", "vscale x ", 1), parts[2], typeText(parts[3], typedPointers))
	}
	space, isPointer := strings.CutPrefix(mangled, "p")
	switch {
	case !isPointer || typeTexts[mangled] != "":
		return cmp.Or(typeTexts[mangled], mangled)
	case typedPointers:
		return "i8 addrspace(" + space + ")*"
	}
	return "ptr addrspace(" + space + ")"
}
