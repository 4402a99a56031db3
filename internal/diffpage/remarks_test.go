package diffpage_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gopt/gopt/internal/diffpage"
)

func TestParseRemarks(t *testing.T) {
	const text = `--- !Passed
Pass:            inline
Name:            Inlined
DebugLoc:        { File: 'a b.c', Line: 4,
                   Column: 10 }
Function:        main
Hotness:         30
Args:
  - String:          ''''
  - Callee:          f
    DebugLoc:        { File: a.c, Line: 1, Column: 0 }
  - String:          ''' inlined, cost '
  - Cost:            '-15'
...
--- !Missed
Pass:            licm
Name:            Kept
Function:        null
...
`
	want := []diffpage.Remark{
		{
			Kind: "Passed", Pass: "inline", Function: "main", Message: "'f' inlined, cost -15",
			Location: diffpage.Location{File: "a b.c", Line: 4, Column: 10},
		},
		{Kind: "Missed", Pass: "licm", Function: "null", Message: "Kept"},
	}
	for _, text := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")} {
		if got, err := diffpage.ParseRemarks("r.yaml", []byte(text)); err != nil || !slices.Equal(got, want) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
	if got, err := diffpage.ParseRemarks("r.yaml", nil); err != nil || got != nil {
		t.Errorf("an empty file gives %v, %v", got, err)
	}
}

func TestParseRemarksRefusesOtherFiles(t *testing.T) {
	for text, want := range map[string]string{
		"RMRK\x00":                   "r.yaml: these remarks are a bitstream",
		"define void @f()":           "r.yaml:1: expected a remark",
		"Pass: a\n":                  "r.yaml:1: expected a remark",
		"--- !Passed\nPass: [a]\n":   "r.yaml:1: expected a remark",
		"--- !Passed\nPass: 'open\n": "r.yaml: yaml: line 2",
	} {
		if _, err := diffpage.ParseRemarks("r.yaml", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
