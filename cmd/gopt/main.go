// Command gopt runs passes on LLVM IR text, with the habits of LLVM's opt. Run gopt -help for its options.
package main

import (
	"os"

	"github.com/gopt/gopt/passes"
)

func main() {
	c := command{table: passes.Builtin(), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(c.main(os.Args[1:]))
}
