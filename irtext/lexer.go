package irtext

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gopt/gopt/ir"
)

// tokenKind is a punctuation mark's own byte, or one of the constants below.
type tokenKind byte

const (
	tokEOF       tokenKind = iota
	tokWord                // add, i32, u0xFF
	tokLabel               // name:, "name": or 12:
	tokLocal               // %name or %12
	tokGlobal              // @name or @12
	tokComdat              // $name
	tokMetaName            // !name
	tokMetaRef             // !12
	tokAttrGroup           // #12
	tokRecord              // #dbg_value
	tokInt                 // -12
	tokFloat               // 1.5e3, 0x3FF0000000000000, 0xK..., 0x1.8p3, +inf
	tokString              // "text"
	tokEllipsis            // ...
)

// name is what follows a sigil: text, or without that a number.
type name struct {
	text   string
	number uint32
}

// lexer holds the current token, whose text is a slice of the source unless it had escapes.
type lexer struct {
	src        string
	kind       tokenKind
	name       // also the text of a word, number or string
	start, end int
	lastEnd    int // where the token before it ended
}

// syntaxError unwinds the parser, and is caught before it leaves the package.
type syntaxError struct {
	offset  int
	message string
	// needsOpaque stands for errNeedsOpaque, and has no place or message.
	needsOpaque bool
}

func failAt(offset int, message string) { panic(syntaxError{offset: offset, message: message}) }

func (l *lexer) fail(message string) { failAt(l.start, message) }

func (l *lexer) failExpected(what string) {
	if l.kind == tokEOF {
		failAt(l.lastEnd, "expected "+what+", but the input ends here")
	}
	l.fail("expected " + what + ", found '" + l.spelling() + "'")
}

// spelling returns the current token as the source has it.
func (l *lexer) spelling() string { return l.src[l.start:l.end] }

func (l *lexer) pos() ir.Pos { return ir.Pos(l.start + 1) }

func byteSet(members string) (set [256]bool) {
	for i := range len(members) {
		set[members[i]] = true
	}
	return set
}

const (
	letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits  = "0123456789"
)

var (
	isSpace        = byteSet(" \t\r\n\x00")
	isLetter       = byteSet(letters)
	isDigit        = byteSet(digits)
	isNameByte     = byteSet(letters + digits + "-$._")
	isMetaNameByte = byteSet(letters + digits + `-$._\`)
)

// isWithinLine leaves out a lone carriage return too, which ends a comment in LLVM.
var isWithinLine = func() (set [256]bool) {
	for c := range set {
		set[c] = c != '\n' && c != '\r'
	}
	return set
}()

func skip(src string, i int, set *[256]bool) int {
	for uint(i) < uint(len(src)) && set[src[i]] {
		i++
	}
	return i
}

// skipLong is skip for a run that may be long, as a mangled name or a comment is.
func skipLong(src string, i int, set *[256]bool) int {
	rest := src[i:]
	for len(rest) >= 8 && set[rest[0]] && set[rest[1]] && set[rest[2]] && set[rest[3]] &&
		set[rest[4]] && set[rest[5]] && set[rest[6]] && set[rest[7]] {
		rest = rest[8:]
	}
	return skip(src, len(src)-len(rest), set)
}

func (l *lexer) byteAt(i int) byte {
	if uint(i) < uint(len(l.src)) {
		return l.src[i]
	}
	return 0
}

// seek makes the token at or after offset the current one.
func (l *lexer) seek(offset int) {
	l.end = offset
	l.next()
}

func (l *lexer) next() {
	l.lastEnd = l.end
	src, i := l.src, l.end
	for {
		if i = skip(src, i, &isSpace); i >= len(src) {
			l.kind, l.start, l.end = tokEOF, len(src), len(src)
			return
		}
		l.start = i
		switch c := src[i]; c {
		case ',', '=', '(', ')', '[', ']', '{', '}', '<', '>', '*', '|', '^', ':':
			l.kind, l.end = tokenKind(c), i+1
		case '%':
			l.kind = tokLocal
			l.scanName(i + 1)
		case '@':
			l.kind = tokGlobal
			l.scanName(i + 1)
		case '!':
			l.scanMetadata(i + 1)
		case '#':
			l.scanHash(i + 1)
		case '"':
			l.scanQuoted()
		case ';', '/':
			i = commentEnd(src, i)
			continue
		default:
			end := skip(src, i, &isNameByte)
			if isLetter[c] && l.byteAt(end) != ':' {
				l.kind, l.text, l.end = tokWord, src[i:end], end
			} else {
				l.scanOther(end)
			}
		}
		return
	}
}

// commentEnd returns the offset after the comment that starts at i.
func commentEnd(src string, i int) int {
	if src[i] == ';' {
		return skipLong(src, i, &isWithinLine)
	}
	if !strings.HasPrefix(src[i:], "/*") {
		failAt(i, "unexpected character '/'; a comment starts with ';'")
	}
	length := strings.Index(src[i+2:], "*/")
	if length < 0 {
		failAt(i, "this comment is never closed")
	}
	return i + length + 4
}

// stringEnd returns the offset after the string that starts at i.
func stringEnd(src string, i int) int {
	end := indexFrom(src, i+1, '"')
	if end == len(src) {
		failAt(i, "this string is never closed")
	}
	return end + 1
}

// indexFrom returns the offset of the next c, or the length of src.
func indexFrom(src string, i int, c byte) int {
	if found := strings.IndexByte(src[i:], c); found >= 0 {
		return i + found
	}
	return len(src)
}

func (l *lexer) scanName(i int) {
	switch c := l.byteAt(i); {
	case isDigit[c]:
		l.scanNumberedName(i)
	case isNameByte[c]:
		l.end = skipLong(l.src, i, &isNameByte)
		l.text = l.src[i:l.end]
	case c == '"':
		l.scanString(i)
		l.checkQuotedName()
	default:
		l.fail("expected a name after '" + l.src[l.start:i] + "'")
	}
}

// implicitNumber stands for the empty name, which asks for the next number.
const implicitNumber = math.MaxUint32

func (l *lexer) checkQuotedName() {
	l.number = implicitNumber
	if strings.IndexByte(l.text, 0) >= 0 {
		l.fail("a name can't contain a zero byte")
	}
}

func (l *lexer) scanNumberedName(i int) {
	l.text = ""
	l.number, l.end = scanNumber(l.src, i)
}

func scanNumber(src string, start int) (number uint32, end int) {
	var n uint64
	for end = start; end < len(src) && isDigit[src[end]]; end++ {
		if n = n*10 + uint64(src[end]-'0'); n > maxNumber {
			failAt(start, fmt.Sprintf("this number is past the limit of %d", maxNumber))
		}
	}
	return uint32(n), end
}

func (l *lexer) scanString(i int) {
	l.end = stringEnd(l.src, i)
	l.text = ir.Unescape(l.src[i+1 : l.end-1])
}

func (l *lexer) scanQuoted() {
	l.kind = tokString
	l.scanString(l.start)
	if l.byteAt(l.end) == ':' {
		l.checkQuotedName()
		l.kind = tokLabel
		l.end++
	}
}

func (l *lexer) scanMetadata(i int) {
	switch c := l.byteAt(i); {
	case isDigit[c]:
		l.kind = tokMetaRef
		l.scanNumberedName(i)
	case isMetaNameByte[c]:
		l.kind, l.end = tokMetaName, skip(l.src, i, &isMetaNameByte)
		l.text = l.src[i:l.end]
	case isDigit[l.byteAt(skip(l.src, i, &isSpace))]:
		l.scanMetadata(skip(l.src, i, &isSpace))
	default:
		l.kind, l.end = '!', i
	}
}

func (l *lexer) scanHash(i int) {
	if isDigit[l.byteAt(i)] {
		l.kind = tokAttrGroup
		l.scanNumberedName(i)
		return
	}
	l.kind, l.end = tokRecord, skip(l.src, i, &isNameByte)
	l.text = l.spelling()
}

// scanOther reads labels, numbers and the rarer tokens. end is where a name that starts here would end.
func (l *lexer) scanOther(end int) {
	src, i := l.src, l.start
	switch c := src[i]; {
	case end > i && l.byteAt(end) == ':':
		l.kind, l.text = tokLabel, src[i:end]
		if skip(src, i, &isDigit) == end {
			l.scanNumberedName(i)
		}
		l.end = end + 1
	case c == '0' && l.byteAt(i+1) == 'x':
		l.scanFloatWord(end)
	case (c == '-' || c == '+') && startsFloatWord(src[i+1:]):
		l.scanFloatWord(skip(src, i+1, &isNameByte))
	case isDigit[c] || (c == '-' || c == '+') && isDigit[l.byteAt(i+1)]:
		l.scanDecimal()
	case c == '$':
		l.kind, l.end = tokComdat, end
		if l.text = src[i+1 : end]; l.text == "" {
			l.scanName(i + 1)
		}
	case strings.HasPrefix(src[i:], "..."):
		l.kind, l.end = tokEllipsis, i+3
	case end > i:
		l.kind, l.text, l.end = tokWord, src[i:end], end
	default:
		_, size := utf8.DecodeRuneInString(src[i:])
		l.fail("unexpected character " + strconv.Quote(src[i:i+size]))
	}
}

func startsFloatWord(text string) bool {
	if text == "" || isDigit[text[0]] {
		return strings.HasPrefix(text, "0x")
	}
	word := text[:skip(text, 0, &isNameByte)]
	return word == "inf" || word == "qnan" || word == "nan" || word == "snan"
}

// scanFloatWord takes in what may follow the end of the name: the +3 of 0x1.8p+3, or the (0x1) of -nan(0x1).
func (l *lexer) scanFloatWord(end int) {
	if last, next := l.src[end-1], l.byteAt(end); last|0x20 == 'p' && next == '+' {
		end = skip(l.src, end+1, &isDigit)
	} else if last == 'n' && next == '(' {
		if end = skip(l.src, end+1, &isNameByte); l.byteAt(end) == ')' {
			end++
		}
	}
	l.kind, l.text, l.end = tokFloat, l.src[l.start:end], end
}

func (l *lexer) scanDecimal() {
	end := skip(l.src, l.start+1, &isDigit)
	l.kind = tokInt
	if l.byteAt(end) == '.' {
		l.kind, end = tokFloat, skip(l.src, end+1, &isDigit)
		if l.byteAt(end)|0x20 == 'e' {
			exponent := end + 1
			if sign := l.byteAt(exponent); sign == '+' || sign == '-' {
				exponent++
			}
			if isDigit[l.byteAt(exponent)] {
				end = skip(l.src, exponent, &isDigit)
			}
		}
	}
	l.text, l.end = l.src[l.start:end], end
}
