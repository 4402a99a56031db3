package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/gopt/gopt/passes/pass"
)

// tally adds up what -stats and -time-passes show.
type tally struct {
	counts map[statistic]int
	phases []phase
}

type statistic struct{ pass, counts string }

type phase struct {
	name string
	took time.Duration
}

func (t *tally) count(remarks []pass.Remark) {
	if t.counts == nil {
		t.counts = map[statistic]int{}
	}
	for _, r := range remarks {
		t.counts[statistic{r.Pass, r.Counts}]++
	}
}

// addTime sums all the runs of one pass.
func (t *tally) addTime(name string, took time.Duration) {
	if at := slices.IndexFunc(t.phases, func(p phase) bool { return p.name == name }); at >= 0 {
		t.phases[at].took += took
	} else {
		t.phases = append(t.phases, phase{name, took})
	}
}

// time adds how long work takes.
func (t *tally) time(name string, work func() error) error {
	start := time.Now()
	err := work()
	t.addTime(name, time.Since(start))
	return err
}

func (t *tally) showCounts(out io.Writer) {
	fmt.Fprintln(out, "=== Statistics Collected ===")
	for _, s := range slices.SortedFunc(maps.Keys(t.counts), func(a, b statistic) int {
		return cmp.Or(cmp.Compare(a.pass, b.pass), cmp.Compare(a.counts, b.counts))
	}) {
		fmt.Fprintf(out, "%8d %-9s - %s\n", t.counts[s], s.pass, s.counts)
	}
}

func (t *tally) showTimes(out io.Writer) {
	total := phase{name: "Total"}
	for _, p := range t.phases {
		total.took += p.took
	}
	fmt.Fprintln(out, "=== Pass execution timing report (wall time) ===")
	for _, p := range append(t.phases, total) {
		percent := 100 * float64(p.took) / float64(max(total.took, 1))
		fmt.Fprintf(out, "%10.4f s %6.1f%%  %s\n", p.took.Seconds(), percent, p.name)
	}
}
