package cli

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// pattern is an option whose value is a regular expression. Without one, it matches nothing.
type pattern struct{ compiled *regexp.Regexp }

func (p *pattern) Set(text string) (err error) {
	p.compiled, err = regexp.Compile(text)
	return err
}

func (p *pattern) String() string { return "" }

func (p *pattern) matches(text string) bool { return p.compiled != nil && p.compiled.MatchString(text) }

// remarkOptions says which remarks go where.
type remarkOptions struct {
	passed, missed, filter pattern
	file                   string
}

func (o *remarkOptions) shows(passName string, missed bool) bool {
	if missed {
		return o.missed.matches(passName)
	}
	return o.passed.matches(passName)
}

func (o *remarkOptions) saves(passName string) bool {
	return o.file != "" && (o.filter.compiled == nil || o.filter.matches(passName))
}

// remarkWriter shows remarks, and collects those to save in LLVM's YAML.
type remarkWriter struct {
	remarkOptions
	source     ir.Source
	out        io.Writer
	yaml       strings.Builder
	lineStarts []ir.Pos
}

func (w *remarkWriter) write(remarks []pass.Remark) {
	var shown strings.Builder
	for _, r := range remarks {
		if w.shows(r.Pass, r.Missed) {
			at, ok := sourcePlace(r.Location)
			if !ok {
				at = w.textPlace(r)
			}
			fmt.Fprintf(&shown, "remark: %s:%d:%d: %s\n",
				ir.Printable(at.file), at.line, at.column, ir.Printable(r.Message))
		}
		if w.saves(r.Pass) {
			w.save(r)
		}
	}
	fmt.Fprint(w.out, shown.String())
}

func (w *remarkWriter) save(r pass.Remark) {
	kind := "Passed"
	if r.Missed {
		kind = "Missed"
	}
	fmt.Fprintf(&w.yaml, "--- !%s\nPass:            %s\nName:            %s\n", kind, scalar(r.Pass), scalar(r.Name))
	if at, ok := sourcePlace(r.Location); ok {
		fmt.Fprintf(&w.yaml, "DebugLoc:        { File: %s, Line: %d, Column: %d }\n",
			scalar(at.file), at.line, at.column)
	}
	name := r.Global.Sym().Name
	if name == "" {
		name = r.Global.Sym().Ref()
	}
	fmt.Fprintf(&w.yaml, "Function:        %s\nArgs:\n  - String:          %s\n...\n", scalar(name), scalar(r.Message))
}

// scalar quotes text for YAML, unless it is a word that no reader takes for anything else.
func scalar(text string) string {
	isWord := func(r rune) bool { return r == '_' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' }
	keywords := []string{"", "y", "n", "yes", "no", "on", "off", "true", "false", "null"}
	if strings.TrimFunc(text, isWord) == "" && !slices.Contains(keywords, strings.ToLower(text)) {
		return text
	}
	return "'" + strings.ReplaceAll(ir.Printable(text), "'", "''") + "'"
}

type place struct {
	file         string
	line, column int
}

// sourcePlace reads a DILocation.
func sourcePlace(location *ir.MDNode) (at place, ok bool) {
	at.file = location.NodeField("scope").NodeField("file").StringField("filename")
	at.line, at.column = int(location.UintField("line")), int(location.UintField("column"))
	return at, at.file != "" && at.line > 0
}

// textPlace finds a remark in the IR that was read. An instruction that a pass made has its function's place.
func (w *remarkWriter) textPlace(r pass.Remark) place {
	if w.lineStarts == nil {
		start := ir.Pos(1)
		for line := range strings.Lines(w.source.Text) {
			w.lineStarts, start = append(w.lineStarts, start), start+ir.Pos(len(line))
		}
	}
	pos := r.Pos
	if pos == ir.NoPos {
		pos = r.Global.Sym().Pos
	}
	line, _ := slices.BinarySearch(w.lineStarts, pos+1)
	if line == 0 {
		return place{file: w.source.Name}
	}
	return place{w.source.Name, line, int(pos-w.lineStarts[line-1]) + 1}
}
