package cmdline

import (
	"flag"
	"fmt"
	"runtime/debug"
	"strings"
)

// Options lists the options of a set, for -help.
func Options(set *flag.FlagSet) (text string) {
	set.VisitAll(func(f *flag.Flag) {
		value, summary := flag.UnquoteUsage(f)
		switch {
		case isSwitch(f):
			value = ""
		case len(f.Name) == 1:
			value = " " + value
		default:
			value = "=" + value
		}
		text += Row("-"+f.Name+value, summary)
	})
	return text
}

// Row is one line of a list such as [Options].
func Row(name, summary string) string {
	return strings.TrimRight(fmt.Sprintf("  %-26s %s", name, summary), " ") + "\n"
}

// Version returns the version that Go stamped into the binary.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
