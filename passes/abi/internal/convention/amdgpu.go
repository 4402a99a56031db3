package convention

import (
	"strconv"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// AMDGPU's address spaces.
const (
	amdgpuConstant = 4 // holds a kernel's arguments
	amdgpuPrivate  = 5 // the stack
)

// amdgpuRegisters is how many registers of 32 bits a result, or all arguments together, may take as aggregates.
const amdgpuRegisters = 16

// amdgpu is the convention of device functions on AMD's GPUs.
type amdgpu struct{}

// amdgpuKernel is that of kernels, whose arguments the host writes to a buffer.
type amdgpuKernel struct{}

func amdgpuConventions() map[string]Convention {
	return map[string]Convention{"": amdgpu{}, "amdgpu_kernel": amdgpuKernel{}}
}

func (a amdgpu) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s, free := shapes{layout}, uint64(amdgpuRegisters)
	args := make([]Passing, len(sig.Args))
	for i, arg := range sig.Args {
		switch {
		case i >= sig.Fixed:
			args[i] = s.whole(arg.Type)
		case !arg.isLoweredPointer():
			var taken uint64
			args[i], taken = a.argument(s, arg.Type, free)
			free -= min(free, taken)
		}
	}
	return a.result(s, sig.Result.Type), args
}

func (a amdgpu) result(s shapes, t *ir.Type) Passing {
	if !t.IsAggregate() && !isWiderThanI128(t) {
		return direct(t)
	}
	if t.IsAggregate() {
		if small, _, isSmall := a.small(s, t); isSmall {
			return small
		}
		if a.registers(s, t) <= amdgpuRegisters {
			return s.whole(t)
		}
	}
	return Passing{Kind: Indirect, Align: a.layOut(s, t).align, AddrSpace: amdgpuPrivate}
}

func (a amdgpu) argument(s shapes, t *ir.Type, free uint64) (passing Passing, taken uint64) {
	switch {
	case isWiderThanI128(t):
		return Passing{Kind: ByVal, AddrSpace: amdgpuPrivate}, 0
	case !t.IsAggregate():
		return direct(t), a.registers(s, t)
	}
	if small, taken, isSmall := a.small(s, t); isSmall {
		return small, taken
	}
	if needed := a.registers(s, t); needed <= free {
		return s.flattened(t), needed
	}
	return a.byRef(s, t, amdgpuPrivate), 0
}

// small passes an aggregate of one element, which clang doesn't count, or of up to two registers.
func (amdgpu) small(s shapes, t *ir.Type) (passing Passing, taken uint64, ok bool) {
	switch size, element := s.size(t), s.singleElement(t); {
	case size == 0:
		return Passing{Kind: Ignored}, 0, true
	case element != nil:
		return coerced(element), 0, true
	case size <= 2:
		return coerced(ir.I16), 1, true
	case size <= 4:
		return coerced(ir.I32), 1, true
	case size <= 8:
		return coerced(ir.ArrayOf(2, ir.I32)), 2, true
	}
	return Passing{}, 0, false
}

// registers is clang's estimate, which is exact up to the limit. It adds up the members of a union too, and takes an
// array or a _Complex to be packed.
func (a amdgpu) registers(s shapes, t *ir.Type) (count uint64) {
	_, isComplex := complexOf(t)
	switch {
	case s.isFixedVector(t) && s.size(t.Elem()) == 2:
		return unitsIn(t.Len(), 2)
	case s.isFixedVector(t):
		return t.Len() * unitsIn(s.size(t.Elem()), 4)
	case t.Kind() != ir.StructKind || isComplex || s.isEmpty(t):
		return unitsIn(s.size(t), 4)
	}
	for _, member := range fieldsOf(t) {
		if count += a.registers(s, member); count > amdgpuRegisters {
			break
		}
	}
	return count
}

func (amdgpuKernel) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	return Passing{}, classifyEach(sig.Args, func(t *ir.Type) Passing {
		if !t.IsAggregate() {
			return Passing{IsUnextended: true}
		}
		if element := s.singleElement(t); element != nil {
			return coerced(element)
		}
		return amdgpu{}.byRef(s, t, amdgpuConstant)
	})
}

// byRef passes a pointer to a copy that the callee only reads.
func (a amdgpu) byRef(s shapes, t *ir.Type, addrSpace uint32) Passing {
	align := a.layOut(s, t).align
	attrs := []ir.Attr{{Name: "byref", Type: t}, {Name: "align", Value: strconv.FormatUint(align, 10)}}
	return Passing{Kind: Indirect, Attrs: attrs, Align: align, AddrSpace: addrSpace}
}

// layOut gives __int128 C's 16 bytes, where the data layout has 8.
func (amdgpu) layOut(s shapes, t *ir.Type) cLayout {
	return s.inCWith(t, func(leaf *ir.Type) uint64 {
		if leaf == ir.I128 {
			return 16
		}
		return s.align(leaf)
	})
}

// isLoweredPointer reports whether the front end has put a value in memory itself.
func (v Value) isLoweredPointer() bool {
	return v.Attrs.Has("sret") || v.Attrs.Has("byval") || v.Attrs.Has("byref")
}

// StackAddrSpace returns the address space of C's local variables on a module's target.
func StackAddrSpace(m *ir.Module) uint32 {
	if triple.Parse(m.Triple).Arch == "amdgcn" {
		return amdgpuPrivate
	}
	return 0
}
