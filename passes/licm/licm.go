// Package licm moves work out of loops. It hoists what is the same in every iteration, sinks what only the code after the
// loop uses, and keeps memory in a register while the loop runs.
//
// What is hoisted either can't trap, or was sure to run before the loop could be left or do anything that may not return.
// What reads memory moves only if nothing in any iteration may write that. A store is delayed only if nothing can see
// the memory meanwhile, and is added to a path that had none only if the object is writable and no other thread has it.
package licm

import (
	"sync"

	"github.com/gopt/gopt/internal/analysis/alias"
	"github.com/gopt/gopt/internal/transform/loopform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is licm.
var Pass = pass.Pass{
	Name:    "licm",
	Summary: "move invariant code and accesses to memory out of loops",
	Params: []pass.Param{
		{Name: "allowspeculation", Summary: "hoist what can't trap even if it may not run (the default)"},
		{Name: "no-allowspeculation", Summary: "hoist only what is sure to run"},
	},
	New: func(params []string) (pass.Runner, error) {
		speculates := pass.Switch(params, "allowspeculation", true)
		return pass.Runner{Edit: func(ctx *pass.Context, e *irutil.Editor) error {
			run(ctx, e, speculates)
			return nil
		}}, nil
	},
}

var (
	hoisted      = &pass.Event{Name: "Hoisted", Counts: "instructions hoisted"}
	reassociated = &pass.Event{Name: "Reassociated", Counts: "invariant parts split off"}
	sunk         = &pass.Event{Name: "Sunk", Counts: "instructions sunk"}
	promoted     = &pass.Event{Name: "Promoted", Counts: "locations kept in registers"}
	notHoisted   = &pass.Event{Name: "NotHoisted", Counts: "loads of invariant addresses left in loops", Missed: true}
	notPromoted  = &pass.Event{Name: "NotPromoted", Counts: "stores to invariant addresses left in loops", Missed: true}
)

// maxLevels is how many of the loops around a block are worked on, from the inside. Each of them reads the block.
const maxLevels = 12

// mover works on one function, one loop at a time.
type mover struct {
	ctx        *pass.Context
	e          *irutil.Editor
	q          *alias.Query
	speculates bool
	// tagged holds the speculated loads that still have their !tbaa, which may take them out of further loops.
	tagged map[*ir.Inst]bool
	// lifetimes holds the function's lifetime markers, once hasLifetimes is set.
	lifetimes    []*ir.Inst
	hasLifetimes bool
	candidates   []candidate // scratch
	cell         cell
	body
}

var movers = sync.Pool{New: func() any { return &mover{tagged: map[*ir.Inst]bool{}} }}

func run(ctx *pass.Context, e *irutil.Editor, speculates bool) {
	loops := loopform.Simplify(e)
	if len(loops) == 0 {
		return
	}
	m := movers.Get().(*mover)
	m.ctx, m.e, m.q, m.speculates = ctx, e, alias.New(e, ctx.Layout), speculates
	m.lifetimes, m.hasLifetimes = m.lifetimes[:0], false
	m.q.KeepAnswers() // every value stays what it was
	for _, l := range loops {
		if preheader := loopform.Preheader(e, l); preheader != nil && !loopform.IsTallerThan(l, maxLevels) {
			m.survey(l, preheader)
			m.hoist()
			m.promote()
			m.sink()
		}
	}
	for load := range m.tagged {
		load.Attachments = load.Attachments.Without("tbaa")
	}
	clear(m.tagged)
	m.q.Release()
	movers.Put(m)
}
