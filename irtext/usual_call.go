package irtext

import (
	"strings"

	"github.com/gopt/gopt/ir"
)

// callHead is what stands before a callee, such as "tail call noundef i32 ". Modules repeat a few, so the general
// parser reads each once and keeps it by its text.
type callHead struct {
	flags       ir.Flags
	callingConv string
	attrs       *ir.AttrSet
	written     *ir.Type
}

// longestRepeat bounds the search for the end of a text that may have been read before.
const longestRepeat = 100

// textBefore returns the start of s up to a sigil that comes soon, or "".
func textBefore(s string, sigil byte) string {
	return s[:max(strings.IndexByte(s[:min(len(s), longestRepeat)], sigil), 0)]
}

// usualCall reads a direct call, from its opcode on.
func (p *parser) usualCall(o *ir.Operation, s string) (*ir.CallSite, string) {
	text := textBefore(s, '@')
	head := p.callHeads[text]
	if head == nil {
		return nil, ""
	}
	n, s := usualName(s[len(text)+1:])
	callee, _ := p.globals.get(n).(*ir.Function)
	if s = after(s, "("); s == "" || callee == nil || callee.Typ != ir.Ptr {
		return nil, ""
	}
	for separator := ""; !strings.HasPrefix(s, ")"); separator = ", " {
		var t *ir.Type
		t, s = p.usualType(after(s, separator))
		if s = p.usualValue(t, p.usualArgumentAttributes(after(s, " "))); s == "" {
			return nil, ""
		}
	}
	var attrs *ir.AttrSet
	if s = s[1:]; strings.HasPrefix(s, " #") {
		_, rest := usualNumber(s[2:])
		if rest != "" {
			attrs = p.attrSets[s[1:len(s)-len(rest)]]
		}
		if s = rest; attrs == nil {
			return nil, ""
		}
	}
	if o.Elem = head.written; o.Elem.Kind() != ir.FuncKind {
		if o.Elem = callee.ValueType; !p.fitsCall(o.Elem, head.written) {
			return nil, ""
		}
	}
	o.Op, o.Flags, o.Typ = ir.OpCall, head.flags, o.Elem.Result()
	site := p.callSlab.New()
	site.CallingConv, site.ResultAttrs, site.FuncAttrs, site.ArgAttrs = head.callingConv, head.attrs, attrs, p.argAttrs.pop(0)
	p.dateCall(callee.Name, site)
	p.values.push(callee)
	return site, s
}

// usualArgumentAttributes pushes the attributes before a value, if the general parser has met them.
func (p *parser) usualArgumentAttributes(s string) string {
	const commonest = "noundef"
	var text string
	switch rest := after(s, commonest+" "); {
	case s == "" || !isLetter[s[0]] || strings.HasPrefix(s, "false"):
		p.argAttrs.push(nil)
		return s
	case rest != "" && (!isLetter[rest[0]] || strings.HasPrefix(rest, "null")):
		text = commonest
	default:
		text = strings.TrimSuffix(textBefore(s, '%'), " ")
	}
	set := p.valueAttrSets[text]
	if set == nil {
		return ""
	}
	p.argAttrs.push(set)
	return after(s[len(text):], " ")
}
