package irtext

import "strings"

// The top level is read on one thread, so it skips what it can, and trusts the lines to be as LLVM breaks them: a body
// ends at a brace that starts a line, and a numbered node with its line. What it skips is read in parallel, which puts
// that trust to the test. If anything goes wrong, the whole text is read again without it.

// braceOnOwnLine returns the offset after the brace that seems to close the current one.
func (p *parser) braceOnOwnLine() (end int, ok bool) {
	if !p.trustsLines || p.byteAt(p.end) != '\n' {
		return 0, false
	}
	for at := p.end; ; at++ {
		if at = indexFrom(p.src, at, '}'); at == len(p.src) {
			p.trustsLines = false // or each later body would search to the end too
			return 0, false
		}
		if p.src[at-1] == '\n' {
			p.hasTrusted = true
			return at + 1, true
		}
	}
}

// nodeRun is some lines that each define a numbered node. With debug info, such lines are half of a module.
type nodeRun struct{ start, end int }

// nodeRunBytes is about the longest run.
const nodeRunBytes = 64 << 10

// deferNodes passes over the lines from the current token on that look like whole definitions, if there are any.
func (p *parser) deferNodes() bool {
	run := nodeRun{p.start, p.start}
	for p.trustsLines && run.end-run.start < nodeRunBytes {
		number, rest := usualNumber(after(p.src[run.end:], "!"))
		line, rest, _ := strings.Cut(after(rest, " = "), "\n")
		if !strings.HasPrefix(rest, "!") || !strings.HasSuffix(line, ")") && !strings.HasSuffix(line, "}") {
			break
		}
		n := p.module.Metadata.Reserve(number)
		if n.IsDefined() {
			break
		}
		n.SetText(line, nil) // until it is read
		p.definedNodes++
		run.end = p.offsetOf(rest)
	}
	if run.end == run.start {
		return false
	}
	p.nodeRuns, p.hasTrusted = append(p.nodeRuns, run), true
	p.seek(run.end)
	return true
}

func (p *parser) nodeRun(run nodeRun) {
	p.depth, p.inConstant = 0, false
	for p.seek(run.start); p.start < run.end; {
		n := p.module.Metadata.Node(p.number)
		lineEnd := p.end + len(" = ") + len(n.Text())
		p.seek(p.end + len(" = "))
		if p.nodeContent(n); p.lastEnd != lineEnd {
			p.fail("the node doesn't end with its line")
		}
	}
}
