package passes

import (
	"strings"
	"testing"

	"github.com/gopt/gopt/passes/pass"
)

var sampleTable = Table{
	Passes: []pass.Pass{
		{Name: "mem2reg"},
		{Name: "constfold"},
		{Name: "tbaa", Params: []pass.Param{{Name: "strict"}, {Name: "fields"}}},
	},
	Default: "mem2reg,tbaa<fields>",
}

func nested(depth int) string {
	return strings.Repeat("module(", depth) + "tbaa" + strings.Repeat(")", depth)
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"":                                   "",
		" ":                                  "",
		"function()":                         "",
		"constfold,mem2reg,constfold":        "constfold,mem2reg,constfold",
		"tbaa<strict;fields>,tbaa<>":         "tbaa<strict;fields>,tbaa",
		"constfold,default,default":          "constfold,mem2reg,tbaa<fields>,mem2reg,tbaa<fields>",
		"module(function(mem2reg),tbaa)":     "mem2reg,tbaa",
		" function ( tbaa < strict > ),tbaa": "tbaa<strict>,tbaa",
		nested(maxNesting):                   "tbaa",
	} {
		if got, err := sampleTable.Parse(text); err != nil || got.String() != want {
			t.Errorf("Parse(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"memtoreg":             `unknown pass "memtoreg"; the nearest is "mem2reg"`,
		"fold":                 `unknown pass "fold"; the nearest is "constfold"`,
		"TBAA":                 `unknown pass "TBAA"; the nearest is "tbaa"`,
		"dafult":               `unknown pass "dafult"; the nearest is "default"`,
		"fuction(tbaa)":        `unknown pass "fuction"; the nearest is "function"`,
		"tbaa<strcit>":         `tbaa has no parameter "strcit"; the nearest is "strict"`,
		"mem2reg<strict>":      `mem2reg takes no parameters`,
		"tbaa<strict,fields>":  `expected ";" or ">" at ",fields>"`,
		"tbaa<strict":          `expected ";" or ">" at the end`,
		"tbaa<strict;>":        `expected a parameter of tbaa at ">"`,
		"tbaa,":                `expected the name of a pass at the end`,
		",tbaa":                `expected the name of a pass at ",tbaa"`,
		"tbaa mem2reg":         `expected a comma at "mem2reg"`,
		"tbaa)":                `expected a comma at ")"`,
		"tbaa(mem2reg)":        `expected a comma at "(mem2reg)"`,
		"function":             `expected "(" after function at the end`,
		"function(tbaa":        `expected a comma or ")" at the end`,
		nested(maxNesting + 1): `wrappers are nested past the limit of 32`,
	} {
		if _, err := sampleTable.Parse(text); err == nil || err.Error() != want {
			t.Errorf("Parse(%q): got error %v, want %s", text, err, want)
		}
	}
}

func TestDefaultCannotNameItself(t *testing.T) {
	const want = `in the default pipeline: unknown pass "default"`
	if _, err := (Table{Default: "default"}).Parse("default"); err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got error %v, want %s", err, want)
	}
}
