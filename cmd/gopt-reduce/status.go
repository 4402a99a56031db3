package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"github.com/gopt/gopt/internal/reduce"
	"github.com/gopt/gopt/ir"
)

// status shows progress: on a terminal as one line that changes, and elsewhere as a line for each step that gains.
type status struct {
	to      io.Writer
	test    *command
	input   string
	start   time.Time
	columns int // 0 unless it writes to a terminal

	shownAt time.Time
	shown   reduce.Progress // in the last line of a log
	latest  reduce.Progress
}

func newStatus(to io.Writer, quiet bool, test *command, input string) *status {
	s := &status{to: to, test: test, input: input, start: time.Now(), shownAt: time.Now()}
	if quiet {
		s.to = io.Discard
	} else if file, ok := to.(*os.File); ok && os.Getenv("TERM") != "dumb" {
		s.columns, _, _ = term.GetSize(int(file.Fd()))
	}
	return s
}

func (s *status) update(p reduce.Progress) {
	const redrawEvery, logEvery = 100 * time.Millisecond, 10 * time.Second
	switch waited := time.Since(s.shownAt); {
	case s.columns > 0:
		if waited > redrawEvery {
			s.draw(s.line(p))
			s.shownAt = time.Now()
		}
	case p.Step != s.latest.Step && s.latest.Best != s.shown.Best, waited > logEvery && s.latest.Step != "":
		fmt.Fprintln(s.to, s.line(s.latest))
		s.shown, s.shownAt = s.latest, time.Now()
	}
	s.latest = p
}

func (s *status) line(p reduce.Progress) string {
	return fmt.Sprintf("%s after %d runs: %s", size(p.Best), s.test.runs.Load(), p.Step)
}

// draw pads the line, since an old Windows console knows no escape codes.
func (s *status) draw(line string) { fmt.Fprintf(s.to, "\r%-*.*s\r", s.columns-1, s.columns-1, line) }

func (s *status) clear() {
	if s.columns > 0 {
		s.draw("")
	}
}

func (s *status) summarize(best, path string, isInterrupted bool) {
	lead, timeouts := "", ""
	if isInterrupted {
		lead = "interrupted; the best so far is in "
	}
	if n := s.test.timeouts.Load(); n > 0 {
		timeouts = fmt.Sprintf(" (%d timed out)", n)
	}
	fmt.Fprintf(s.to, "%s%s: %s, from %s, in %d runs%s and %s\n", lead, ir.Printable(path), size(best), size(s.input),
		s.test.runs.Load(), timeouts, time.Since(s.start).Round(100*time.Millisecond))
}

func size(text string) string {
	return fmt.Sprintf("%d lines (%d bytes)", strings.Count(text, "\n"), len(text))
}
