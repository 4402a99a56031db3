package mutant

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

const (
	maxChanges  = 24
	maxAttempts = 20 // for each change
)

// Mutator changes its seeds with parts of each other.
type Mutator struct {
	seeds []string
	// following lists the distinct terms that the seeds have in each context.
	following map[string][]string
}

// New returns a mutator for valid modules.
func New(seeds []string) *Mutator {
	m := &Mutator{seeds: seeds, following: map[string][]string{}}
	seen := map[[2]string]bool{}
	for _, seed := range seeds {
		for _, t := range termsOf(seed) {
			if key := [2]string{t.context, seed[t.start:t.end]}; !seen[key] {
				seen[key] = true
				m.following[t.context] = append(m.following[t.context], key[1])
			}
		}
	}
	return m
}

// Mutant returns a valid module: one of the seeds, with a change for each two bytes of choices. A fuzzer that adds
// bytes at the end thus builds on what it had.
func (m *Mutator) Mutant(seed uint16, choices []byte) string {
	text := m.seeds[int(seed)%len(m.seeds)]
	for i := 0; i+1 < min(len(choices), 2*maxChanges); i += 2 {
		random := rand.New(rand.NewPCG(uint64(choices[i])<<8|uint64(choices[i+1]), uint64(seed)))
		c := changer{m, random, text, termsOf(text)}
		for range maxAttempts {
			changed := c.change()
			if changed == text || len(changed) > 2*maxSeedSize || hasHugeSplat(changed) {
				continue
			}
			if _, err := Load(changed); err == nil {
				text = changed
				break
			}
		}
	}
	return text
}

var hugeSplat = regexp.MustCompile(`<\d{6,} x [^>]*> splat`)

// hasHugeSplat finds what takes gigabytes once it is spelt out for a release before 18.
func hasHugeSplat(text string) bool {
	return strings.Contains(text, "splat") && hugeSplat.MatchString(text)
}

// changer proposes changes to one text.
type changer struct {
	*Mutator
	random *rand.Rand
	text   string
	terms  []term
}

func pick[T any](r *rand.Rand, list []T) (element T) {
	if len(list) > 0 {
		element = list[r.IntN(len(list))]
	}
	return element
}

func (c *changer) change() string {
	t := pick(c.random, c.terms)
	switch c.random.IntN(16) {
	case 0, 1:
		return c.replace(t, c.spelling(c.termOf(t.class)))
	case 2, 3:
		return c.replace(t, pick(c.random, c.following[t.context]))
	case 4:
		return c.replace(t, pick(c.random, c.following[t.context])+" "+c.spelling(t))
	case 5:
		return c.remove(t)
	case 6:
		return c.replaceAll(t, pick(c.random, c.following[t.context]))
	case 7:
		return c.replace(c.termOf(typeClass), pick(c.random, oddTypes))
	case 8, 9:
		return c.replaceAll(c.termOf(typeClass), pick(c.random, oddTypes))
	case 10:
		return c.replace(c.termOf(valueClass), pick(c.random, oddValues))
	case 11:
		return c.replace(c.termOf(pick(c.random, []class{valueClass, nodeClass})), c.spelling(c.termOf(t.class)))
	case 12:
		return c.replace(c.termOf(valueClass), c.spelling(c.termOf(valueClass)))
	case 13:
		return c.borrowLine()
	}
	return c.moveLine()
}

func (c *changer) spelling(t term) string { return c.text[t.start:t.end] }

// termOf returns a term of a class, or an empty one if the text has none.
func (c *changer) termOf(wanted class) (found term) {
	count := 0
	for _, t := range c.terms {
		if t.class == wanted {
			if count++; c.random.IntN(count) == 0 {
				found = t
			}
		}
	}
	return found
}

func (c *changer) replace(t term, with string) string {
	return c.text[:t.start] + with + c.text[t.end:]
}

// remove takes out a term, or all from the comma before it to the one after.
func (c *changer) remove(t term) string {
	if c.random.IntN(2) == 0 {
		t.start = max(strings.LastIndexByte(c.text[:t.start], ','), 0)
		t.end += max(strings.IndexAny(c.text[t.end:], ",)}\n"), 0)
	}
	return c.replace(t, "")
}

// replaceAll replaces each term that is spelt like old. Numbers don't fit most types, so where one follows,
// it may become a constant that does.
func (c *changer) replaceAll(old term, with string) string {
	var text strings.Builder
	done, filler := 0, pick(c.random, []string{"", "", "zeroinitializer", "undef"})
	replacedLine := -1
	for _, t := range c.terms {
		line := strings.LastIndexByte(c.text[:t.start], '\n') + 1
		switch {
		case t.start < done:
		case c.spelling(t) == c.spelling(old):
			text.WriteString(c.text[done:t.start] + with)
			done, replacedLine = t.end, line
		case filler != "" && line == replacedLine && t.class == valueClass && c.text[t.start] != '%' &&
			(t.context == "," || t.context == "[" || t.context == c.spelling(old)):
			text.WriteString(c.text[done:t.start] + filler)
			done = t.end
		}
	}
	return text.String() + c.text[done:]
}

// moveLine drops, repeats or moves a line.
func (c *changer) moveLine() string {
	lines := strings.SplitAfter(c.text, "\n")
	from := c.random.IntN(len(lines))
	line, action := lines[from], c.random.IntN(3)
	if action != 0 {
		lines = slices.Delete(lines, from, from+1)
	}
	if action != 1 {
		lines = slices.Insert(lines, c.random.IntN(len(lines)+1), line)
	}
	return strings.Join(lines, "")
}

// borrowLine puts a line of another seed before a line of the text, or in its place, with names from the text.
func (c *changer) borrowLine() string {
	borrowed := pick(c.random, strings.SplitAfter(pick(c.random, c.seeds), "\n"))
	borrowed = reference.ReplaceAllStringFunc(borrowed, func(name string) string {
		if kind := classOf(name); kind != wordClass && !strings.HasPrefix(borrowed, "declare") {
			return c.spelling(c.termOf(kind))
		}
		return name
	})
	lines := strings.SplitAfter(c.text, "\n")
	at := c.random.IntN(len(lines))
	_, operation, isNamed := strings.Cut(borrowed, " = ")
	if name, _, replacesNamed := strings.Cut(lines[at], " = "); isNamed && replacesNamed {
		lines[at] = name + " = " + operation
	} else {
		lines[at] = borrowed + lines[at]
	}
	return strings.Join(lines, "")
}
