package ir

import (
	"strconv"
	"strings"
)

var isNameByte = func() (table [256]uint8) {
	for _, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._" {
		table[c] = 1
	}
	return table
}()

// AppendName appends a name as IR spells it after its sigil: bare where LLVM would, and otherwise quoted.
func AppendName(out []byte, name string) []byte {
	if name == "" || name[0]-'0' < 10 || !hasOnlyNameBytes(name) {
		return AppendQuoted(out, name)
	}
	return append(out, name...)
}

// hasOnlyNameBytes takes four bytes a step, since mangled names make up much of a C++ module.
func hasOnlyNameBytes(s string) bool {
	all := uint8(1)
	for ; len(s) >= 4; s = s[4:] {
		all &= isNameByte[s[0]] & isNameByte[s[1]] & isNameByte[s[2]] & isNameByte[s[3]]
	}
	for i := range len(s) {
		all &= isNameByte[s[i]]
	}
	return all == 1
}

// AppendQuoted appends text as an IR string, which holds only printable ASCII.
func AppendQuoted(out []byte, text string) []byte {
	const hex = "0123456789ABCDEF"
	out = append(out, '"')
	for i := range len(text) {
		switch c := text[i]; {
		case c == '\\':
			out = append(out, `\\`...)
		case c < ' ' || c > '~' || c == '"':
			out = append(out, '\\', hex[c>>4], hex[c&15])
		default:
			out = append(out, c)
		}
	}
	return append(out, '"')
}

// Unescape returns the bytes that the text between an IR string's quotes stands for.
func Unescape(text string) string {
	if !strings.Contains(text, `\`) {
		return text
	}
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' && i+1 < len(text) && text[i+1] == '\\' {
			i++
		} else if c == '\\' && i+2 < len(text) {
			if code, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, i = byte(code), i+2
			}
		}
		out = append(out, c)
	}
	return string(out)
}

// reference spells a value's name or number for a message.
func reference(sigil byte, name string, number int32) string {
	if name == "" {
		return string(sigil) + strconv.Itoa(int(number))
	}
	return string(AppendName([]byte{sigil}, name))
}
