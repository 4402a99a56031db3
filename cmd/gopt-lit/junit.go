package main

import (
	"encoding/xml"
	"io"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gopt/gopt/lit"
)

type junitReport struct {
	XMLName xml.Name   `xml:"testsuites"`
	Suite   junitSuite `xml:"testsuite"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"` // always 0: as with lit, a malformed test is a failure
	Skipped  int         `xml:"skipped,attr"`
	Time     string      `xml:"time,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Folder  string       `xml:"classname,attr"`
	Name    string       `xml:"name,attr"`
	Time    string       `xml:"time,attr"`
	Failure *junitReason `xml:"failure"`
	Skipped *junitReason `xml:"skipped"`
}

type junitReason struct {
	Type    string `xml:"type,attr,omitempty"`
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

func writeJUnit(w io.Writer, outcomes []outcome) error {
	suite := junitSuite{Name: "gopt-lit", Tests: len(outcomes)}
	var total time.Duration
	for _, o := range outcomes {
		total += o.Elapsed
		path, detail := printable(o.path), printable(o.Detail)
		folder := filepath.ToSlash(filepath.Dir(path))
		c := junitCase{Folder: folder, Name: filepath.Base(path), Time: seconds(o.Elapsed)}
		switch {
		case o.Status.Failed():
			suite.Failures++
			firstLine, _, _ := strings.Cut(detail, "\n")
			c.Failure = &junitReason{o.Status.String(), firstLine, detail}
		case o.Status == lit.Unsupported:
			suite.Skipped++
			c.Skipped = &junitReason{Message: detail}
		}
		suite.Cases = append(suite.Cases, c)
	}
	suite.Time = seconds(total)
	text, err := xml.MarshalIndent(junitReport{Suite: suite}, "", "  ")
	if err == nil {
		_, err = io.WriteString(w, xml.Header+string(text)+"\n")
	}
	return err
}

func seconds(d time.Duration) string {
	return strconv.FormatFloat(d.Seconds(), 'f', 3, 64)
}
