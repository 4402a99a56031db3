package ir

import (
	"cmp"
	"strings"

	"github.com/gopt/gopt/feature"
)

// Flush is what becomes of a subnormal number, in the words of "denormal-fp-math".
type Flush string

// The ways to treat subnormal numbers.
const (
	FlushNone         Flush = "ieee"
	FlushKeepingSign  Flush = "preserve-sign"
	FlushToPlusZero   Flush = "positive-zero"
	FlushSetAtRunTime Flush = "dynamic"
)

// DenormalMode says what arithmetic does with subnormal results and operands.
type DenormalMode struct{ Output, Input Flush }

// DenormalEnv is a function's mode for float, and that for all other types.
type DenormalEnv struct{ Float, Other DenormalMode }

// The attributes that hold a [DenormalEnv], named as for [AttrSet.Get].
const (
	denormalEnv        = "denormal_fpenv"
	denormalMath       = `"denormal-fp-math"`
	denormalMathSingle = `"denormal-fp-math-f32"`
)

// IEEEDenormals is the default mode, which flushes nothing.
var IEEEDenormals = DenormalMode{FlushNone, FlushNone}

// Denormals returns what a function's attributes say of subnormal numbers, in any release's spelling.
func (s *AttrSet) Denormals() DenormalEnv {
	env := DenormalEnv{Other: IEEEDenormals}
	if attr, ok := s.Get(denormalEnv); ok {
		other, single, _ := strings.Cut(attr.Value, "float")
		env.Other = cmp.Or(parseDenormalMode(strings.Trim(other, ", "), "|"), env.Other)
		env.Float = parseDenormalMode(strings.Trim(single, ": "), "|")
	} else {
		other, _ := s.Get(denormalMath)
		single, _ := s.Get(denormalMathSingle)
		env.Other = cmp.Or(parseDenormalMode(other.Value, ","), env.Other)
		env.Float = parseDenormalMode(single.Value, ",")
	}
	env.Float = cmp.Or(env.Float, env.Other)
	return env
}

// parseDenormalMode gives the zero mode for an empty text.
func parseDenormalMode(text, separator string) DenormalMode {
	if text == "" {
		return DenormalMode{}
	}
	output, input, _ := strings.Cut(text, separator)
	return DenormalMode{parseFlush(output), parseFlush(cmp.Or(input, output))}
}

func parseFlush(word string) Flush {
	switch word = strings.TrimSpace(word); word {
	case "preservesign":
		return FlushKeepingSign
	case "positivezero":
		return FlushToPlusZero
	}
	return Flush(word)
}

// Of returns the mode for a scalar type.
func (env DenormalEnv) Of(t *Type) DenormalMode {
	if t == Float {
		return env.Float
	}
	return env.Other
}

// WithDenormalsOf returns a function's attributes, with what they say of subnormal numbers in a dialect's spelling.
func (s *AttrSet) WithDenormalsOf(d Dialect) *AttrSet {
	isForeign := s.Has(denormalEnv)
	if d.Has(feature.DenormalEnv) {
		isForeign = s.Has(denormalMath) || s.Has(denormalMathSingle)
	}
	if !isForeign {
		return s
	}
	return s.Without(denormalEnv, denormalMath, denormalMathSingle).With(s.Denormals().attrs(d)...)
}

func (env DenormalEnv) attrs(d Dialect) (attrs []Attr) {
	var parts []string
	add := func(mode DenormalMode, oldName, prefix string) {
		both := string(mode.Output) + "," + string(mode.Input)
		attrs = append(attrs, Attr{Name: strings.Trim(oldName, `"`), Value: both, Quoted: true})
		if prefix += string(mode.Output); mode.Input != mode.Output {
			prefix += "|" + string(mode.Input)
		}
		parts = append(parts, strings.ReplaceAll(prefix, "-", ""))
	}
	if env.Other != IEEEDenormals {
		add(env.Other, denormalMath, "")
	}
	if env.Float != env.Other {
		add(env.Float, denormalMathSingle, "float: ")
	}
	if attrs != nil && d.Has(feature.DenormalEnv) {
		return []Attr{{Name: denormalEnv, Value: strings.Join(parts, ", ")}}
	}
	return attrs
}
