package irtext

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// value reads a value of a type that is already known.
func (p *parser) value(t *ir.Type) ir.Value {
	switch {
	case t == ir.MetadataType:
		return p.metadata()
	case p.kind != tokLocal:
		return p.constant(t)
	}
	v := p.local(t)
	if b, ok := v.(*ir.Block); ok {
		b.AddressTaken = true
	}
	return v
}

func (p *parser) typedConstant() ir.Constant { return p.constant(p.firstClassType()) }

func (p *parser) constant(t *ir.Type) ir.Constant {
	start := p.start
	c := p.constantOfAnyType(t)
	if c.Type() != t {
		p.failType(start, "'"+p.src[start:p.lastEnd]+"'", c.Type(), t)
	}
	return c
}

// constantOfAnyType gives type t to a constant that doesn't say its own.
func (p *parser) constantOfAnyType(t *ir.Type) ir.Constant {
	switch p.kind {
	case tokInt:
		return p.integer(t)
	case tokFloat:
		return p.float(t)
	case tokGlobal:
		return p.globalOfType(t)
	case tokWord:
		return p.wordConstant(t)
	case '[', '{', '<':
		return p.aggregate(t)
	case tokLocal:
		p.fail("a constant can't use the local value " + p.spell("%"))
	}
	p.failExpected("a value")
	return nil
}

// globalOfType reads a global's name. Until that is defined, any constant of the right type can stand in.
func (p *parser) globalOfType(t *ir.Type) ir.Constant {
	if g := p.global(); g != nil {
		return g
	}
	return ir.Poison(t)
}

func (p *parser) require(holds bool, t *ir.Type) {
	if !holds {
		p.fail("'" + p.spelling() + "' can't start a value of type " + t.String())
	}
}

// maxIntDigits is how long the widest integer is in decimal.
const maxIntDigits = ir.MaxIntWidth*30103/100000 + 2

func (p *parser) integer(t *ir.Type) ir.Constant {
	if !t.IsInt() {
		return p.byteConstant(t, p.integer)
	}
	if len(p.text) > maxIntDigits {
		p.fail(fmt.Sprintf("this number is past the limit of %d digits", maxIntDigits))
	}
	text := p.take(tokInt, "").text
	if v, err := strconv.ParseInt(text, 10, 64); err == nil {
		return p.intConstant(t, v)
	}
	magnitude := decimal(strings.TrimLeft(text, "+-"))
	if text[0] == '-' {
		magnitude.Neg(magnitude)
	}
	return ir.NewBigInt(t, magnitude)
}

// byteConstant reads the integer that a constant of a byte type is written as.
func (p *parser) byteConstant(t *ir.Type, integer func(*ir.Type) ir.Constant) ir.Constant {
	p.require(t.IsByte(), t)
	return ir.NewByte(integer(ir.IntType(t.Bits())).(*ir.ConstInt))
}

// decimal reads long numbers by halves, where big.Int.SetString would take quadratic time.
func decimal(text string) *big.Int {
	if len(text) < 2000 {
		v, _ := new(big.Int).SetString(text, 10)
		return v
	}
	low := len(text) / 2
	v := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(low)), nil)
	return v.Add(v.Mul(v, decimal(text[:len(text)-low])), decimal(text[len(text)-low:]))
}

func (p *parser) intConstant(t *ir.Type, v int64) *ir.ConstInt {
	slot := &p.ints[(uint64(v)*31+uint64(t.Bits()))%uint64(len(p.ints))]
	if c := *slot; c != nil && c.Type() == t {
		if cached, _ := c.Int64(); cached == v {
			return c
		}
	}
	*slot = ir.NewInt(t, v)
	return *slot
}

func isHexInteger(word string) bool {
	return strings.HasPrefix(word, "u0x") || strings.HasPrefix(word, "s0x")
}

// hexInteger reads u0x... and s0x..., whose highest set bit is its sign.
func (p *parser) hexInteger(t *ir.Type) ir.Constant {
	if !t.IsInt() {
		return p.byteConstant(t, p.hexInteger)
	}
	v, ok := new(big.Int).SetString(p.text[3:], 16)
	p.require(ok && v.Sign() >= 0, t)
	if p.text[0] == 's' && v.Sign() > 0 {
		v.Sub(v, new(big.Int).Lsh(big.NewInt(1), uint(v.BitLen())))
	}
	p.next()
	return ir.NewBigInt(t, v)
}

func (p *parser) atConstantWord() bool {
	switch p.text {
	case "true", "false", "null", "none", "undef", "poison", "zeroinitializer", "c", "splat", "blockaddress",
		"dso_local_equivalent", "no_cfi", "ptrauth", "asm":
		return true
	}
	return opcodeOf(p.text) != ir.OpInvalid || isHexInteger(p.text) || isFloatBits(p.text)
}

func (p *parser) wordConstant(t *ir.Type) ir.Constant {
	p.require(t != ir.Label && t != ir.MetadataType && t.Kind() != ir.FuncKind, t)
	var c ir.Constant
	switch p.text {
	case "true", "false":
		c = ir.Bool(p.text == "true")
	case "null":
		p.require(t.IsPointer(), t)
		c = ir.Zero(t)
	case "none":
		p.require(t == ir.Token, t)
		c = ir.Zero(t)
	case "zeroinitializer":
		c = ir.Zero(t)
	case "undef":
		c = ir.Undef(t)
	case "poison":
		p.uses(feature.Poison)
		c = ir.Poison(t)
	default:
		return p.compoundConstant(t)
	}
	p.next()
	return c
}

func (p *parser) compoundConstant(t *ir.Type) ir.Constant {
	p.nest()
	defer p.unnest()
	switch word := p.text; word {
	case "c":
		if p.next(); t.Kind() == ir.ArrayKind && t.Elem().IsByte() {
			return ir.NewByteString(p.stringLiteral())
		}
		return ir.NewString(p.stringLiteral())
	case "splat":
		p.require(t.IsVector(), t)
		p.uses(feature.Splat)
		p.next()
		p.expect('(')
		lane := p.member(t.Elem())
		p.expect(')')
		return ir.NewSplat(t, lane)
	case "blockaddress":
		return p.blockAddress(t)
	case "dso_local_equivalent", "no_cfi":
		p.implies(ir.DefaultLLVM) // at most
		p.next()
		return ir.NewWrapper(word, p.globalOfType(t))
	case "ptrauth":
		p.names(&feature.Constants, word)
		p.next()
		p.expect('(')
		args := []ir.Constant{p.typedConstant()}
		for p.accept(',') {
			args = append(args, p.typedConstant())
		}
		p.expect(')')
		return ir.NewWrapper(word, args...)
	}
	if isHexInteger(p.text) {
		return p.hexInteger(t)
	}
	if isFloatBits(p.text) {
		return p.float(t)
	}
	return p.constantExpr()
}

func (p *parser) blockAddress(t *ir.Type) ir.Constant {
	p.next()
	p.expect('(')
	start := p.start
	g := p.global()
	p.expect(',')
	label := p.take(tokLocal, "the name of a block").key()
	p.expect(')')
	if g == nil {
		return ir.Poison(t)
	}
	f, ok := g.(*ir.Function)
	if !ok {
		failAt(start, g.Sym().Ref()+" is not a function")
	}
	c := ir.NewBlockAddress(p.pointerTo(ir.I8, f.Typ.AddrSpace()), nil)
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.blockAddresses = append(p.blockAddresses, blockAddress{c, f, label, start})
	return c
}

func isConstantOpcode(op ir.Opcode) bool {
	return op.IsComputation() && op != ir.OpFreeze
}

func (p *parser) constantExpr() ir.Constant {
	expr := new(ir.ConstExpr)
	if expr.Op = opcodeOf(p.text); !isConstantOpcode(expr.Op) {
		p.failExpected("a value")
	}
	p.next()
	p.valueFlags(&expr.Operation)
	if expr.Op == ir.OpICmp || expr.Op == ir.OpFCmp {
		expr.Pred = p.predicate(expr.Op)
	}
	if expr.Op == ir.OpGetElementPtr && p.acceptWord("inrange") {
		p.uses(feature.InRangeOffsets)
		expr.InRange = p.balanced()
	}
	outer, mark, start := p.inConstant, p.values.mark(), p.start
	p.inConstant = true
	p.expect('(')
	p.operation(&expr.Operation, expr)
	p.expect(')')
	p.inConstant = outer
	p.matchOperands(&expr.Operation, p.values.items[mark:])

	expr.Args = p.members.Make(p.values.mark() - mark)
	for i, arg := range p.values.items[mark:] {
		var ok bool
		if expr.Args[i], ok = arg.(ir.Constant); !ok {
			failAt(start, "the operands of a constant expression must be constants")
		}
	}
	p.values.items = p.values.items[:mark]
	return expr
}

// member reads a typed constant that must have type want.
func (p *parser) member(want *ir.Type) ir.Constant {
	start := p.start
	if t := p.firstClassType(); t != want {
		p.failType(start, "this member", t, want)
	}
	return p.constant(want)
}

func (p *parser) aggregate(t *ir.Type) ir.Constant {
	p.nest()
	defer p.unnest()
	start, closing := p.start, tokenKind('}')
	switch {
	case p.kind == '[':
		p.require(t.Kind() == ir.ArrayKind, t)
		closing = ']'
	case p.kind == '{':
		p.require(t.Kind() == ir.StructKind && !t.IsPacked() && !t.IsOpaque(), t)
	case t.IsPacked():
		if p.next(); p.kind != '{' {
			p.failExpected("'{'")
		}
	default:
		p.require(t.IsVector() && !t.IsScalable(), t)
		closing = '>'
	}
	p.next()
	mark := p.members.mark()
	p.list(closing, func() {
		want := t.Member(uint64(p.members.mark() - mark))
		if want == nil {
			p.fail("too many members for " + t.String())
		}
		p.members.push(p.member(want))
	})
	if t.IsPacked() {
		p.expect('>')
	}
	members := p.members.pop(mark)
	if uint64(len(members)) != t.Len() {
		failAt(start, fmt.Sprintf("%s needs %d members, but there are %d", t, t.Len(), len(members)))
	}
	return ir.NewAggregate(t, members...)
}
