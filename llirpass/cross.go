package llirpass

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/llir/ll"
	"github.com/llir/llvm/asm"
	llir "github.com/llir/llvm/ir"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

var globalName = regexp.MustCompile(`@("[^"]*"|[-\w$.]+)`)

// cross has llir read the text that reference was read from. It returns llir's module and what that prints,
// if gopt reads this as the same module. It uses reference up.
func cross(reference *ir.Module) (m *llir.Module, text string, fault *ir.Error) {
	defer muteWarnings()()
	source := reference.Source
	var err error
	if panicked := attempt(func() { m, err = asm.ParseString(source.Name, source.Text) }); panicked != nil {
		return nil, "", source.ErrorAt(ir.NoPos, "llir's parser panics: "+panicked.Error())
	}
	if syntax, ok := errors.AsType[ll.SyntaxError](err); ok {
		token := source.Text[syntax.Offset:min(syntax.Endoffset, len(source.Text))]
		return nil, "", source.ErrorAt(ir.Pos(syntax.Offset+1),
			fmt.Sprintf("llir can't read '%s': it knows most of LLVM 14 with typed pointers, and nothing newer", token))
	}
	if err != nil {
		return nil, "", source.ErrorAt(ir.NoPos, "llir can't read this module: "+firstLine(err.Error()))
	}
	restoreDefaults(m.MetadataDefs, &reference.Metadata)
	c := newCopier(outgoingFloat)
	m = c.module(m)
	if err := attempt(func() { text = m.String() }); err != nil {
		return nil, "", source.ErrorAt(ir.NoPos, "llir can't print what it read: "+locateFault(m, err).Error())
	}
	if fault := compare(reference, text); fault != nil {
		return nil, "", fault
	}
	c.releaseIDs(m)
	return m, text, nil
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
			return globalName.FindString(lines[i])
		}
	}
	return ""
}

// position returns the place in m's source of the last of some lines that m was printed as.
func position(m *ir.Module, lines []string) ir.Pos {
	line := strings.TrimSpace(lines[len(lines)-1])
	name := functionAt(lines)
	if name == "" && !strings.HasPrefix(line, "!") {
		name = globalName.FindString(line)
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
