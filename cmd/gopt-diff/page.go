package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/internal/diffpage"
)

// pageOptions names the files of -html and -remarks.
type pageOptions struct{ html, remarks string }

func (o pageOptions) check(modules []string) error {
	inputs := append(slices.Clip(modules), o.remarks)
	switch {
	case o.html == "" && o.remarks != "":
		return errors.New("-remarks needs -html")
	case o.remarks == cmdline.StandardStream && slices.Contains(modules, cmdline.StandardStream):
		return errors.New("only one of the files can be standard input")
	case o.html != "" && slices.ContainsFunc(inputs, func(input string) bool { return cmdline.SameFile(o.html, input) }):
		return fmt.Errorf("-html would overwrite the input %q", o.html)
	}
	return nil
}

func (c command) writePage(page diffpage.Page, o pageOptions) error {
	if o.remarks != "" {
		name, data, err := cmdline.Read(o.remarks, c.stdin)
		if err != nil {
			return err
		}
		if page.Remarks, err = diffpage.ParseRemarks(name, data); err != nil {
			return err
		}
	}
	return cmdline.Write(o.html, c.stdout, func(w io.Writer) error {
		out := bufio.NewWriter(w)
		if err := page.Write(out); err != nil {
			return err
		}
		return out.Flush()
	})
}
