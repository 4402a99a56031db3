package convert_test

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/testing/mutant"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// FuzzReleases takes a module from release to release. Each conversion must refuse it with a place, or leave a valid
// module whose text can be read, and converted for the same release again.
func FuzzReleases(f *testing.F) {
	mutator, random := mutant.New(mutant.Seeds(f, "../testdata")), rand.New(rand.NewPCG(1, 2))
	for range 200 {
		f.Add(uint16(random.Uint32()), binary.LittleEndian.AppendUint64(nil, random.Uint64()), random.Uint32())
	}
	f.Fuzz(func(t *testing.T, seed uint16, choices []byte, route uint32) {
		text := mutator.Mutant(seed, choices)
		for _, choice := range binary.LittleEndian.AppendUint32(nil, route) {
			release := feature.Oldest + int(choice)%(feature.Newest-feature.Oldest+1)
			converted, refusal := convertText(t, text, release)
			if refusal != nil {
				continue
			}
			if len(converted) > 100_000 { // a splat of a very long vector is spelt out, and would take all the time
				return
			}
			if _, refusal := convertText(t, converted, release); refusal != nil {
				t.Fatalf("the output for LLVM %d is not for it: %v\nThe input:\n%s", release, refusal, text)
			}
			text = converted
		}
	})
}

func convertText(t *testing.T, text string, release int) (converted string, refusal error) {
	m, err := mutant.Load(text)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := convert.To(m, release); err != nil {
		if _, isPlaced := errors.AsType[*ir.Error](err); !isPlaced {
			t.Fatalf("for LLVM %d, an error without a place: %v\nThe input:\n%s", release, err, text)
		}
		return "", err
	}
	if err = irutil.Verify(m); err == nil {
		converted = irtext.FormatModule(m)
		_, err = mutant.Load(converted)
	}
	if err != nil {
		t.Fatalf("the output for LLVM %d is invalid: %v\nThe input:\n%s", release, err, text)
	}
	return converted, nil
}

func TestRefusesWhatWouldBeInvalid(t *testing.T) {
	calling := func(declared, called string) string {
		return "declare " + declared + "\ndefine void @f(ptr %p) {\ncall " + called + "\nret void\n}"
	}
	for _, test := range []struct {
		text    string
		release int
		want    string
	}{
		{calling("i8 @llvm.tan.i8(i8)", "i8 @llvm.tan.i8(i8 0)"), 23, "with the type i8 (i8)"},
		{
			"declare i8 @llvm.is.fpclass.f32(float, i32)\n" +
				"define void @f() {\ncall i8 @llvm.is.fpclass.f32(float 0.0, i32 1)\nret void\n}",
			15, "with the type i8 (float, i32)",
		},
		{calling("i8 @llvm.ucmp.i8.i8(i8, i8)", "i8 @llvm.ucmp.i8.i8(i8 0)"), 22, "@llvm.ucmp.i8.i8 as i8 (i8)"},
		{"declare void @f(ptr byval(bfloat))", 10, "the type bfloat"},
		{calling("void @g(ptr)", "void @g(ptr byval(bfloat) %p)"), 10, "the type bfloat"},
		{`declare void @f() "denormal-fp-math"="ieee,a)"`, 23, `the denormal mode "a)"`},
	} {
		_, refusal := convertText(t, test.text, test.release)
		if refusal == nil || !strings.Contains(refusal.Error(), test.want) {
			t.Errorf("%s\ngot %v, want %q", test.text, refusal, test.want)
		}
	}
}
