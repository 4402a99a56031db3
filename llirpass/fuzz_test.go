package llirpass

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gopt/gopt/internal/testing/mutant"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// FuzzParse takes valid modules only: gopt's own reader refuses all else before llir sees it.
func FuzzParse(f *testing.F) {
	seeds := slices.DeleteFunc(mutant.Seeds(f, "../testdata"), func(seed string) bool {
		m, _ := mutant.Load(seed)
		return m.Dialect.Version > ir.DefaultLLVM
	})
	mutator, random := mutant.New(seeds), rand.New(rand.NewPCG(1, 2))
	for range 50 {
		f.Add(uint16(random.Uint32()), binary.LittleEndian.AppendUint64(nil, random.Uint64()))
	}
	f.Fuzz(func(t *testing.T, seed uint16, choices []byte) {
		text := mutator.Mutant(seed, choices)
		m, err := Parse("fuzz.ll", []byte(text))
		if err == nil {
			if _, err := mutant.Load(irtext.FormatModule(m)); err != nil {
				t.Fatalf("the output is refused: %v\nThe input:\n%s", err, text)
			}
		} else if _, isPlaced := errors.AsType[*ir.Error](err); !isPlaced {
			t.Fatalf("an error without a place: %v\nThe input:\n%s", err, text)
		}
	})
}
