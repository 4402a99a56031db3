package convert_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/testing/mutant"
	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
)

var overloadTypes = []*ir.Type{
	ir.I1, ir.I8, ir.IntType(33), ir.I64, ir.IntType(256), ir.Ptr,
	ir.Half, ir.BFloat, ir.Double, ir.X86FP80, ir.FP128, ir.PPCFP128,
	ir.VectorOf(1, ir.I64), ir.VectorOf(6, ir.I1), ir.VectorOf(6, ir.IntType(7)), ir.VectorOf(6, ir.Half),
	ir.VectorOf(6, ir.PPCFP128), ir.VectorOf(6, ir.Ptr), ir.ScalableVectorOf(2, ir.Double),
}

// Few programs call an intrinsic on an odd type, so no other test would show that its expansion fails there.
func TestIntrinsicsOnOddTypes(t *testing.T) {
	testtool.Slow(t)
	tried := 0
	for in := ir.UnknownIntrinsic + 1; in < ir.NumIntrinsics; in++ {
		for _, text := range callsOf(in) {
			if _, err := mutant.Load(text); err == nil {
				tried++
				t.Run(in.String(), func(t *testing.T) {
					for _, release := range []int{feature.Oldest, 12} {
						_, _ = convertText(t, text, release) // a refusal is fine
					}
				})
			}
		}
	}
	if tried < 2000 {
		t.Errorf("only %d calls are valid", tried)
	}
}

// callsOf returns modules that call an intrinsic of one or two overloads, some with literals for later integers.
func callsOf(in ir.Intrinsic) (texts []string) {
	dialect := ir.Dialect{Version: ir.NewestLLVM}
	var lists [][]*ir.Type
	for _, first := range overloadTypes {
		lists = append(lists, []*ir.Type{first})
		for _, second := range overloadTypes {
			lists = append(lists, []*ir.Type{first, second})
		}
	}
	for _, overloads := range lists {
		name, signature, err := in.Signature(dialect, overloads...)
		if err != nil {
			continue
		}
		var params, literals []string
		for i, t := range signature.Params() {
			params = append(params, fmt.Sprintf("%s %%a%d", t, i))
			if literals = append(literals, params[i]); i > 0 && t.IsInt() {
				literals[i] = fmt.Sprintf("%s 1", t)
			}
		}
		for _, args := range [][]string{params, literals} {
			texts = append(texts, fmt.Sprintf("target triple = \"x86_64-linux-gnu\"\n"+
				"define void @f(%s) {\ncall %s @%s(%s)\nret void\n}",
				strings.Join(params, ", "), signature, name, strings.Join(args, ", ")))
		}
	}
	return texts
}
