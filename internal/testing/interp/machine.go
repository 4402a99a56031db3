package interp

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

// program is a module, with what all its runs share.
type program struct {
	module    *ir.Module
	layout    *irutil.Layout
	bigEndian bool
	shapes    map[*ir.Type]*shape
	contracts map[*ir.AttrSet]*contract
	constants map[ir.Constant]value // those that hold no address
	marked    map[ir.Value]bool     // the allocas that llvm.lifetime.start names
}

func newProgram(m *ir.Module) (*program, error) {
	layout, err := irutil.LayoutOf(m)
	if err != nil {
		return nil, err
	}
	if bits, certain := layout.IndexBits(0); !certain || bits != pointerWidth {
		return nil, fmt.Errorf("%w: a data layout that doesn't give pointers 64 bits", ErrUnsupported)
	}
	p := &program{
		module: m, layout: layout, shapes: map[*ir.Type]*shape{}, contracts: map[*ir.AttrSet]*contract{},
		constants: map[ir.Constant]value{}, marked: map[ir.Value]bool{},
	}
	p.bigEndian, _ = layout.BigEndian()
	for _, f := range m.Funcs {
		for inst := range f.Insts() {
			if inst.CallsIntrinsic("llvm.lifetime.start") {
				pointer := inst.CallArgs()[len(inst.CallArgs())-1]
				if cast := ir.DefBy(pointer, ir.OpBitCast); cast != nil {
					pointer = cast.Args[0]
				}
				p.marked[pointer] = true
			}
		}
	}
	return p, nil
}

type ending string

const (
	finished           ending = "finishes"
	exited             ending = "ends in a call that doesn't return"
	diverged           ending = "loops for ever"
	outOfSteps         ending = "is still running"
	undefinedBehaviour ending = "has undefined behaviour"
	differs            ending = "differs"
	unsupported        ending = "is unsupported"
	excused            ending = "has matched all that is certain of the original"
)

// halt is the panic that ends a run.
type halt struct {
	ending ending
	reason string
}

func undefined(format string, args ...any) {
	panic(halt{undefinedBehaviour, fmt.Sprintf(format, args...)})
}
func refuse(what string) { panic(halt{unsupported, what}) }

// machine makes one run of a program.
type machine struct {
	*program
	world
	isOriginal bool
	choices    rand.PCG // for undef and freeze
	objects    []*object
	globals    map[string]*object
	top        *frame
	current    *ir.Inst
	stepsLeft  int
	changes    int // counts the writes and events
}

// frame is a running call.
type frame struct {
	function     *ir.Function
	caller       *frame
	registers    []value
	allocas      []*object
	firstAddress uint64 // objects from here on are younger than the call

	effects                       effects
	willreturn, inTailCall, ended bool
	exclusive                     []*loan
	scoped                        []scopedAccess
}

func (m *machine) read(f *frame, v ir.Value) value {
	if id := ir.LocalID(v); id >= 0 {
		return f.registers[id]
	}
	if c, ok := v.(ir.Constant); ok {
		return m.constant(c)
	}
	return nil // metadata
}

// defined returns the bits of a scalar that must be neither undef nor poison.
func defined(v value, role string) word {
	if !v[0].isDefined() {
		undefined("%s is %v", role, v[0])
	}
	return v[0].bits
}

// run executes the body of f's function.
func (m *machine) run(f *frame) (result value, unwinds bool) {
	var args []value
	var watch cycleWatch
	for block := f.function.Blocks[0]; ; {
		var next *ir.Block
		for inst := range block.All() {
			if inst.Op == ir.OpPhi || inst.DebugOp() != ir.OpInvalid {
				continue
			}
			if m.stepsLeft--; m.stepsLeft < 0 {
				panic(halt{ending: outOfSteps})
			}
			m.current, args = inst, args[:0]
			for _, arg := range inst.Args {
				args = append(args, m.read(f, arg))
			}
			switch inst.Op {
			case ir.OpRet:
				return slices.Concat(args...), false
			case ir.OpResume:
				return nil, true
			case ir.OpUnreachable:
				undefined("unreachable is reached")
			case ir.OpBr, ir.OpSwitch:
				next = inst.Blocks[successor(inst, args)]
			case ir.OpCall, ir.OpInvoke:
				f.registers[inst.ID], unwinds = m.callAt(inst, args)
				switch {
				case inst.Op == ir.OpCall && unwinds:
					return nil, true
				case unwinds:
					next = inst.Blocks[1]
				case inst.Op == ir.OpInvoke:
					next = inst.Blocks[0]
				}
			default:
				f.registers[inst.ID] = m.execute(f, inst, args)
			}
		}
		args = m.enter(f, block, next, args[:0])
		m.watchForCycle(&watch, f, block, next)
		block = next
	}
}

func successor(branch *ir.Inst, args []value) int {
	if len(args) == 0 {
		return 0
	}
	x := defined(args[0], "a branch condition")
	if branch.Op == ir.OpBr {
		return int(1 - x.lo)
	}
	return 1 + slices.IndexFunc(args[1:], func(c value) bool { return c[0].bits == x })
}

// enter gives all phis of a block their values at once. It returns its scratch space.
func (m *machine) enter(f *frame, from, to *ir.Block, inputs []value) []value {
	phis := to.Phis()
	for _, phi := range phis {
		inputs = append(inputs, m.read(f, phi.Args[slices.Index(phi.Blocks, from)]))
	}
	for i, phi := range phis {
		f.registers[phi.ID] = inputs[i]
		if phi.Flags != 0 {
			f.registers[phi.ID] = laneWise(len(inputs[i]), inputs[i:i+1], func(in operands) scalar {
				return m.fastMath(phi.Flags, widthOf(phi.Typ), in[0])
			})
		}
	}
	return inputs
}

// execute runs an instruction after which the next one always runs.
func (m *machine) execute(f *frame, inst *ir.Inst, args []value) value {
	switch inst.Op {
	case ir.OpAlloca:
		count := uint64(1)
		if len(args) > 0 {
			count = defined(args[0], "the size of an alloca").lo
		}
		o := m.allocateOnStack(f, inst.Ref(), inst.Elem, count, inst.Align.Bytes())
		if m.marked[inst] {
			o.stage = dormant
		}
		return value{o.pointer()}
	case ir.OpLoad:
		v := m.load(inst.Typ, args[0][0], inst.Align.Bytes())
		m.noteAccess(f, inst, inst.Typ, args[0][0], nil, read)
		return m.enforce(inst.Typ, v, metadataContract(inst.Attachments))
	case ir.OpStore:
		m.store(inst.Args[0].Type(), args[0], args[1][0], inst.Align.Bytes())
		m.noteAccess(f, inst, inst.Args[0].Type(), args[1][0], args[0], write)
		return nil
	case ir.OpFence:
		return nil
	case ir.OpLandingPad: // there is one exception, and every pad takes it
		return m.constant(ir.Zero(inst.Typ))
	case ir.OpCmpXchg, ir.OpAtomicRMW, ir.OpVAArg:
		refuse(inst.Op.String())
	}
	if inst.Op.IsTerminator() || inst.Op.IsPad() {
		refuse(inst.Op.String())
	}
	return m.compute(&inst.Operation, inst.Args, args)
}

func (m *machine) noteAccess(f *frame, inst *ir.Inst, t *ir.Type, pointer scalar, stored value, how mode) {
	size := m.shapeOf(t).storeSize
	f.checkScopes(inst, pointer, size, how)
	if inst.Flags.Has(ir.Volatile) {
		m.observeVolatile(pointer, uint64(size), stored, how)
	}
}

// cycleWatch proves that a call loops for ever, by finding it in one state twice (Brent's algorithm).
type cycleWatch struct {
	edges, changes int
	block          *ir.Block
	registers      []value
	mustProgress   bool // a branch since then has llvm.loop.mustprogress
}

func (m *machine) watchForCycle(w *cycleWatch, f *frame, from, to *ir.Block) {
	const firstLook = 64
	if w.edges++; w.edges < firstLook {
		return
	}
	for property := range from.Terminator().Attachments.Get("llvm.loop").Fields() {
		if node, ok := property.Value.(*ir.MDNode); ok && node.Operand(0) == ir.MDString("llvm.loop.mustprogress") {
			w.mustProgress = true
		}
	}
	if to == w.block && m.changes == w.changes && slices.EqualFunc(f.registers, w.registers, slices.Equal[value]) {
		for g := f; g != nil; g = g.caller {
			// Whether mustprogress binds callees is open to doubt, so each program gets the benefit of it.
			if w.mustProgress || (g == f || m.isOriginal) && m.contractOf(g.function.FuncAttrs).mustprogress {
				undefined("an endless loop under mustprogress")
			}
		}
		m.neverReturn(diverged)
	}
	if w.edges&(w.edges-1) == 0 {
		*w = cycleWatch{edges: w.edges, changes: m.changes, block: to, registers: slices.Clone(f.registers)}
	}
}

func (m *machine) neverReturn(why ending) {
	for f := m.top; f != nil; f = f.caller {
		if f.willreturn {
			undefined("%s is willreturn, but %s", f.function.Ref(), why)
		}
	}
	panic(halt{ending: why})
}
