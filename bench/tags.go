//go:build linux

package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gopt/gopt/bench/gain"
)

// printTagGains times programs that were compiled at -O2, without gopt's alias tags and with them.
func printTagGains(gopt, dir string, runs int) error {
	fmt.Println("| Case | Pass | Without tags | With tags | Speed-up |")
	fmt.Println("|---|---|--:|--:|--:|")
	plain, tagged := filepath.Join(dir, "plain.exe"), filepath.Join(dir, "tagged.exe")
	for _, c := range gain.Cases {
		if err := buildProgram(gopt, c, "", plain); err != nil {
			return err
		}
		if err := buildProgram(gopt, c, c.Pass, tagged); err != nil {
			return err
		}
		costs, err := compare(runs, 1, []string{plain}, []string{tagged})
		if err != nil {
			return err
		}
		before, after := costs[0].wall, costs[1].wall
		fmt.Printf("| %s | `%s` | %d ms | %d ms | %.1fx |\n",
			c.Name, c.Pass, before.Milliseconds(), after.Milliseconds(), before.Seconds()/after.Seconds())
	}
	return nil
}

func buildProgram(gopt string, c gain.Case, passes, output string) error {
	text := c.Source
	for _, command := range [][]string{
		slices.Concat(strings.Fields(c.Clang), []string{"-DROUNDS=200000"}, strings.Fields(gain.FrontEnd)),
		{gopt, "-passes=" + passes},
		{"clang-22", "-w", "-O2", "-x", "ir", "-", "-o", output},
	} {
		var out strings.Builder
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Stdin, cmd.Stdout = strings.NewReader(text), &out
		if err := run(cmd); err != nil {
			return err
		}
		text = out.String()
	}
	return nil
}
