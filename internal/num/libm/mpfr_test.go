package libm

import (
	"flag"
	"fmt"
	"math/big"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/num/softfloat"
	"github.com/gopt/gopt/internal/testing/testtool"
)

var (
	samples = flag.Int("samples", 60, "random cases of each kind, for each function and format")
	stride  = flag.Uint64("stride", 251, "step through the encodings of half and bfloat; 1 tries them all")
)

var names = strings.Fields(`sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh
	exp exp2 exp10 expm1 log log2 log10 log1p pow cbrt hypot erf`)

func TestAgainstMPFR(t *testing.T) {
	oracle := buildOracle(t)
	for format := softfloat.Half; format <= softfloat.Quad; format++ {
		t.Run(format.String(), func(t *testing.T) {
			t.Parallel()
			g := generator{format, rand.New(rand.NewPCG(1, uint64(format)))}
			total := 0
			for _, name := range names {
				cases := g.cases(name)
				compare(t, oracle, name, cases)
				total += len(cases)
			}
			t.Logf("%d cases", total)
		})
	}
}

func buildOracle(t *testing.T) string {
	const compiler = "clang-22"
	testtool.Require(t, compiler)
	path := filepath.Join(t.TempDir(), "oracle.exe")
	out, err := exec.Command(compiler, "-o", path, "testdata/oracle.c", "-lmpfr", "-lgmp").CombinedOutput()
	switch {
	case err != nil && os.Getenv("CI") != "":
		t.Fatalf("can't build with MPFR, and CI is set: %v\n%s", err, out)
	case err != nil:
		t.Skipf("can't build with MPFR: %v\n%s", err, out)
	}
	return path
}

func compare(t *testing.T, oracle, name string, cases [][2]softfloat.Float) {
	var questions strings.Builder
	for _, c := range cases {
		fmt.Fprintln(&questions, name, c[0].Precision(), c[0].MaxExp(), text(c[0]), text(c[1]))
	}
	answers := strings.Fields(testtool.Run(t, questions.String(), oracle))
	if len(answers) != 2*len(cases) {
		t.Fatalf("%s: %d words for %d cases", name, len(answers), len(cases))
	}
	wrong := 0
	for i, c := range cases {
		want, wantStatus := parse(t, c[0].Format, answers[2*i]), answers[2*i+1]
		got, status, ok := Eval(name, c[:Arity(name)]...)
		if !ok || text(got) != text(want) || fmt.Sprint(status) != wantStatus {
			t.Errorf("%s(%s, %s) = %s, status %d, %t; want %s, status %s",
				name, text(c[0]), text(c[1]), text(got), status, ok, text(want), wantStatus)
			if wrong++; wrong == 5 {
				return
			}
		}
	}
}

type generator struct {
	softfloat.Format
	*rand.Rand
}

func (g generator) cases(name string) (cases [][2]softfloat.Float) {
	if Arity(name) == 1 {
		for _, x := range g.arguments(name) {
			cases = append(cases, [2]softfloat.Float{x, g.round(integer(0))})
		}
		return cases
	}
	edges := g.edges()
	for _, x := range edges {
		for _, y := range edges {
			cases = append(cases, [2]softfloat.Float{x, y})
		}
	}
	for range *samples {
		cases = append(cases, g.ties(name)...)
		cases = append(cases, [][2]softfloat.Float{
			{g.anywhere(), g.anywhere()}, {g.anywhere(), g.moderate()}, {g.moderate().Abs(), g.moderate()},
			{g.short(), g.short()}, {g.nearOne(), g.short()}, {g.nearOne(), g.between(0, g.Precision()+10)},
		}...)
	}
	return cases
}

func (g generator) arguments(name string) []softfloat.Float {
	xs := g.edges()
	if g.Width() == 16 {
		for bits := uint64(0); bits < 1<<16; bits += *stride {
			xs = append(xs, softfloat.Float{Format: g.Format, Lo: bits}.Quiet())
		}
	}
	c := &attempt{prec: 256}
	for i := range *samples {
		xs = append(xs, g.anywhere(), g.moderate(), g.short(), g.nearOne())
		n := int64(i)
		switch name {
		case "sin", "cos", "tan":
			xs = append(xs, g.round(c.mul(c.pi().scale(-1), integer(1+g.Int64N(1<<g.IntN(40))))))
		case "exp", "expm1", "sinh", "cosh": // across the ends of the range
			xs = append(xs, g.round(c.mul(c.ln2(), integer(int64(g.MaxExp())+n%4))),
				g.round(c.mul(c.ln2(), integer(int64(g.MinExp()-g.IntN(g.Precision()+3))))))
		case "exp2":
			xs = append(xs, g.round(integer(int64(g.MinExp()-g.Precision())+n%4)))
		case "exp10":
			xs = append(xs, g.round(integer(n%60)))
		case "log10":
			xs = append(xs, g.round(g.toThe(big.NewInt(10), i%60)))
		case "cbrt":
			xs = append(xs, g.round(g.toThe(g.odd(g.Precision()/3), 3).scale(g.IntN(12)-6)))
		}
	}
	return xs
}

// ties returns arguments whose result is often exact, halfway between two numbers, or very nearly so.
func (g generator) ties(name string) [][2]softfloat.Float {
	p := g.Precision()
	switch name {
	case "pow":
		n, k := 2+g.IntN(6), g.IntN(3)
		x := g.toThe(g.odd(p/n+1), 1<<k).scale(-(p / n) << k)
		two := integer(1).scale(1 + g.IntN(3))
		return [][2]softfloat.Float{
			{g.round(x), g.round(integer(int64(n)).scale(-k))},
			{g.round(two), g.round(integer(int64(g.MinExp() - p)).scale(-k))},
		}
	case "hypot": // the legs m² - n² and 2mn have the hypotenuse m² + n²
		c := &attempt{prec: 256}
		m, n := g.toThe(g.odd((p+1)/2), 1), g.toThe(g.odd((p+1)/2-1), 1).scale(1)
		return [][2]softfloat.Float{{g.round(c.sub(c.mul(m, m), c.mul(n, n))), g.round(c.mul(m, n).scale(1))}}
	}
	return [][2]softfloat.Float{{g.round(g.toThe(g.odd(4), 1).scale(g.MinExp() - p + 1)), g.round(integer(2))}}
}

func (g generator) edges() []softfloat.Float {
	xs := []softfloat.Float{
		softfloat.Zero(g.Format, false), {Format: g.Format, Lo: 1}, softfloat.SmallestNormal(g.Format, false),
		g.round(integer(1).scale(-1)), g.round(integer(1)), g.round(integer(2)), g.round(integer(3)),
		softfloat.Largest(g.Format, false), softfloat.Inf(g.Format, false), softfloat.NaN(g.Format),
	}
	for _, x := range xs {
		xs = append(xs, x.Neg())
	}
	return xs
}

func (g generator) round(x interval) softfloat.Float {
	rounded, _ := softfloat.Round(g.Format, x.lo, softfloat.NearestEven)
	return rounded
}

func (g generator) toThe(m *big.Int, n int) interval {
	return point(new(big.Float).SetInt(power(m, n)))
}

// odd returns an odd number of exactly this many bits.
func (g generator) odd(bits int) *big.Int {
	m := big.NewInt(1)
	for i := 1; i < bits; i++ {
		m.SetBit(m, i, g.UintN(2))
	}
	return m.SetBit(m, bits-1, 1)
}

func (g generator) signed(x interval) interval {
	if g.IntN(2) == 0 {
		return x.neg()
	}
	return x
}

func (g generator) between(minExp, maxExp int) softfloat.Float {
	return g.round(g.signed(g.toThe(g.odd(120), 1).scale(minExp + g.IntN(maxExp-minExp+1) - 119)))
}

func (g generator) anywhere() softfloat.Float { return g.between(g.MinExp()-g.Precision(), g.MaxExp()) }

func (g generator) moderate() softfloat.Float { return g.between(-6, 6) }

// short has few bits set. The first terms of a series then end in a long run of zeros, which is hard to round.
func (g generator) short() softfloat.Float {
	exp := g.IntN(8) - 5
	if g.IntN(2) == 0 {
		exp = -g.IntN(g.Precision() + 8)
	}
	return g.round(g.signed(integer(1 + g.Int64N(15)).scale(exp)))
}

func (g generator) nearOne() softfloat.Float {
	offset := integer(g.Int64N(33) - 16).scale(-g.Precision() + g.IntN(2)*g.IntN(g.Precision()))
	return g.round(g.signed((&attempt{prec: 256}).plus(offset, 1)))
}
