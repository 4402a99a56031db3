package convention

import (
	"cmp"
	"regexp"
	"sync"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// riscv is the RISC-V ELF psABI. Its fields are the sizes of an integer register and of the widest float that
// travels in a floating-point register.
type riscv struct {
	xlen, flen  uint64
	isLoongArch bool // there, the triple always names an ABI
}

var bareMetal = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\w+(-unknown|-none|-elf)*$`)
})

// riscvFor returns the ABI that the module names, or else clang's default for the triple.
func riscvFor(m *ir.Module, t triple.Triple) Convention {
	xlen, base := uint64(8), "lp64"
	if t.Arch == "riscv32" {
		xlen, base = 4, "ilp32"
	}
	usual := ""
	switch {
	case t.IsApple() || t.IsWindows():
		return nil
	case t.Has("linux", "freebsd", "netbsd", "openbsd", "fuchsia", "haiku", "hurd"):
		usual = base + "d"
	case bareMetal().MatchString(m.Triple):
		usual = base
	}
	switch cmp.Or(targetABI(m), usual) {
	case base:
		return riscv{xlen: xlen}
	case base + "f":
		return riscv{xlen: xlen, flen: 4}
	case base + "d":
		return riscv{xlen: xlen, flen: 8}
	}
	return nil
}

// riscvRegisters counts registers of each file.
type riscvRegisters struct{ ints, floats int }

// take removes the needed registers if all of them are there.
func (free *riscvRegisters) take(needed riscvRegisters) bool {
	if needed.ints > free.ints || needed.floats > free.floats {
		return false
	}
	free.ints -= needed.ints
	free.floats -= needed.floats
	return true
}

func (r riscv) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	result := r.classify(s, sig.Result.Type, &riscvRegisters{ints: 2, floats: 2})
	free := riscvRegisters{ints: 8, floats: 8}
	// The back end itself returns a wide scalar, such as RV32's long double, through a pointer.
	if t := sig.Result.Type; result.Kind == Indirect || t.IsFloat() && s.size(t) > 2*r.xlen {
		free.ints--
	}
	args := make([]Passing, len(sig.Args))
	for i, arg := range sig.Args {
		if i == sig.Fixed {
			r.flen = 0
		}
		if !arg.Attrs.Has("nest") {
			args[i] = r.classify(s, arg.Type, &free)
		}
	}
	return result, args
}

func (r riscv) classify(s shapes, t *ir.Type, free *riscvRegisters) Passing {
	switch {
	case t == ir.Void || t.IsScalable() || t.Kind() == ir.TargetKind:
		return Passing{}
	case s.isEmpty(t):
		return Passing{Kind: Ignored}
	}
	if passing, needed := r.inFloatRegisters(s, t); needed != (riscvRegisters{}) && free.take(needed) {
		return passing
	}
	size := s.size(t)
	isPair := size > r.xlen && size <= 2*r.xlen
	free.ints = max(free.ints-1, 0)
	if isPair {
		free.ints = max(free.ints-1, 0)
	}
	switch {
	case t == ir.I32 && r.xlen == 8: // even an unsigned one
		return signExtended()
	case size > 2*r.xlen && !t.IsFloat():
		return s.indirect(t)
	case !t.IsAggregate() && !t.IsVector():
		return direct(t)
	case !isPair:
		return coerced(intOfSize(r.xlen))
	case s.align(t) == 2*r.xlen:
		return coerced(intOfSize(2 * r.xlen))
	}
	return coerced(ir.ArrayOf(2, intOfSize(r.xlen)))
}

// inFloatRegisters passes one float, two floats, or a float and an integer. For anything else it needs no
// register. Like clang, it takes a struct of one _Complex integer for a pair of floats, in integer registers.
func (r riscv) inFloatRegisters(s shapes, t *ir.Type) (passing Passing, needed riscvRegisters) {
	if s.holdsUnion(t) {
		return Passing{}, riscvRegisters{}
	}
	wrapsComplex, widestInt := !t.IsComplex() && s.holds(t, (*ir.Type).IsComplex), r.xlen
	if wrapsComplex {
		widestInt = r.flen
	}
	var parts []Part
	for leaf := range s.leaves(t) {
		switch size := s.size(leaf.Type); {
		case len(parts) < 2 && leaf.Type.IsFloat() && size <= r.flen:
			needed.floats++
		case len(parts) < 2 && leaf.Type.IsInt() && size <= widestInt:
			needed.ints++
		default:
			return Passing{}, riscvRegisters{}
		}
		parts = append(parts, leaf)
	}
	switch {
	case needed.floats == 0 && !wrapsComplex:
		return Passing{}, riscvRegisters{}
	case !t.IsAggregate():
		return Passing{}, needed
	case len(parts) == 1:
		return coerced(parts[0].Type), needed
	}
	return Passing{Kind: Expanded, Parts: parts, IsPacked: parts[1].Offset%s.align(parts[1].Type) != 0}, needed
}
