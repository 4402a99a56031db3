package usage

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/internal/symbol/linkage"
	"github.com/gopt/gopt/ir"
)

// RemoveDead removes the globals and comdats that nothing live reaches, and the metadata that goes with them. It first
// calls tell with each global. It never reads the body of a dead function.
func RemoveDead(m *ir.Module, tell func(ir.Global)) {
	RemoveDeadAmong(m, func(ir.Global) bool { return true }, tell)
}

// RemoveDeadAmong is [RemoveDead] that keeps every global for which mayGo is false.
func RemoveDeadAmong(m *ir.Module, mayGo func(ir.Global) bool, tell func(ir.Global)) {
	l := newLiveness(m)
	l.solve(func(g ir.Global) bool { return !mayGo(g) || isRoot(g) })
	var dead []ir.Global
	for i := range l.nodes {
		if n := &l.nodes[i]; !n.isLive.Load() {
			dead = append(dead, n.Global)
			tell(n.Global)
		}
	}
	m.Comdats = slices.DeleteFunc(slices.Clone(m.Comdats), func(c *ir.Comdat) bool {
		return l.comdats[c] == nil || !l.comdats[c].isLive.Load()
	})
	if dead == nil {
		return
	}
	m.Remove(dead...)
	m.Summary = nil // it lists what has gone
	m.PruneMetadata(func(c ir.Constant) ir.Constant {
		kept := c
		EachGlobal(c, func(g ir.Global) {
			if n := l.of[g.Sym()]; n == nil || !n.isLive.Load() {
				kept = nil
			}
		})
		return kept
	})
}

type node struct {
	ir.Global
	isLive atomic.Bool
	next   *node // in the ring of its comdat's members
}

type liveness struct {
	nodes     []node
	of        map[*ir.Symbol]*node
	comdats   map[*ir.Comdat]*node // any member
	mentioned linkage.Mentions
}

func newLiveness(m *ir.Module) *liveness {
	count := len(m.Vars) + len(m.Aliases) + len(m.Funcs)
	l := &liveness{
		make([]node, count), make(map[*ir.Symbol]*node, count), make(map[*ir.Comdat]*node, len(m.Comdats)),
		linkage.Mentions{},
	}
	for g := range m.Globals() {
		n := &l.nodes[len(l.of)]
		n.Global, n.next, l.of[g.Sym()] = g, n, n
		if comdat := ComdatOf(g); comdat != nil {
			if member := l.comdats[comdat]; member != nil {
				n.next, member.next = member.next, n
			} else {
				l.comdats[comdat] = n
			}
		}
	}
	for _, code := range m.Asm {
		l.mentioned.Add(code)
	}
	return l
}

// ComdatOf returns the comdat that a global is kept or dropped with. An alias is in that of its target.
func ComdatOf(g ir.Global) *ir.Comdat {
	for range ir.MaxNesting {
		alias, ok := g.(*ir.Alias)
		if !ok || alias.IsIFunc {
			break
		}
		EachGlobal(alias.Target, func(target ir.Global) {
			if g == ir.Global(alias) {
				g = target
			}
		})
	}
	return g.Sym().Comdat
}

// isRoot reports whether a global must stay although nothing in the module uses it.
func isRoot(g ir.Global) bool {
	s := g.Sym()
	switch g := g.(type) {
	case *ir.Function:
		if g.IsDeclaration() {
			return g.Intrinsic().IsDebugInfo() // it says how debug records are written
		}
	case *ir.Variable:
		if g.Init == nil {
			return false
		}
	}
	switch s.Linkage {
	case ir.AvailableExternally:
		return false
	case ir.Private, ir.Internal, ir.LinkOnce, ir.LinkOnceODR:
		return ir.IsIntrinsicName(s.Name) || isFoundBySection(g)
	}
	return true
}

// isFoundBySection reports whether a program can reach a global through the bounds of its section.
func isFoundBySection(g ir.Global) bool {
	section := g.Sym().Section
	if _, isCode := g.(*ir.Function); isCode && (strings.HasPrefix(section, ".text") || strings.HasPrefix(section, "__TEXT,")) {
		return false
	}
	return section != "" && section != "llvm.metadata"
}

// finds is what one thread has come upon.
type finds struct {
	linkage.Body
	nodes []*node
}

func (found *finds) mark(n *node) {
	for ; n != nil && !n.isLive.Load() && !n.isLive.Swap(true); n = n.next {
		found.nodes = append(found.nodes, n)
	}
}

// solve spreads from the roots in waves, each of which is scanned in parallel.
func (l *liveness) solve(isKept func(ir.Global) bool) {
	for ; ; isKept = func(ir.Global) bool { return false } {
		var roots finds
		for i := range l.nodes {
			if n := &l.nodes[i]; !n.isLive.Load() && (isKept(n.Global) || l.mentioned.MayName(n.Sym().Name)) {
				roots.mark(n)
			}
		}
		if roots.nodes == nil {
			return
		}
		for wave := roots.nodes; len(wave) > 0; {
			wave = l.scanAll(wave)
		}
	}
}

func (l *liveness) scanAll(wave []*node) (next []*node) {
	chunks := slices.Collect(slices.Chunk(wave, 32))
	found := make([]finds, len(chunks))
	_ = parallel.Each(len(chunks), func(i int) error {
		for _, n := range chunks[i] {
			l.scan(n.Global, &found[i])
		}
		return nil
	})
	for _, f := range found {
		next = append(next, f.nodes...)
		for _, text := range f.Texts {
			l.mentioned.Add(text)
		}
	}
	return next
}

func (l *liveness) scan(g ir.Global, found *finds) {
	mark := func(named ir.Global) { found.mark(l.of[named.Sym()]) }
	eachInHeader(g, mark)
	f, ok := g.(*ir.Function)
	if !ok {
		return
	}
	found.AddHeader(f)
	for inst := range f.Insts() {
		for _, arg := range inst.Args {
			EachGlobal(arg, mark)
		}
		if inst.Call != nil {
			found.AddCall(inst)
		}
	}
}
