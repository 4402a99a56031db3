package functionattrs

import (
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

// facts is what is true of a function.
type facts struct {
	f        *ir.Function
	keywords ir.Keyword
	memory   ir.MemoryEffects
	result   ir.Keyword
	params   []ir.Keyword // of the first so many
}

// writer adds facts to headers. Functions share their sets of attributes, and go on doing so.
type writer struct {
	dialect        ir.Dialect
	headers, other map[addition]*ir.AttrSet
}

type addition struct {
	to       *ir.AttrSet
	keywords ir.Keyword
	memory   ir.MemoryEffects
}

func newWriter(d ir.Dialect) writer {
	return writer{d, map[addition]*ir.AttrSet{}, map[addition]*ir.AttrSet{}}
}

func (w writer) write(ctx *pass.Context, found facts) {
	f := found.f
	var changes []string
	set := func(attrs **ir.AttrSet, to *ir.AttrSet, place func() string) {
		if *attrs != to && ctx.Wants(inferred) {
			changes = append(changes, place()+": "+gained(*attrs, to))
		}
		*attrs = to
	}
	for _, param := range f.Params {
		if param.Attrs.Is(ir.Writable) { // which LLVM refuses where nothing may be written
			found.memory |= ir.ArgumentMemory.Only(ir.Writes)
		}
	}
	set(&f.FuncAttrs, w.header(addition{f.FuncAttrs, found.keywords, found.memory}), func() string { return "itself" })
	set(&f.ResultAttrs, w.value(f.ResultAttrs, found.result), func() string { return "its result" })
	for i, keywords := range found.params {
		set(&f.Params[i].Attrs, w.value(f.Params[i].Attrs, keywords), f.Params[i].Ref)
	}
	if changes != nil {
		ctx.RemarkOn(inferred, f, "gains, for "+strings.Join(changes, "; for "))
	}
}

func gained(old, now *ir.AttrSet) string {
	var added []ir.Attr
	for attr := range now.All() {
		if had, _ := old.Get(attr.Name); !attr.Quoted && had != attr {
			added = append(added, attr)
		}
	}
	return ir.NewAttrSet(added...).String()
}

func (w writer) header(a addition) *ir.AttrSet {
	attrs, ok := w.headers[a]
	if !ok {
		attrs = a.to.With((a.keywords &^ a.to.Keywords()).Attrs()...)
		// The dialect may be unable to say what is new.
		if narrowed := attrs.WithMemory(a.memory&attrs.Memory(), w.dialect); narrowed.Memory() != attrs.Memory() {
			attrs = narrowed
		}
		if attrs != a.to {
			attrs = attrs.Grouped()
		}
		w.headers[a] = attrs
	}
	return attrs
}

const anyAccess = ir.ReadNone | ir.ReadOnly | ir.WriteOnly

// value returns the attributes of a parameter or a result with some more.
func (w writer) value(old *ir.AttrSet, keywords ir.Keyword) *ir.AttrSet {
	if keywords &^= old.Keywords(); keywords == 0 {
		return old
	}
	key := addition{to: old, keywords: keywords}
	attrs, ok := w.other[key]
	if ok {
		return attrs
	}
	attrs = old
	switch {
	case keywords&anyAccess == 0:
	case old.Is(ir.ReadNone|ir.Writable) || old.Has("initializes"):
		keywords &^= anyAccess
	case old.Is(anyAccess): // the two rule out both accesses
		attrs, keywords = attrs.Without("readonly", "writeonly"), keywords&^anyAccess|ir.ReadNone
	}
	if keywords.Has(ir.NoCapture) && (w.dialect.Has(feature.Captures) || old.Has("captures")) {
		attrs, keywords = attrs.With(ir.Attr{Name: "captures", Value: "none"}), keywords&^ir.NoCapture
	}
	w.other[key] = attrs.With(keywords.Attrs()...)
	return w.other[key]
}
