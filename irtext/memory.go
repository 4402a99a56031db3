package irtext

import (
	"github.com/gopt/gopt/internal/base/reuse"
	"github.com/gopt/gopt/ir"
)

// stack collects the members of a list, then moves them into a slab. Lists may nest.
type stack[T any] struct {
	items []T
	reuse.Slab[T]
}

func (s *stack[T]) push(item T) { s.items = append(s.items, item) }

func (s *stack[T]) drop() { s.items = s.items[:0] }

func (s *stack[T]) mark() int { return len(s.items) }

// pop returns all that was pushed since mark.
func (s *stack[T]) pop(mark int) []T {
	if mark == len(s.items) {
		return nil
	}
	list := s.Make(len(s.items) - mark)
	for i := range list { // lists are short, and copy is slower for them
		list[i] = s.items[mark+i]
	}
	s.items = s.items[:mark]
	return list
}

// caches spare one parser allocations and look-ups in shared tables.
type caches struct {
	values      stack[ir.Value]
	targets     stack[*ir.Block]
	insts       stack[*ir.Inst]
	blocks      stack[*ir.Block]
	params      stack[*ir.Param]
	members     stack[ir.Constant]
	fields      stack[ir.MDField]
	attachments stack[ir.Attachment]
	argAttrs    stack[*ir.AttrSet]
	instSlab    reuse.Slab[ir.Inst]
	blockSlab   reuse.Slab[ir.Block]
	paramSlab   reuse.Slab[ir.Param]
	funcSlab    reuse.Slab[ir.Function]
	callSlab    reuse.Slab[ir.CallSite]
	wrapperSlab reuse.Slab[ir.MDValue]

	typeList        []*ir.Type
	attrList        []ir.Attr
	ints            [512]*ir.ConstInt
	derivedTypes    map[derivedType]*ir.Type
	attrSets        map[string]*ir.AttrSet
	valueAttrSets   map[string]*ir.AttrSet // those that have stood before a value
	callHeads       map[string]*callHead
	emptyExpression *ir.MDNode
}

func newCaches() caches {
	return caches{
		derivedTypes:  map[derivedType]*ir.Type{},
		valueAttrSets: map[string]*ir.AttrSet{},
		callHeads:     map[string]*callHead{},
		attrSets:      map[string]*ir.AttrSet{},
	}
}
