package irtext_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// floatSamples returns random bits in every format, and numbers near those that have a short decimal form.
func floatSamples() (samples []*ir.ConstFloat) {
	random := rand.New(rand.NewPCG(1, 2))
	add := func(t *ir.Type, hi, lo uint64) { samples = append(samples, ir.NewFloatBits(t, hi, lo)) }
	for range 1000 {
		hi, lo := random.Uint64(), random.Uint64()
		add(ir.Half, 0, lo>>48)
		add(ir.BFloat, 0, lo>>48)
		add(ir.Float, 0, lo>>32)
		add(ir.Float, 0, lo>>(41+hi%23)) // subnormal
		add(ir.Float, 0, lo>>32|0x7F800000)
		add(ir.Double, 0, lo)
		add(ir.X86FP80, hi>>48|1, lo|1<<63)
		add(ir.FP128, hi, lo)
		add(ir.PPCFP128, hi, lo)
		for _, exponent := range []int{random.IntN(20) - 10, random.IntN(640) - 330} {
			short, _ := strconv.ParseFloat(fmt.Sprintf("%de%d", random.IntN(2_000_000)>>(hi%20), exponent), 64)
			add(ir.Double, 0, math.Float64bits(short)|lo&(1<<63))
			add(ir.Float, 0, uint64(math.Float32bits(float32(short))))
		}
	}
	return samples
}

func asGlobals(samples []*ir.ConstFloat) string {
	var text strings.Builder
	for i, c := range samples {
		fmt.Fprintf(&text, "@g%d = global %s %s\n", i, c.Type(), irtext.FormatValue(c))
	}
	return text.String()
}

func TestFloatsKeepTheirBits(t *testing.T) {
	samples := floatSamples()
	m := parse(t, asGlobals(samples))
	for i, want := range samples {
		if got := m.Vars[i].Init; !ir.Identical(got, want) {
			t.Fatalf("%s %s reads as %+v, want %+v", want.Type(), irtext.FormatValue(want), got, want)
		}
	}
}

func TestFloatsAreSpeltAsByLLVM(t *testing.T) {
	testtool.Require(t, "opt-22")
	ours := asGlobals(floatSamples())
	theirs := map[string]bool{}
	for line := range strings.Lines(testtool.Run(t, ours, "opt-22", "-S")) {
		theirs[line] = true
	}
	for line := range strings.Lines(ours) {
		if !theirs[line] {
			t.Errorf("opt spells this otherwise: %s", line)
		}
	}
}
