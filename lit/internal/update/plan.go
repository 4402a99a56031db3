package update

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A block is lines of checks that stand together.
type block struct {
	lines []string // without comment marks; "" parts two prefixes
	place place
}

// A part is one section as each run has it.
type part struct {
	title  string
	place  place
	checks map[int][]check // by run
}

// plan returns the checks of all runs, in an order that suits each of them.
func plan(runs []run, src *source, s style) ([]block, error) {
	var parts []part
	var prefixes []string
	readers := map[string][]int{} // the runs that have each prefix
	for i, r := range runs {
		if len(r.prefixes) > 0 {
			parts = merge(parts, generate(r.module, src, s), i)
		}
		for _, prefix := range r.prefixes {
			if readers[prefix] == nil {
				prefixes = append(prefixes, prefix)
			}
			readers[prefix] = append(readers[prefix], i)
		}
	}
	slices.SortStableFunc(prefixes, func(a, b string) int { return cmp.Compare(len(readers[b]), len(readers[a])) })

	var blocks []block
	used := map[string]bool{}
	for _, p := range parts {
		chosen, ok := cover(p.agreeing(prefixes, readers), readers, p.runs())
		if !ok {
			return nil, p.conflict(runs)
		}
		b := block{place: p.place}
		for _, prefix := range chosen {
			used[prefix] = true
			for _, c := range p.checks[readers[prefix][0]] {
				b.lines = append(b.lines, s.format(prefix, c))
			}
			b.lines = append(b.lines, "")
		}
		blocks = append(blocks, b)
	}
	// FileCheck refuses a prefix that has no check.
	for _, prefix := range prefixes {
		if !used[prefix] {
			blocks = append(blocks, block{[]string{s.format(prefix, check{pattern: "{{.*}}"}), ""}, noPlace})
		}
	}
	return blocks, nil
}

// merge adds a run's sections to the parts, and keeps the order of both. A section that the run has out of turn
// becomes a part of its own.
func merge(parts []part, sections []section, run int) []part {
	indexOf := map[string]int{}
	for i, p := range parts {
		indexOf[p.title] = i + 1
	}
	indexes := make([]int, len(sections))
	for i, s := range sections {
		indexes[i] = indexOf[s.title] - 1
	}
	inTurn := longestRise(indexes)
	matched := map[int]bool{}
	for i, index := range indexes {
		matched[index] = inTurn[i]
	}

	var merged []part
	next := 0
	for i, s := range sections {
		if inTurn[i] {
			parts[indexes[i]].checks[run] = s.checks
			merged, next = append(merged, parts[next:indexes[i]+1]...), indexes[i]+1
			continue
		}
		// Let the source decide between this section and the parts that the run lacks.
		for ; next < len(parts) && !matched[next] && parts[next].place.definition < s.place.definition; next++ {
			merged = append(merged, parts[next])
		}
		merged = append(merged, part{s.title, s.place, map[int][]check{run: s.checks}})
	}
	return append(merged, parts[next:]...)
}

func (p part) runs() []int {
	return slices.Sorted(maps.Keys(p.checks))
}

// agreeing returns the prefixes whose runs all have the same checks.
func (p part) agreeing(prefixes []string, readers map[string][]int) []string {
	shapes := map[int]string{}
	for run, checks := range p.checks {
		shapes[run] = shape(checks)
	}
	return slices.DeleteFunc(slices.Clone(prefixes), func(prefix string) bool {
		return slices.ContainsFunc(readers[prefix], func(run int) bool {
			return shapes[run] == "" || shapes[run] != shapes[readers[prefix][0]]
		})
	})
}

var variableName = regexp.MustCompile(`\[\[\w+`)

// shape is the same for checks that differ only in the names of a function's own variables.
func shape(checks []check) string {
	var text strings.Builder
	for _, c := range checks {
		text.WriteString(c.suffix + ":" + c.pattern + "\n")
	}
	numbers := map[string]string{}
	return variableName.ReplaceAllStringFunc(text.String(), func(name string) string {
		if sharedName.MatchString(name[len("[["):]) {
			return name
		}
		numbers[name] = cmp.Or(numbers[name], "[["+strconv.Itoa(len(numbers)))
		return numbers[name]
	})
}

// cover chooses prefixes, the earlier the better, so that each run reads exactly one.
func cover(prefixes []string, readers map[string][]int, runs []int) ([]string, bool) {
	if len(runs) == 0 {
		return nil, true
	}
	for _, prefix := range prefixes {
		served := readers[prefix]
		rest := slices.DeleteFunc(slices.Clone(runs), func(run int) bool { return slices.Contains(served, run) })
		if served[0] != runs[0] || len(rest)+len(served) != len(runs) {
			continue
		}
		if others, ok := cover(prefixes, readers, rest); ok {
			return append([]string{prefix}, others...), true
		}
	}
	return nil, false
}

// conflict names the RUN lines that have the part, or share a prefix with one that has.
func (p part) conflict(runs []run) error {
	var lines []string
	for _, r := range runs {
		if slices.ContainsFunc(p.runs(), func(i int) bool {
			return slices.ContainsFunc(r.prefixes, func(prefix string) bool { return slices.Contains(runs[i].prefixes, prefix) })
		}) {
			lines = append(lines, fmt.Sprintf("line %d has %s", r.Line, strings.Join(r.prefixes, ",")))
		}
	}
	return fmt.Errorf("no prefix can check %s, where the outputs of RUN lines differ (%s): "+
		"give each a prefix of its own too, as in --check-prefixes=CHECK,FIRST", p.title, strings.Join(lines, "; "))
}
