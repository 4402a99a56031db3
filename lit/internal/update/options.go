package update

import (
	"strings"

	"github.com/gopt/gopt/internal/cmdline"
)

// options are those of FileCheck that decide how checks are written.
type options struct {
	checkFile, inputFile                  string
	prefixes                              []string
	fullLines, strictWhitespace, varScope bool
}

// parseOptions passes over bad arguments, which FileCheck reports when it verifies the checks.
func parseOptions(args []string) options {
	o := options{inputFile: cmdline.StandardStream}
	for i := 0; i < len(args); i++ {
		if !strings.HasPrefix(args[i], "-") {
			o.checkFile = args[i]
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(args[i], "-"), "=")
		if takesValue(name) && !hasValue && i+1 < len(args) {
			i++
			value = args[i]
		}
		on := !strings.EqualFold(value, "false") && value != "0"
		switch name {
		case "check-prefix", "check-prefixes":
			o.prefixes = append(o.prefixes, strings.Split(value, ",")...)
		case "input-file":
			o.inputFile = value
		case "match-full-lines":
			o.fullLines = on
		case "strict-whitespace":
			o.strictWhitespace = on
		case "enable-var-scope":
			o.varScope = on
		}
	}
	if len(o.prefixes) == 0 {
		o.prefixes = []string{"CHECK"}
	}
	return o
}

func takesValue(option string) bool {
	switch option {
	case "check-prefix", "check-prefixes", "comment-prefixes", "input-file", "implicit-check-not", "D",
		"dump-input", "dump-input-context", "dump-input-filter":
		return true
	}
	return false
}
