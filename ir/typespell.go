package ir

import "strconv"

// A type keeps its spelling unless it is both deep and long. Otherwise each level would hold a copy of those within.
const (
	maxKeptLevels = 8
	maxKeptBytes  = 256
)

func (t *Type) keepSpelling() {
	if t.text != "" {
		return
	}
	arePartsKept := true
	for _, part := range append([]*Type{t.elem}, t.members...) {
		if part != nil {
			t.levels, arePartsKept = max(t.levels, min(part.levels, maxKeptLevels)+1), arePartsKept && part.text != ""
		}
	}
	if arePartsKept {
		if text := t.spell(); t.levels <= maxKeptLevels || len(text) <= maxKeptBytes {
			t.text = text
		}
	}
}

// String returns the type as IR spells it.
func (t *Type) String() string {
	if t.text != "" {
		return t.text
	}
	return t.spell()
}

// Body returns the spelling of a struct's fields, even where the struct has a name.
func (t *Type) Body() string { return string(t.appendBody(nil)) }

func (t *Type) spell() string { return string(t.appendTo(nil)) }

func (t *Type) appendTo(out []byte) []byte {
	size := strconv.FormatUint(t.size, 10)
	switch {
	case t.text != "":
		return append(out, t.text...)
	case t.kind == IntKind:
		return append(out, "i"+size...)
	case t.kind == ByteKind:
		return append(out, "b"+size...)
	case t.kind == PointerKind && t.elem == nil:
		return append(out, "ptr addrspace("+size+")"...)
	case t.kind == PointerKind && t.size == 0:
		return append(t.elem.appendTo(out), '*')
	case t.kind == PointerKind:
		return append(t.elem.appendTo(out), " addrspace("+size+")*"...)
	case t.kind == VectorKind:
		if t.scalable {
			size = "vscale x " + size
		}
		return append(t.elem.appendTo(append(out, "<"+size+" x "...)), '>')
	case t.kind == ArrayKind:
		return append(t.elem.appendTo(append(out, "["+size+" x "...)), ']')
	case t.kind == StructKind:
		return t.appendBody(out)
	}
	out = t.appendMembers(append(t.elem.appendTo(out), " ("...))
	if t.variadic && len(t.members) > 0 {
		out = append(out, ", "...)
	}
	if t.variadic {
		out = append(out, "..."...)
	}
	return append(out, ')')
}

func (t *Type) appendBody(out []byte) []byte {
	switch {
	case t.opaque:
		return append(out, "opaque"...)
	case len(t.members) == 0 && t.packed:
		return append(out, "<{}>"...)
	case len(t.members) == 0:
		return append(out, "{}"...)
	case t.packed:
		return append(t.appendMembers(append(out, "<{ "...)), " }>"...)
	}
	return append(t.appendMembers(append(out, "{ "...)), " }"...)
}

func (t *Type) appendMembers(out []byte) []byte {
	for i, member := range t.members {
		if i > 0 {
			out = append(out, ", "...)
		}
		out = member.appendTo(out)
	}
	return out
}
