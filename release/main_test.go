package main

import (
	"slices"
	"testing"
)

func TestChoosingPlatforms(t *testing.T) {
	if got, err := choosePlatforms("linux/arm64,windows/amd64"); err != nil ||
		!slices.Equal(got, []platform{{"linux", "arm64"}, {"windows", "amd64"}}) {
		t.Errorf("got %v, %v", got, err)
	}
	if got, _ := choosePlatforms(""); len(got) != 6 {
		t.Errorf("by default there are %v", got)
	}
	if _, err := choosePlatforms("linux"); err == nil {
		t.Error("a platform without an architecture is accepted")
	}
}
