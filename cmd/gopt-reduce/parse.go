package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// parseCommand returns a script that takes the candidate's path as $1.
func parseCommand(line string) (*syntax.File, error) {
	script, err := syntax.NewParser().Parse(strings.NewReader(quoteIfFile(line)), "-test")
	if err != nil {
		return nil, fmt.Errorf("cannot read the command: %w", err)
	}
	if !mentionsPath(script) {
		replacePlaceholders(script)
	}
	if !mentionsPath(script) {
		call := plainCommand(script)
		if call == nil {
			return nil, errors.New("the test doesn't say where the candidate goes: write $1 there, and the test in single quotes")
		}
		call.Args = append(call.Args, &syntax.Word{Parts: []syntax.WordPart{firstArgument()}})
	}
	quotePaths(script)
	return script, nil
}

// quoteIfFile lets -test name a script as llvm-reduce does: without ./ before it, and whatever is in its name.
func quoteIfFile(line string) string {
	if info, err := os.Stat(line); err != nil || info.IsDir() {
		return line
	}
	path := line
	if _, err := exec.LookPath(line); err != nil && filepath.Base(line) == line {
		path = "./" + line
	}
	if quoted, err := syntax.Quote(path, syntax.LangBash); err == nil {
		return quoted
	}
	return line
}

func plainCommand(script *syntax.File) *syntax.CallExpr {
	if len(script.Stmts) == 1 {
		if call, ok := script.Stmts[0].Cmd.(*syntax.CallExpr); ok && len(call.Args) > 0 {
			return call
		}
	}
	return nil
}

func firstArgument() *syntax.ParamExp { return &syntax.ParamExp{Param: &syntax.Lit{Value: "1"}} }

func isPath(node syntax.Node) bool {
	param, ok := node.(*syntax.ParamExp)
	return ok && param.Param != nil && slices.Contains([]string{"1", "@", "*"}, param.Param.Value)
}

func mentionsPath(script *syntax.File) bool {
	for node := range syntax.Preorder(script) {
		if isPath(node) {
			return true
		}
	}
	return false
}

// placeholder doesn't match the names of IR, such as %sum and %struct.S.
var placeholder = regexp.MustCompile(`%s\b`)

// replacePlaceholders makes $1 of each %s, which like it means nothing in single quotes.
func replacePlaceholders(script *syntax.File) {
	replace := func(parts []syntax.WordPart) (replaced []syntax.WordPart) {
		for _, part := range parts {
			literal, ok := part.(*syntax.Lit)
			if !ok {
				replaced = append(replaced, part)
				continue
			}
			for i, text := range placeholder.Split(literal.Value, -1) {
				if i > 0 {
					replaced = append(replaced, firstArgument())
				}
				if text != "" {
					replaced = append(replaced, &syntax.Lit{Value: text})
				}
			}
		}
		return replaced
	}
	for node := range syntax.Preorder(script) {
		switch node := node.(type) {
		case *syntax.Word:
			node.Parts = replace(node.Parts)
		case *syntax.DblQuoted:
			node.Parts = replace(node.Parts)
		}
	}
}

// quotePaths makes "$1" of $1, for temporary directories with spaces or backslashes in their names.
func quotePaths(script *syntax.File) {
	for node := range syntax.Preorder(script) {
		if word, ok := node.(*syntax.Word); ok {
			for i, part := range word.Parts {
				if isPath(part) {
					word.Parts[i] = &syntax.DblQuoted{Parts: []syntax.WordPart{part}}
				}
			}
		}
	}
}
