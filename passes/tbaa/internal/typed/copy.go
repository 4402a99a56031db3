package typed

import (
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/tbaa/internal/tree"
)

// maxCopyParts bounds the fields, at any depth, of a copy that gets regions. LLVM splits only small copies.
const maxCopyParts = 64

// copyRegions describes a memcpy of one whole struct to another of the same type, and otherwise returns nil.
// Both ends must show the type, since a copy moves bytes, which may go anywhere.
func (n *nodes) copyRegions(call *ir.Inst) []tree.Region {
	if !IsMemcpy(call) {
		return nil
	}
	t := pointeeType(call.Args[0])
	if t == nil || t.Kind() != ir.StructKind || t != pointeeType(call.Args[1]) {
		return nil
	}
	size, isCertain := n.layout.AllocSize(t)
	if length, ok := constantIndex(call.Args[2]); !ok || !isCertain || length != size {
		return nil
	}
	list := regionList{nodes: n}
	if !list.add(t, 0) {
		return nil
	}
	list.extend(size, n.char)
	return list.regions
}

func pointeeType(pointer ir.Value) *ir.Type {
	if _, args := operands(pointer, ir.OpBitCast); args != nil {
		return args[0].Type().Elem()
	}
	return trace(pointer).held()
}

// regionList covers every byte of a copy. Padding counts as i8, which may read it, so that LLVM still copies it.
type regionList struct {
	*nodes
	regions []tree.Region
	end     uint64
	parts   int
}

func (l *regionList) add(t *ir.Type, offset uint64) bool {
	if l.parts++; l.parts > maxCopyParts {
		return false
	}
	if t.Kind() == ir.StructKind {
		for i, field := range t.Fields() {
			if start, ok := l.layout.FieldOffset(t, i); !ok || !l.add(field, offset+start) {
				return false
			}
		}
		return true
	}
	size, isCertain := l.layout.StoreSize(t)
	if scalar := l.uniform(t); scalar != nil {
		l.extend(offset, l.char)
		l.extend(offset+size, scalar)
	}
	return isCertain
}

func (l *regionList) extend(end uint64, scalar *tree.Type) {
	if end > l.end {
		l.regions = append(l.regions, tree.Region{Offset: l.end, Size: end - l.end, Tag: tree.Plain(scalar)})
		l.end = end
	}
}

// IsMemcpy reports whether inst is a copy that can carry !tbaa.struct.
func IsMemcpy(inst *ir.Inst) bool {
	id := inst.Intrinsic()
	return inst.Op == ir.OpCall && (id == ir.IntrMemcpy || id == ir.IntrMemcpyInline)
}
