package ir

import (
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
)

// ProducerRelease returns the newest LLVM among the compilers that a module names, or 0 unless it knows them all.
func (m *Module) ProducerRelease() (newest int) {
	var names []string
	for _, ident := range m.Named("llvm.ident") {
		name, _ := ident.Operand(0).(MDString)
		names = append(names, string(name))
	}
	for _, unit := range m.Named("llvm.dbg.cu") {
		names = append(names, unit.StringField("producer"))
	}
	for _, name := range names {
		release := releaseOfCompiler(name)
		if release == 0 {
			return 0
		}
		newest = max(newest, release)
	}
	return newest
}

// releaseOfCompiler reads "Debian clang version 11.0.1-2" and "clang LLVM (rustc version 1.52.0 ...)".
func releaseOfCompiler(name string) int {
	if minor, ok := numberAfter(name, "rustc version 1."); ok {
		return feature.OfRust(minor)
	}
	if major, ok := numberAfter(name, "clang version "); ok && !strings.Contains(name, "Apple") { // which counts otherwise
		return max(major, feature.Oldest)
	}
	return 0
}

func numberAfter(text, lead string) (int, bool) {
	_, rest, _ := strings.Cut(text, lead)
	number, err := strconv.Atoi(strings.TrimSuffix(rest, strings.TrimLeft(rest, "0123456789")))
	return number, err == nil
}
