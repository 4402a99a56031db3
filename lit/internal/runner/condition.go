package runner

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// maxDepth bounds the nesting of conditions and of substitutions.
const maxDepth = 100

var (
	// A feature may have regular expressions in it, as in clang-{{[0-9]+}}.
	featureToken = regexp.MustCompile(`^(?:[-+=.\w]|\{\{.+?\}\})+`)
	featurePart  = regexp.MustCompile(`\{\{.+?\}\}|[^{]+`)
	systems      = strings.Fields("aix android cygwin darwin dragonfly freebsd haiku illumos ios linux " +
		"netbsd openbsd solaris windows zos")
)

// evaluate gives the value of a condition such as `a && !(b || c)`.
func evaluate(text string, has func(feature string) (bool, error)) (bool, error) {
	c := condition{rest: text, has: has}
	value := c.or(0)
	if strings.TrimSpace(c.rest) != "" {
		c.expected("&& or ||")
	}
	if c.err != nil {
		return false, fmt.Errorf("in the condition %q: %w", strings.TrimSpace(text), c.err)
	}
	return value, nil
}

// A condition is evaluated as it is parsed.
type condition struct {
	rest string
	has  func(feature string) (bool, error)
	err  error
}

func (c *condition) or(depth int) bool {
	value := c.and(depth)
	for c.accept("||") {
		value = c.and(depth) || value
	}
	return value
}

func (c *condition) and(depth int) bool {
	value := c.operand(depth)
	for c.accept("&&") {
		value = c.operand(depth) && value
	}
	return value
}

func (c *condition) operand(depth int) bool {
	switch {
	case depth > maxDepth:
		c.fail(errors.New("it is nested too deeply"))
		return false
	case c.accept("!"):
		return !c.operand(depth + 1)
	case c.accept("("):
		value := c.or(depth + 1)
		if !c.accept(")") {
			c.expected(")")
		}
		return value
	}
	feature := featureToken.FindString(c.rest)
	if feature == "" {
		c.expected("a feature")
		return false
	}
	c.rest = c.rest[len(feature):]
	value, err := c.has(feature)
	if err != nil {
		c.fail(err)
	}
	return value
}

func (c *condition) accept(token string) (found bool) {
	c.rest, found = strings.CutPrefix(strings.TrimSpace(c.rest), token)
	return found
}

func (c *condition) expected(what string) {
	if c.rest == "" {
		c.fail(fmt.Errorf("expected %s at the end", what))
	} else {
		c.fail(fmt.Errorf("expected %s before %q", what, c.rest))
	}
}

// fail keeps the first error, and ends the parse.
func (c *condition) fail(err error) {
	if c.err == nil {
		c.err, c.rest = err, ""
	}
}
