package cli

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes"
)

// maxJobs bounds -j, because the Go runtime sets memory aside for every thread that it may use.
const maxJobs = 256

type options struct {
	passes.Options
	input, output, pipeline    string
	jobs, llvmVersion          int // 0 if not given
	disableOutput              bool
	help, version, printPasses bool
	reader, triple, dataLayout string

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

// flags returns the options, in the order of -help. All are long options to pflag, even those of one letter:
// otherwise it would read a mistyped -output as -o utput.
func (o *options) flags() *pflag.FlagSet {
	set := pflag.NewFlagSet("gopt", pflag.ContinueOnError)
	set.SortFlags = false
	set.StringVar(&o.pipeline, "passes", "", "run this `PIPELINE`, such as default or mem2reg,constfold")
	set.StringVar(&o.output, "o", standardStream, "write to `FILE`, which is replaced only by a whole result")
	set.Bool("S", false, "write text, as gopt always does")
	set.BoolVar(&o.disableOutput, "disable-output", false, "write no IR")
	set.BoolVar(&o.VerifyEach, "verify-each", false, "verify the IR after every pass")
	set.BoolVar(&o.IgnoreOptnone, "ignore-optnone", false, "transform functions marked optnone too")
	set.IntVar(&o.llvmVersion, "llvm-version", 0,
		"add only syntax that LLVM `N` reads (default: the release that the input implies)")
	set.IntVar(&o.jobs, "j", 0, "use `N` threads (default: one for each core)")
	set.StringVar(&o.triple, "mtriple", "", "replace the module's target `TRIPLE`")
	set.StringVar(&o.dataLayout, "data-layout", "", "replace the module's data `LAYOUT`")
	set.StringVar(&o.reader, "reader", defaultReader, "read with this `PARSER`: gopt or llir")
	set.AddFlagSet(o.watchFlags())
	set.BoolVar(&o.printPasses, "print-passes", false, "list the passes and their parameters")
	set.BoolVar(&o.help, "help", false, "show this text")
	set.BoolVar(&o.version, "version", false, "show gopt's version")
	return set
}

// watchFlags returns the options that show what the passes do.
func (o *options) watchFlags() *pflag.FlagSet {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SortFlags = false
	set.Var(&o.remarkOptions.passed, "pass-remarks", "say what the passes that match `REGEX` did, and why")
	set.Var(&o.remarkOptions.missed, "pass-remarks-missed", "say what the passes that match `REGEX` refused to do")
	set.StringVar(&o.remarkOptions.file, "pass-remarks-output", "", "write all remarks to `FILE`, in LLVM's YAML")
	set.Var(&o.remarkOptions.filter, "pass-remarks-filter", "write only those of the passes that match `REGEX`")
	set.StringVar(&o.printChanged, "print-changed", "", "show a diff for each pass and function")
	set.Lookup("print-changed").NoOptDefVal = changeStyles[0]
	set.StringSliceVar(&o.printBefore, "print-before", nil, "show the functions before these `PASSES`")
	set.StringSliceVar(&o.printAfter, "print-after", nil, "show the functions after these `PASSES`")
	set.BoolVar(&o.printBeforeAll, "print-before-all", false, "show the functions before every pass")
	set.BoolVar(&o.printAfterAll, "print-after-all", false, "show the functions after every pass")
	set.StringSliceVar(&o.printFuncs, "filter-print-funcs", nil, "show only the functions with these `NAMES`")
	set.BoolVar(&o.stats, "stats", false, "count what the passes did")
	set.BoolVar(&o.timePasses, "time-passes", false, "show how long each pass took")
	set.IntVar(&o.bisectLimit, "opt-bisect-limit", 0,
		"number each run of a pass on a function, and stop after `N`; -1 lists them")
	return set
}

func parseOptions(args []string, table passes.Table) (options, error) {
	var o options
	set := o.flags()
	if err := set.Parse(withTwoDashes(args, set)); err != nil {
		return o, explain(err, table)
	}
	switch o.input = standardStream; {
	case set.NArg() > 1:
		return o, fmt.Errorf("gopt reads one file, but got both %q and %q", set.Arg(0), set.Arg(1))
	case set.NArg() == 1:
		o.input = set.Arg(0)
	}
	o.isBisecting = set.Changed("opt-bisect-limit")
	new(options).watchFlags().VisitAll(func(flag *pflag.Flag) { o.isWatched = o.isWatched || set.Changed(flag.Name) })
	return o, o.check(set, table)
}

func (o *options) check(set *pflag.FlagSet, table passes.Table) error {
	switch {
	case o.output == "":
		return errors.New("-o needs a file name")
	case o.jobs < 0:
		return fmt.Errorf("-j needs a number of threads, not %d", o.jobs)
	case set.Changed("llvm-version") && (o.llvmVersion < ir.OldestLLVM || o.llvmVersion > ir.NewestLLVM):
		return fmt.Errorf("-llvm-version must be from %d to %d, not %d", ir.OldestLLVM, ir.NewestLLVM, o.llvmVersion)
	case readers[o.reader] == nil:
		return fmt.Errorf("-reader takes gopt or llir, not %q", o.reader)
	case o.printChanged != "" && !slices.Contains(changeStyles, o.printChanged):
		return fmt.Errorf("-print-changed takes no value, or one of %s, not %q", strings.Join(changeStyles, ", "),
			o.printChanged)
	case o.bisectLimit < -1:
		return fmt.Errorf("-opt-bisect-limit needs a count or -1, not %d", o.bisectLimit)
	case o.remarkOptions.file != "" &&
		(sameFile(o.remarkOptions.file, o.input) || sameFile(o.remarkOptions.file, o.output)):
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

// withTwoDashes respells options for pflag, and leaves their values and the file name alone.
func withTwoDashes(args []string, set *pflag.FlagSet) []string {
	args = append([]string(nil), args...)
	for i := 0; i < len(args) && args[i] != "--"; i++ {
		option, isOption := strings.CutPrefix(args[i], "-")
		if !isOption || option == "" {
			continue
		}
		option = strings.TrimPrefix(option, "-")
		if option == "h" {
			option = "help"
		} else if _, err := strconv.ParseUint(option[1:], 10, 64); option[0] == 'j' && err == nil {
			option = "j=" + option[1:]
		}
		args[i] = "--" + option
		if flag := set.Lookup(option); flag != nil && flag.NoOptDefVal == "" {
			i++
		}
	}
	return args
}

// explain words pflag's errors with one dash, and translates the habits of opt that gopt doesn't share.
func explain(err error, table passes.Table) error {
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return fmt.Errorf("-%s needs a value", missing.GetSpecifiedName())
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		want := invalid.GetFlag().Value.Type()
		inWords := map[string]string{"int": "a number", "bool": "true or false", "stringSlice": "a list"}
		want = cmp.Or(inWords[want], want)
		return fmt.Errorf("-%s takes %s, not %q", invalid.GetFlag().Name, want, invalid.GetValue())
	}
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	name := unknown.GetSpecifiedName()
	advice := "-help lists the options"
	if _, err := table.Parse(name); err == nil {
		advice = "to run the pass, write -passes=" + name
	} else if regexp.MustCompile(`^O[1-3sz]$`).MatchString(name) {
		advice = "the standard pipeline is -passes=default"
	}
	return fmt.Errorf("unknown option %q; %s", "-"+name, advice)
}
