// Command llir reads a module with llir/llvm and prints it, for the benchmark to time.
package main

import (
	"bufio"
	"log"
	"os"

	"github.com/llir/llvm/asm"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: llir FILE")
	}
	m, err := asm.ParseFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	out := bufio.NewWriter(os.Stdout)
	if _, err := m.WriteTo(out); err != nil {
		log.Fatal(err)
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}
