package irtext

import (
	"strconv"
	"strings"

	"github.com/gopt/gopt/ir"
)

// implies records that the text uses syntax which is new in this LLVM release.
func (p *parser) implies(release int) {
	if release <= p.version {
		return
	}
	p.version = release
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.module.Dialect.Version = max(p.module.Dialect.Version, release)
}

// attributeReleases dates the attributes that compilers commonly write.
var attributeReleases = map[string]int{
	"allockind": 15, "allocptr": 15, "memory": 16, "nofpclass": 17, "dead_on_unwind": 18, "writable": 18,
	"range": 19, "initializes": 19, "noext": 20, "captures": 21, "dead_on_return": 21, "nocreateundeforpoison": 22,
}

// choosePointerStyle must run first, because a global's type depends on the style. Where a module has both,
// typed pointers are read as ptr, as LLVM 17 and later do.
func (p *parser) choosePointerStyle() {
	if p.opaquePointers || p.mentionsPtr() {
		p.implies(int(ir.OpaquePointers))
	} else {
		p.module.Dialect.TypedPointers = true
	}
}

// guessedTypedPointers reports whether the text spells no pointer type in either style. It may still need
// opaque pointers, to call a function with another signature than its own.
func (r *reader) guessedTypedPointers() bool {
	if !r.module.Dialect.TypedPointers {
		return false
	}
	if !strings.Contains(r.module.Source.Text, "*") {
		return true
	}
	p := r.newParser()
	err := p.try(func() {
		for p.next(); p.kind != tokEOF && p.kind != '*'; {
			p.next()
		}
	})
	return err == nil && p.kind == tokEOF
}

// mentionsPtr reports whether the text has the keyword ptr. It lexes only the lines that might.
func (p *parser) mentionsPtr() bool {
	for from := 0; ; {
		found := strings.Index(p.src[from:], "ptr")
		if found < 0 {
			return false
		}
		at := from + found
		from = at + len("ptr")
		if before := p.byteAt(at - 1); isNameByte[before] || before == '%' || isNameByte[p.byteAt(from)] {
			continue
		}
		from = indexFrom(p.src, at, '\n')
		line := lexer{src: p.src[strings.LastIndexByte(p.src[:at], '\n')+1 : from]}
		// A line that doesn't lex by itself is reported, if it is at fault, when its turn comes.
		_ = p.try(func() {
			for line.next(); line.kind != tokEOF && !line.isWord("ptr"); {
				line.next()
			}
		})
		if line.isWord("ptr") {
			return true
		}
	}
}

// finishDialect adds what !llvm.ident says about the compiler that wrote the module.
func (r *reader) finishDialect() {
	dialect := &r.module.Dialect
	for _, node := range r.module.Named("llvm.ident") {
		if ident, ok := node.Operand(0).(ir.MDString); ok {
			dialect.Version = max(dialect.Version, min(clangRelease(string(ident)), ir.NewestLLVM))
		}
	}
	m := r.module
	dialect.IsSnippet = m.Triple == "" && m.SourceFilename == "" && m.Named("llvm.ident") == nil &&
		!r.hasDroppedExpression.Load() && (!dialect.TypedPointers || r.guessedTypedPointers())
}

// isDroppedExpression reports whether the newest LLVM no longer has constant expressions with this opcode.
func isDroppedExpression(op ir.Opcode) bool {
	switch op {
	case ir.OpAdd, ir.OpSub, ir.OpXor, ir.OpTrunc, ir.OpGetElementPtr:
		return false
	}
	return (op < ir.OpPtrToInt || op > ir.OpAddrSpaceCast) && (op < ir.OpExtractElement || op > ir.OpShuffleVector)
}

// clangRelease returns the LLVM release whose syntax a clang surely reads, or 0 for another compiler.
func clangRelease(ident string) int {
	vendor, version, _ := strings.Cut(ident, "clang version ")
	majorText, rest, _ := strings.Cut(version, ".")
	major, err := strconv.Atoi(majorText)
	switch {
	case err != nil:
		return 0
	case strings.HasPrefix(vendor, "Apple"): // Apple numbers its own
		switch {
		case major >= 17:
			return 19
		case major >= 15:
			return major + 1
		}
		return 0
	case major >= 18 && strings.HasPrefix(rest, "0."): // a snapshot from before the release, which is N.1
		return major - 1
	}
	return major
}
