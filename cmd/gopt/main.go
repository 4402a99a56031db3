// Command gopt runs passes on LLVM IR text, with the habits of LLVM's opt. Run gopt -help for its options.
package main

import (
	"os"

	"github.com/gopt/gopt/cli"
)

func main() { os.Exit(cli.Main()) }
