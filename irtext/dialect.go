package irtext

import (
	"strings"

	"github.com/gopt/gopt/ir"
)

// implies records that the text uses syntax which is new in this LLVM release. Only syntax dates a module: LLVM 16
// reads much of what clang 22 writes, whatever !llvm.ident says. In doubt, the earlier release is the safe one.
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
	"range": 19, "initializes": 19, "noext": 20, "captures": 20, "dead_on_return": 21, "nocreateundeforpoison": 22,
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
