package llirpass

import (
	"path/filepath"
	"slices"
	"testing"

	llir "github.com/llir/llvm/ir"

	"github.com/gopt/gopt/internal/testing/testtool"
)

func TestReadHandsOverClang22(t *testing.T) {
	testtool.Require(t, "clang-22", "opt-14")
	for _, source := range []string{"control.c", "numbers.c", "objects.cpp"} {
		for _, options := range [][]string{{"-O0", "-g"}, {"-O2", "-g"}} {
			t.Run(source+options[0], func(t *testing.T) {
				text := testtool.Run(t, "", "clang-22", append(options,
					"-w", "-S", "-emit-llvm", "-o", "-", filepath.Join("..", "testdata", "clang", "Inputs", source))...)
				m, _, err := Read(source, []byte(text))
				if err != nil {
					t.Fatal(err)
				}
				if !slices.ContainsFunc(m.Funcs, func(f *llir.Func) bool { return len(f.Blocks) > 0 }) {
					t.Error("the module defines no function")
				}
				testtool.Run(t, m.String(), "opt-14", "-disable-output")
			})
		}
	}
}

func TestReadInfersPointees(t *testing.T) {
	m, _, err := Read("in.ll", []byte(`
		define i32 @second(ptr %p) {
			%at = getelementptr inbounds nuw i32, ptr %p, i64 1
			%x = load i32, ptr %at
			ret i32 %x
		}
		declare ptr @calloc(i64, i64) #0
		attributes #0 = { allocsize(0,1) }`))
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, m.String(), "define i32 @second(i32* %p)", "getelementptr inbounds i32, i32* %p, i64 1",
		"declare i8* @calloc(")
}

func TestReadNamesWhatLLVM14Lacks(t *testing.T) {
	_, _, err := Read("in.ll", []byte(`declare void @f(target("spirv.Image"))`))
	if err == nil {
		t.Fatal("a target type was accepted")
	}
	wantText(t, err.Error(), "in.ll:1:", "LLVM 14")
}
