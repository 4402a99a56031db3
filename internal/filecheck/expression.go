package filecheck

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
)

// An expression is a tree of operations on integers of any size.
type expression struct {
	evaluate func() (*big.Int, error)
	format   format // what its variables imply
	conflict bool   // they imply different formats
}

func constant(value *big.Int, f format) *expression {
	return &expression{evaluate: func() (*big.Int, error) { return value, nil }, format: f}
}

var functions = map[string]func(result, x, y *big.Int) *big.Int{
	"add": (*big.Int).Add,
	"sub": (*big.Int).Sub,
	"mul": (*big.Int).Mul,
	"div": (*big.Int).Quo,
	"max": func(_, x, y *big.Int) *big.Int { return slices.MaxFunc([]*big.Int{x, y}, (*big.Int).Cmp) },
	"min": func(_, x, y *big.Int) *big.Int { return slices.MinFunc([]*big.Int{x, y}, (*big.Int).Cmp) },
}

func apply(function string, left, right *expression) *expression {
	f := cmp.Or(left.format, right.format)
	return &expression{
		format:   f,
		conflict: left.conflict || right.conflict || f != cmp.Or(right.format, f),
		evaluate: func() (*big.Int, error) {
			x, leftErr := left.evaluate()
			y, rightErr := right.evaluate()
			if err := cmp.Or(leftErr, rightErr); err != nil {
				return nil, err
			}
			if function == "div" && y.Sign() == 0 {
				return nil, errors.New("division by zero")
			}
			return functions[function](new(big.Int), x, y), nil
		},
	}
}

type expressionParser struct {
	*variables
	line int
	rest string
}

func (p *expressionParser) eat(token string) (found bool) {
	p.rest, found = strings.CutPrefix(trimBlanks(p.rest), token)
	return found
}

func (p *expressionParser) sum() (*expression, error) {
	left, err := p.operand()
	for err == nil {
		function := "add"
		if p.eat("-") {
			function = "sub"
		} else if !p.eat("+") {
			break
		}
		var right *expression
		if right, err = p.operand(); err == nil {
			left = apply(function, left, right)
		}
	}
	return left, err
}

func (p *expressionParser) sumBefore(token string) (*expression, error) {
	e, err := p.sum()
	if err == nil && !p.eat(token) {
		err = fmt.Errorf("expected %q at %q", token, p.rest)
	}
	return e, err
}

var operandToken = regexp.MustCompile(`^(?:([$@]?[A-Za-z_]\w*)|-?(?:0[xX][[:xdigit:]]+|0[bB][01]+|0o[0-7]+|\d+))`)

func (p *expressionParser) operand() (*expression, error) {
	if p.eat("(") {
		return p.sumBefore(")")
	}
	found := operandToken.FindStringSubmatch(p.rest)
	if found == nil {
		return nil, fmt.Errorf("expected a number, variable or function at %q", p.rest)
	}
	p.eat(found[0])
	switch name := found[1]; {
	case name == "":
		value, ok := new(big.Int).SetString(found[0], 0)
		if !ok {
			return nil, fmt.Errorf("invalid number %s", found[0])
		}
		return constant(value, format{}), nil
	case p.eat("("):
		return p.call(name)
	default:
		return p.variable(name)
	}
}

func (p *expressionParser) call(function string) (*expression, error) {
	if functions[function] == nil {
		return nil, fmt.Errorf("unknown function %s", function)
	}
	left, err := p.sumBefore(",")
	if err != nil {
		return nil, err
	}
	right, err := p.sumBefore(")")
	if err != nil {
		return nil, err
	}
	return apply(function, left, right), nil
}

func (p *expressionParser) variable(name string) (*expression, error) {
	if name == "@LINE" && p.line > 0 {
		return constant(big.NewInt(int64(p.line)), unsigned), nil
	}
	if name[0] == '@' && name != "@LINE" {
		return nil, fmt.Errorf("unknown pseudo variable %s", name)
	}
	n := p.numbers[name]
	if n == nil {
		n = &number{format: unsigned}
		p.numbers[name] = n
	}
	if n.line == p.line && p.line > 0 {
		return nil, fmt.Errorf("numeric variable %s can't be used in the directive that defines it", name)
	}
	return &expression{format: n.format, evaluate: func() (*big.Int, error) {
		if n.value == nil {
			return nil, undefined(name)
		}
		return n.value, nil
	}}, nil
}
