// Command scale writes inputs that are large in one way each, to see how gopt's time and memory grow:
//
//	go run ./bench/scale wide-switch 100000 | gopt -passes=default
//
// Without arguments it lists the shapes and their full sizes.
package main

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

// shape is a family of modules.
type shape struct {
	name   string
	size   int    // the n at which it is ten times what front ends write, or more
	passes string // the pipeline that it is aimed at
	want   string // a template for a part of that pipeline's output
	text   string // a template for the module
}

var shapes = slices.Concat(valueShapes, controlShapes, memoryShapes, moduleShapes, typeShapes, debugShapes)

// expand fills in a template. What stands between << and >> is repeated for $i from 0 to n-1, with $j for $i+1
// and $b for 32*$i. $n is n.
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
				} else {
					text.WriteString("$" + part)
				}
			}
		}
	}
	return text.String()
}

func main() {
	if len(os.Args) == 1 {
		for _, s := range shapes {
			fmt.Printf("%-28s %8d  %s\n", s.name, s.size, s.passes)
		}
		return
	}
	found := slices.IndexFunc(shapes, func(s shape) bool { return s.name == os.Args[1] })
	n, err := strconv.Atoi(os.Args[len(os.Args)-1])
	if len(os.Args) != 3 || found < 0 || err != nil || n < 1 {
		fmt.Fprintln(os.Stderr, "usage: scale [SHAPE SIZE]")
		os.Exit(1)
	}
	fmt.Println(expand(shapes[found].text, n))
}
