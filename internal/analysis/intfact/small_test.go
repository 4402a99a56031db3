package intfact

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

// samples is the number of seeded inputs for a rule that has too many to try them all.
const samples = 12000

// outcome is what the rules of one name did on their inputs.
type outcome struct {
	unsound, imprecise string // the first example of each
	// telling counts the inputs on which the best answer, or the given one, is worth comparing.
	telling, optimal int
}

// tabulate returns the result of r for all operands, which make up the index from the first down.
func tabulate(r rule) []set {
	total := 0
	for _, width := range r.operands {
		total += width
	}
	table, v := make([]set, 1<<total), make([]*big.Int, len(r.operands))
	for index := range table {
		shift := total
		for i, width := range r.operands {
			shift -= width
			v[i] = number(index >> shift & (1<<width - 1))
		}
		if result := r.concrete(v); result != nil {
			table[index] = 1 << result.Int64()
		}
	}
	return table
}

// image returns the results for all operands from the given sets.
func image(table []set, widths []int, operands []set) (results set) {
	size := len(table) >> widths[0]
	for v := range operands[0].values {
		if len(operands) == 1 {
			results |= table[v]
		} else {
			results |= image(table[v*size:][:size], widths[1:], operands[1:])
		}
	}
	return results
}

// eachInput visits every combination of facts if those are few. Otherwise it visits samples, and for two operands
// every pair of basic sets as well.
func eachInput(r rule, random *rand.Rand, visit func([]set)) {
	operands, combinations := make([]set, len(r.operands)), 1
	var product func(i int, choices func(*domain) []set)
	product = func(i int, choices func(*domain) []set) {
		if i == len(operands) {
			visit(operands)
			return
		}
		for _, operands[i] = range choices(domains()[r.operands[i]]) {
			product(i+1, choices)
		}
	}
	for _, width := range r.operands {
		combinations *= len(domains()[width].all)
	}
	if combinations <= samples {
		product(0, func(d *domain) []set { return d.all })
		return
	}
	count := samples
	if r.variant != "" {
		count /= 4
	} else if len(operands) == 2 {
		product(0, func(d *domain) []set { return d.basic })
	}
	for range count {
		for i, width := range r.operands {
			operands[i] = domains()[width].sample(random)
		}
		visit(operands)
	}
}

func (o *outcome) try(r rule) {
	table, results, facts := tabulate(r), domains()[r.width], make([]Fact, len(r.operands))
	var anyResult set
	for _, s := range table {
		anyResult |= s
	}
	eachInput(r, rand.New(rand.NewPCG(1, 2)), func(operands []set) {
		for i, s := range operands {
			facts[i] = domains()[r.operands[i]].facts[s]
		}
		best, fact := results.least[image(table, r.operands, operands)], r.abstract(facts)
		if fact == results.facts[best] {
			if best != results.least[anyResult] {
				o.telling++
				o.optimal++
			}
			return
		}
		o.telling++
		got, isNormal := results.sets[fact]
		example := &o.imprecise
		if !isNormal || best&^got != 0 {
			example = &o.unsound
		}
		if *example == "" {
			for _, s := range operands {
				*example += fmt.Sprint(s.list(), " ")
			}
			*example += fmt.Sprintf("%s gives %v (in normal form: %t), and the best is %v",
				r.variant, got.list(), isNormal, best.list())
		}
	})
}

func tryAll(rules []rule) map[string]*outcome {
	outcomes := map[string]*outcome{}
	for _, r := range rules {
		if outcomes[r.name] == nil {
			outcomes[r.name] = new(outcome)
		}
		outcomes[r.name].try(r)
	}
	return outcomes
}

var smallOutcomes = sync.OnceValue(func() map[string]*outcome { return tryAll(allRules(smallWidth)) })

func TestSoundAtSmallWidths(t *testing.T) {
	testtool.Slow(t)
	for width, outcomes := range map[int]map[string]*outcome{1: tryAll(allRules(1)), smallWidth: smallOutcomes()} {
		for name, o := range outcomes {
			if o.unsound != "" {
				t.Errorf("i%d %s: %s", width, name, o.unsound)
			}
		}
	}
}

func TestPrecision(t *testing.T) {
	testtool.Slow(t)
	for name, o := range smallOutcomes() {
		floor, hasFloor := floors[name]
		switch share := 100 * o.optimal / max(o.telling, 1); {
		case !hasFloor && o.imprecise != "":
			t.Errorf("%s is optimal on only %d%% of its inputs: %s", name, share, o.imprecise)
		case hasFloor && o.imprecise == "":
			t.Errorf("%s is optimal now: remove its floor", name)
		case share < floor:
			t.Errorf("%s is optimal on %d%% of its inputs, below its floor of %d%%", name, share, floor)
		}
	}
	for name := range floors {
		if smallOutcomes()[name] == nil {
			t.Errorf("there is a floor for %s, but no rule", name)
		}
	}
}

func TestWrongRulesAreNoticed(t *testing.T) {
	wrapping := binaryRules(smallWidth)[0]
	bold, timid := wrapping, wrapping
	bold.abstract = func(f []Fact) Fact { return wrapping.abstract([]Fact{f[0], f[1].nonZero()}) }
	timid.abstract = func([]Fact) Fact { return Full(smallWidth) }
	if o := tryAll([]rule{bold})[bold.name]; o.unsound == "" {
		t.Error("a rule that overlooks an operand of 0 passes as sound")
	}
	if o := tryAll([]rule{timid})[timid.name]; o.unsound != "" || o.imprecise == "" || o.optimal != 0 {
		t.Errorf("a rule that knows nothing should be sound and never optimal: %+v", o)
	}
}
