package irtext

import "github.com/gopt/gopt/ir"

// slab hands out small slices from chunks, which start small so that a small module stays cheap.
type slab[T any] struct {
	free  []T
	chunk int
}

func (s *slab[T]) make(n int) []T {
	if n > len(s.free) {
		s.chunk = min(2*s.chunk+16, 1024)
		if n > s.chunk/4 {
			return make([]T, n)
		}
		s.free = make([]T, s.chunk)
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

func (s *slab[T]) new() *T { return &s.make(1)[0] }

// stack collects the members of a list, then moves them into a slab. Lists may nest.
type stack[T any] struct {
	items []T
	slab[T]
}

func (s *stack[T]) push(item T) { s.items = append(s.items, item) }

func (s *stack[T]) mark() int { return len(s.items) }

// pop returns all that was pushed since mark.
func (s *stack[T]) pop(mark int) []T {
	if mark == len(s.items) {
		return nil
	}
	list := s.make(len(s.items) - mark)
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
	instSlab    slab[ir.Inst]
	blockSlab   slab[ir.Block]
	paramSlab   slab[ir.Param]
	funcSlab    slab[ir.Function]
	callSlab    slab[ir.CallSite]
	wrapperSlab slab[ir.MDValue]

	typeList        []*ir.Type
	attrList        []ir.Attr
	ints            [512]*ir.ConstInt
	derivedTypes    map[derivedType]*ir.Type
	attrSets        map[string]*ir.AttrSet
	emptyExpression *ir.MDNode
}

func newCaches() caches {
	return caches{
		derivedTypes: map[derivedType]*ir.Type{},
		attrSets:     map[string]*ir.AttrSet{},
	}
}
