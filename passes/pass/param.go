package pass

import (
	"slices"
	"strconv"
	"strings"
)

// Param is a parameter that a pipeline gives with pass<name> or, if it takes a value, with pass<name=value>.
type Param struct {
	Name    string
	Summary string // one line, for -print-passes
	Takes   ValueKind
}

// ValueKind is what a parameter takes, as -print-passes shows it.
type ValueKind string

// The kinds of value.
const (
	NoValue ValueKind = ""
	Number  ValueKind = "N" // a decimal integer
	Text    ValueKind = "TEXT"
)

// TextOf returns the last value that params give to a parameter.
func TextOf(params []string, name string) (value string, given bool) {
	for _, param := range slices.Backward(params) {
		if value, ok := strings.CutPrefix(param, name+"="); ok {
			return value, true
		}
	}
	return "", false
}

// NumberOf returns the last value that params give to a parameter that takes a [Number], or else the usual one.
func NumberOf(params []string, name string, usual int) int {
	text, _ := TextOf(params, name)
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	return usual
}

// Switch reports whether the last of name and no-name among params is name. With neither, it returns the usual setting.
func Switch(params []string, name string, usual bool) bool {
	for _, param := range slices.Backward(params) {
		if rest, isOff := strings.CutPrefix(param, "no-"); rest == name {
			return !isOff
		}
	}
	return usual
}
