package main

import (
	"os"
	"strings"
	"testing"
)

func TestPage(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"a.ll":   "define i8 @f() {\n  ret i8 1\n}\n",
		"b.ll":   "define i8 @f() {\n  ret i8 2\n}\n",
		"r.yaml": "--- !Passed\nPass: p\nFunction: f\nArgs:\n  - String: counted on\n...\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args   string
		status int
		shown  string // on either stream
		page   string // in out.html, which stays from one case to the next
	}{
		{"-html out.html a.ll a.ll", 0, "", "No differences"},
		{"-html out.html -remarks r.yaml a.ll b.ll", 1, "", "counted on"},
		{"-html - a.ll b.ll", 1, "<!DOCTYPE html>", "counted on"},
		{"-html out.html -remarks a.ll a.ll b.ll", 2, "a.ll:1: expected a remark", "counted on"},
		{"-html out.html -remarks absent a.ll b.ll", 2, "absent", "counted on"},
		{"-html ./b.ll a.ll b.ll", 2, "would overwrite", ""},
		{"-html r.yaml -remarks r.yaml a.ll b.ll", 2, "would overwrite", ""},
		{"-html out.html -remarks - - b.ll", 2, "only one", ""},
		{"-remarks r.yaml a.ll b.ll", 2, "needs -html", ""},
	} {
		var shown strings.Builder
		status := command{strings.NewReader(""), &shown, &shown}.main(strings.Fields(c.args))
		page, _ := os.ReadFile("out.html")
		if status != c.status || !strings.Contains(shown.String(), c.shown) || c.shown == "" && shown.Len() > 0 {
			t.Errorf("gopt-diff %s: status %d and output %.200q", c.args, status, &shown)
		}
		if !strings.Contains(string(page), c.page) {
			t.Errorf("gopt-diff %s: the page lacks %q", c.args, c.page)
		}
	}
}
