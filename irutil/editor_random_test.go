package irutil_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// hubGraph has two blocks that hundreds of edges enter.
func hubGraph(r *rand.Rand) *ir.Function {
	const blocks = 150
	return graphFunc(blocks, func(i int) []int {
		succs := []int{min(i+1, blocks-1)}
		for range r.IntN(12) {
			succs = append(succs, 1+r.IntN(2))
		}
		return succs
	})
}

// switches returns a copy of a graph in which each block has a phi, computes from it, and switches on the result.
func switches(graph *ir.Function) *ir.Function {
	f, cfg := graph.Module.NewFunction("g", ir.FuncOf(ir.Void, false, ir.I8)), irutil.NewCFG(graph)
	graph.Module.Add(f)
	results := make([]ir.Value, len(graph.Blocks))
	for range graph.Blocks {
		f.NewBlock("")
	}
	for i, block := range f.Blocks {
		b, x := ir.Builder{At: ir.AtEnd(block)}, ir.Value(f.Params[0])
		if i > 0 {
			x = b.Phi(ir.I8)
		}
		results[i] = b.Add(x, f.Params[0])
		succs := graph.Blocks[i].Succs()
		if len(succs) == 0 {
			b.RetVoid()
			continue
		}
		branch := b.Switch(results[i], f.Blocks[succs[0].ID])
		for n, succ := range succs[1:] {
			b.AddCase(branch, ir.NewInt(ir.I8, int64(n)), f.Blocks[succ.ID])
		}
	}
	for i, block := range f.Blocks {
		for _, pred := range cfg.Preds(graph.Blocks[i]) {
			ir.Builder{At: ir.AtEnd(block)}.AddIncoming(block.First(), results[pred.ID], f.Blocks[pred.ID])
		}
	}
	return f
}

// randomEdit makes one edit that keeps the function valid.
func randomEdit(r *rand.Rand, e *irutil.Editor) {
	blocks := slices.Collect(e.Blocks())
	b, param := blocks[r.IntN(len(blocks))], e.Func().Params[0]
	if succs := b.Succs(); len(succs) > 0 && r.IntN(2) == 0 { // so that hubs have their turn
		b = succs[r.IntN(len(succs))]
	}
	edges := slices.Collect(e.EdgesTo(b))
	r.Shuffle(len(edges), func(i, j int) { edges[i], edges[j] = edges[j], edges[i] })
	edges = edges[:r.IntN(min(len(edges), 60)+1)]
	first := ir.AfterPhis(b).Before
	switch choice := r.IntN(10); {
	case choice == 0:
		for range 100 * r.IntN(2) { // so that either half may move
			e.Builder(ir.Before(b.Terminator())).Mul(param, param)
		}
		if head, tail := e.Split(first); tail.First() != first || e.SolePred(tail) != head {
			panic("the halves are wrong")
		}
	case choice == 1:
		e.MergeIntoPred(b)
	case choice == 2:
		e.Builder(ir.Before(first)).Mul(param, param)
	case choice == 3 && b.First().Typ != ir.Void:
		e.Replace(b.First(), param)
	case choice == 4:
		var unreachable []*ir.Block
		for _, b := range blocks {
			if !e.CFG().Reachable(b) {
				unreachable = append(unreachable, b)
			}
		}
		e.EraseBlocks(unreachable...)
	case choice == 5:
		e.Sync()
	case len(edges) == 0:
	case choice == 6:
		e.SplitEdge(edges[0])
	case choice == 7:
		e.SplitEdges(b, ".pre", edges...)
	case choice == 8:
		e.RemoveEdges(edges...)
	default:
		if to := b.Succs(); len(to) > 0 && first.Op == ir.OpBr && len(b.Phis()) == 0 &&
			!slices.Contains(e.Preds(to[0]), edges[0].From) && e.CFG().Reachable(edges[0].From) {
			e.RedirectEdge(edges[0], to[0])
		}
	}
}

func TestRandomEditsKeepTheIndexesTrue(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 1))
		graph := randomGraph(r)
		if seed%4 == 0 {
			graph = hubGraph(r)
		}
		f := switches(graph)
		e := irutil.NewEditor(f)
		for range 5 {
			for range 8 {
				randomEdit(r, e)
			}
			e.Sync()
			if err := cmp.Or(irutil.VerifyFunc(f), compareIndexes(e)); err != nil {
				t.Fatalf("seed %d: %v\n%s", seed, err, irtext.FormatFunc(f))
			}
		}
		e.Close()
		if err := irutil.VerifyFunc(f); err != nil {
			t.Fatalf("seed %d, closed: %v", seed, err)
		}
	}
}

// compareIndexes compares what the editor has kept with what a fresh look finds.
func compareIndexes(e *irutil.Editor) error {
	f := e.Func()
	uses, cfg := irutil.NewUses(f), irutil.NewCFG(f)
	dom := irutil.NewDomTree(cfg)
	byPlace := func(a, b irutil.Use) int { return cmp.Or(int(a.Inst.ID-b.Inst.ID), a.Index-b.Index) }
	byID := func(a, b *ir.Block) int { return int(a.ID - b.ID) }
	for _, b := range f.Blocks {
		if got := slices.SortedFunc(slices.Values(e.Preds(b)), byID); !slices.Equal(got, cfg.Preds(b)) ||
			e.NumPreds(b) != len(got) || e.Dom().Parent(b) != dom.Parent(b) {
			return fmt.Errorf("block %d has the wrong predecessors or dominator", b.ID)
		}
		for _, phi := range b.Phis() {
			for _, from := range f.Blocks {
				if e.Incoming(phi, from) != phi.Incoming(from) {
					return fmt.Errorf("phi %d has the wrong input for block %d", phi.ID, from.ID)
				}
			}
		}
		for i, inst := range b.Insts {
			got, want := slices.SortedFunc(e.Users(inst), byPlace), slices.SortedFunc(slices.Values(uses.Of(inst)), byPlace)
			if !slices.Equal(got, want) || e.NumUses(inst) != len(want) {
				return fmt.Errorf("value %d has the uses %v, want %v", inst.ID, got, want)
			}
			if i > 0 && (!e.Precedes(b.Insts[i-1], inst) || e.Precedes(inst, b.Insts[i-1])) {
				return fmt.Errorf("value %d is out of order", inst.ID)
			}
		}
	}
	return nil
}

func TestOrderSurvivesInsertionsAtOnePlace(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 3))
	f := switches(randomGraph(r))
	e := irutil.NewEditor(f)
	for range 20 {
		insts, backward := f.Blocks[0].Insts, r.IntN(2) == 0
		at := insts[r.IntN(len(insts))]
		for range 300 {
			added := e.Builder(ir.Before(at)).Mul(f.Params[0], f.Params[0])
			if !e.Precedes(added, at) || added.Prev() != nil && !e.Precedes(added.Prev(), added) {
				t.Fatalf("value %d is out of order", added.ID)
			}
			if backward {
				at = added
			}
		}
		e.Sync()
		if err := compareIndexes(e); err != nil {
			t.Fatal(err)
		}
	}
}

func TestLoopsOfRandomGraphs(t *testing.T) {
	for seed := range uint64(500) {
		f := randomGraph(rand.New(rand.NewPCG(seed, 2)))
		e := irutil.NewEditor(f)
		cfg, dom, loops := e.CFG(), e.Dom(), e.Loops()
		for _, header := range cfg.Order() {
			// By definition: the blocks that reach a latch without passing the header.
			want := map[*ir.Block]bool{}
			var visit func(*ir.Block)
			visit = func(b *ir.Block) {
				if cfg.Reachable(b) && dom.Dominates(header, b) && !want[b] {
					if want[b] = true; b != header {
						for _, pred := range cfg.Preds(b) {
							visit(pred)
						}
					}
				}
			}
			for _, pred := range cfg.Preds(header) {
				visit(pred)
			}
			l := loops.Of(header)
			if isHeader := l != nil && l.Header == header; isHeader != (len(want) > 0) {
				t.Fatalf("seed %d: is %s a header? Got %t", seed, header.Name, isHeader)
			}
			for _, b := range f.Blocks {
				if len(want) > 0 && (l.Contains(b) != want[b] || slices.Contains(l.Blocks, b) != want[b]) {
					t.Fatalf("seed %d: is %s in the loop of %s? Want %t", seed, b.Name, header.Name, want[b])
				}
			}
		}
	}
}

func TestStaleAnalysesRefuseToAnswer(t *testing.T) {
	for name, remove := range map[string]func(*ir.Function){
		"SetBlocks": func(f *ir.Function) { f.SetBlocks(slices.Delete(f.Blocks, 1, 2)) },
		"by hand":   func(f *ir.Function) { f.Blocks = f.Blocks[:2] },
		"editor":    func(f *ir.Function) { irutil.NewEditor(f).EraseBlocks(f.Blocks[1]) },
	} {
		t.Run(name, func(t *testing.T) {
			f := graphFunc(3, func(int) []int { return []int{2} })
			dom, entry := irutil.NewDomTree(irutil.NewCFG(f)), f.Blocks[0]
			remove(f)
			defer func() {
				if recover() == nil {
					t.Error("the tree answered")
				}
			}()
			dom.Dominates(entry, entry)
		})
	}
}

func TestWalkSurvivesEdits(t *testing.T) {
	f, insts := freezes(6)
	e := irutil.NewEditor(f)
	var seen []*ir.Inst
	for inst := range f.Insts() {
		switch seen = append(seen, inst); inst {
		case insts[0]: // the next one goes
			e.Replace(insts[1], inst)
		case insts[2]: // and so do this one and the next two
			e.Replace(inst, insts[0])
			e.Replace(insts[3], insts[0])
			e.Replace(insts[4], insts[0])
		}
	}
	if want := []*ir.Inst{insts[0], insts[2], insts[5], f.Blocks[0].Terminator()}; !slices.Equal(seen, want) {
		t.Errorf("saw %d instructions, want %d", len(seen), len(want))
	}
}
