package mutant

import (
	"slices"
	"strings"
)

// class says what a term could be swapped with.
type class uint8

const (
	wordClass class = iota // an opcode, flag, attribute or the like
	typeClass
	valueClass
	globalClass
	nodeClass
	fieldClass // the name of a metadata field, or a label
	otherClass
)

// term is a token, or a part of a line from a bracket to its match.
type term struct {
	start, end int
	class      class
	// context is the token before, or a stand-in where that is a name or a number.
	context string
}

var (
	oddTypes = strings.Split("i1|i2|i7|i8|i16|i32|i33|i64|i65|i128|i256|half|bfloat|float|double|x86_fp80|fp128|"+
		"ppc_fp128|ptr|ptr addrspace(1)|i8*|void|token|label|metadata|x86_mmx|x86_amx|target(\"t\")|{}|{ i8, {} }|"+
		"<{ i8, i64 }>|{ float, ptr }|[0 x i8]|[2 x {}]|[3 x float]|[4611686018427387904 x i32]|[4294967296 x {}]|"+
		"<1 x i1>|<3 x i1>|<1 x i64>|<2 x i32>|<3 x i7>|<2 x i128>|<2 x float>|<2 x x86_fp80>|<2 x ptr>|"+
		"<vscale x 2 x i32>|<vscale x 2 x double>|<vscale x 2 x ptr>|{ <vscale x 1 x i8> }", "|")
	oddValues = strings.Split("undef|poison|zeroinitializer|null|none|true|false|0|1|-1|2|3|7|8|31|32|63|64|65|127|"+
		"-128|255|2147483647|-2147483648|4294967295|4294967296|9223372036854775807|-9223372036854775808|"+
		"18446744073709551616|0.0|-0.0|1.0|0x7FF0000000000000|0x7FF4000000000000|splat (i32 1)|{}|[]|!{}|!\"\"", "|")
)

func isNameByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || strings.IndexByte("_.-+$@%!#*", c) >= 0
}

// termsOf cuts a text by its looks alone. A bracketed term is listed after the terms within it.
func termsOf(text string) (terms []term) {
	var open []term
	context := "\n"
	for at := 0; at < len(text); {
		t := term{start: at, end: at + 1, context: context}
		switch c := text[at]; {
		case c == ' ':
			at++
			continue
		case c == '\n':
			open = open[:0]
		case c == '"':
			t.end += strings.IndexByte(text[t.end:], '"') + 1
		case isNameByte(c):
			for t.end < len(text) && (isNameByte(text[t.end]) || text[t.end] == ':') {
				t.end++
			}
		case strings.IndexByte("([{<", c) >= 0:
			open = append(open, t)
		case strings.IndexByte(")]}>", c) >= 0 && len(open) > 0:
			t, open = open[len(open)-1], open[:len(open)-1]
			t.end = at + 1
		}
		at, context = t.end, text[t.start:t.end]
		if t.class = classOf(context); t.class != otherClass || len(context) > 1 {
			terms = append(terms, t)
		}
		if t.class == valueClass || t.class == globalClass || t.class == nodeClass {
			context = "name"
		}
	}
	return terms
}

var (
	constantWords = strings.Fields("undef poison zeroinitializer null true false")
	typeWords     = strings.Fields("half bfloat float double x86_fp80 fp128 ppc_fp128 ptr void")
)

func classOf(text string) class {
	first, last := text[0], text[len(text)-1]
	switch {
	case last == ':':
		return fieldClass
	case first == '@':
		return globalClass
	case first == '!' && len(text) > 1 && text[1] <= '9':
		return nodeClass
	case isType(text):
		return typeClass
	case strings.IndexByte("%-0123456789", first) >= 0, len(text) > 1 && strings.IndexByte("[<{", first) >= 0,
		slices.Contains(constantWords, text):
		return valueClass
	case isNameByte(first):
		return wordClass
	}
	return otherClass
}

func isType(text string) bool {
	if len(text) < 2 {
		return false
	}
	switch text[0] {
	case '[', '<':
		return '0' <= text[1] && text[1] <= '9' || text[1] == 'v'
	case '{':
		member, _, _ := strings.Cut(strings.Trim(text, "{ }"), ",")
		return isType(member) && !strings.Contains(member, " ")
	}
	return text[0] == 'i' && '0' <= text[1] && text[1] <= '9' || text[len(text)-1] == '*' ||
		slices.Contains(typeWords, text)
}
