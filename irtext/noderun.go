package irtext

import "strings"

// nodeRun is some lines that each define a numbered node. With debug info, such lines are half of a module. The top
// level only notes their numbers, and trusts each to end with its line. They are then read in parallel, like bodies.
// If anything goes wrong, the whole text is read again without that trust.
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
	p.nodeRuns = append(p.nodeRuns, run)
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
