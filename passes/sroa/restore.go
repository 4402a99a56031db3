package sroa

import (
	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/ir"
)

// restoreCopies turns the vectors of bytes that an earlier run made of copies back into copies, where they now meet an
// object with types. A pointer that goes through them then stays a pointer.
func (s *splitter) restoreCopies(o *object) {
	if o.layout == standIn { // a copy would keep it in memory
		return
	}
	for _, a := range o.accesses {
		if a.t == nil || !isByteVector(a.t) || smallInteger(a.t.Len()) == nil || a.inst.Parent == nil {
			continue
		}
		load := a.inst
		if a.kind == stores {
			load = ir.DefBy(a.inst.Args[0], ir.OpLoad)
		}
		if load != nil && load.Typ == a.t && s.isOnlyStored(load) {
			s.restoreCopy(load)
		}
	}
}

func (s *splitter) isOnlyStored(load *ir.Inst) bool {
	for use := range s.Users(load) {
		if use.Inst.Op != ir.OpStore || !alias.IsSimple(use.Inst) {
			return false
		}
	}
	return alias.IsSimple(load)
}

func (s *splitter) restoreCopy(load *ir.Inst) {
	size := load.Typ.Len()
	temporary := s.Builder(ir.Before(load)).Local(ir.ArrayOf(size, ir.I8))
	s.allocas = append(s.allocas, temporary)
	replace := func(inst *ir.Inst, to, from address) {
		r := s.rewriterAt(inst, nil, s.ctx.Layout)
		r.callOnMemory(size, nil, to, from)
		s.Erase(inst)
	}
	for use := range s.Users(load) {
		replace(use.Inst, address{use.Inst.Args[1], use.Inst.Align, 0}, addressOf(temporary))
	}
	replace(load, addressOf(temporary), address{load.Args[0], load.Align, 0})
}
