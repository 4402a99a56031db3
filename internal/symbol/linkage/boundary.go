package linkage

import (
	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
)

// Boundary is the one list of the ways in which values pass into and out of a module's code without an instruction
// that shows it. Every analysis that crosses calls must respect all of its answers.
type Boundary struct {
	Rules
	m         *ir.Module
	mentioned Mentions
	rewritten map[*ir.Function]bool
}

// BoundaryOf reads all of m. Its answers hold as long as no call is added.
func BoundaryOf(m *ir.Module) *Boundary {
	bodies := make([]Body, len(m.Funcs))
	_ = parallel.Each(len(m.Funcs), func(i int) error {
		bodies[i].scan(m.Funcs[i])
		return nil
	})
	return NewBoundary(m, bodies)
}

// NewBoundary is [BoundaryOf] for a caller that walks all of m anyway, and has filled a body for each of m.Funcs.
func NewBoundary(m *ir.Module, bodies []Body) *Boundary {
	b := &Boundary{Of(m), m, Mentions{}, map[*ir.Function]bool{}}
	for _, code := range m.Asm {
		b.mentioned.Add(code)
	}
	for i, body := range bodies {
		for _, text := range body.Texts {
			b.mentioned.Add(text)
		}
		if body.isRewritten {
			b.rewritten[m.Funcs[i]] = true
		}
	}
	return b
}

// Body collects what a function's calls and attributes do behind the IR's back.
type Body struct {
	Texts       []string // that may name globals
	isRewritten bool
	hookless    *ir.AttrSet // the last set that named nothing
}

func (b *Body) scan(f *ir.Function) {
	b.AddHeader(f)
	for inst := range f.Insts() {
		if inst.Call != nil {
			b.AddCall(inst)
		}
	}
}

// AddHeader takes in a function's attributes.
func (b *Body) AddHeader(f *ir.Function) {
	b.isRewritten = f.FuncAttrs.Is(ir.PresplitCoroutine)
	b.addHooks(f.FuncAttrs)
}

// AddCall takes in one call.
func (b *Body) AddCall(inst *ir.Inst) {
	switch callee := inst.Callee().(type) {
	case *ir.InlineAsm:
		b.Texts = append(b.Texts, callee.Text)
	case *ir.Function:
		if id := callee.Intrinsic(); id != ir.NotIntrinsic {
			if id == ir.UnknownIntrinsic {
				id = ir.IntrinsicNamed(callee.Name)
			}
			b.addHooks(inst.Call.FuncAttrs)
			b.isRewritten = b.isRewritten || id == ir.IntrGuard || id.IsCoroID()
		}
	}
}

// hooks are the attributes that name a function for LLVM to call.
var hooks = [...]string{
	`"probe-stack"`, `"trap-func-name"`, `"alloc-variant-zeroed"`, `"instrument-function-entry"`,
	`"instrument-function-entry-inlined"`, `"instrument-function-exit"`, `"instrument-function-exit-inlined"`,
}

func (b *Body) addHooks(attrs *ir.AttrSet) {
	if attrs == nil || attrs == b.hookless {
		return
	}
	before := len(b.Texts)
	for _, hook := range hooks {
		if attr, ok := attrs.Get(hook); ok && attr.Value != "inline-asm" { // a kind of probe, not a name
			b.Texts = append(b.Texts, attr.Value)
		}
	}
	if len(b.Texts) == before {
		b.hookless = attrs
	}
}

// IsRewritten reports whether LLVM will give f ways out that its body doesn't show. A guard returns when it fails.
// A coroutine returns when it suspends, and keeps its allocas in a frame that other code can reach.
func (b *Boundary) IsRewritten(f *ir.Function) bool { return b.rewritten[f] }

// RunsAsWritten reports whether a call to f runs the very instructions in its body. Another module's copy of an inline
// function means the same, but may have been refined in another way. A noipa function counts as another module's.
func (b *Boundary) RunsAsWritten(f *ir.Function) bool {
	return !f.IsDeclaration() && !b.IsInterposable(&f.Symbol) &&
		(f.Linkage.IsLocal() || f.Linkage == ir.External && f.Comdat == nil) &&
		f.Prologue == nil && !f.FuncAttrs.Is(ir.Naked|ir.NoIPA) && !b.IsRewritten(f)
}

// Hides reports whether only the module's IR can find a global. The linker marks where a named section starts.
func (b *Boundary) Hides(s *ir.Symbol) bool {
	return s.Linkage.IsLocal() && s.Section == "" && !b.MayBeNamed(s)
}

// MayBeNamed reports whether assembly, an attribute or code that LLVM adds may find a global by its name.
func (b *Boundary) MayBeNamed(s *ir.Symbol) bool {
	return b.mentioned.MayName(s.Name) || isRuntimeName(s.Name)
}

// Exposed returns the constants that are used by neither an instruction nor an initializer, and so by unknown code.
func (b *Boundary) Exposed() (exposed []ir.Constant) {
	for _, alias := range b.m.Aliases {
		exposed = append(exposed, alias.Target)
	}
	for _, f := range b.m.Funcs {
		for _, c := range [...]ir.Constant{f.Prefix, f.Prologue, f.Personality} {
			if c != nil {
				exposed = append(exposed, c)
			}
		}
	}
	return exposed
}
