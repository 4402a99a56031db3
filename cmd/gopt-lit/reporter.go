package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/term"

	"github.com/gopt/gopt/lit"
)

// A reporter prints results as they come. On a terminal, it keeps a line of progress below them.
type reporter struct {
	out     io.Writer
	total   int
	verbose bool
	columns int // of the terminal, or 0

	mutex    sync.Mutex
	running  []string // oldest first
	done     int
	counts   [lit.Unresolved + 1]int
	failures []outcome
}

var summaryWords = [...]string{
	lit.Pass: "passed", lit.Updated: "updated", lit.XFail: "failed as expected", lit.Unsupported: "unsupported",
	lit.Fail: "failed", lit.XPass: "passed unexpectedly", lit.Timeout: "timed out", lit.Unresolved: "unresolved",
}

func newReporter(out io.Writer, total int, verbose bool) *reporter {
	r := &reporter{out: out, total: total, verbose: verbose}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		r.columns = 80
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			r.columns = columns
		}
	}
	return r
}

func (r *reporter) started(path string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.running = append(r.running, path)
	r.showProgress()
}

func (r *reporter) finished(o outcome) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.running = slices.DeleteFunc(r.running, func(path string) bool { return path == o.path })
	r.done++
	r.counts[o.Status]++
	switch {
	case o.Status.Failed():
		r.failures = append(r.failures, o)
		r.print("%s\n%s\n\n", headline(o), printable(strings.TrimRight(o.Detail, "\r\n")))
	case r.verbose && o.Status == lit.Unsupported:
		r.print("%s (%s)\n", headline(o), printable(o.Detail))
	case r.verbose, o.Status == lit.Updated:
		r.print("%s (%.2fs)\n", headline(o), o.Elapsed.Seconds())
	}
	r.showProgress()
}

func (r *reporter) summarize(elapsed time.Duration) {
	slices.SortFunc(r.failures, func(a, b outcome) int { return strings.Compare(a.path, b.path) })
	for _, o := range r.failures {
		r.print("%s\n", headline(o))
	}
	var parts []string
	for status, count := range r.counts {
		if count > 0 {
			parts = append(parts, fmt.Sprint(count, " ", summaryWords[status]))
		}
	}
	if r.done < r.total {
		parts = append(parts, fmt.Sprint(r.total-r.done, " interrupted or not started"))
	}
	noun := "tests"
	if r.total == 1 {
		noun = "test"
	}
	r.print("%d %s in %.2fs: %s\n", r.total, noun, elapsed.Seconds(), strings.Join(parts, ", "))
}

func (r *reporter) print(format string, args ...any) {
	r.replaceProgress("")
	fmt.Fprintf(r.out, format, args...)
}

// showProgress names the test that has run longest, which is the one to suspect of hanging.
func (r *reporter) showProgress() {
	line := fmt.Sprintf("[%d/%d]", r.done, r.total)
	if len(r.failures) > 0 {
		line += fmt.Sprintf(" %d failed", len(r.failures))
	}
	if len(r.running) > 0 {
		// In ASCII, each character is one column wide.
		quoted := strconv.QuoteToASCII(filepath.ToSlash(r.running[0]))
		line += " " + quoted[1:len(quoted)-1]
	}
	r.replaceProgress(line)
}

// replaceProgress needs no escape sequence, and so works on any terminal.
func (r *reporter) replaceProgress(line string) {
	if width := r.columns - 1; width > 0 {
		fmt.Fprintf(r.out, "\r%-*.*s\r", width, width, line)
	}
}

func headline(o outcome) string {
	return fmt.Sprintf("%v: %s", o.Status, strings.ReplaceAll(printable(o.path), "\n", `\n`))
}

// printable writes \xNN for the bytes that would drive a terminal, or that XML can't hold.
func printable(text string) string {
	var result strings.Builder
	for text = strings.ReplaceAll(text, "\r\n", "\n"); text != ""; {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 || unicode.IsControl(r) && r != '\n' && r != '\t' {
			for _, b := range []byte(text[:size]) {
				fmt.Fprintf(&result, `\x%02x`, b)
			}
		} else {
			result.WriteRune(r)
		}
		text = text[size:]
	}
	return result.String()
}
