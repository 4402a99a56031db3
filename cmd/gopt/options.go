package main

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gopt/gopt/ir"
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
}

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
	set.BoolVar(&o.printPasses, "print-passes", false, "list the passes and their parameters")
	set.BoolVar(&o.help, "help", false, "show this text")
	set.BoolVar(&o.version, "version", false, "show gopt's version")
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
	switch {
	case o.output == "":
		return o, errors.New("-o needs a file name")
	case o.jobs < 0:
		return o, fmt.Errorf("-j needs a number of threads, not %d", o.jobs)
	case set.Changed("llvm-version") && (o.llvmVersion < ir.OldestLLVM || o.llvmVersion > ir.NewestLLVM):
		return o, fmt.Errorf("-llvm-version must be from %d to %d, not %d", ir.OldestLLVM, ir.NewestLLVM, o.llvmVersion)
	}
	return o, nil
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
		want := "a number"
		if invalid.GetFlag().Value.Type() == "bool" {
			want = "true or false"
		}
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
