package main

import (
	"bytes"
	"os"
	"testing"
)

func TestMatcherIsCurrent(t *testing.T) {
	t.Chdir("../..")
	want, err := generate(tableFile)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(matcherFile); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s doesn't match %s (%v): run go generate ./internal/simplify", matcherFile, tableFile, err)
	}
}
