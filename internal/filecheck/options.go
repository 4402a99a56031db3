package filecheck

import (
	"errors"
	"flag"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/internal/cmdline"
)

type options struct {
	inputFile                       string
	prefixes, commentPrefixes       []string
	implicitNots, definitions       []string
	fullLines, strictWhitespace     bool
	ignoreCase, scopeVariables      bool
	allowEmpty, allowUnusedPrefixes bool
	allowDAGOverlap                 bool
	verbose, veryVerbose, coloured  bool
	help, version                   bool
	dumpMode                        dumpMode
	dumpFilter                      dumpFilter
	dumpContext                     int // -1 unless given
}

// Of several modes or filters, the greatest holds. 0 is the default.
type (
	dumpMode   int
	dumpFilter int
)

const (
	dumpNever dumpMode = iota + 1
	dumpOnFailure
	dumpAlways
	dumpExplain
)

const (
	filterError dumpFilter = iota + 1
	filterAnnotation
	filterAnnotationFull
	filterAll
)

func greatest[T ~int](choice *T, names ...string) func(string) error {
	return func(name string) error {
		i := slices.Index(names, name)
		if i < 0 {
			return errors.New("unknown value")
		}
		*choice = max(*choice, T(i+1))
		return nil
	}
}

func appendTo(list *[]string) func(string) error {
	return func(value string) error {
		*list = append(*list, value)
		return nil
	}
}

// appendPrefixes keeps empty names, unlike [cmdline.AppendList], so that they are refused.
func appendPrefixes(list *[]string) func(string) error {
	return func(names string) error {
		*list = append(*list, strings.Split(names, ",")...)
		return nil
	}
}

func (o *options) flags() *flag.FlagSet {
	set := flag.NewFlagSet("FileCheck", flag.ContinueOnError)
	set.Func("check-prefix", "read the directives with this `PREFIX` in place of CHECK", appendTo(&o.prefixes))
	set.Func("check-prefixes", "read the directives with any of these `NAMES`", appendPrefixes(&o.prefixes))
	set.Func("comment-prefixes", "start comments with these `NAMES` in place of COM and RUN", appendPrefixes(&o.commentPrefixes))
	set.Func("implicit-check-not", "exclude `PATTERN` between all the other checks", appendTo(&o.implicitNots))
	set.Func("D", "define a variable, as in -DNAME=text or -D#%x,NAME=255; the `DEFINITION` follows -D directly", appendTo(&o.definitions))
	set.StringVar(&o.inputFile, "input-file", cmdline.StandardStream, "check `FILE` in place of standard input")
	set.BoolVar(&o.fullLines, "match-full-lines", false, "make each positive check cover a whole line")
	set.BoolVar(&o.strictWhitespace, "strict-whitespace", false, "don't treat each run of spaces and tabs as one space")
	set.BoolVar(&o.ignoreCase, "ignore-case", false, "match ASCII letters in either case")
	set.BoolVar(&o.scopeVariables, "enable-var-scope", false, "at each -LABEL, forget the variables that don't start with $")
	set.BoolVar(&o.allowEmpty, "allow-empty", false, "accept an empty input")
	set.BoolVar(&o.allowUnusedPrefixes, "allow-unused-prefixes", false, "accept prefixes that no check has")
	set.BoolVar(&o.allowDAGOverlap, "allow-deprecated-dag-overlap", false, "let the matches of -DAG directives overlap")
	set.Func("dump-input", "show the annotated input: `never|fail|always|help` (default fail)",
		greatest(&o.dumpMode, "never", "fail", "always", "help"))
	set.Func("dump-input-filter", "dump these lines: `error|annotation|annotation-full|all`",
		greatest(&o.dumpFilter, "error", "annotation", "annotation-full", "all"))
	set.Func("dump-input-context", "dump `N` lines around those (default 5)", func(text string) error {
		lines, err := strconv.ParseUint(text, 0, 32)
		o.dumpContext = max(o.dumpContext, int(min(lines, math.MaxInt32)))
		return err
	})
	set.BoolVar(&o.verbose, "v", false, "show good matches too")
	set.BoolVar(&o.veryVerbose, "vv", false, "as -v, and show discarded -DAG matches and the searches of -NOT")
	set.BoolVar(&o.coloured, "color", o.coloured, "use colours (the default on a terminal)")
	set.BoolVar(&o.help, "help", false, "print this help")
	set.BoolVar(&o.version, "version", false, "print the version")
	return set
}

var definitionOption = regexp.MustCompile(`(?s)^--?D(.*)`)

// parseArgs is [cmdline.Parse], with -DNAME=VALUE.
func parseArgs(set *flag.FlagSet, args []string) (files []string, err error) {
	args = slices.Clone(args)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		switch found := definitionOption.FindStringSubmatch(args[i]); {
		case found != nil && found[1] == "":
			return nil, errors.New("-D needs a definition directly after it, as in -DNAME=VALUE")
		case found != nil:
			args[i] = "-D=" + found[1]
		case strings.HasPrefix(args[i], "-"):
			if f := set.Lookup(strings.TrimLeft(args[i], "-")); f != nil {
				if placeholder, _ := flag.UnquoteUsage(f); placeholder != "" {
					i++ // its value, which may start with -D
				}
			}
		}
	}
	return cmdline.Parse(set, args)
}

var (
	word   = regexp.MustCompile(`(?s)(?:\\.|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|\S)+`)
	quoted = regexp.MustCompile(`(?s)\\.|"(?:\\.|[^"])*"|'(?:\\.|[^'])*'`)
	escape = regexp.MustCompile(`(?s)\\(.)`)
)

// splitWords splits FILECHECK_OPTS, which has quotes and backslashes but none of a shell's expansions.
func splitWords(text string) []string {
	words := word.FindAllString(text, -1)
	for i := range words {
		words[i] = quoted.ReplaceAllStringFunc(words[i], func(part string) string {
			if part[0] != '\\' {
				part = part[1 : len(part)-1]
			}
			return escape.ReplaceAllString(part, "$1")
		})
	}
	return words
}

// keepsMargins reports whether the blanks around a pattern are part of it.
func (o *options) keepsMargins() bool { return o.fullLines && o.strictWhitespace }

var validPrefix = regexp.MustCompile(`^[\w-]+$`)

func (o *options) allPrefixes() (checks, comments []string, err error) {
	checks, comments = o.prefixes, o.commentPrefixes
	if checks == nil {
		checks = []string{"CHECK"}
	}
	if comments == nil {
		comments = []string{"COM", "RUN"}
	}
	all := slices.Concat(checks, comments)
	for i, prefix := range all {
		if !validPrefix.MatchString(prefix) {
			return nil, nil, fmt.Errorf("invalid prefix %q: a prefix is letters, digits, - and _", prefix)
		}
		if slices.Contains(all[:i], prefix) {
			return nil, nil, fmt.Errorf("the prefix %s is among the check and comment prefixes twice", prefix)
		}
	}
	return checks, comments, nil
}
