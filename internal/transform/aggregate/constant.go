package aggregate

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/symbol/usage"
	"github.com/gopt/gopt/ir"
)

// storeConstant writes a constant just before an instruction.
func (l *function) storeConstant(at *ir.Inst, c ir.Constant, to address) {
	b := l.before(at)
	if !l.isLarge(to.t) {
		to.store(b, c)
		return
	}
	fill, isUniform := repeatedByte(c)
	members, hasMembers := c.(*ir.ConstAggregate)
	switch {
	case isUniform && fill == anyByte:
	case isUniform && l.mayCallOn(to):
		pointer, size := b.PointerCast(to.pointer, ir.I8), l.sizeOf(to)
		memset := b.Intrinsic(ir.IntrMemset, pointer.Type(), size.Type())
		annotate(b.Call(memset, pointer, ir.NewInt(ir.I8, int64(int8(fill))), size, ir.False), to)
	case isUniform && fill == 0:
		l.eachMember(at, to, to, func(b ir.Builder, to, _ address) { to.store(b, ir.Zero(to.t)) })
	case isData(c) && !l.isSparse(c):
		l.copy(at, transfer{to, l.globalFor(b, c), alias.No})
	case hasMembers:
		for i, member := range members.Members {
			l.storeConstant(at, member, l.member(l.before(at), to, ir.NewInt(ir.I32, int64(i))))
		}
	default:
		to.store(b, c)
	}
}

// anyByte is the byte that undef repeats.
const anyByte = -1

// repeatedByte returns the byte that all of a constant consists of, if there is one.
func repeatedByte(c ir.Constant) (fill int, ok bool) {
	switch c := c.(type) {
	case *ir.ConstUndef, *ir.ConstPoison:
		return anyByte, true
	case *ir.ConstZero:
		return 0, true
	case *ir.ConstString:
		if c.Bytes == "" {
			return anyByte, true
		}
		return int(c.Bytes[0]), strings.Count(c.Bytes, c.Bytes[:1]) == len(c.Bytes)
	case *ir.ConstFloat:
		hi, lo := c.Bits()
		return 0, hi|lo == 0
	case *ir.ConstInt:
		n, fits := c.Uint64()
		bits := c.Type().Bits()
		return int(n & 0xff), fits && (n == 0 || bits%8 == 0 && bits <= 64 && n == ((n&0xff)*0x0101010101010101)>>(64-bits))
	case *ir.ConstAggregate:
		fill = anyByte
		for _, member := range c.Members {
			next, ok := repeatedByte(member)
			if !ok || next != fill && next != anyByte && fill != anyByte {
				return 0, false
			}
			fill = max(fill, next)
		}
		return fill, true
	}
	return 0, false
}

// isSparse reports whether a constant has a large blank part, which would only bloat the object file.
func (m *module) isSparse(c ir.Constant) bool {
	return slices.ContainsFunc(ir.Parts(c), func(part ir.Constant) bool {
		switch part.(type) {
		case *ir.ConstZero, *ir.ConstUndef, *ir.ConstPoison:
			return m.isLarge(part.Type())
		}
		return m.isSparse(part)
	})
}

// isData reports whether every object format can hold a constant: its addresses are symbols with offsets.
// A variable in another address space may have none until the code runs, as in a GPU's shared memory.
func isData(c ir.Constant) bool {
	switch c := c.(type) {
	case ir.Global:
		_, isFunction := c.(*ir.Function)
		return usage.IsPortable(c) && c.Sym().DLLStorage != "dllimport" && (isFunction || c.Type().AddrSpace() == 0)
	case *ir.ConstExpr:
		if c.Op != ir.OpGetElementPtr && c.Op != ir.OpBitCast {
			return false
		}
	case *ir.ConstBlockAddress, *ir.ConstWrapper:
		return false
	}
	return !slices.ContainsFunc(ir.Parts(c), func(part ir.Constant) bool { return !isData(part) })
}

// globalFor returns a private global that holds a constant.
func (m *module) globalFor(b ir.Builder, c ir.Constant) address {
	hash, t := ir.Hash(c), c.Type()
	for _, v := range m.constants[hash] {
		if ir.Identical(v.Init, c) {
			return address{v, t, m.naturalAlign(t)}
		}
	}
	name := ".aggregate"
	for n := len(m.Module.Vars); m.Module.Global(name) != nil; n++ {
		name = ".aggregate." + strconv.Itoa(n)
	}
	v := b.GlobalVar(name, c)
	v.Linkage, v.IsConstant, v.UnnamedAddr = ir.Private, true, "unnamed_addr"
	m.constants[hash] = append(m.constants[hash], v)
	return address{v, t, m.naturalAlign(t)}
}
