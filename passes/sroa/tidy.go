package sroa

import (
	"slices"

	"github.com/gopt/gopt/internal/analysis/defined"
	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/internal/transform/coerce"
	"github.com/gopt/gopt/ir"
)

// tidy folds what a round made, now that the values of the slots are known.
func (s *splitter) tidy() {
	if len(s.made) == 0 {
		return
	}
	s.isMade = reuse.Zeroed(s.isMade, s.Func().NumIDs())
	for _, inst := range s.made {
		s.isMade[inst.ID] = true
	}
	for _, inst := range s.made {
		if inst.Parent != nil {
			s.simplify(inst)
		}
	}
	for _, inst := range slices.Backward(s.made) {
		transform.EraseIfDead(s.Editor, inst)
	}
	s.made = s.made[:0]
	s.allocas = slices.DeleteFunc(s.allocas, func(alloca *ir.Inst) bool { return alloca.Parent == nil })
}

func (s *splitter) simplify(inst *ir.Inst) {
	if inst.Op == ir.OpStore {
		s.simplifyStore(inst)
	} else if c := s.ctx.Fold(inst); c != nil {
		s.Replace(inst, c)
	} else if inst.Op == ir.OpExtractValue {
		s.forwardMember(inst)
	} else if origin := s.uncast(inst, inst.Typ); origin != inst && origin.Type() == inst.Typ {
		s.Replace(inst, origin)
	}
}

// simplifyStore stores bytes in the type that they came from.
func (s *splitter) simplifyStore(store *ir.Inst) {
	v := store.Args[0]
	if ir.IsUndef(v) {
		s.Erase(store)
		return
	}
	b := coerce.At(s.Editor, s.ctx.Layout, ir.Before(store))
	origin := v
	if _, isConstant := v.(ir.Constant); !isConstant {
		origin = s.uncast(v, nil)
	} else if size := v.Type().Lanes(); isByteVector(v.Type()) && smallInteger(size) != nil && defined.Fully(v) {
		origin = b.Cast(v, integer(size))
	}
	if origin != v && !v.Type().IsPointer() {
		s.SetArg(store, 0, origin)
		s.SetArg(store, 1, b.PointerCast(store.Args[1], origin.Type()))
	}
}

func isByteVector(t *ir.Type) bool { return t.IsVector() && t.Elem() == ir.I8 }

// maxCasts bounds the walk back through conversions.
const maxCasts = 8

// uncast undoes the conversions that only stand for a trip through memory, until it gets to a wanted type.
func (s *splitter) uncast(v ir.Value, wanted *ir.Type) ir.Value {
	for range maxCasts {
		cast, ok := v.(*ir.Inst)
		if !ok || int(cast.ID) >= len(s.isMade) || !s.isMade[cast.ID] ||
			cast.Op != ir.OpBitCast && cast.Op != ir.OpPtrToInt && cast.Op != ir.OpIntToPtr {
			break
		}
		if v = cast.Args[0]; v.Type() == wanted {
			break
		}
	}
	return v
}

// noteExtractions has [splitter.tidy] look at those who take members from a loaded aggregate.
func (s *splitter) noteExtractions(aggregate *ir.Inst) {
	for use := range s.Users(aggregate) {
		if use.Inst.Op == ir.OpExtractValue {
			s.made = append(s.made, use.Inst)
			s.noteExtractions(use.Inst)
		}
	}
}

// forwardMember replaces an extractvalue with what was inserted.
func (s *splitter) forwardMember(extract *ir.Inst) {
	v := extract.Args[0]
	if ir.DefBy(v, ir.OpInsertValue) == nil {
		return
	}
	b := coerce.At(s.Editor, s.ctx.Layout, ir.Before(extract))
	for _, index := range extract.Args[1:] {
		i, _ := unsignedValue(index)
		v = b.Member(v, i)
	}
	s.Replace(extract, v)
}
