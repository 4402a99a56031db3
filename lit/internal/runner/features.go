package runner

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

const thisSystem = "system-" + runtime.GOOS

func (c Config) hasFeature(name string) (bool, error) {
	switch system, isSystem := strings.CutPrefix(name, "system-"); {
	case strings.Contains(name, "{{"):
		return c.hasMatchingFeature(name)
	case name == "true", name == thisSystem, slices.Contains(c.Features, name):
		return true, nil
	case isSystem && !slices.Contains(systems, system):
		return false, fmt.Errorf("unknown system %q: the usual ones are linux, darwin and windows", system)
	}
	return canBeProgram(name) && c.HasProgram(name), nil
}

// couldHaveFeature is hasFeature on a machine that has every program.
func (c Config) couldHaveFeature(name string) (bool, error) {
	if canBeProgram(name) {
		return true, nil
	}
	return c.hasFeature(name)
}

func canBeProgram(feature string) bool {
	return feature != "false" && !strings.HasPrefix(feature, "system-")
}

func (c Config) hasMatchingFeature(pattern string) (bool, error) {
	matcher, err := regexp.Compile("^" + featurePart.ReplaceAllStringFunc(pattern, func(part string) string {
		if strings.HasPrefix(part, "{{") {
			return "(?:" + part[2:len(part)-2] + ")"
		}
		return regexp.QuoteMeta(part)
	}) + "$")
	if err != nil {
		return false, err
	}
	if matcher.MatchString(thisSystem) || slices.ContainsFunc(c.Features, matcher.MatchString) {
		return true, nil
	}
	for _, dir := range c.searchPath() {
		entries, _ := os.ReadDir(dir) // PATH often names folders that don't exist
		for _, entry := range entries {
			name := strings.TrimSuffix(entry.Name(), ".exe")
			if matcher.MatchString(name) && canBeProgram(name) && c.HasProgram(name) {
				return true, nil
			}
		}
	}
	return false, nil
}
