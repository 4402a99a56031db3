// Package sroa is scalar replacement of aggregates: it cuts allocas into pieces, and promotes those to SSA values.
//
// If every use of an alloca's address is an access at a known offset, nothing else can see its bytes, and they can live
// anywhere. The alloca is cut wherever a write starts or ends, so a piece is always written whole and no value is ever
// inserted into another. A load joins the pieces that it covers, and is poison just when it was before.
//
// A copy keeps poison byte by byte, which a number or a pointer can't. So a piece that may get such bytes, and may hand
// them on, also keeps them as a vector of i8 or in memory. See [piece].
package sroa

import (
	"slices"
	"sync"

	"github.com/gopt/gopt/internal/transform/promote"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is sroa.
var Pass = pass.Pass{
	Name:    "sroa",
	Summary: "split local structs and arrays, and turn the pieces into SSA values",
	Params: []pass.Param{
		{Name: "modify-cfg", Summary: "turn a select of addresses into a branch where that frees a variable (the default)"},
		{Name: "preserve-cfg", Summary: "add no blocks"},
	},
	New: func(params []string) (pass.Runner, error) {
		mayBranch := len(params) == 0 || params[len(params)-1] == "modify-cfg"
		return pass.Runner{Edit: func(ctx *pass.Context, e *irutil.Editor) error {
			s := splitters.Get().(*splitter)
			s.ctx, s.Editor, s.mayBranch = ctx, e, mayBranch
			s.run()
			splitters.Put(s)
			return nil
		}}, nil
	},
}

var (
	split       = &pass.Event{Name: "Split", Counts: "variables split"}
	promoted    = &pass.Event{Name: "Promoted", Counts: "variables and pieces promoted"}
	notPromoted = &pass.Event{Name: "NotPromoted", Counts: "variables left in memory", Missed: true}
)

// maxRounds bounds how often one split may free another.
const maxRounds = 16

// splitter holds the work on one function. Its slices are reused for the next.
type splitter struct {
	*irutil.Editor
	ctx       *pass.Context
	mayBranch bool

	allocas []*ir.Inst // those that are still in memory
	slots   []*ir.Inst // those to promote

	// One round.
	objects []*object
	spare   []*object
	places  []place // by ID: where a pointer points
	links   []link
	budget  int // of pieces
	tail    tail
	made    []*ir.Inst
	isMade  []bool // by ID
	onMade  func(*ir.Inst)
}

var splitters = sync.Pool{New: func() any {
	s := new(splitter)
	s.onMade = func(inst *ir.Inst) { s.made = append(s.made, inst) }
	return s
}}

func (s *splitter) run() {
	s.allocas, s.slots, s.tail = s.allocas[:0], s.slots[:0], tail{}
	for inst := range s.Func().Insts() {
		if inst.Op == ir.OpAlloca {
			if s.allocas = append(s.allocas, inst); !inst.Elem.IsAggregate() {
				s.slots = append(s.slots, inst)
			}
		}
	}
	s.promoteSlots()
	for round := 0; round < maxRounds && len(s.allocas) > 0; round++ {
		before := s.Changes()
		if s.runRound(); s.Changes() == before {
			break
		}
	}
	if s.ctx.Wants(notPromoted) {
		s.explain()
	}
}

func (s *splitter) runRound() {
	s.scanAll()
	s.plan()
	before := s.Changes()
	for _, o := range s.objects {
		if o.refusal == merged {
			s.unmerge(o)
		}
	}
	if s.Changes() == before { // or else the objects are out of date
		s.eachObject((*splitter).restoreCopies)
	}
	if s.Changes() != before {
		s.forget()
		s.scanAll()
		s.plan()
	}
	s.rewrite()
	s.forget()
	s.promoteSlots()
	s.tidy()
}

func (s *splitter) promoteSlots() {
	var observer promote.Observer
	if s.ctx.Wants(promoted) {
		observer.Promoted = func(alloca *ir.Inst) {
			s.ctx.Remarkf(promoted, alloca, "promoted %s: it is only loaded and stored", promote.Name(s.Editor, alloca))
		}
	}
	promote.Allocas(s.Editor, s.ctx.Layout, s.slots, observer)
	s.slots = s.slots[:0]
	s.allocas = slices.DeleteFunc(s.allocas, func(alloca *ir.Inst) bool { return alloca.Parent == nil })
}
