package rule

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
)

var (
	ruleSyntax   = regexp.MustCompile(`^([a-z0-9-]+)(?: @(\d+))?: +(.+?) +=> +(.+?)(?: +if +(.+))?$`)
	alternatives = regexp.MustCompile(`\{[^}]*\}`)
)

// Parse reads a table.
func Parse(table string) (rules []*Rule, err error) {
	for i, line := range strings.Split(table, "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		count := strings.Count(alternatives.FindString(line), "/") + 1
		for choice := range count {
			r, err := parseRule(line, choice, count)
			if err == nil && slices.ContainsFunc(rules, func(other *Rule) bool { return other.Name == r.Name }) {
				err = fmt.Errorf("the name %s is taken", r.Name)
			}
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
			rules = append(rules, r)
		}
	}
	return rules, nil
}

// reader reads one rule. It notes its errors and goes on.
type reader struct {
	err       error
	inPattern bool
	bound     map[string]*Term
}

func (p *reader) failf(format string, args ...any) *Term {
	p.err = errors.Join(p.err, fmt.Errorf(format, args...))
	return &Term{Kind: Literal}
}

func parseRule(line string, choice, count int) (*Rule, error) {
	p := reader{inPattern: true, bound: map[string]*Term{}}
	parts := ruleSyntax.FindStringSubmatch(alternatives.ReplaceAllStringFunc(line, func(group string) string {
		choices := strings.Split(group[1:len(group)-1], "/")
		if len(choices) != count {
			return p.failf("%s must have %d alternatives", group, count).Name
		}
		return choices[choice]
	}))
	if parts == nil {
		return nil, errors.Join(p.err, errors.New("expected NAME: PATTERN => RESULT [if CONDITION]"))
	}
	r := &Rule{Name: parts[1], Pattern: p.text(parts[3])}
	r.ProvedTo, _ = strconv.Atoi(parts[2])
	p.inPattern, p.bound["it"] = false, r.Pattern
	if r.Result = p.text(parts[4]); parts[5] != "" {
		r.Condition = p.text(parts[5])
	}
	if p.err != nil {
		return nil, p.err
	}
	return r, r.inferTypes()
}

func (p *reader) text(text string) *Term {
	expr, err := parser.ParseExpr(strings.ReplaceAll(text, "select", "Select")) // a keyword of Go
	if err != nil {
		return p.failf("%s: %w", text, err)
	}
	return p.term(expr)
}

var infix = map[token.Token]string{
	token.ADD: "add", token.SUB: "sub", token.MUL: "mul", token.AND: "and", token.OR: "or", token.XOR: "xor",
	token.SHL: "shl", token.SHR: "lshr", token.EQL: "eq", token.NEQ: "ne", token.LAND: "&&", token.LOR: "||",
}

var prefix = map[token.Token]string{token.SUB: "neg", token.XOR: "not", token.NOT: "!"}

func (p *reader) term(expr ast.Expr) *Term {
	text := types.ExprString(expr)
	if number, err := strconv.ParseFloat(text, 64); err == nil {
		return &Term{Kind: Literal, Name: text, Number: number}
	}
	switch expr := expr.(type) {
	case *ast.ParenExpr:
		return p.term(expr.X)
	case *ast.Ident:
		return p.leaf(text)
	case *ast.UnaryExpr:
		return p.call(prefix[expr.Op], expr.X)
	case *ast.BinaryExpr:
		return p.call(infix[expr.Op], expr.X, expr.Y)
	case *ast.CallExpr:
		words := strings.Split(types.ExprString(expr.Fun), ".")
		t := p.call(strings.Replace(words[0], "Select", "select", 1), expr.Args...)
		for _, word := range words[1:] {
			p.flag(t, word)
		}
		return t
	}
	return p.failf("%s is no term", text)
}

func (p *reader) leaf(name string) *Term {
	first := p.bound[name]
	switch {
	case name == "true":
		return &Term{Kind: Literal, Name: name, Number: 1}
	case name == "false", name == "smallest", name == "largest":
		return &Term{Kind: Literal, Name: name}
	case name == "undef":
		return &Term{Kind: Undef, Name: name}
	case first != nil && first.Kind == Instruction:
		first.IsShared = name != "it"
		return &Term{Kind: Reference, Name: name, Target: first}
	case first != nil:
		return &Term{Kind: first.Kind, Name: name, Target: first}
	case !p.inPattern || len(name) > 1:
		return p.failf("the pattern doesn't bind %s", name)
	}
	t := &Term{Kind: Variable, Name: name}
	if token.IsExported(name) {
		t.Kind = Constant
	}
	p.bound[name] = t
	return t
}

func (p *reader) flag(t *Term, word string) {
	flag := ir.FastMath
	if lower := strings.ToLower(word); lower != "fast" {
		for flag = 1; flag&ir.ValueFlags != 0 && flag.String() != lower; {
			flag <<= 1
		}
	}
	switch {
	case word == "once":
		t.Once = true
	case !t.Op.ValueFlags().Has(flag):
		p.failf("%s has no flag %s", t.Name, word)
	case token.IsExported(word):
		t.Carried |= flag
	default:
		t.Flags |= flag
	}
}

// abbreviations have $ for their argument.
var abbreviations = map[string]string{
	"not": "xor($, -1)", "neg": "sub(0, $)", "pow2": "$ != 0 && $&($-1) == 0", "ismask": "$&($+1) == 0",
}

var intrinsicArity = map[string]int{
	"smin": 2, "smax": 2, "umin": 2, "umax": 2, "scmp": 2, "ucmp": 2, "abs": 2, "fshl": 3, "ctpop": 1, "fabs": 1,
	"usub_sat": 2,
}

var functionArity = map[string]int{"&&": 2, "||": 2, "!": 1, "fits": 1, "defined": 1, "log2": 1}

func (p *reader) call(name string, args ...ast.Expr) *Term {
	t := &Term{Kind: Instruction, Name: name, Op: opcodeNamed(name)}
	pred, isPredicate := predicateNamed(name)
	arity := 2
	switch {
	case len(args) == 0:
	case abbreviations[name] != "" && len(args) == 1:
		return p.text(strings.ReplaceAll(abbreviations[name], "$", "("+types.ExprString(args[0])+")"))
	case name == "as" && len(args) == 2:
		t = p.term(args[1])
		p.bound[types.ExprString(args[0])] = t
		return t
	case name == "bits", name == "native":
		return &Term{Kind: Function, Name: name, Target: p.term(args[0])}
	case name == "isSigned", name == "isUnsigned", name == "isEquality":
		return &Term{Kind: Function, Name: name, Pred: p.predicate(args[0])}
	case functionArity[name] > 0:
		t.Kind, arity = Function, functionArity[name]
	case intrinsicArity[name] > 0:
		t.Op, t.Intrinsic = ir.OpCall, ir.IntrinsicNamed("llvm."+strings.ReplaceAll(name, "_", "."))
		arity = intrinsicArity[name]
	case isPredicate:
		t.Op, t.Pred.Fixed = ir.OpICmp, pred
	case t.Op == ir.OpICmp, t.Op == ir.OpFCmp:
		t.Pred, args = p.predicate(args[0]), args[1:]
	case t.Op == ir.OpTrunc, t.Op == ir.OpZExt, t.Op == ir.OpSExt:
		if arity = 1; len(args) == 2 {
			t.Target, args = p.term(args[1]), args[:1]
		}
	case t.Op == ir.OpFNeg:
		arity = 1
	case t.Op == ir.OpSelect:
		arity = 3
	case !t.Op.IsBinary() || t.Op == ir.OpFRem:
		return p.failf("unknown operation %q", name)
	}
	if len(args) != arity {
		return p.failf("%s takes %d operands", name, arity)
	}
	for _, arg := range args {
		t.Args = append(t.Args, p.term(arg))
	}
	return t
}

func (p *reader) predicate(expr ast.Expr) Predicate {
	of := strings.TrimSuffix(types.ExprString(expr), "(P)")
	if !slices.Contains([]string{"P", "swapped", "inverse", "unsigned"}, of) || p.inPattern && of != "P" {
		p.failf("%s is no predicate here", of)
	}
	return Predicate{OfP: of}
}

func opcodeNamed(name string) ir.Opcode {
	for op := range ir.NumOpcodes {
		if op.String() == name {
			return op
		}
	}
	return ir.OpInvalid
}

func predicateNamed(name string) (ir.Predicate, bool) {
	for pred := ir.EQ; pred <= ir.SLE; pred++ {
		if pred.String() == name {
			return pred, true
		}
	}
	return 0, false
}
