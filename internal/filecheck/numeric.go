package filecheck

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// A format says how a number is written. The zero format is that of a literal, which takes on any other.
type format struct {
	conversion byte // u, d, x or X
	precision  int  // the least number of digits
	prefix     string
}

var unsigned = format{conversion: 'u'}

func (f format) base() int {
	if f.conversion == 'x' || f.conversion == 'X' {
		return 16
	}
	return 10
}

// wildcard returns a regular expression for any number in the format.
func (f format) wildcard() string {
	sign, letters := "", ""
	switch f.conversion {
	case 'd':
		sign = "-?"
	case 'x':
		letters = "a-f"
	case 'X':
		letters = "A-F"
	}
	if f.precision == 0 {
		return sign + f.prefix + "[0-9" + letters + "]+"
	}
	return fmt.Sprintf("%s%s([1-9%[3]s][0-9%[3]s]*)?[0-9%[3]s]{%d}", sign, f.prefix, letters, f.precision)
}

func (f format) text(value *big.Int) (string, error) {
	digits, negative := strings.CutPrefix(value.Text(f.base()), "-")
	if f.conversion == 'X' {
		digits = strings.ToUpper(digits)
	}
	text := f.prefix + strings.Repeat("0", max(0, f.precision-len(digits))) + digits
	switch {
	case !negative:
		return text, nil
	case f.conversion == 'd':
		return "-" + text, nil
	}
	return "", fmt.Errorf("overflow: %d is negative, and its format is %%%c", value, f.conversion)
}

// value reads text that matched the format.
func (f format) value(text string) *big.Int {
	value, _ := new(big.Int).SetString(text[len(f.prefix):], f.base())
	return value
}

// A number is a numeric variable.
type number struct {
	format format
	line   int      // of its first definition
	value  *big.Int // nil while it is undefined
}

// A numericBlock is [[#FORMAT, NAME: == EXPRESSION]], where each part is optional.
type numericBlock struct {
	format     format
	name       string
	expression *expression
}

// parseNumericBlock parses what follows the #, on a line of the check file or, for line 0, on the command line.
func (v *variables) parseNumericBlock(text string, line int) (b numericBlock, err error) {
	if spec, rest, found := strings.Cut(text, ","); found && !strings.Contains(spec, "(") {
		if b.format, err = parseFormat(trimBlanks(spec)); err != nil {
			return b, err
		}
		text = rest
	}
	name, rest, defines := strings.Cut(text, ":")
	if defines {
		b.name, text = trimBlanks(name), rest
	}
	if text = trimBlanks(text); text != "" {
		p := expressionParser{variables: v, line: line, rest: strings.TrimPrefix(text, "==")}
		if b.expression, err = p.sum(); err != nil {
			return b, err
		}
		if p.rest != "" {
			return b, fmt.Errorf("expected + or - at %q", p.rest)
		}
	}
	if b.format.conversion == 0 {
		b.format.conversion = 'u'
		if e := b.expression; e != nil && e.conflict {
			return b, fmt.Errorf("the variables of %q differ in format, so it needs one of its own", text)
		} else if e != nil {
			b.format = cmp.Or(e.format, b.format)
		}
	}
	if defines {
		err = v.declareNumber(b.name, b.format, line)
	}
	return b, err
}

var formatSpec = regexp.MustCompile(`^%(#?)(?:\.(\d+))?([udxX]?)$`)

func parseFormat(spec string) (f format, err error) {
	const maxPrecision = 1 << 20
	found := formatSpec.FindStringSubmatch(spec)
	if found == nil {
		return f, fmt.Errorf("invalid format %q: expected one like %%u, %%d, %%x or %%#.8X", spec)
	}
	if f.precision, err = strconv.Atoi(cmp.Or(found[2], "0")); err != nil || f.precision > maxPrecision {
		return f, fmt.Errorf("the precision of %s is too large", spec)
	}
	if found[3] != "" {
		f.conversion = found[3][0]
	}
	if found[1] != "" {
		if f.base() != 16 {
			return f, fmt.Errorf("the # of %s is only for x and X", spec)
		}
		f.prefix = "0x"
	}
	return f, nil
}
