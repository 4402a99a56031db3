package irtext

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// key drops the stale number that a token with text may carry.
func (n name) key() name {
	if n.text != "" {
		n.number = 0
	}
	return n
}

func (n name) spell(sigil string) string {
	if n.text == "" {
		return sigil + strconv.Itoa(int(n.number))
	}
	return string(ir.AppendName([]byte(sigil), n.text))
}

// table maps names. Two maps with plain keys are quicker than one whose key is a struct.
type table[T any] struct {
	named    map[string]T
	numbered map[uint32]T
}

func newTable[T any](size int) table[T] { return table[T]{make(map[string]T, size), map[uint32]T{}} }

func (t *table[T]) get(n name) T {
	if n.text != "" {
		return t.named[n.text]
	}
	return t.numbered[n.number]
}

func (t *table[T]) set(n name, value T) {
	if n.text != "" {
		t.named[n.text] = value
	} else {
		t.numbered[n.number] = value
	}
}

// forwardTable holds things that may be named before they are defined.
type forwardTable[T any] struct{ table[*forwardEntry[T]] }

type forwardEntry[T any] struct {
	value    T
	firstUse int
	defined  bool
}

// checkDefined fails at the first use of a name that was never defined.
func (t *forwardTable[T]) checkDefined(what, sigil string) {
	fault := syntaxError{offset: MaxSize}
	check := func(n name, entry *forwardEntry[T]) {
		if !entry.defined && entry.firstUse < fault.offset {
			fault = syntaxError{offset: entry.firstUse, message: "use of undefined " + what + " " + n.spell(sigil)}
		}
	}
	for text, entry := range t.named {
		check(name{text: text}, entry)
	}
	for number, entry := range t.numbered {
		check(name{number: number}, entry)
	}
	if fault.message != "" {
		panic(fault)
	}
}

// nextNumber gives a definition without a name its number, which must not be below *next.
func (p *parser) nextNumber(n name, next *uint32, offset int) uint32 {
	switch {
	case n.number == implicitNumber:
		n.number = *next
	case n.number < *next:
		failAt(offset, fmt.Sprintf("numbers must rise: expected %d or more, found %d", *next, n.number))
	case n.number > *next:
		p.uses(feature.NumberingGaps)
	}
	*next = n.number + 1
	return n.number
}

func (p *parser) defineGlobal(g ir.Global, n name, offset int) {
	if n.text == "" {
		n.number = p.nextNumber(n, &p.nextGlobal, offset)
	}
	n = n.key()
	if p.globals.get(n) != nil {
		failAt(offset, "redefinition of "+n.spell("@"))
	}
	p.globals.set(n, g)
	s := g.Sym()
	s.Name, s.Number, s.Pos = n.text, int32(n.number), ir.Pos(offset+1)
}

// global reads a global's name. It returns nil for one that may yet be defined: see [parser.withForwardGlobals].
func (p *parser) global() ir.Global {
	if p.kind != tokGlobal {
		p.failExpected("the name of a global")
	}
	g := p.globals.get(p.name)
	if g == nil && p.topLevelDone {
		p.fail("use of undefined value " + p.spell("@"))
	}
	p.metForward = p.metForward || g == nil
	p.next()
	return g
}

// reread is a part of the top level that named a global before its definition.
type reread struct {
	offset int
	read   func()
}

// withForwardGlobals runs read, and runs it again at the end of the top level if it met an unknown global.
// That is simpler than placeholders, and gives errors their exact place.
func (p *parser) withForwardGlobals(read func()) {
	start := p.start
	p.metForward = false
	if read(); p.metForward {
		p.rereads = append(p.rereads, reread{start, read})
	}
}

type implicitKey struct {
	name      string
	signature *ir.Type
}

// implicitIntrinsic returns the declaration of an intrinsic that is called without one, as LLVM 18 allows.
func (p *parser) implicitIntrinsic(name string, signature *ir.Type) *ir.Function {
	p.uses(feature.ImplicitIntrinsics)
	p.mutex.Lock()
	defer p.mutex.Unlock()
	key := implicitKey{name, signature}
	if p.implicit[key] == nil {
		p.implicit[key] = p.module.NewFunction(name, signature)
		p.implicit[key].Implicit = true
	}
	return p.implicit[key]
}

func (r *reader) addImplicitDeclarations() {
	sorted := slices.SortedFunc(maps.Values(r.implicit), func(a, b *ir.Function) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), strings.Compare(a.ValueType.String(), b.ValueType.String()))
	})
	r.module.Funcs = append(r.module.Funcs, sorted...)
}

// blockAddress waits for its function's body to be read.
type blockAddress struct {
	constant *ir.ConstBlockAddress
	function *ir.Function
	block    name
	offset   int
}

func (r *reader) resolveBlockAddresses() {
	slices.SortFunc(r.blockAddresses, func(a, b blockAddress) int { return a.offset - b.offset })
	labels := map[*ir.Function]map[name]*ir.Block{}
	for _, address := range r.blockAddresses {
		f := address.function
		if labels[f] == nil {
			labels[f] = map[name]*ir.Block{}
			for _, b := range f.Blocks {
				labels[f][name{b.Name, uint32(b.Number)}.key()] = b
			}
		}
		b := labels[f][address.block]
		if b == nil {
			failAt(address.offset, f.Ref()+" has no block "+address.block.spell("%"))
		}
		address.constant.Block, b.AddressTaken = b, true
	}
}
