// Command custompass is gopt with one more pass, and with all of gopt's options:
//
//	go run ./examples/custompass -passes=default,shifts -pass-remarks=shifts in.ll
package main

import (
	"os"

	"github.com/gopt/gopt/cli"
)

func main() { os.Exit(cli.Main(shifts)) }
