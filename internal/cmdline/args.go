// Package cmdline holds what gopt's commands share: options, help, and reading and writing files.
package cmdline

import (
	"encoding/csv"
	"flag"
	"fmt"
	"strconv"
	"strings"
)

// UnknownOption is the error for an option with this name.
type UnknownOption string

func (name UnknownOption) Error() string { return fmt.Sprintf("unknown option %q", "-"+string(name)) }

// Parse sets the options among args, and returns the rest. Unlike [flag.FlagSet.Parse], it reads on after a file name,
// as opt does. (So does pflag, but that imports net, which links libc wherever a C compiler is installed.)
func Parse(set *flag.FlagSet, args []string) (files []string, err error) {
	for i := 0; i < len(args); i++ {
		option, isOption := strings.CutPrefix(args[i], "-")
		switch {
		case args[i] == "--":
			return append(files, args[i+1:]...), nil
		case !isOption || option == "":
			files = append(files, args[i])
			continue
		}
		name, value, hasValue := strings.Cut(spellOut(strings.TrimPrefix(option, "-")), "=")
		switch f := set.Lookup(name); {
		case f == nil:
			return nil, UnknownOption(name)
		case hasValue:
		case isSwitch(f):
			value = "true"
		case i+1 == len(args):
			return nil, fmt.Errorf("-%s needs a value", name)
		default:
			i++
			value = args[i]
		}
		if set.Set(name, value) != nil {
			return nil, fmt.Errorf("-%s takes %s, not %q", name, kindOfValue(set.Lookup(name)), value)
		}
	}
	return files, nil
}

// spellOut expands the short forms -h and -j4.
func spellOut(option string) string {
	if option == "h" {
		return "help"
	}
	if count, ok := strings.CutPrefix(option, "j"); ok {
		if _, err := strconv.ParseUint(count, 10, 64); err == nil {
			return "j=" + count
		}
	}
	return option
}

// isSwitch reports whether an option needs no value.
func isSwitch(f *flag.Flag) bool {
	_, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok
}

func kindOfValue(f *flag.Flag) string {
	switch placeholder, _ := flag.UnquoteUsage(f); placeholder {
	case "":
		return "true or false"
	case "N":
		return "a number"
	case "REGEX":
		return "a regular expression"
	case "DURATION":
		return "a duration such as 30s"
	case "NAMES", "PASSES":
		return "a list"
	default:
		return placeholder
	}
}

// AppendList returns the setter of an option whose values, between commas, add up.
func AppendList(list *[]string) func(string) error {
	return func(text string) error {
		if text == "" {
			return nil
		}
		values, err := csv.NewReader(strings.NewReader(text)).Read()
		*list = append(*list, values...)
		return err
	}
}
