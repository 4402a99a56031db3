package cli

import (
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/passes"
)

const usage = `Usage: gopt [options] [file|-]

Reads LLVM IR text, runs passes on it, and writes it in the same dialect. Standard input and output
are the defaults. Without -passes, gopt only reads, verifies and prints.

Options, with one dash or two:
`

func helpText() string {
	text := usage
	new(options).flags().VisitAll(func(f *flag.Flag) {
		value, summary := flag.UnquoteUsage(f)
		switch {
		case isSwitch(f):
			value = ""
		case len(f.Name) == 1:
			value = " " + value
		default:
			value = "=" + value
		}
		text += row("-"+f.Name+value, summary)
	})
	return text
}

func passesText(table passes.Table) string {
	text := "Passes:\n"
	for _, p := range table.Passes {
		text += row(p.Name, p.Summary)
		for _, param := range p.Params {
			text += row("  <"+strings.TrimSuffix(param.Name+"="+string(param.Takes), "=")+">", param.Summary)
		}
	}
	text += "Pipelines:\n" + row("default", table.Default)
	for _, level := range table.Levels {
		text += row("default<"+level.Name+">", level.Pipeline)
	}
	return text
}

func row(name, summary string) string {
	return strings.TrimRight(fmt.Sprintf("  %-26s %s", name, summary), " ") + "\n"
}

func versionText() string {
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		version = info.Main.Version
	}
	return fmt.Sprintf("gopt %s, for LLVM %d to %d, built with %s\n",
		version, feature.Oldest, feature.Newest, runtime.Version())
}
