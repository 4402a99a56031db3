package irtest

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// Generate returns the text of a valid LLVM 22 module, always the same for one seed. It defines @f, which has few
// enough inputs to try them all, and sometimes internal functions that only @f and each other call.
func Generate(seed uint64) string {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 0)), declarations: map[string]bool{}}
	// Programs differ in temper, since poison everywhere would end most runs at their first branch.
	g.usual = shape{width: pick(&g, 2, 3, 3, 3, 4, 4)}
	g.flagRate, g.undefRate, g.vectorRate = pick(&g, 0, 0, 8, 30), pick(&g, 0, 0, 3, 15), pick(&g, 0, 0, 0, 10, 50)
	g.hazardRate = pick(&g, 0, 5, 35)
	for i := range pick(&g, 0, 0, 0, 1, 2) {
		name := "@g" + strconv.Itoa(i)
		g.function("internal ", name, 2)
		g.callees = append(g.callees, name)
	}
	g.function("", "@f", 3+g.IntN(6))
	return g.text.String() + strings.Join(slices.Sorted(maps.Keys(g.declarations)), "")
}

// shape is an integer type or, with lanes, a vector of them.
type shape struct{ width, lanes int }

var boolean = shape{width: 1}

func (s shape) withWidth(width int) shape { return shape{width, s.lanes} }

func (s shape) String() string {
	if s.lanes > 0 {
		return fmt.Sprintf("<%d x i%d>", s.lanes, s.width)
	}
	return fmt.Sprintf("i%d", s.width)
}

func (s shape) suffix() string {
	if s.lanes > 0 {
		return fmt.Sprintf(".v%di%d", s.lanes, s.width)
	}
	return "." + s.String()
}

// term is an operand. It prints with its type.
type term struct {
	shape shape
	text  string
}

func (t term) String() string { return t.shape.String() + " " + t.text }

// scope holds what dominates the place being written. Copies of it stay valid, as regions nest.
type scope struct {
	values []term
	pairs  [][2]term // operands that have met, and are likely to meet again
}

type generator struct {
	*rand.Rand
	usual                           shape
	flagRate, undefRate, vectorRate int // per cent
	hazardRate                      int // per cent of shift amounts and divisors that are left to chance
	text                            strings.Builder
	declarations                    map[string]bool
	callees                         []string

	scope
	block        string
	names, depth int
}

func pick[T any](g *generator, among ...T) T { return among[g.IntN(len(among))] }

// pickRecent favours the end of the list.
func pickRecent[T any](g *generator, among []T) T {
	return among[max(g.IntN(len(among)), g.IntN(len(among)))]
}

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }

func (g *generator) maybe(percent int, text string) string {
	if g.chance(percent) {
		return text
	}
	return ""
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, "  "+format+"\n", args...) }

func (g *generator) name(prefix string) string {
	g.names++
	return "%" + prefix + strconv.Itoa(g.names)
}

// assign writes an instruction whose result later ones don't pick up, and returns its name.
func (g *generator) assign(format string, args ...any) string {
	name := g.name("v")
	g.line("%s = %s", name, fmt.Sprintf(format, args...))
	return name
}

func (g *generator) define(s shape, format string, args ...any) term {
	return g.offer(term{s, g.assign(format, args...)})
}

func (g *generator) offer(t term) term {
	g.values = append(g.values, t)
	return t
}

func (g *generator) function(linkage, name string, statements int) {
	g.scope = scope{}
	shapes := []shape{g.usual, g.usual}
	if linkage == "" && g.usual.width < 4 && g.chance(50) {
		shapes = append(shapes, shape{width: 1 + g.IntN(5-g.usual.width)})
	}
	var params []string
	for _, s := range shapes {
		param := g.offer(term{s, g.name("p")})
		params = append(params, fmt.Sprintf("%v %s%s", s, g.promises(s, 50, 15), param.text))
	}
	fmt.Fprintf(&g.text, "define %s%s%v %s(%s) {\n",
		linkage, g.promises(g.usual, g.flagRate/3, g.flagRate/3), g.usual, name, strings.Join(params, ", "))
	g.begin(g.name("b"))
	g.statements(statements)
	g.line("ret %v", g.operand(g.usual))
	g.text.WriteString("}\n")
}

func (g *generator) promises(s shape, noundefRate, rangeRate int) string {
	text := g.maybe(noundefRate, "noundef ")
	if w := width(s.width); w > 1 && g.chance(rangeRate) {
		lo := pick(g, 0, 1, g.IntN(1<<w))
		hi := (lo + 1 + g.IntN(w.umax())) & w.umax()
		text += fmt.Sprintf("range(%v %d, %d) ", s, w.signed(lo), w.signed(hi))
	}
	return text
}

func (g *generator) anyShape() shape {
	s := g.usual
	if g.chance(25) {
		s = pickRecent(g, g.values).shape
	}
	if g.chance(g.vectorRate) {
		s.lanes = 2
	}
	return s
}

func number(s shape, n int) term {
	w := width(s.width)
	text := strconv.Itoa(w.signed(n & w.umax()))
	if s.lanes > 0 {
		text = fmt.Sprintf("splat (i%d %s)", w, text)
	}
	return term{s, text}
}

func (g *generator) constant(s shape) term {
	w := width(s.width)
	switch {
	case g.chance(2 * g.undefRate):
		return term{s, pick(g, "undef", "undef", "poison")}
	case s.lanes > 0 && g.chance(50):
		lane := shape{width: s.width}
		return term{s, fmt.Sprintf("<%v, %v>", g.constant(lane), g.constant(lane))}
	}
	bit := 1 << g.IntN(s.width)
	return number(s, pick(g, 0, 1, -1, w.smin(), w.smax(), bit, bit-1, -bit, g.IntN(1<<w), g.IntN(1<<w)))
}

// variable returns a value in scope, or else makes one.
func (g *generator) variable(s shape) term {
	fitting := slices.DeleteFunc(slices.Clone(g.values), func(t term) bool { return t.shape != s })
	switch {
	case len(fitting) > 0:
		return pickRecent(g, fitting)
	case s.lanes > 0:
		return g.buildVector(s)
	case s == boolean:
		return g.comparison(g.usual)
	}
	return g.cast(g.variable(g.usual), s.width)
}

func (g *generator) operand(s shape) term {
	if g.chance(12) {
		return g.constant(s)
	}
	return g.variable(s)
}

func (g *generator) lastOperand() term {
	if len(g.pairs) == 0 {
		return g.variable(g.usual)
	}
	return g.pairs[len(g.pairs)-1][pick(g, 0, 0, 1)]
}

// pair returns two operands, often such that an analysis can say something of them.
func (g *generator) pair(s shape) (x, y term) {
	if len(g.pairs) > 0 && g.chance(35) {
		if met := pickRecent(g, g.pairs); met[0].shape == s {
			first := g.IntN(2)
			if g.chance(25) { // as in (x + y) - y
				return g.variable(s), met[first]
			}
			return met[first], met[1-first]
		}
	}
	x, y = g.operand(s), g.constant(s)
	if g.chance(8) {
		y = x
	} else if g.chance(50) {
		y = g.variable(s)
	}
	g.pairs = append(g.pairs, [2]term{x, y})
	return x, y
}
