// Package mutant makes odd modules for fuzz tests. Changing bytes seldom leaves IR valid, so it changes tokens and
// lines of small modules, and keeps only the changes that the verifier accepts.
package mutant

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

const maxSeedSize = 5000

// Load reads and verifies a module.
func Load(text string) (*ir.Module, error) {
	m, err := irtext.ParseString("fuzz.ll", text)
	if err != nil {
		return nil, err
	}
	return m, irutil.Verify(m)
}

// Seeds returns a small valid module for each function and variable in the lit tests under a folder.
func Seeds(t testing.TB, testdata string) (seeds []string) {
	for _, pattern := range []string{"*/*.ll", "*/Inputs/*.ll"} {
		paths, _ := filepath.Glob(filepath.Join(testdata, pattern))
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			if m, err := Load(string(text)); err == nil && filepath.Base(path) != "huge.ll" {
				seeds = append(seeds, split(irtext.FormatModule(m))...)
			}
		}
	}
	seeds = slices.DeleteFunc(seeds, func(seed string) bool {
		_, err := Load(seed)
		return err != nil
	})
	if len(seeds) == 0 {
		t.Fatal("no seeds under", testdata)
	}
	return seeds
}

var (
	predecessors   = regexp.MustCompile(` +; preds = .*`)
	topLevelEntity = regexp.MustCompile(`(?m)^define (?s:.*?)^}\n|^[^;\n].*\n`)
	reference      = regexp.MustCompile(`[@%!#$](?:[-\w.$]+|"[^"]*")`)
	definedName    = regexp.MustCompile(`^(?:(?:define|declare) [^@]*|attributes )?(` + reference.String() + `)`)
)

// split returns a module for each definition in a printed one, with all that it refers to.
func split(text string) (modules []string) {
	entities := topLevelEntity.FindAllString(predecessors.ReplaceAllString(text, ""), -1)
	place, references := map[string]int{}, make([][]string, len(entities))
	var shared []int
	for i, entity := range entities {
		references[i] = reference.FindAllString(entity, -1)
		if name := definedName.FindStringSubmatch(entity); name != nil && !strings.HasPrefix(entity, "!llvm.") {
			place[name[1]] = i
		} else {
			shared = append(shared, i)
		}
	}
	for root, entity := range entities {
		if !strings.HasPrefix(entity, "define") && entity[0] != '@' {
			continue
		}
		kept := append(slices.Clone(shared), root)
		for i := 0; i < len(kept); i++ {
			for _, name := range references[kept[i]] {
				if at, ok := place[name]; ok && !slices.Contains(kept, at) {
					kept = append(kept, at)
				}
			}
		}
		slices.Sort(kept)
		var module strings.Builder
		for _, i := range kept {
			module.WriteString(entities[i])
		}
		if module.Len() <= maxSeedSize {
			modules = append(modules, module.String())
		}
	}
	return modules
}
