package irtext

import (
	"strings"

	"github.com/gopt/gopt/ir"
)

// usualNumber reads up to eight digits, which are within every limit.
func usualNumber(s string) (n uint32, rest string) {
	for i := 0; i < len(s) && i <= 8; i++ {
		digit := s[i] - '0'
		if digit > 9 {
			if i == 0 {
				break
			}
			return n, s[i:]
		}
		n = n*10 + uint32(digit)
	}
	return 0, ""
}

// usualName reads what follows a sigil.
func usualName(s string) (n name, rest string) {
	switch {
	case s == "":
	case isDigit[s[0]]:
		n.number, rest = usualNumber(s)
	case s[0] == '"':
		if text, tail, _ := strings.Cut(s[1:], `"`); text != "" && strings.IndexByte(text, '\\') < 0 &&
			strings.IndexByte(text, 0) < 0 {
			n.text, rest = text, tail
		}
	case isNameByte[s[0]]:
		end := skipLong(s, 0, &isNameByte)
		n.text, rest = s[:end], s[end:]
	}
	return n, rest
}

func (p *parser) usualNode(s string) (*ir.MDNode, string) {
	number, s := usualNumber(s)
	if n := p.module.Metadata.Node(number); n != nil {
		return n, s
	}
	return nil, ""
}

// usualType leaves it to the caller to see that the word ends.
func (p *parser) usualType(s string) (*ir.Type, string) {
	if len(s) < len("double") {
		return nil, ""
	}
	switch s[:3] {
	case "ptr":
		return ir.Ptr, s[3:]
	case "i32":
		return ir.I32, s[3:]
	case "i64":
		return ir.I64, s[3:]
	case "i16":
		return ir.I16, s[3:]
	case "flo":
		return ir.Float, after(s, "float")
	case "dou":
		return ir.Double, after(s, "double")
	}
	switch {
	case s[:2] == "i8":
		return ir.I8, s[2:]
	case s[:2] == "i1":
		return ir.I1, s[2:]
	case s[0] == '%':
		n, rest := usualName(s[1:])
		if entry := p.types.get(n); entry != nil && entry.value.Kind() == ir.StructKind {
			return entry.value, rest
		}
	case s[0] == '[' && !strings.Contains(s[1:min(len(s), 64)], "["): // so no deep nest recurses
		length, rest := usualNumber(s[1:])
		elem, rest := p.usualType(after(rest, " x "))
		if rest = after(rest, "]"); rest != "" {
			return p.derived(derivedType{kind: ir.ArrayKind, size: uint64(length), elem: elem}), rest
		}
	}
	return nil, ""
}

func (p *parser) usualOperand(s string) (*ir.Type, string) {
	t, s := p.usualType(s)
	return t, p.usualValue(t, after(s, " "))
}

// usualValue pushes a value of type t.
func (p *parser) usualValue(t *ir.Type, s string) string {
	var v ir.Value
	switch offset := p.offsetOf(s); {
	case s == "":
	case s[0] == '%':
		var n name
		if n, s = usualName(s[1:]); s != "" {
			v = p.resolveLocal(n, t, offset)
		}
	case isDigit[s[0]] && t.IsInt():
		var n uint32
		n, s = usualNumber(s)
		v = p.intConstant(t, int64(n))
	case s[0] == '-' && t.IsInt():
		var n uint32
		n, s = usualNumber(s[1:])
		v = p.intConstant(t, -int64(n))
	case s[0] == '@':
		var n name
		n, s = usualName(s[1:])
		if g := p.globals.get(n); g != nil && g.Type() == t {
			v = g
		}
	case t == ir.I1 && s[0] == 't':
		v, s = ir.Bool(true), after(s, "true")
	case t == ir.I1:
		v, s = ir.Bool(false), after(s, "false")
	case t == ir.Ptr:
		v, s = ir.Zero(t), after(s, "null")
	}
	if v == nil {
		return ""
	}
	p.values.push(v)
	return s
}

func (p *parser) usualTarget(s string) string {
	s = after(s, "label %")
	n, rest := usualName(s)
	if rest == "" {
		return ""
	}
	b, isBlock := p.resolveLocal(n, ir.Label, p.offsetOf(s)-1).(*ir.Block)
	if !isBlock {
		return ""
	}
	p.targets.push(b)
	return rest
}
