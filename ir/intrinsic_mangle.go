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
	case VoidKind:
		return append(out, "isVoid"...)
	case BFloatKind:
		return append(out, "bf16"...)
	case PPCFP128Kind:
		return append(out, "ppcf128"...)
	case HalfKind, FloatKind, DoubleKind, X86FP80Kind, FP128Kind:
		return fmt.Appendf(out, "f%d", t.size)
	}
	// This is exact for integers and x86's types. LLVM's reader corrects the suffix of any other.
	return append(out, strings.ReplaceAll(t.String(), "_", "")...)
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
		if name[i] == '.' && startsWithType(name[i+1:]) {
			return name[:i]
		}
	}
	return name
}

func startsWithType(text string) bool {
	if text == "isVoid" {
		return true
	}
	for i := range min(len(text), len("ppcf1")) {
		switch char := text[i]; {
		case char == '_':
			return text[:i] == "s" || text[:i] == "sl"
		case '0' <= char && char <= '9':
			switch text[:i] {
			case "i", "f", "bf", "ppcf", "p", "v", "nxv", "a":
				return true
			}
			return false
		}
	}
	return false
}
