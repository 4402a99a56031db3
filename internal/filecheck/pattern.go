package filecheck

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A pattern matches its pieces one after another.
type pattern []piece

// A piece is a regular expression, whose match may define a variable, or else the use of a variable.
type piece struct {
	regex   string // in the syntax of regexp.CompilePOSIX
	groups  int    // how many groups regex has
	defines string
	uses    string
}

func literal(text string) piece { return piece{regex: regexp.QuoteMeta(text)} }

// parsePattern parses the pattern of a directive on the given line, which is 0 for the command line.
func parsePattern(text string, line int) (pattern, error) {
	if text == "" {
		return nil, errors.New("the pattern is empty")
	}
	var p pattern
	for text != "" {
		first, rest, err := cutPiece(text, line)
		if err != nil {
			return nil, err
		}
		p, text = append(p, first), rest
	}
	return p, nil
}

var blockStart = regexp.MustCompile(`\{\{|\[\[(?:[^\[]|$)`) // in "[[[", the first bracket is text

func cutPiece(text string, line int) (p piece, rest string, err error) {
	start := blockStart.FindStringIndex(text)
	switch {
	case start == nil:
		return literal(text), "", nil
	case start[0] > 0:
		return literal(text[:start[0]]), text[start[0]:], nil
	case text[0] == '{':
		regex, rest, closed := strings.Cut(text[2:], "}}")
		if !closed {
			return piece{}, "", errors.New("{{ has no closing }}")
		}
		p, err = parseRegex(regex)
		return p, rest, err
	}
	depth := 0
	for i := 2; i < len(text); i++ {
		switch {
		case depth == 0 && strings.HasPrefix(text[i:], "]]"):
			p, err = parseVariable(text[2:i], line)
			return p, text[i+2:], err
		case text[i] == '\\':
			i++
		case text[i] == '[':
			depth++
		case text[i] == ']':
			depth--
		}
	}
	return piece{}, "", errors.New("[[ has no closing ]]")
}

var (
	variableName   = regexp.MustCompile(`^\$?[A-Za-z_]\w*$`)
	lineExpression = regexp.MustCompile(`^@LINE([-+]\d+)?$`)
)

// parseVariable parses what stands between [[ and ]].
func parseVariable(text string, line int) (piece, error) {
	if found := lineExpression.FindStringSubmatch(text); found != nil && line > 0 {
		if found[1] != "" {
			offset, err := strconv.Atoi(found[1])
			if line += offset; err != nil || line < 0 {
				return piece{}, fmt.Errorf("[[%s]] is out of range", text)
			}
		}
		return literal(strconv.Itoa(line)), nil
	}
	name, regex, isDefinition := strings.Cut(text, ":")
	switch {
	case !variableName.MatchString(name):
		return piece{}, fmt.Errorf("unsupported substitution [[%s]]", text)
	case !isDefinition:
		return piece{uses: name}, nil
	case regex == "":
		return piece{defines: name}, nil
	}
	p, err := parseRegex(regex)
	p.defines = name
	return p, err
}

// regexToken matches a bracket expression, an escape, a bound (perhaps unclosed) or any other character.
var regexToken = regexp.MustCompile(`\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\.|\{\d[\d,]*\}?|.`)

// parseRegex translates a POSIX extended regular expression, and refuses what Go and LLVM would read differently.
func parseRegex(posix string) (piece, error) {
	var regex strings.Builder
	previous := "|"
	for _, token := range append(regexToken.FindAllString(posix, -1), "") {
		if err := checkToken(previous, token); err != nil {
			return piece{}, fmt.Errorf("regular expression %q: %w", posix, err)
		}
		previous = token
		if strings.HasPrefix(token, "[") {
			token = strings.ReplaceAll(token, `\`, `\\`) // POSIX has no escapes in brackets
		}
		regex.WriteString(token)
	}
	compiled, err := regexp.CompilePOSIX(regex.String())
	if err != nil {
		return piece{}, err
	}
	return piece{regex: regex.String(), groups: compiled.NumSubexp()}, nil
}

var (
	unsupportedToken = regexp.MustCompile(`^\\[[:alnum:]]|^\{\d[\d,]*$|^\[.*\[(?:\..+\.|=.+=)\]`)
	repetition       = regexp.MustCompile(`^(?:[*+?]|\{\d)`)
)

// checkToken checks a token against the one before it. The end of the expression is the empty token.
func checkToken(previous, token string) error {
	switch {
	case unsupportedToken.MatchString(token):
		return fmt.Errorf("%s is unsupported", token)
	case repetition.MatchString(token) && (repetition.MatchString(previous) || previous == "^"):
		return fmt.Errorf("%s has nothing to repeat", token)
	case previous == "|" && (token == "" || token == ")" || token == "|"), previous == "(" && token == "|":
		return errors.New("an alternative is empty")
	}
	return nil
}
