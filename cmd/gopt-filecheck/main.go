// Command gopt-filecheck checks its input against the CHECK lines of a file, as LLVM's FileCheck does.
package main

import (
	"os"

	"golang.org/x/term"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/internal/filecheck"
)

func main() {
	command := filecheck.Command{
		ReadFile: func(path string) ([]byte, error) {
			_, data, err := cmdline.Read(path, os.Stdin)
			return data, err
		},
		Stdout:  os.Stdout,
		Stderr:  os.Stderr,
		Options: os.Getenv(filecheck.OptionsVariable),
		Colour:  term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
	}
	os.Exit(command.Main(os.Args[1:]))
}
