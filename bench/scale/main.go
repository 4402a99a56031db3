// Command scale writes inputs that are large in one way each, to see how gopt's time and memory grow:
//
//	go run ./bench/scale wide-switch 100000 | gopt -passes=default
//
// Without arguments it lists the shapes, their full sizes and their jobs. Given a job as a third argument, it runs that
// on the input, and prints how many bytes were allocated.
package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/passes"
)

// shape is a family of inputs.
type shape struct {
	name string
	size int    // the n at which it is ten times what front ends write, or more
	job  string // the pipeline or tool that it is aimed at: see run
	want string // a template for a part of that job's output
	text string // a template for the input
}

var shapes = slices.Concat(valueShapes, controlShapes, branchShapes, loopShapes, memoryShapes, accessShapes,
	aggregateShapes, callShapes, moduleShapes, typeShapes, debugShapes, conversionShapes, toolShapes)

// expand fills in a template. What stands between << and >> is repeated for $i from 0 to n-1, with $j for $i+1
// and $b for 32*$i. $, is a comma in all repetitions but the last. $n is n.
func expand(template string, n int) string {
	var text strings.Builder
	for rest := strings.ReplaceAll(template, "$n", strconv.Itoa(n)); rest != ""; {
		var once, repeated string
		once, rest, _ = strings.Cut(rest, "<<")
		repeated, rest, _ = strings.Cut(rest, ">>")
		text.WriteString(once)
		parts := strings.Split(repeated, "$")
		for i := range n {
			text.WriteString(parts[0])
			for _, part := range parts[1:] {
				if which := strings.IndexByte("ijb", part[0]); which >= 0 {
					text.WriteString(strconv.Itoa([]int{i, i + 1, 32 * i}[which]) + part[1:])
				} else if part[0] == ',' {
					text.WriteString(part[max(0, i+2-n):])
				} else {
					text.WriteString("$" + part)
				}
			}
		}
	}
	return text.String()
}

func main() {
	if err := command(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

var errUsage = errors.New("usage: scale [SHAPE SIZE [JOB]]")

func command(args []string) error {
	switch len(args) {
	case 0:
		for _, s := range shapes {
			fmt.Printf("%-28s %8d  %s\n", s.name, s.size, s.job)
		}
		return nil
	case 2, 3:
	default:
		return errUsage
	}
	found := slices.IndexFunc(shapes, func(s shape) bool { return s.name == args[0] })
	n, err := strconv.Atoi(args[1])
	if found < 0 || err != nil || n < 1 {
		return errUsage
	}
	text := expand(shapes[found].text, n)
	if len(args) == 2 {
		fmt.Println(text)
		return nil
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	if _, err := run(args[2], text, passes.Options{}); err != nil {
		return err
	}
	runtime.ReadMemStats(&after)
	fmt.Println(after.TotalAlloc - before.TotalAlloc)
	return nil
}
