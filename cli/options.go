package cli

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
)

// maxJobs bounds -j, because the Go runtime sets memory aside for every thread that it may use.
const maxJobs = 256

type options struct {
	passes.Options
	input, output, pipeline    string
	jobs                       int    // 0 if not given
	level                      string // such as O2
	disableOutput, stripDebug  bool
	help, version, printPasses bool
	reader, triple, dataLayout string
	graphs                     graphOptions

	remarkOptions                       remarkOptions
	printChanged                        string
	printBefore, printAfter, printFuncs []string
	printBeforeAll, printAfterAll       bool
	stats, timePasses                   bool
	bisectLimit                         int
	isBisecting, isWatched              bool
}

// changeStyles are the values that opt's -print-changed takes, where they mean a diff here. With a c, it is coloured.
var changeStyles = []string{"diff", "quiet", "diff-quiet", "cdiff", "cdiff-quiet"}

// flags returns the options.
func (o *options) flags() *flag.FlagSet {
	set := o.watchFlags()
	set.StringVar(&o.pipeline, "passes", "", "run this `PIPELINE`, such as default or mem2reg,constfold")
	set.StringVar(&o.pipeline, "p", "", "the same as -passes=`PIPELINE`")
	for _, level := range passes.Builtin().Levels {
		set.BoolFunc(level.Name, level.Summary, func(value string) error {
			on, err := strconv.ParseBool(value)
			if on {
				o.level = level.Name
			}
			return err
		})
	}
	set.BoolVar(&o.stripDebug, "strip-debug", false, "remove debug info before the passes")
	set.StringVar(&o.output, "o", cmdline.StandardStream, "write to `FILE`, which is replaced only by a whole result")
	set.Bool("S", false, "write text, as gopt always does")
	set.BoolVar(&o.disableOutput, "disable-output", false, "write no IR")
	set.BoolVar(&o.VerifyEach, "verify-each", false, "verify the IR after every pass")
	set.BoolVar(&o.IgnoreOptnone, "ignore-optnone", false, "transform functions marked optnone too")
	set.IntVar(&o.LLVMVersion, "llvm-version", 0,
		"convert the output for LLVM `N` (default: convert nothing)")
	set.IntVar(&o.jobs, "j", 0, "use `N` threads (default: one for each core)")
	set.StringVar(&o.triple, "mtriple", "", "replace the module's target `TRIPLE`")
	set.StringVar(&o.dataLayout, "data-layout", "", "replace the module's data `LAYOUT`")
	set.StringVar(&o.reader, "reader", defaultReader, "read with this `PARSER`: gopt or llir")
	o.graphs.addFlags(set)
	set.BoolVar(&o.printPasses, "print-passes", false, "list the passes and their parameters")
	set.BoolVar(&o.help, "help", false, "show this text")
	set.BoolVar(&o.version, "version", false, "show gopt's version")
	return set
}

// watchFlags returns the options that show what the passes do.
func (o *options) watchFlags() *flag.FlagSet {
	set := new(flag.FlagSet)
	set.Var(&o.remarkOptions.passed, "pass-remarks", "say what the passes that match `REGEX` did, and why")
	set.Var(&o.remarkOptions.missed, "pass-remarks-missed", "say what the passes that match `REGEX` refused to do")
	set.StringVar(&o.remarkOptions.file, "pass-remarks-output", "", "write all remarks to `FILE`, in LLVM's YAML")
	set.Var(&o.remarkOptions.filter, "pass-remarks-filter", "write only those of the passes that match `REGEX`")
	set.BoolFunc("print-changed", "show a diff for each pass and function", func(style string) error {
		if o.printChanged = style; style == "true" {
			o.printChanged = changeStyles[0]
		}
		return nil
	})
	set.Func("print-before", "show the functions before these `PASSES`", cmdline.AppendList(&o.printBefore))
	set.Func("print-after", "show the functions after these `PASSES`", cmdline.AppendList(&o.printAfter))
	set.BoolVar(&o.printBeforeAll, "print-before-all", false, "show the functions before every pass")
	set.BoolVar(&o.printAfterAll, "print-after-all", false, "show the functions after every pass")
	set.Func("filter-print-funcs", "show only the functions with these `NAMES`", cmdline.AppendList(&o.printFuncs))
	set.BoolVar(&o.stats, "stats", false, "count what the passes did")
	set.BoolVar(&o.timePasses, "time-passes", false, "show how long each pass took")
	set.IntVar(&o.bisectLimit, "opt-bisect-limit", 0,
		"number each run of a pass on a function, and stop after `N`; -1 lists them")
	return set
}

func parseOptions(args []string, table passes.Table) (options, error) {
	var o options
	set := o.flags()
	files, err := cmdline.Parse(set, args)
	if unknown, ok := errors.AsType[cmdline.UnknownOption](err); ok {
		return o, fmt.Errorf("%w; %s", err, advice(string(unknown), table))
	}
	switch o.input = cmdline.StandardStream; {
	case err != nil:
		return o, err
	case len(files) > 1:
		return o, fmt.Errorf("gopt reads one file, but got both %q and %q", files[0], files[1])
	case len(files) == 1:
		o.input = files[0]
	}
	given := map[string]bool{}
	set.Visit(func(f *flag.Flag) { given[f.Name] = true })
	o.isBisecting = given["opt-bisect-limit"]
	new(options).watchFlags().VisitAll(func(f *flag.Flag) { o.isWatched = o.isWatched || given[f.Name] })
	if o.level != "" {
		if o.pipeline != "" {
			return o, fmt.Errorf("-%s and -passes don't combine; put default<%[1]s> among the passes", o.level)
		}
		o.pipeline = "default<" + o.level + ">"
	}
	return o, o.check(given, table)
}

func (o *options) check(given map[string]bool, table passes.Table) error {
	switch {
	case o.output == "":
		return errors.New("-o needs a file name")
	case o.jobs < 0:
		return fmt.Errorf("-j needs a number of threads, not %d", o.jobs)
	case given["llvm-version"] && (o.LLVMVersion < feature.Oldest || o.LLVMVersion > feature.Newest):
		return fmt.Errorf("-llvm-version must be from %d to %d, not %d", feature.Oldest, feature.Newest, o.LLVMVersion)
	case readers[o.reader] == nil:
		return fmt.Errorf("-reader takes gopt or llir, not %q", o.reader)
	case o.printChanged != "" && !slices.Contains(changeStyles, o.printChanged):
		return fmt.Errorf("-print-changed takes no value, or one of %s, not %q", strings.Join(changeStyles, ", "),
			o.printChanged)
	case o.bisectLimit < -1:
		return fmt.Errorf("-opt-bisect-limit needs a count or -1, not %d", o.bisectLimit)
	case o.remarkOptions.file != "" &&
		(cmdline.SameFile(o.remarkOptions.file, o.input) || cmdline.SameFile(o.remarkOptions.file, o.output)):
		return errors.New("-pass-remarks-output names the file that holds the IR")
	}
	if _, err := irutil.ParseLayout(o.dataLayout); err != nil {
		return fmt.Errorf("-data-layout: %w", err)
	}
	for _, name := range slices.Concat(o.printBefore, o.printAfter) {
		if _, err := table.Lookup(name); err != nil {
			return fmt.Errorf("-print-before or -print-after: %w", err)
		}
	}
	return nil
}

// advice translates the habits of opt that gopt doesn't share.
func advice(option string, table passes.Table) string {
	if _, err := table.Parse(option); err == nil {
		return "to run the pass, write -passes=" + option
	}
	return "-help lists the options"
}
