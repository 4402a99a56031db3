package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/testing/testtool"
)

// walkThrough is the page whose commands run in an empty folder, and build on each other.
const walkThrough = "../docs/testing.md"

// TestDocsShowWhatCommandsPrint runs each command of a console block from the checkout's root, with gopt's on PATH.
func TestDocsShowWhatCommandsPrint(t *testing.T) {
	testtool.Require(t, "sh")
	pages, _ := filepath.Glob("../docs/*.md") // which fails only on a bad pattern
	more, _ := filepath.Glob("../docs/*/*.md")
	commands, err := os.ReadDir("../cmd")
	if err != nil {
		t.Fatal(err)
	}
	for _, command := range commands {
		testtool.Command(t, command.Name())
	}
	path := filepath.Dir(testtool.Gopt(t)) + string(filepath.ListSeparator) + os.Getenv("PATH")
	total := 0
	for _, page := range slices.Concat(pages, more, []string{"../README.md", "../lit/README.md"}) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		transcripts, err := consoleTranscripts(string(text))
		if err != nil {
			t.Errorf("%s: %v", page, err)
		}
		total += len(transcripts)
		dir := ".."
		if page == walkThrough {
			dir = t.TempDir()
		}
		for _, shown := range transcripts {
			t.Run(fmt.Sprintf("%s:%d", filepath.Base(page), shown.line), func(t *testing.T) {
				needs := shown.command
				if page == walkThrough {
					needs = string(text)
				}
				testtool.Require(t, llvmTool.FindAllString(needs, -1)...)
				cmd := exec.CommandContext(t.Context(), "sh", "-c", shown.command)
				cmd.Dir, cmd.Env = dir, append(os.Environ(), "PATH="+path, "GOBIN="+t.TempDir())
				output, err := cmd.CombinedOutput()
				// A page may show a failure, but only by showing its message, or the difference that it stands for.
				hidesFailure := err != nil && !showsFailure.MatchString(shown.output)
				if hidesFailure || !shown.matches(string(output)) {
					t.Errorf("$ %s\n%s(%v), but the page shows\n%s",
						shown.command, output, cmd.ProcessState, shown.output)
				}
			})
		}
	}
	if total == 0 {
		t.Error("no page has a console block")
	}
}

var showsFailure = regexp.MustCompile(`error|FAIL|(?m)^@@ `)

var llvmTool = regexp.MustCompile(`\b(clang|opt|llc|lli|llvm-[a-z]+)-\d+\b`)

// A transcript is a command that a page shows, and the output below it.
type transcript struct {
	line            int
	command, output string
}

func consoleTranscripts(page string) (transcripts []transcript, err error) {
	inBlock, hasCommand := false, false
	for i, line := range strings.Split(page, "\n") {
		switch {
		case !inBlock:
			inBlock, hasCommand = line == "```console", false
		case line == "```":
			inBlock = false
		case strings.HasPrefix(line, "$ "):
			transcripts, hasCommand = append(transcripts, transcript{line: i + 1, command: line[2:]}), true
		case !hasCommand:
			return nil, fmt.Errorf("line %d: output before any command", i+1)
		default:
			if last := &transcripts[len(transcripts)-1]; last.isUnfinished() {
				last.command += "\n" + line
			} else {
				last.output += line + "\n"
			}
		}
	}
	if inBlock {
		return nil, errors.New("a console block is not closed")
	}
	return transcripts, nil
}

// isUnfinished reports whether the command goes on: after a backslash, or up to the EOF of a here-document.
func (shown transcript) isUnfinished() bool {
	return strings.HasSuffix(shown.command, `\`) ||
		strings.Contains(shown.command, "<<'EOF'") && !strings.HasSuffix(shown.command, "\nEOF")
}

// matches reports whether output is what the page shows, where a line "..." stands for any lines.
func (shown transcript) matches(output string) bool {
	var pattern strings.Builder
	for line := range strings.Lines(shown.output) {
		if line == "...\n" {
			pattern.WriteString(`(?:.*\n)*`)
		} else {
			pattern.WriteString(regexp.QuoteMeta(line))
		}
	}
	return regexp.MustCompile(`^` + pattern.String() + `$`).MatchString(output)
}

func TestConsoleTranscripts(t *testing.T) {
	got, err := consoleTranscripts("```sh\n$ no\n```\n```console\n$ a \\\n  b\n1\n\n$ c\n```\n$ no\n")
	if want := []transcript{{5, "a \\\n  b", "1\n\n"}, {9, "c", ""}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
	for _, page := range []string{"```console\n1\n```\n", "```console\n$ a\n"} {
		if _, err := consoleTranscripts(page); err == nil {
			t.Errorf("%q was accepted", page)
		}
	}
}

func TestTranscriptMatches(t *testing.T) {
	for _, test := range []struct {
		shown, output string
		want          bool
	}{
		{"a\n...\nd\n", "a\nb\nc\nd\n", true},
		{"a\n...\nd\n", "a\nd\n", true},
		{"a\n...\nd\n", "a\nbd\n", false},
		{"a\n", "a\nb\n", false},
		{"b\n", "a\nb\n", false},
		{"a...\n", "abcd\n", false},
		{"", "a\n", false},
	} {
		if got := (transcript{output: test.shown}).matches(test.output); got != test.want {
			t.Errorf("%q against %q: got %v", test.shown, test.output, got)
		}
	}
}
