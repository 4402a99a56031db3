package irtext

import "github.com/gopt/gopt/ir"

// locals resolves the names of one function's parameters, instructions and blocks.
type locals struct {
	fn        *ir.Function
	named     map[string]ir.Value
	numbered  []ir.Value
	far       map[uint32]ir.Value // numbers beyond farLimit, which only a gap can reach
	farLimit  uint32
	nextLocal uint32
	forward   []forwardLocal
	exception *ir.Type // of the last landing pad or resume, with typed pointers
}

// forwardLocal is a placeholder that its definition fills in: an instruction without an opcode, or a block
// without a parent.
type forwardLocal struct {
	name   name
	value  ir.Value
	offset int
}

func (s *locals) enter(f *ir.Function, textSize int) {
	if s.named == nil || len(s.named) > 64 { // clearing a map takes as long as it has ever been
		s.named = map[string]ir.Value{}
	}
	clear(s.named)
	s.fn, s.numbered, s.far, s.farLimit = f, s.numbered[:0], nil, uint32(textSize)
	s.nextLocal, s.forward, s.exception = 0, s.forward[:0], nil
}

func (s *locals) lookup(n name) ir.Value {
	switch {
	case n.text != "":
		return s.named[n.text]
	case int(n.number) < len(s.numbered):
		return s.numbered[n.number]
	case n.number > s.farLimit:
		return s.far[n.number]
	}
	return nil
}

func (s *locals) bind(n name, v ir.Value) {
	switch {
	case n.text != "":
		s.named[n.text] = v
	case n.number > s.farLimit:
		if s.far == nil {
			s.far = map[uint32]ir.Value{}
		}
		s.far[n.number] = v
	default:
		for len(s.numbered) <= int(n.number) {
			s.numbered = append(s.numbered, nil)
		}
		s.numbered[n.number] = v
	}
}

func isPlaceholder(v ir.Value) bool {
	switch v := v.(type) {
	case *ir.Inst:
		return v.Op == ir.OpInvalid
	case *ir.Block:
		return v.Parent == nil
	}
	return false
}

// local reads the name of a local value or block of type t.
func (p *parser) local(t *ir.Type) ir.Value {
	if p.fn == nil || p.inConstant {
		p.fail("a constant can't use the local value " + p.spell("%"))
	}
	v := p.resolveLocal(p.name, t, p.start)
	p.next()
	return v
}

func (p *parser) resolveLocal(n name, t *ir.Type, offset int) ir.Value {
	v := p.lookup(n)
	if v == nil {
		if t == ir.Label {
			v = p.blockSlab.New()
		} else {
			placeholder := p.instSlab.New()
			placeholder.Typ, v = t, placeholder
		}
		p.bind(n, v)
		p.forward = append(p.forward, forwardLocal{n, v, offset})
	} else if v.Type() != t {
		p.failType(offset, n.spell("%"), v.Type(), t)
	}
	return v
}

func (p *parser) failType(offset int, what string, has, wanted *ir.Type) {
	p.matchPointees(has, wanted)
	failAt(offset, what+" has type "+has.String()+", but "+wanted.String()+" is expected here")
}

// claim checks that a name is free for a definition of type t, and returns its placeholder if it has one.
func (p *parser) claim(n *name, t *ir.Type, offset int) ir.Value {
	if n.text == "" {
		n.number = p.nextNumber(*n, &p.nextLocal, offset)
	} else {
		n.number = 0
	}
	earlier := p.lookup(*n)
	switch {
	case earlier == nil:
	case !isPlaceholder(earlier):
		failAt(offset, "redefinition of "+n.spell("%"))
	case earlier.Type() != t:
		p.matchPointees(earlier.Type(), t)
		failAt(offset, n.spell("%")+" has type "+t.String()+", but was used earlier as "+earlier.Type().String())
	}
	return earlier
}

// defineInst names inst. It returns the instruction that stands for it from now on.
func (p *parser) defineInst(inst *ir.Inst, n name, offset int) *ir.Inst {
	if placeholder, ok := p.claim(&n, inst.Typ, offset).(*ir.Inst); ok {
		*placeholder = *inst
		inst = placeholder
	} else {
		p.bind(n, inst)
	}
	inst.Name, inst.Number = n.text, int32(n.number)
	return inst
}

func (p *parser) defineBlock(n name, offset int) *ir.Block {
	b, ok := p.claim(&n, ir.Label, offset).(*ir.Block)
	if !ok {
		b = p.blockSlab.New()
		p.bind(n, b)
	}
	b.Name, b.Number, b.Parent, b.Pos = n.text, int32(n.number), p.fn, ir.Pos(offset+1)
	return b
}

func (p *parser) defineParam(param *ir.Param, offset int) {
	n := name{param.Name, uint32(param.Number)}
	p.claim(&n, param.Typ, offset)
	p.bind(n, param)
}

func (p *parser) checkLocalsDefined() {
	for _, use := range p.forward {
		if isPlaceholder(use.value) {
			failAt(use.offset, "use of undefined value "+use.name.spell("%"))
		}
	}
}
