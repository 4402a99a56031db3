package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/bench/gain"
	"github.com/gopt/gopt/internal/testing/testtool"
)

const (
	provedPass = "tbaa"
	wholePass  = "tbaa<whole-program>"
	strictPass = "tbaa<strict>"
	typedPass  = "tbaa<typed>"
)

// aliasingPrograms lists each program with the modes whose promise it keeps, beside the two that prove their tags.
var aliasingPrograms = map[string][]string{
	"abi-coercion.c":       {strictPass},
	"char-and-may-alias.c": nil,
	"classes.cpp":          {strictPass},
	"disguised.c":          {strictPass},
	"memcpy-punning.c":     {strictPass},
	"reused-memory.c":      {strictPass, typedPass},
	"union-members.c":      {strictPass},
	"union-punning.c":      {strictPass},
}

func TestTagsKeepWhatProgramsPrint(t *testing.T) {
	for name, promised := range aliasingPrograms {
		for _, version := range []string{"14", "22"} {
			t.Run(name+"-"+version, func(t *testing.T) {
				t.Parallel()
				plain, debug := untaggedIR(t, version, name), untaggedIR(t, version, name, "-g")
				want := execution(t, version, plain, "-O0")
				ran := map[string]bool{}
				check := func(what, module string, passes ...string) {
					simplified := simplify(t, version, module)
					for stage, input := range map[string]string{"as written": module, "simplified": simplified} {
						for _, pass := range passes {
							if tagged := addTags(t, input, pass); hasTags(tagged) && !ran[tagged] {
								ran[tagged] = true
								wantSame(t, pass+", "+what+", "+stage, execution(t, version, tagged, "-O2"), want)
							}
						}
					}
				}
				check("without -g", plain, append([]string{provedPass, wholePass}, promised...)...)
				if slices.Contains(promised, strictPass) {
					check("with -g", debug, strictPass)
				}
				if len(ran) == 0 {
					t.Error("no mode added a tag, so nothing was compared")
				}
			})
		}
	}
}

// In each of these programs LLVM gives two objects one address.
func TestTagsSurviveRemovedCopies(t *testing.T) {
	paths, err := filepath.Glob("testdata/tbaa/moved/*.c")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no program (%v)", err)
	}
	for _, path := range paths {
		name := filepath.Join("moved", filepath.Base(path))
		for _, version := range []string{"14", "19", "22"} {
			t.Run(name+"-"+version, func(t *testing.T) {
				t.Parallel()
				module := untaggedIR(t, version, name)
				output := func(module, level string) string {
					return strings.Join(compiledOutput(t, "clang-"+version, module, level, "-x", "ir"), "")
				}
				want := output(module, "-O0")
				for _, passes := range []string{"default", wholePass} {
					wantSame(t, passes, output(addTags(t, module, passes), "-O2"), want)
				}
			})
		}
	}
}

// The programs can tell wrong tags from right ones.
func TestBrokenPromiseChangesWhatProgramsPrint(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"union-members.c", "disguised.c"} {
		module := simplify(t, "22", untaggedIR(t, "22", name))
		if interpret(t, optimise(t, addTags(t, module, typedPass))) == interpret(t, module) {
			t.Errorf("%s prints the same with tags whose promise it breaks", name)
		}
	}
}

func TestTagsHoldAfterLinking(t *testing.T) {
	t.Parallel()
	mains, libraries := taggedEachWay(t, "linked/main.c"), taggedEachWay(t, "linked/library.c")
	// The library calls nothing, so main.c keeps this promise by itself.
	mains[wholePass] = addTags(t, untaggedIR(t, "22", "linked/main.c"), wholePass)
	for mainMode, main := range mains {
		for libraryMode, library := range libraries {
			t.Run(mainMode+" with "+libraryMode, func(t *testing.T) {
				t.Parallel()
				path := filepath.Join(t.TempDir(), "library.ll")
				if err := os.WriteFile(path, []byte(library), 0o666); err != nil {
					t.Fatal(err)
				}
				linked := optimise(t, testtool.Run(t, main, "llvm-link-22", "-S", "--suppress-warnings", "-", path))
				if strings.Contains(linked, "call void @set_") || strings.Contains(linked, "call void @reshape") {
					t.Error("the library was not inlined, so its tags never met those of main.c")
				}
				wantSame(t, "what the program prints", interpret(t, linked), "7 8 9 1 1.5\n2345 3\n")
			})
		}
	}
}

func taggedEachWay(t *testing.T, name string) map[string]string {
	opaque, typedPointers := untaggedIR(t, "22", name), untaggedIR(t, "14", name)
	modules := map[string]string{
		"clang":     untaggedIR(t, "22", name, "-fstrict-aliasing"),
		"proved":    addTags(t, opaque, provedPass),
		"strict":    addTags(t, opaque, strictPass),
		"strict-g":  addTags(t, untaggedIR(t, "22", name, "-g"), strictPass),
		"strict-14": addTags(t, typedPointers, strictPass),
		"typed":     addTags(t, opaque, typedPass),
		"typed-14":  addTags(t, typedPointers, typedPass),
	}
	for mode, module := range modules {
		if !hasTags(module) {
			t.Errorf("%s has no tags from %s", name, mode)
		}
	}
	return modules
}

func TestLoopsVectoriseOnlyWithTags(t *testing.T) {
	for _, c := range gain.Cases {
		t.Run(c.Name, func(t *testing.T) {
			t.Parallel()
			clang := strings.Fields(c.Clang + " -DROUNDS=3 " + gain.FrontEnd)
			testtool.Require(t, clang[0], "opt-22", "lli-22")
			module := testtool.Run(t, c.Source, clang[0], clang[1:]...)
			if strings.Contains(optimise(t, module), " x float>") {
				t.Error("LLVM vectorises the loop without tags")
			}
			tagged := optimise(t, addTags(t, module, c.Pass))
			if !strings.Contains(tagged, " x float>") {
				t.Errorf("LLVM doesn't vectorise the loop after %s", c.Pass)
			}
			wantSame(t, "what the program prints", interpret(t, tagged), "3\n")
		})
	}
}

// untaggedIR returns what clang writes for a program before any pass.
func untaggedIR(t *testing.T, version, name string, options ...string) string {
	t.Helper()
	testtool.Require(t, "clang-"+version, "opt-22", "lli-22", "llvm-link-22")
	frontEnd := strings.Fields("-w -O2 -fno-strict-aliasing -fno-rtti -Xclang -disable-llvm-passes -S -emit-llvm -o -")
	source := filepath.Join("testdata", "tbaa", name)
	return testtool.Run(t, "", "clang-"+version, slices.Concat(frontEnd, options, []string{source})...)
}

func addTags(t *testing.T, module, pass string) string {
	t.Helper()
	return runGopt(t, module, "-passes="+pass, "-verify-each")
}

func hasTags(module string) bool { return strings.Contains(module, "!tbaa") }

func simplify(t *testing.T, version, module string) string {
	t.Helper()
	testtool.Require(t, "opt-"+version)
	passes := map[string]string{"14": "sroa,instcombine", "22": "sroa,instcombine<no-verify-fixpoint>"}
	return testtool.Run(t, module, "opt-"+version, "-S", "-passes="+passes[version])
}

func optimise(t *testing.T, module string) string {
	t.Helper()
	return testtool.Run(t, module, "opt-22", "-S", "-O2")
}

// execution returns what a module prints after one release of LLVM has optimised it at this level.
func execution(t *testing.T, version, module, level string) string {
	t.Helper()
	testtool.Require(t, "opt-"+version, "lli-"+version)
	return testtool.Run(t, testtool.Run(t, module, "opt-"+version, "-S", level), "lli-"+version)
}

func interpret(t *testing.T, module string) string {
	t.Helper()
	return testtool.Run(t, module, "lli-22")
}
