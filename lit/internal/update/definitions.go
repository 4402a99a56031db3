package update

import (
	"regexp"
	"strings"
)

// A definition is a function in the test's source.
type definition struct {
	names       []string // what it may be called; a header can have macros and attributes that look like the name
	first, last int      // the lines of its header
	checksAt    int      // the line that its checks go above
	header      string
	enclosing   string // the headers of the namespaces, classes and impls around it
}

var irHeader = regexp.MustCompile(`(?m)^[ \t]*define\b[^@]*(@` + namePattern + `)`)

// irDefinitions puts checks at the top of a body, or above a function whose body starts on the line of its brace.
func irDefinitions(masked string) []definition {
	var definitions []definition
	line, counted := 0, 0
	for _, at := range irHeader.FindAllStringSubmatchIndex(masked, -1) {
		line, counted = line+strings.Count(masked[counted:at[0]], "\n"), at[0]
		d := definition{names: []string{unquote(masked[at[2]:at[3]])}, first: line, last: line, checksAt: line}
		next := line
		for text := range strings.Lines(masked[at[0]:]) {
			if next++; strings.HasSuffix(strings.TrimSpace(text), "{") {
				d.checksAt = next
				break
			} else if strings.Count(text, "{") != strings.Count(text, "}") || strings.HasSuffix(strings.TrimSpace(text), "}") {
				break
			}
		}
		definitions = append(definitions, d)
	}
	return definitions
}

var (
	cNoise       = regexp.MustCompile(`(?m)^[ \t]*#(?:.*\\\r?\n)*.*|\b(?:public|protected|private)\s*:\s`)
	cName        = regexp.MustCompile(`(operator\b\s*(?:\(\s*\)|[^(]+)|~?[\pL_$][\pL\w$]*)\s*(?:<[^()]*>\s*)?\)?\(`)
	cStatement   = regexp.MustCompile(`^(?:if|else|for|while|switch|case|default|catch|return|do)\b`)
	initialisers = regexp.MustCompile(`\)[\s\w]*:[^:]`)
	rustNoise    = regexp.MustCompile(`#!\[.*|; *[\w\x00]+\]`)
	rustName     = regexp.MustCompile(`\bfn\s+(?:r#)?([\pL\w]+)`)
)

func cDefinitions(masked string) []definition {
	return bracedDefinitions(masked, cNoise, func(header string) []string {
		if cStatement.MatchString(header) || strings.Count(header, "(") != strings.Count(header, ")") {
			return nil
		}
		if at := initialisers.FindStringIndex(header); at != nil {
			header = header[:at[0]+1]
		}
		var names []string
		for _, found := range cName.FindAllStringSubmatch(header, -1) {
			names = append(names, withoutSpace(found[1]))
		}
		return names
	})
}

func rustDefinitions(masked string) []definition {
	return bracedDefinitions(masked, rustNoise, func(header string) []string {
		if name := firstGroup(rustName, header); name != "" {
			return []string{name}
		}
		return nil
	})
}

// bracedDefinitions takes the text between a statement's start and a brace as a header, and asks for its names.
func bracedDefinitions(masked string, noise *regexp.Regexp, names func(header string) []string) []definition {
	code := noise.ReplaceAllStringFunc(masked, func(found string) string { return blot(found, ' ') })
	lines := strings.Split(masked, "\n")
	var definitions []definition
	var open []string
	start, line := 0, 0
	for i := range len(code) {
		switch code[i] {
		case '\n':
			line++
		case '{':
			header := strings.TrimLeft(code[start:i], " \t\r\n\v\f")
			first := line - strings.Count(header, "\n")
			if found := names(header); found != nil && !continuesAbove(lines, first) {
				definitions = append(definitions, definition{found, first, line, first, header, strings.Join(open, " ")})
			}
			open, start = append(open, header), i+1
		case '}':
			open, start = open[:max(len(open)-1, 0)], i+1
		case ';':
			start = i + 1
		}
	}
	return definitions
}

// continuesAbove reports whether a line may start inside a literal, or after a backslash, where no comment can go.
func continuesAbove(lines []string, line int) bool {
	if line == 0 {
		return false
	}
	above := strings.TrimSuffix(lines[line-1], "\r")
	return strings.HasSuffix(above, `\`) || lines[line] != "" && lines[line][0] <= inComment && strings.HasSuffix(above, lines[line][:1])
}

func withoutSpace(text string) string { return strings.Join(strings.Fields(text), "") }
