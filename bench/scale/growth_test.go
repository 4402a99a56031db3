package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

var (
	givenJobs = flag.String("jobs", "", "run these jobs on the shapes, with spaces between them, in place of the usual ones")
	baseSize  = flag.Int("size", 300, "the smaller of the two sizes")
)

// An input that is 4 times as large may cost more than 4 times as much: its names are longer, a sort has further
// levels, and a bounded search is cut short less often by the start of the function. A square costs 16 times as much.
const (
	sizeFactor       = 4
	workFactor       = 12
	allocationFactor = 8
	// Code that runs less often than this for each repetition in the input isn't judged. It may just have set in.
	negligibleRuns = 40
)

// leastSizes has the shapes that are linear only from where a bound sets in.
var leastSizes = map[string]int{
	"alias-chain":     2000,
	"forced-calls":    1000,
	"huge-struct":     2000,
	"large-callee":    2000,
	"large-constants": 2100,
	"pointer-table":   1000,
	"record-chain":    4100,
	"shifting-copies": 1000,
	"store-chain":     2000,
	"string-searches": 500,
	"struct-fields":   2100,
}

// furtherJobs has what a shape is large for, beside its own job and -O2.
var furtherJobs = map[string][]string{
	"pointer-parameters":    {"function-attrs"},
	"invokes":               {toTypedPointers},
	"large-struct-accesses": {toTypedPointers},
	"one-attribute-group":   {"gopt-diff"},
	"sparse-numbers":        {"gopt-diff"},
}

// notLinear has the shapes that docs/limits.md excepts. They show that the test can fail.
var notLinear = []string{"overlapping-checks", "long-pattern", "nested-arrays"}

// tooSlow has what reaches its bounds too late for a test. TestResults checks that the tree stops at a million
// instructions. The slots are linear with -size 10000 and -jobs.
var tooSlow = []string{"forced-call-tree/always-inline", "forced-call-tree/" + o2, "chosen-slots/" + o2}

func jobsOf(s shape) []string {
	if *givenJobs != "" {
		return strings.Fields(*givenJobs)
	}
	jobs := append([]string{s.job}, furtherJobs[s.name]...)
	if s.job != o2 && !strings.HasPrefix(s.job, "gopt-") {
		jobs = append(jobs, o2)
	}
	return slices.DeleteFunc(jobs, func(job string) bool { return slices.Contains(tooSlow, s.name+"/"+job) })
}

// TestGrowth counts how often each block of Go code runs, with the counters of a build for coverage. No single one may
// grow much faster than the input, so a square shows long before it would show in the time.
func TestGrowth(t *testing.T) {
	testtool.Slow(t)
	program := filepath.Join(t.TempDir(), "scale.exe")
	testtool.Run(t, "", "go", "build", "-buildvcs=false", "-o", program, "-cover", "-covermode=count",
		"-coverpkg=github.com/gopt/gopt/...,slices,maps,sort,strings,bytes")
	for _, s := range shapes {
		n := min(max(*baseSize, leastSizes[s.name]), s.size/sizeFactor)
		for _, job := range jobsOf(s) {
			t.Run(s.name+"/"+job, func(t *testing.T) {
				t.Parallel()
				small, large := measure(t, program, s.name, n, job), measure(t, program, s.name, sizeFactor*n, job)
				before, after := worstGrowth(small, large)
				if slices.Contains(notLinear, s.name) && job == s.job {
					if after == 0 {
						t.Error("the growth seems linear")
					}
					return
				}
				if after > 0 {
					t.Errorf("runs grow from %d to %d at\n%s", before, after, large.places(t, after))
				}
				if large.bytes > allocationFactor*small.bytes {
					t.Errorf("allocations grow from %d to %d bytes", small.bytes, large.bytes)
				}
			})
		}
	}
}

// cost is what one run of a job took.
type cost struct {
	size  int
	dir   string // with the counters
	bytes uint64
	runs  map[block]uint64
}

func measure(t *testing.T, program, shape string, n int, job string) cost {
	t.Helper()
	c := cost{size: n, dir: t.TempDir()}
	cmd := exec.CommandContext(t.Context(), program, shape, strconv.Itoa(n), job)
	cmd.Env = append(os.Environ(), "GOCOVERDIR="+c.dir, "GOMAXPROCS=1", "GOGC=400") // the counters aren't atomic
	output, err := cmd.CombinedOutput()
	if err == nil {
		_, err = fmt.Sscan(string(output), &c.bytes)
	}
	if err == nil {
		c.runs, err = readCounters(c.dir)
	}
	if err != nil {
		t.Fatalf("size %d: %v\n%s", n, err, output)
	}
	return c
}

// worstGrowth returns the runs of the busiest block that grows too fast, or zeros.
func worstGrowth(small, large cost) (before, after uint64) {
	for b, runs := range large.runs {
		if runs > max(after, workFactor*small.runs[b], negligibleRuns*uint64(large.size)) {
			before, after = small.runs[b], runs
		}
	}
	return before, after
}

// places returns the lines of the blocks that ran so often.
func (c cost) places(t *testing.T, runs uint64) string {
	t.Helper()
	testtool.Run(t, "", "go", "-C", c.dir, "tool", "covdata", "textfmt", "-i", ".", "-o", "profile")
	profile, err := os.ReadFile(filepath.Join(c.dir, "profile"))
	if err != nil {
		t.Fatal(err)
	}
	var places []string
	for line := range strings.Lines(string(profile)) {
		if strings.HasSuffix(line, fmt.Sprintf(" %d\n", runs)) {
			place, _, _ := strings.Cut(line, ",")
			places = append(places, place)
		}
	}
	return strings.Join(places, "\n")
}
