package dot

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes/pass"
)

// CFG is dot-cfg, and CFGOnly is dot-cfg-only.
var (
	CFG     = cfgPass("dot-cfg", "write each function's control-flow graph to .NAME.dot", true)
	CFGOnly = cfgPass("dot-cfg-only", "the same, without the instructions", false)
)

func cfgPass(name, summary string, withCode bool) pass.Pass {
	return pass.Pass{
		Name: name, Summary: summary, Required: true,
		Params: []pass.Param{
			{Name: FuncName, Takes: pass.Text, Summary: "only the functions whose names contain this"},
			{Name: Prefix, Takes: pass.Text, Summary: "write to TEXT.NAME.dot"},
		},
		New: func(params []string) (pass.Runner, error) {
			part, _ := pass.TextOf(params, FuncName)
			prefix, _ := pass.TextOf(params, Prefix)
			return pass.Runner{Module: func(ctx *pass.Context) error { return writeCFGs(ctx, part, prefix, withCode) }}, nil
		},
	}
}

func writeCFGs(ctx *pass.Context, part, prefix string, withCode bool) error {
	funcs := slices.DeleteFunc(slices.Clone(ctx.Module.Funcs), func(f *ir.Function) bool {
		return f.IsDeclaration() || !strings.Contains(nameOf(f), part)
	})
	if len(funcs) == 0 && part != "" {
		ctx.Notef("no definition has %q in its name", part)
	}
	for _, f := range funcs {
		path, title := fileName(prefix+".", nameOf(f), ".dot"), "CFG for '"+nameOf(f)+"' function"
		if err := writeGraph(ctx, path, title, cfgBody(f, withCode)); err != nil {
			return err
		}
	}
	return nil
}

// maxPorts bounds the cells under a block. The further edges of a large switch share one more.
const maxPorts = 64

func cfgBody(f *ir.Function, withCode bool) string {
	var out strings.Builder
	for i, text := range blockTexts(f) {
		label := field(text.name)
		if withCode {
			label += `:\l|` + codeField(text.lines)
		}
		ports := portNames(f.Blocks[i].Terminator())
		if len(ports) > 0 {
			label += "|{" + strings.Join(ports, "|") + "}"
		}
		fmt.Fprintf(&out, "\tNode%#x [shape=record,fontname=\"Courier\",label=\"{%s}\"];\n", i, label)
		for n, to := range f.Blocks[i].Succs() {
			port := ""
			if len(ports) > 0 {
				port = fmt.Sprintf(":s%d", min(n, maxPorts))
			}
			fmt.Fprintf(&out, "\tNode%#x%s -> Node%#x;\n", i, port, to.ID)
		}
	}
	return out.String()
}

// portNames returns the cells from which a terminator's edges leave, or nothing if they need no telling apart.
func portNames(last *ir.Inst) (names []string) {
	switch {
	case last.Op == ir.OpBr && len(last.Blocks) == 2:
		return []string{"<s0>T", "<s1>F"}
	case last.Op == ir.OpInvoke:
		return []string{"<s0>normal", "<s1>unwind"}
	case last.Op == ir.OpSwitch:
		names = []string{"<s0>def"}
		for n := 1; n < len(last.Args); n++ {
			if n == maxPorts {
				return append(names, fmt.Sprintf("<s%d>others", n))
			}
			names = append(names, fmt.Sprintf("<s%d>%s", n, field(irtext.FormatValue(last.Args[n]))))
		}
	}
	return names
}

const maxColumns = 100

// codeField sets lines flush left, and wraps the long ones.
func codeField(lines []string) string {
	var out strings.Builder
	for _, line := range lines {
		code := strings.TrimLeft(line, " ")
		lead := strings.Repeat(`\ `, max(0, len(line)-len(code)-len("  "))) // a record drops plain spaces
		for piece := range slices.Chunk([]rune(code), maxColumns) {
			out.WriteString(lead + field(string(piece)) + `\l`)
			lead = "..."
		}
	}
	return out.String()
}

type blockText struct {
	name  string
	lines []string
}

// labelLine matches `loop:`, `"a b":` and the `; <label>:7:` of old releases.
var labelLine = regexp.MustCompile(`^(?:; <label>:)?("[^"]*"|[^\s:]+):`)

// blockTexts cuts up the function's text, since only there do the values that passes made have their final numbers.
func blockTexts(f *ir.Function) (blocks []blockText) {
	_, body, _ := strings.Cut(irtext.FormatFunc(f), " {\n")
	body, _, _ = strings.Cut(body, "\n}\n")
	for line := range strings.SplitSeq(body, "\n") {
		if label := labelLine.FindStringSubmatch(line); label != nil {
			blocks = append(blocks, blockText{name: label[1]})
		} else if line != "" {
			if blocks == nil { // an unnamed entry has no label
				blocks = []blockText{{name: strconv.Itoa(impliedEntryNumber(f))}}
			}
			last := &blocks[len(blocks)-1]
			last.lines = append(last.lines, line)
		}
	}
	return blocks
}

// impliedEntryNumber returns the number that follows those of the parameters in the function's text.
func impliedEntryNumber(f *ir.Function) (next int) {
	for _, param := range f.Params {
		if param.Name != "" {
			continue
		}
		if f.Module.Dialect.Has(feature.NumberingGaps) {
			next = max(next, int(param.Number))
		}
		next++
	}
	return next
}
