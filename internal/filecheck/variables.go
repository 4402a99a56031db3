package filecheck

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"
)

// variables holds the string and numeric variables, which can't share a name.
type variables struct {
	isString map[string]bool
	strings  map[string]string // those that have a value now
	numbers  map[string]*number
}

func newVariables() *variables {
	return &variables{map[string]bool{}, map[string]string{}, map[string]*number{}}
}

func undefined(name string) error { return fmt.Errorf("undefined variable: %s", name) }

var variableName = regexp.MustCompile(`^\$?[A-Za-z_]\w*$`)

func checkName(name string) error {
	if !variableName.MatchString(name) {
		return fmt.Errorf("invalid variable name %q", name)
	}
	return nil
}

func (v *variables) declareString(name string) error {
	if v.numbers[name] != nil {
		return fmt.Errorf("%s is already a numeric variable", name)
	}
	v.isString[name] = true
	return checkName(name)
}

func (v *variables) declareNumber(name string, f format, line int) error {
	switch n := v.numbers[name]; {
	case v.isString[name]:
		return fmt.Errorf("%s is already a string variable", name)
	case n == nil:
		v.numbers[name] = &number{format: f, line: line}
	case n.format != f:
		return fmt.Errorf("%s already has another format", name)
	}
	return checkName(name)
}

// define takes what follows -D.
func (v *variables) define(definition string) error {
	name, value, found := strings.Cut(definition, "=")
	if !found {
		return errors.New("expected NAME=VALUE")
	}
	name, isNumeric := strings.CutPrefix(name, "#")
	if !isNumeric {
		if _, defined := v.strings[name]; !defined { // the first definition holds
			v.strings[name] = value
		}
		return v.declareString(name)
	}
	b, err := v.parseNumericBlock(name+":"+value, 0)
	if err != nil {
		return err
	}
	if b.expression == nil {
		return errors.New("expected an expression after =")
	}
	v.numbers[b.name].value, err = b.expression.evaluate()
	return err
}

// forgetLocals undefines the variables whose names don't start with $.
func (v *variables) forgetLocals() {
	maps.DeleteFunc(v.strings, func(name, _ string) bool { return name[0] != '$' })
	for name, n := range v.numbers {
		if name[0] != '$' {
			n.value = nil
		}
	}
}
