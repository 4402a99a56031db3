package interp

import (
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gopt/gopt/ir"
)

// world is all that lies outside the module: its callers, and the functions that it declares. A seed decides what
// they do. The original's run writes the trace, and the transformed program's run follows it.
type world struct {
	original *ir.Module
	seed     uint64
	trace    *trace
	events   int // so far
	// known lists the objects that the world can reach. One index means the same object in both runs.
	known []*object
}

func (w *world) diceFor(key uint64) *rand.Rand { return rand.New(rand.NewPCG(w.seed, key)) }

func hashText(text string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(text))
	return h.Sum64()
}

// scramble fills memory with bytes that are often zero, so that comparisons of what is loaded go both ways.
func scramble(cells []cell, dice *rand.Rand) {
	for i := range cells {
		n := dice.Uint64()
		cells[i] = cell{bits: [...]uint8{0, 0, 1, 0xff, uint8(n >> 8), uint8(n >> 8), uint8(n>>8) & 7, 0}[n%8]}
	}
}

var notableFloats = []float64{0, math.Copysign(0, -1), 1, -1, 0.5, 3, -7.25, 0.1, 1e30, math.Inf(1), math.NaN()}

// sample returns a number that is often small or at the edge of its type.
func sample(l leaf, dice *rand.Rand) scalar {
	if l.typ.IsPointer() {
		refuse("a pointer from outside that is no argument")
	}
	if l.typ.IsFloat() {
		return scalar{bits: fromFloat(l.width, notableFloats[dice.IntN(len(notableFloats))])}
	}
	near := small(dice.Uint64N(5)).sub(small(2))
	choices := [...]word{
		near, near, small(dice.Uint64N(10)), small(dice.Uint64N(10)), small(dice.Uint64N(300)),
		signBit(l.width).add(near), {dice.Uint64(), dice.Uint64()},
	}
	return scalar{bits: choices[dice.IntN(len(choices))].trunc(l.width)}
}

// callWorld runs a function that the module doesn't define. It does all that its declaration allows: it reads and
// writes what has escaped and the dereferenceable bytes of its arguments, and now and then unwinds or exits.
// Unless it may write inaccessible memory, a call is no event, and what it does follows from what it reads.
func (m *machine) callWorld(callee *ir.Function, args []value) (result value, unwinds bool) {
	c := m.contractOf(callee.FuncAttrs)
	may := func(where location, how mode) bool { return c.effects[where]&how == 0 }
	for f := m.top; f != nil; f = f.caller {
		for _, where := range []location{inaccessibleMemory, otherMemory} {
			if how := f.effects[where] &^ c.effects[where]; how != 0 {
				undefined("%v by %s, which the memory attribute of %s forbids", how, callee.Ref(), f.function.Ref())
			}
		}
	}
	isEvent := may(inaccessibleMemory, write)
	var shown value
	var outputs [][]cell
	for i, arg := range args {
		if i >= len(callee.Params) || !callee.Params[i].Typ.IsPointer() {
			shown = append(shown, arg...)
			continue
		}
		param := m.contractOf(callee.Params[i].Attrs)
		if isEvent && param.forbiddenLater == 0 && param.byval == nil {
			shown = append(shown, arg...)
		}
		size := param.dereferenceable
		if param.byval != nil {
			size = uint64(len(arg[0].from.object.cells))
		}
		if may(argumentMemory, read) && param.forbidden&read == 0 {
			for _, c := range m.access(arg[0], size, 1, read) {
				shown = append(shown, c.scalar())
			}
		}
		if may(argumentMemory, write) && param.forbidden&write == 0 {
			outputs = append(outputs, m.access(arg[0], size, 1, write))
		}
	}
	key := uint64(m.events)
	if isEvent {
		e := m.observe(callee.Ref(), shown, may(otherMemory, read), c.willreturn && c.nounwind)
		if may(otherMemory, write) {
			m.scribble(e)
		}
	} else {
		key = m.digest(callee, shown, may(otherMemory, read))
	}
	dice := m.diceFor(key)
	for _, cells := range outputs {
		scramble(cells, dice)
	}
	switch fate := dice.IntN(100); {
	case !c.nounwind && (fate < 8 || c.noreturn && fate < 90):
		return nil, true
	case c.noreturn || !c.willreturn && fate == 99:
		m.neverReturn(exited)
	}
	return m.filled(callee.ValueType.Result(), func(l leaf) scalar { return sample(l, dice) }), false
}

// digest hashes what a function without side effects reads. Of each public variable that is the first byte.
func (m *machine) digest(callee *ir.Function, inputs value, readsGlobals bool) uint64 {
	for _, v := range m.original.Vars {
		if readsGlobals && isPublic(v) && !v.ValueType.IsPointer() {
			inputs = append(inputs, m.load(ir.I8, m.globals[v.Ref()].pointer(), 1)...)
		}
	}
	key := hashText(callee.Name)
	for _, s := range inputs {
		bits := defined(value{s}, "what "+callee.Ref()+" reads")
		key = (key ^ bits.lo ^ bits.hi) * 0x100000001b3
	}
	return key
}

func isPublic(v *ir.Variable) bool {
	return !v.Linkage.IsLocal() && !v.IsConstant && v.Linkage != ir.Appending
}

// scribble changes a word in most of the objects that the world knows. It spares pointers.
func (m *machine) scribble(e *event) {
	dice := m.diceFor(^uint64(m.events))
	for index, v := range e.memory {
		if m.isOriginal && v != nil && len(v.cells) > 0 && !m.known[index].constant && dice.IntN(4) > 0 {
			at := min(dice.IntN(len(v.cells)), dice.IntN(len(v.cells))) &^ (pointerSize - 1)
			if !slices.ContainsFunc(v.pointers, func(p storedPointer) bool { return p.at == at }) {
				cells := make([]cell, min(pointerSize, len(v.cells)-at))
				scramble(cells, dice)
				e.writes = append(e.writes, overwrite{index, at, cells})
			}
		}
	}
	for _, w := range e.writes {
		o := m.known[w.object]
		pointer := scalar{bits: small(o.address + uint64(w.at)), from: &o.guessed}
		copy(m.access(pointer, uint64(len(w.cells)), 1, write), w.cells)
	}
}

// arguments makes up what a caller passes. Pointers go into two shared buffers, so they often alias.
func (m *machine) arguments(f *ir.Function, dice *rand.Rand) []value {
	const bufferSize, bufferAlign = 64, 8
	newBuffer := func(name string) *object {
		o := m.allocate(name, bufferSize, bufferAlign)
		scramble(o.cells, dice)
		m.share(o)
		return o
	}
	var shared [2]*object
	args := make([]value, len(f.Params))
	for i, param := range f.Params {
		switch c := m.contractOf(param.Attrs); {
		case !param.Typ.IsPointer():
			args[i] = m.filled(param.Typ, func(l leaf) scalar { return sample(l, dice) })
		case c.noalias || param.Attrs.Has("sret"):
			args[i] = value{newBuffer(param.Ref()).pointer()}
		default:
			which := dice.IntN(3) / 2
			if shared[which] == nil {
				shared[which] = newBuffer("buffer" + string(rune('A'+which)))
			}
			pointer := shared[which].pointer()
			pointer.bits.lo += bufferAlign * (dice.Uint64N(5) / 2)
			args[i] = value{pointer}
		}
	}
	return args
}

// share makes an object known to the world and its other threads.
func (m *machine) share(o *object) {
	o.stored = make([]bool, len(o.cells))
	m.known = append(m.known, o)
}
