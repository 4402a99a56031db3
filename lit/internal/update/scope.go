package update

import (
	"regexp"
	"strconv"
	"strings"
)

// A scope holds the values and blocks of one function, and their variables.
type scope struct {
	function         string
	isValue, isBlock map[string]bool   // by name, with its %
	variables        map[string]string // by name, once a check has defined them
	taken            map[string]bool
	counts           map[string]int // of the unnamed, by kind
}

var (
	result    = regexp.MustCompile(`^\s*(%` + namePattern + `) = `)
	parameter = regexp.MustCompile(`[^(,] (%` + namePattern + `)[,)]`)
)

func newScope(f function) *scope {
	s := &scope{f.name, map[string]bool{}, map[string]bool{}, map[string]string{}, map[string]bool{}, map[string]int{}}
	for i, line := range f.lines {
		if i == 0 {
			for _, found := range parameter.FindAllStringSubmatch(line, -1) {
				s.isValue[found[1]] = true
			}
		} else if name := firstGroup(result, line); name != "" {
			s.isValue[name] = true
		} else if label := blockLabel.FindStringSubmatch(line); label != nil {
			s.isBlock["%"+label[1]+label[2]] = true
		}
	}
	return s
}

var (
	notInVariable = regexp.MustCompile(`\W+`)
	sharedName    = regexp.MustCompile(`^(?:GLOB|ATTR|META)\d+$`)
)

// newVariable names %x.addr X_ADDR. It numbers the unnamed in order of appearance, so their own numbers don't show.
func (s *scope) newVariable(name string, directive *regexp.Regexp) string {
	variable := strings.ToUpper(strings.Trim(notInVariable.ReplaceAllString(name, "_"), "_"))
	if variable == "" || variable[0] <= '9' {
		kind := "TMP"
		if s.isBlock[name] {
			kind = "BB"
		}
		variable = kind + strconv.Itoa(s.counts[kind])
		s.counts[kind]++
	}
	// The variable of %run is defined as "[[RUN:", which lit would obey.
	if sharedName.MatchString(variable) || directive.MatchString(variable+":") {
		variable = "V" + variable + "_"
	}
	for s.taken[variable] {
		variable += "_"
	}
	s.variables[name], s.taken[variable] = variable, true
	return variable
}
