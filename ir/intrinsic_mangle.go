package ir

import (
	"fmt"
	"strings"
)

// Mangled returns the spelling that the type has in the name of an intrinsic, such as v4f32.
func (t *Type) Mangled() string { return string(appendMangled(nil, t)) }

func appendMangled(out []byte, t *Type) []byte {
	switch t.kind {
	case PointerKind:
		if out = fmt.Appendf(out, "p%d", t.size); t.elem == nil {
			return out
		}
		return appendMangled(out, t.elem)
	case VectorKind:
		if t.scalable {
			out = append(out, "nx"...)
		}
		return appendMangled(fmt.Appendf(out, "v%d", t.size), t.elem)
	case ArrayKind:
		return appendMangled(fmt.Appendf(out, "a%d", t.size), t.elem)
	case StructKind:
		if t.identified {
			return fmt.Appendf(out, "s_%ss", t.name)
		}
		return append(appendAllMangled(append(out, "sl_"...), t.members), 's')
	case FuncKind:
		if out = appendAllMangled(appendMangled(append(out, "f_"...), t.elem), t.members); t.variadic {
			out = append(out, "vararg"...)
		}
		return append(out, 'f')
	case TargetKind:
		out = append(append(out, 't'), t.name...)
		for _, member := range t.members {
			out = appendMangled(append(out, '_'), member)
		}
		for _, number := range t.targetInts() {
			out = append(append(out, '_'), number...)
		}
		return append(out, 't')
	case MetadataKind:
		return append(out, "Metadata"...)
	case VoidKind:
		return append(out, "isVoid"...)
	case BFloatKind:
		return append(out, "bf16"...)
	case PPCFP128Kind:
		return append(out, "ppcf128"...)
	case HalfKind, FloatKind, DoubleKind, X86FP80Kind, FP128Kind:
		return fmt.Appendf(out, "f%d", t.size)
	}
	// This is exact for integers, bytes and x86's types.
	return append(out, strings.ReplaceAll(t.String(), "_", "")...)
}

// targetInts returns the numbers that end the text of a target's type.
func (t *Type) targetInts() []string {
	parts := strings.Split(strings.TrimSuffix(t.text, ")"), ", ")
	first := len(parts)
	for strings.Trim(parts[first-1], "0123456789") == "" {
		first--
	}
	return parts[first:]
}

func appendAllMangled(out []byte, types []*Type) []byte {
	for _, t := range types {
		out = appendMangled(out, t)
	}
	return out
}

// withoutTypeSuffixes cuts a name before its first part that spells a type.
func withoutTypeSuffixes(name string) string {
	for i := range len(name) {
		if name[i] == '.' && StartsWithMangledType(name[i+1:]) {
			return name[:i]
		}
	}
	return name
}

// StartsWithMangledType reports whether the rest of an intrinsic's name, after a dot, starts with a type suffix.
func StartsWithMangledType(text string) bool {
	switch first, _, hasMore := strings.Cut(text, "."); first {
	case "isVoid", "x86mmx", "x86amx":
		return true
	case "triscv", "taarch64", "tspirv", "tdx", "tamdgcn": // a target's type, such as taarch64.svcountt
		return hasMore
	}
	for i := range min(len(text), len("ppcf1")) {
		switch char := text[i]; {
		case char == '_':
			return text[:i] == "s" || text[:i] == "sl"
		case '0' <= char && char <= '9':
			switch text[:i] {
			case "i", "b", "f", "bf", "ppcf", "p", "v", "nxv", "a":
				return true
			}
			return false
		}
	}
	return false
}
