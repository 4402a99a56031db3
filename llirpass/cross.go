package llirpass

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/llir/ll"
	"github.com/llir/llvm/asm"
	llir "github.com/llir/llvm/ir"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

const separators = " \t\r\n,()[]{}<>"

var globalName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`@("[^"]*"|[-\w$.]+)`)
})

// cross has llir read the text that reference was read from. It returns llir's module and what that prints,
// if gopt reads this as the same module. It uses reference up.
func cross(reference *ir.Module) (m *llir.Module, text string, fault *ir.Error) {
	defer muteWarnings()()
	source := reference.Source
	if m, fault = parse(source); fault != nil {
		return nil, "", fault
	}
	c := newCopier(outgoingFloat)
	err := attempt(func() {
		restoreDefaults(m.MetadataDefs, &reference.Metadata)
		restoreResultAligns(m, reference)
		m = c.module(m)
		for _, f := range m.Funcs {
			repairTypes(f)
		}
		text = m.String()
	})
	if err != nil {
		return nil, "", source.ErrorAt(ir.NoPos, "llir can't print what it read: "+locateFault(m, err).Error())
	}
	if fault := compare(reference, text); fault != nil {
		return nil, "", fault
	}
	c.releaseIDs(m)
	return m, text, nil
}

// parse runs llir's parser.
func parse(source ir.Source) (m *llir.Module, fault *ir.Error) {
	var err error
	if panicked := attempt(func() { m, err = asm.ParseString("", hideResultAligns(source.Text)) }); panicked != nil {
		err = panicked
	}
	if syntax, ok := errors.AsType[ll.SyntaxError](err); ok {
		// llir's lexer cuts a word that it doesn't know at any point.
		start := strings.LastIndexAny(source.Text[:syntax.Offset], separators) + 1
		end := syntax.Offset + strings.IndexAny(source.Text[syntax.Offset:]+" ", separators)
		word := source.Text[start:max(end, syntax.Endoffset)]
		return nil, source.ErrorAt(ir.Pos(start+1),
			"llir can't read '"+word+"': it knows most of LLVM 14 with typed pointers, and nothing newer")
	}
	if err != nil {
		cause := firstLine(err.Error())
		return nil, source.ErrorAt(culprit(source.Text, cause), "llir can't read this: "+cause)
	}
	return m, nil
}

// culprit returns the first place in text of the word that a message quotes, as llir gives no place of its own.
func culprit(text, message string) ir.Pos {
	quoted := strings.Split(message, `"`)
	if len(quoted) < 3 {
		return ir.NoPos
	}
	use, err := regexp.Compile(`(?m)^[^;\n]*?(?:^|[\s<(,])(` + regexp.QuoteMeta(quoted[1]) + `)\b`)
	if err != nil {
		return ir.NoPos
	}
	if match := use.FindStringSubmatchIndex(text); match != nil {
		return ir.Pos(match[2] + 1)
	}
	return ir.NoPos
}

// releaseIDs clears the IDs of locals, because llir panics on one that a later edit has made stale. A block that
// a blockaddress names keeps its ID, because llir may print the address before it numbers the function.
func (c *copier) releaseIDs(m *llir.Module) {
	taken := map[unnamable]bool{}
	for _, address := range c.blockAddresses {
		if block, ok := address.Block.(unnamable); ok {
			taken[block] = true
		}
	}
	for _, f := range m.Funcs {
		for local := range locals(f) {
			if !taken[local] {
				local.SetID(0)
			}
		}
	}
}

// compare returns an error for the first difference between reference and llir's text of it.
func compare(reference *ir.Module, text string) *ir.Error {
	source := reference.Source
	copied, err := irtext.ParseString("", text)
	if fault, ok := errors.AsType[*ir.Error](err); ok {
		return source.ErrorAt(ir.NoPos, fmt.Sprintf("llir prints what it read as invalid IR, '%s': %s",
			strings.TrimSpace(firstLine(fault.Excerpt)), fault.Message))
	}
	copied.Dialect = reference.Dialect
	want, got := normalLines(reference), normalLines(copied)
	for i := range min(len(want), len(got)) {
		if want[i] != got[i] {
			was, is := difference(want[i], got[i])
			message := fmt.Sprintf("llir would change '%s' to '%s'", was, is)
			if name := functionAt(want[:i+1]); name != "" {
				message = "in " + name + ": " + message
			}
			return source.ErrorAt(position(reference, want[:i+1]), message)
		}
	}
	return nil
}

// difference returns the words in which two lines differ, with a few around them.
func difference(a, b string) (was, is string) {
	const context = 6
	x, y := strings.Fields(a), strings.Fields(b)
	for len(x) > context && len(y) > context && strings.Join(x[:context], " ") == strings.Join(y[:context], " ") {
		x, y = x[1:], y[1:]
	}
	return strings.Join(x[:min(len(x), 2*context)], " "), strings.Join(y[:min(len(y), 2*context)], " ")
}

// functionAt returns the name of the function that the last of some lines is in, or "".
func functionAt(lines []string) string {
	for i := len(lines) - 1; i >= 0 && lines[i] != "}"; i-- {
		if strings.HasPrefix(lines[i], "define ") {
			return globalName().FindString(lines[i])
		}
	}
	return ""
}

// position returns the place in m's source of the last of some lines that m was printed as.
func position(m *ir.Module, lines []string) ir.Pos {
	line := strings.TrimSpace(lines[len(lines)-1])
	name := functionAt(lines)
	if name == "" && !strings.HasPrefix(line, "!") {
		name = globalName().FindString(line)
	}
	for g := range m.Globals() {
		if g.Sym().Ref() != name {
			continue
		}
		if f, ok := g.(*ir.Function); ok && line != "" {
			for inst := range f.Insts() {
				if strings.Contains(irtext.FormatInst(inst), line) {
					return inst.Pos
				}
			}
		}
		return g.Sym().Pos
	}
	defined, _, _ := strings.Cut(line, "=")
	return ir.Pos(strings.Index("\n"+m.Source.Text, "\n"+defined+"=") + 1)
}
