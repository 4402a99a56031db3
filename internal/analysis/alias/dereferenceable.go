package alias

import (
	"slices"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/analysis/annotation"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// IsDereferenceable reports whether a load of size bytes with this alignment can't trap just before an instruction or, if
// that is nil, where the pointer is defined. Outside an alloca's lifetime such a load gives poison, and a store is
// undefined.
func (q *Query) IsDereferenceable(pointer ir.Value, size int64, align uint64, before *ir.Inst) bool {
	return q.IsDereferenceableAt(q.address(pointer), size, align, before)
}

// IsDereferenceableAt is [Query.IsDereferenceable] for an address.
func (q *Query) IsDereferenceableAt(a *Address, size int64, align uint64, before *ir.Inst) bool {
	if a.wanders || size < 0 || align == 0 || uint64(a.Offset)%align != 0 {
		return false
	}
	bytes, baseAlign := q.extent(a.Base)
	return a.Offset+size <= bytes && align <= max(baseAlign, 1) &&
		(before == nil || q.outlastsCall(a.Base) || q.survivesUntil(a.Base, before))
}

// CanSpeculate reports whether a load may run just before another instruction.
func (q *Query) CanSpeculate(load, before *ir.Inst) bool {
	return IsSimple(load) && q.IsDereferenceable(load.Args[0], q.SizeOf(load.Typ), q.AlignOf(load), before) &&
		q.AllowsExtraLoads()
}

// outlastsCall reports whether nothing can free an object while the function runs.
func (q *Query) outlastsCall(base ir.Value) bool {
	switch v := base.(type) {
	case *ir.Param:
		return v.Attrs.Is(ir.ByVal|ir.StructRet|ir.ByRef) || q.e.Func().FuncAttrs.Keywords().Has(ir.NoFree|ir.NoSync)
	case *ir.Inst:
		return v.Op == ir.OpAlloca
	}
	return true
}

// The bounds of the search for what may have freed an object.
const (
	maxSurvivedBlocks = 64
	maxSurvivedInsts  = 512
)

// survivesUntil reports whether each path to an instruction defines or accesses base, and can't free it after that. C++
// marks every reference dereferenceable, also one that the function goes on to delete.
func (q *Query) survivesUntil(base ir.Value, end *ir.Inst) bool {
	object := q.At(base, Anywhere)
	blocks, steps := append(make([]*ir.Block, 0, maxSurvivedBlocks), end.Parent), 0
nextBlock:
	for i := 0; i < len(blocks); i++ {
		inst := blocks[i].Terminator()
		if i == 0 {
			inst = end.Prev()
		}
		for ; inst != nil; inst = inst.Prev() {
			switch {
			case inst.DebugOp() != ir.OpInvalid:
			case inst == base || q.isAccessTo(inst, base):
				continue nextBlock
			case steps == maxSurvivedInsts || mayFree(inst) && q.MayWrite(inst, &object, AnyIteration):
				return false
			default:
				steps++
			}
		}
		if _, isParam := base.(*ir.Param); blocks[i].ID == 0 && !isParam {
			return false
		}
		for edge := range q.e.EdgesTo(blocks[i]) {
			if len(blocks) == maxSurvivedBlocks {
				return false
			}
			if !slices.Contains(blocks[1:], edge.From) {
				blocks = append(blocks, edge.From)
			}
		}
	}
	return true
}

func (q *Query) isAccessTo(inst *ir.Inst, base ir.Value) bool {
	pointer, t := inst.Access()
	return pointer != nil && IsSimple(inst) && Underlying(pointer) == base && q.SizeOf(t) > 0
}

// mayFree reports whether an instruction may free memory, or let another thread do so.
func mayFree(inst *ir.Inst) bool {
	if inst.Call == nil {
		return inst.Atomic != nil
	}
	return !inst.CallIs(ir.NoFree) || !inst.CallIs(ir.NoSync) && !inst.Intrinsic().IsKnown()
}

// AllowsExtraLoads reports whether no sanitizer would complain of a load that the program didn't make.
func (q *Query) AllowsExtraLoads() bool {
	attrs := q.e.Func().FuncAttrs
	return !attrs.Has("sanitize_address") && !attrs.Has("sanitize_hwaddress") && !attrs.Has("sanitize_thread") &&
		!attrs.Has("sanitize_memtag")
}

// AlignOf returns the alignment that a load or store asks for, or 0 if the layout leaves that open.
func (q *Query) AlignOf(access *ir.Inst) uint64 {
	if access.Align != 0 {
		return access.Align.Bytes()
	}
	_, t := access.Access()
	if align, ok := q.layout.ABIAlign(t); ok {
		return align
	}
	return 0
}

// extent returns how many bytes are sure to be at a pointer, and its alignment.
func (q *Query) extent(base ir.Value) (bytes int64, align uint64) {
	switch v := base.(type) {
	case *ir.Variable:
		if size, ok := q.layout.StoreSize(v.ValueType); ok && v.Linkage != ir.ExternWeak && size < 1<<32 &&
			(v.Init != nil || v.ValueType.Kind() != ir.ArrayKind) {
			return int64(size), q.alignOr(v.Align, v.ValueType)
		}
		return 0, 0
	case *ir.Inst:
		if v.Op == ir.OpAlloca {
			if size, ok := q.Size(v); ok && irutil.IsStaticAlloca(v) && !v.Flags.Has(ir.SwiftError) {
				return size, q.alignOr(v.Align, v.Elem)
			}
			return 0, 0
		}
		if v.Op != ir.OpLoad && v.Call == nil || IsAllocation(v) {
			return 0, 0
		}
	}
	notes := annotation.Of(base)
	var size uint64
	if !q.module.Dialect.Has(feature.PointDereferenceable) { // or the memory may have been freed since
		size = notes.Bytes("dereferenceable")
	}
	if p, ok := base.(*ir.Param); ok && p.Attrs.Is(ir.ByVal|ir.StructRet|ir.ByRef) {
		for _, name := range [...]string{"byval", "sret", "byref"} {
			if attr, _ := notes.Attr(name); attr.Type != nil {
				if typeSize, ok := q.layout.StoreSize(attr.Type); ok {
					size = max(size, typeSize)
				}
			}
		}
	}
	return int64(min(size, 1<<32)), notes.Bytes("align")
}

func (q *Query) alignOr(given ir.Align, t *ir.Type) uint64 {
	if align, ok := q.layout.ABIAlign(t); ok && given == 0 {
		return align
	}
	return given.Bytes()
}
