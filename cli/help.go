package cli

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/passes"
)

const usage = `Usage: gopt [options] [file|-]

Reads LLVM IR text, runs passes on it, and writes it in the same dialect. Standard input and output
are the defaults. Without -passes, gopt only reads, verifies and prints.

Options, with one dash or two:
`

func helpText() string { return usage + cmdline.Options(new(options).flags()) }

func passesText(table passes.Table) string {
	text := "Passes:\n"
	for _, p := range table.Passes {
		text += cmdline.Row(p.Name, p.Summary)
		for _, param := range p.Params {
			text += cmdline.Row("  <"+strings.TrimSuffix(param.Name+"="+string(param.Takes), "=")+">", param.Summary)
		}
	}
	text += "Pipelines:\n" + cmdline.Row("default", table.Default)
	for _, level := range table.Levels {
		text += cmdline.Row("default<"+level.Name+">", level.Pipeline)
	}
	return text
}

func versionText() string {
	return fmt.Sprintf("gopt %s, for LLVM %d to %d, built with %s\n",
		cmdline.Version(), feature.Oldest, feature.Newest, runtime.Version())
}
