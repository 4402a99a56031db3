package update

import (
	"encoding/hex"
	"regexp"
	"strconv"
	"strings"
)

// A module is printed IR, cut into lines. Checks match text, so they are made from text, whichever tool printed it.
type module struct {
	types     map[string]bool // "%struct.S"
	globals   []string
	functions []function
	numbered  map[string]string // the line that defines "#0" or "!0"

	quotesDefine bool // a string has text that a CHECK-LABEL could take for its function
}

// A function is a definition, from `define` to the closing brace.
type function struct {
	name  string // without @ and quotes
	lines []string
}

const namePattern = `(?:"[^"]*"|[-\w$.]+)`

var (
	symbol    = regexp.MustCompile(`@` + namePattern)
	namedLine = regexp.MustCompile(`^(?:attributes )?([@%$!#^](?:"[^"]*"|[-\w$.\\]+)) = `)
	otherLine = regexp.MustCompile(`^(?:declare|target|source_filename|module asm|uselistorder|uselistorder_bb) `)
	hexEscape = regexp.MustCompile(`\\[[:xdigit:]]{2}`)
)

// parseModule returns nil unless the text is one module and nothing else.
func parseModule(text string) *module {
	m := &module{types: map[string]bool{}, numbered: map[string]string{}}
	defined := map[string]bool{}
	var open *function
	hasCode := false
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line, " \t\r\n")
		if open != nil {
			if open.lines = append(open.lines, line); line == "}" {
				m.functions, open = append(m.functions, *open), nil
			}
			continue
		}
		if code := strings.TrimSpace(line); code == "" || code[0] == ';' && !strings.HasPrefix(code, "; *** IR Dump") {
			continue
		}
		hasCode = true
		var name string
		if found := namedLine.FindStringSubmatch(line); found != nil {
			name = found[1]
			m.define(name, line)
		} else if name = symbol.FindString(line); name != "" && strings.HasPrefix(line, "define ") {
			open = &function{unquote(name), []string{line}}
		} else if otherLine.MatchString(line) {
			continue
		} else {
			return nil
		}
		if defined[name] {
			return nil
		}
		defined[name] = true
	}
	if open != nil || !hasCode {
		return nil
	}
	return m
}

func (m *module) define(name, line string) {
	switch name[0] {
	case '%':
		m.types[name] = true
	case '@':
		m.globals = append(m.globals, line)
		m.quotesDefine = m.quotesDefine || strings.Contains(line, "define ")
	case '#', '!':
		m.numbered[name] = line
	}
}

// unquote turns @"a\20b" into "a b". The sigil is optional.
func unquote(name string) string {
	return hexEscape.ReplaceAllStringFunc(strings.Trim(strings.TrimPrefix(name, "@"), `"`), func(escape string) string {
		char, _ := hex.DecodeString(escape[1:])
		return string(char)
	})
}

var (
	debugAttachment = regexp.MustCompile(` !dbg (!\d+)`)
	fileAndLine     = regexp.MustCompile(` file: (!\d+), line: (\d+)`)
	fileName        = regexp.MustCompile(`filename: ("[^"]*")`)
)

// debugPlace returns where debug info says that a function is defined, or line 0.
func (m *module) debugPlace(f function) (file string, line int) {
	place := fileAndLine.FindStringSubmatch(m.numbered[firstGroup(debugAttachment, f.lines[0])])
	if place == nil {
		return "", 0
	}
	line, _ = strconv.Atoi(place[2])
	return unquote(firstGroup(fileName, m.numbered[place[1]])), line
}

func firstGroup(re *regexp.Regexp, text string) string {
	if found := re.FindStringSubmatch(text); found != nil {
		return found[1]
	}
	return ""
}
