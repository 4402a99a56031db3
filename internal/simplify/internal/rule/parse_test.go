package rule

import (
	"os"
	"strings"
	"testing"
)

// FuzzRules wants a table refused with its line, or else read as rules whose every term has a type.
func FuzzRules(f *testing.F) {
	table, err := os.ReadFile("../../rules.txt")
	if err != nil {
		f.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		if strings.Contains(line, "=>") {
			f.Add(line)
		}
	}
	f.Fuzz(func(t *testing.T, table string) {
		if len(table) > 400 {
			t.Skip()
		}
		rules, err := Parse(table)
		if err != nil && !strings.HasPrefix(err.Error(), "line ") {
			t.Errorf("the error has no place: %v", err)
		}
		for _, r := range rules {
			for term := range r.All() {
				if class := term.Type(); class.Witness == nil && !class.IsBool {
					t.Errorf("%s has no type", term.Name)
				}
			}
		}
	})
}
