package update

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/ianlancetaylor/demangle"
)

// A place is where a function comes from.
type place struct {
	definition int  // an index in the source's definitions, or none
	onDemand   bool // an inline function or a template's instance, which is emitted where it is first needed
}

const none = -1

var noPlace = place{definition: none}

func (s *source) locate(m *module) []place {
	byName := map[string][]int{}
	for i, d := range s.definitions {
		for _, name := range d.names {
			byName[name] = append(byName[name], i)
		}
	}
	places := make([]place, len(m.functions))
	taken := map[int]bool{}
	for i, f := range m.functions {
		found := s.definitionAt(m.debugPlace(f))
		if found == none {
			name := parseName(f.name, s.language)
			found = s.closest(name, byName[name.base], taken)
		}
		taken[found] = true
		places[i] = place{found, s.language != llvmIR && strings.HasPrefix(f.lines[0], "define linkonce")}
	}
	return places
}

// definitionAt takes a line of the test as it was compiled, with its old checks.
func (s *source) definitionAt(file string, line int) int {
	if line < 1 || line > len(s.kept) || path.Base(strings.ReplaceAll(file, `\`, "/")) != s.name {
		return none
	}
	line = s.kept[line-1]
	return slices.IndexFunc(s.definitions, func(d definition) bool { return d.first <= line && line <= d.last })
}

// closest tells overloads and namesakes apart by their words and their number of parameters, and then by turn.
func (s *source) closest(name sourceName, candidates []int, taken map[int]bool) int {
	best, bestScore := none, -1
	for _, i := range candidates {
		d := s.definitions[i]
		words := word.FindAllString(d.enclosing+" "+d.header, -1)
		if name.owner != "" && !slices.Contains(words, name.owner) {
			continue
		}
		score := 0
		for _, w := range name.words {
			if slices.Contains(words, w) {
				score += 4
			}
		}
		if strings.Count(withoutTemplateArguments(d.header), ",") == name.commas {
			score += 2
		}
		if !taken[i] {
			score++
		}
		if score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// A sourceName is what a symbol says of its definition, such as "geometry::Point::scale(int, int)".
type sourceName struct {
	base   string   // scale
	owner  string   // Point: a word that the header, or one around it, must have
	words  []string // all of them
	commas int      // between the parameters
}

var (
	word              = regexp.MustCompile(`[\pL_][\pL\w]*`)
	operator          = regexp.MustCompile(`\boperator\b.*`)
	templateArguments = regexp.MustCompile(`(?:::)?<[^<>]*>|\[abi:\w+\]`)
	standardCrate     = regexp.MustCompile(`^(?:std|core|alloc)::`)
)

func parseName(symbol string, l *language) sourceName {
	qualified, err := demangle.ToString(symbol, demangle.NoParams, demangle.NoTemplateParams)
	switch {
	case err != nil && l == rust:
		return sourceName{base: symbol, owner: "no_mangle"} // not the main that rustc adds
	case err != nil || l == llvmIR:
		return sourceName{base: symbol}
	}
	full := demangle.Filter(symbol)
	name := sourceName{words: word.FindAllString(full, -1), commas: strings.Count(withoutTemplateArguments(full), ",")}
	if name.base = operator.FindString(qualified); name.base != "" {
		qualified = strings.TrimSuffix(qualified, name.base)
	}
	// Rust's "<Point as core::fmt::Display>::fmt" is in an impl of Display, and "<Point>::new" in one of Point.
	if end := strings.LastIndex(qualified, ">::"); strings.HasPrefix(qualified, "<") && end > 0 {
		qualified = "crate::" + qualified[1:end] + qualified[end+1:]
	}
	path := strings.Split(withoutTemplateArguments(qualified), "::")
	name.base, path = withoutSpace(name.base+path[len(path)-1]), path[:len(path)-1]
	if l == rust && len(path) > 0 && !standardCrate.MatchString(qualified) {
		path = path[1:] // the source doesn't name its crate
	}
	if len(path) > 0 {
		if words := word.FindAllString(path[len(path)-1], -1); words != nil {
			name.owner = words[len(words)-1]
		}
	}
	return name
}

func withoutTemplateArguments(text string) string {
	for templateArguments.MatchString(text) {
		text = templateArguments.ReplaceAllString(text, "")
	}
	return text
}
