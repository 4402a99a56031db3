package irdiff

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

func (e *encoder) operand(v ir.Value) {
	e.typ(v.Type())
	e.value(v)
}

func (e *encoder) local(item int32) {
	e.word("%")
	e.locals = append(e.locals, item)
}

func (e *encoder) value(v ir.Value) {
	switch v := v.(type) {
	case nil:
		e.word("null")
	case *ir.Inst, *ir.Param:
		e.local(e.index.values[ir.LocalID(v)])
	case *ir.Block:
		e.local(e.index.blocks[v.ID])
	case *ir.InlineAsm:
		e.word("asm")
		e.flag(v.SideEffect, v.AlignStack, v.IntelDialect, v.MayThrow)
		e.quoted(v.Text, v.Constraints)
	case *ir.MDNode:
		e.node("", v)
	case ir.MDString:
		e.word("!")
		e.quoted(string(v))
	case *ir.MDValue:
		e.operand(v.Value)
	case *ir.MDArgList:
		list(e, "args", v.Values)
	case ir.Constant:
		e.constant(v)
	}
}

func list[V ir.Value](e *encoder, keyword string, values []V) {
	e.word(keyword)
	e.number(uint64(len(values)))
	for _, v := range values {
		e.operand(v)
	}
}

func (e *encoder) constant(c ir.Constant) {
	if keyword := filling(c); keyword != "" {
		e.word(keyword)
		return
	}
	switch c := c.(type) {
	case *ir.ConstInt:
		if n, fits := c.Uint64(); fits {
			e.number(n)
		} else {
			e.word(c.Big().String())
		}
	case *ir.ConstFloat:
		hi, lo := c.Bits()
		e.number(hi)
		e.number(lo)
	case *ir.ConstString:
		e.quoted(c.Bytes)
	case *ir.ConstSplat:
		list(e, "splat", []ir.Constant{c.Lane})
	case *ir.ConstAggregate:
		e.aggregate(c)
	case *ir.ConstExpr:
		e.operation(c.Operation)
		e.quoted(c.InRange)
		e.number(uint64(c.InRangeArg))
		list(e, "of", c.Args)
	case *ir.ConstBlockAddress:
		e.constant(c.Block.Parent)
		e.refer(ref{role: "blockaddress", to: e.globalUnit(c.Block.Parent), block: c.Block})
	case *ir.ConstWrapper:
		list(e, c.Keyword, c.Args)
	case ir.Global:
		if e.word("@"); c.Sym().Name != "" {
			e.quoted(c.Sym().Name)
		} else {
			u := e.globalUnit(c)
			u.isUsed = true
			e.refer(ref{to: u})
		}
	}
}

// filling returns "zero", "undef" or "poison" for a constant that is that throughout, however it is spelled.
func filling(c ir.Constant) string {
	isZero := false
	switch c := c.(type) {
	case *ir.ConstUndef:
		return "undef"
	case *ir.ConstPoison:
		return "poison"
	case *ir.ConstSplat:
		return filling(c.Lane)
	case *ir.ConstAggregate:
		all := "zero"
		for i, member := range c.Members {
			own := filling(member)
			if own == "" || i > 0 && own != all {
				return ""
			}
			all = own
		}
		return all
	case *ir.ConstZero:
		isZero = true
	case *ir.ConstInt:
		isZero = c.IsZero()
	case *ir.ConstFloat:
		hi, lo := c.Bits()
		isZero = hi|lo == 0
	case *ir.ConstString:
		isZero = strings.TrimLeft(c.Bytes, "\x00") == ""
	}
	if isZero {
		return "zero"
	}
	return ""
}

func (e *encoder) aggregate(c *ir.ConstAggregate) {
	if lane := ir.UniformValue(c); c.Type().IsVector() && lane != nil {
		e.constant(ir.NewSplat(c.Type(), lane))
	} else if text, ok := asString(c); ok {
		e.quoted(text)
	} else {
		list(e, "members", c.Members)
	}
}

func asString(c *ir.ConstAggregate) (string, bool) {
	if c.Type().Kind() != ir.ArrayKind || c.Type().Elem() != ir.I8 {
		return "", false
	}
	bytes := make([]byte, len(c.Members))
	for i, member := range c.Members {
		n, ok := member.(*ir.ConstInt)
		if !ok {
			return "", false
		}
		value, _ := n.Int64()
		bytes[i] = byte(value)
	}
	return string(bytes), true
}

// attrKey names a list of attributes in a place. readonly is an old spelling only on a function.
type attrKey struct {
	set        *ir.AttrSet
	onFunction bool
}

func (e *encoder) valueAttrs(set *ir.AttrSet) { e.attrList(attrKey{set, false}) }

func (e *encoder) funcAttrs(set *ir.AttrSet) {
	e.attrs = set
	e.attrList(attrKey{set, true})
}

// maxAttrText is the longest list that is spelt out, and not hashed. Any number of lines may share one group.
const maxAttrText = 1024

func (e *encoder) attrList(key attrKey) {
	if text, ok := e.attrText[key]; ok {
		e.scratch = append(e.scratch, text...)
		return
	}
	start, numRefs := len(e.scratch), len(e.refs)
	for _, a := range key.canonical() {
		e.quoted(a.Name, a.Value)
		e.flag(a.Quoted)
		e.typ(a.Type)
	}
	if e.word(";"); len(e.refs) == numRefs {
		if len(e.scratch)-start > maxAttrText {
			e.scratch = fmt.Appendf(e.scratch[:start], "%x;", sha256.Sum256(e.scratch[start:]))
		}
		e.attrText[key] = string(e.scratch[start:])
	}
}

var oldMemoryKeywords = []string{
	"readnone", "readonly", "writeonly", "argmemonly", "inaccessiblememonly", "inaccessiblemem_or_argmemonly",
}

// canonical returns the attributes out of their groups, sorted, once each and in today's spelling.
func (key attrKey) canonical() []ir.Attr {
	attrs := slices.Collect(key.set.All())
	for i, a := range attrs {
		switch {
		case a.Quoted:
		case a.Name == "nocapture":
			attrs[i] = ir.Attr{Name: "captures", Value: "none"}
		case a.Name == "uwtable" && a.Value == "async":
			attrs[i].Value = ""
		case key.onFunction && slices.Contains(oldMemoryKeywords, a.Name) && !key.set.Has("memory"):
			attrs[i] = ir.Attr{Name: "memory", Value: key.set.Memory().String()}
		}
	}
	slices.SortStableFunc(attrs, func(a, b ir.Attr) int { return cmp.Compare(a.Name, b.Name) })
	return slices.Compact(attrs)
}
