package irtext

import "github.com/gopt/gopt/feature"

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

// uses is implies for a piece of syntax.
func (p *parser) uses(s feature.Syntax) { p.implies(s.Row().Came) }

// attributeReleases dates the attributes that compilers commonly write.
var attributeReleases = map[string]int{
	"allockind": 15, "allocptr": 15, "memory": 16, "nofpclass": 17, "dead_on_unwind": 18, "writable": 18,
	"range": 19, "initializes": 19, "noext": 20, "captures": 20, "dead_on_return": 21, "nocreateundeforpoison": 22,
}

// sizelessLifetimes is the release from which a lifetime marker takes only its pointer.
const sizelessLifetimes = 22
