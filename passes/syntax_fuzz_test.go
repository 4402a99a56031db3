package passes

import (
	"strings"
	"testing"
	"unicode"
)

func FuzzPipeline(f *testing.F) {
	for _, seed := range []string{
		"", "default", "function(mem2reg, module(flags<nsz;strip>)),tbaa<strict>,abi", "constfold<>,function()",
		"constfld", "tbaa<strcit>", "default<O2>", "function(flags", "flags<nsz;", "mem2reg<x>,,",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		pipeline, err := Builtin().Parse(text)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error isn't escaped: %q", err)
			}
			return
		}
		again, err := Builtin().Parse(pipeline.String())
		if err != nil || again.String() != pipeline.String() {
			t.Fatalf("%q is read back as %q, %v", pipeline, again, err)
		}
	})
}
