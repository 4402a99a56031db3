// Package verify is the body of irutil.Verify.
package verify

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/gopt/gopt/internal/base/parallel"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
)

// Module returns the first fault in m or, if there is none, the first in its debug info. isInput says that m is as
// the reader made it, so it lists all that it uses.
func Module(m *ir.Module, layout Analyses, isInput bool) (debugFault, fault error) {
	top := newVerifier(m, layout)
	top.isInput, top.seesAllBodies = isInput, true
	if err := top.checkTypeDefs(); err != nil {
		return nil, err
	}
	globals := make([]ir.Global, 0, len(m.Vars)+len(m.Aliases)+len(m.Funcs))
	globals = slices.AppendSeq(globals, m.Globals())
	if !isInput {
		if err := checkSymbols(m, globals); err != nil {
			return nil, err
		}
	}
	if err := top.checkModuleMetadata(); err != nil {
		return nil, m.Source.ErrorAt(ir.NoPos, err.Error())
	}
	debugFaults := make([]error, len(globals))
	err := parallel.Workers(len(globals), func() func(int) error {
		v := newVerifier(m, layout)
		v.isInput, v.seesAllBodies, v.listed = isInput, true, top.listed
		return func(i int) (err error) {
			debugFaults[i], err = v.verify(globals[i])
			return err
		}
	})
	if err == nil {
		err = checkAliasCycles(m)
	}
	if err != nil {
		return nil, err
	}
	return cmp.Or(cmp.Or(debugFaults...), checkSubprogramOwners(m)), nil
}

// spareIndexes saves each check of one function from indexing the whole module again.
var spareIndexes = sync.Pool{New: func() any { return new(indexes) }}

// Function returns the first fault in f. Of other functions it reads only the headers.
func Function(f *ir.Function, layout Analyses) error {
	spare := spareIndexes.Get().(*indexes)
	defer spareIndexes.Put(spare)
	v := newVerifier(f.Module, layout)
	v.listed = *spare
	debugFault, fault := v.verify(f)
	*spare = v.listed
	return cmp.Or(fault, debugFault)
}

// verifier checks one global after another, and keeps its memory between them.
type verifier struct {
	module                 *ir.Module
	funcs                  []*ir.Function // of the module
	layout                 Analyses
	isInput, seesAllBodies bool

	// What is being checked, for the place of an error. A nil inst or block means what encloses it.
	f     *ir.Function
	block *ir.Block
	inst  *ir.Inst

	locals        []local     // by ID
	blocks        []blockInfo // by ID
	exceptionType *ir.Type    // of the function's landing pads
	hasDebugInfo  bool        // on one of its instructions
	hasSwiftError bool        // on a parameter, an alloca or an argument

	// Many functions need no graph, and most no tree.
	flow Flow
	cfg  Graph
	dom  Tree

	// What has passed.
	attrs                       map[*ir.AttrSet]attrSummary
	tags, scopeLists, seenNodes map[*ir.MDNode]bool
	ranges                      map[*ir.MDNode]*ir.Type
	seenTypes                   map[*ir.Type]bool
	seenCallees                 map[*ir.Function]bool
	listed                      indexes
	debug                       debugMemory

	cases     []*ir.ConstInt
	constants []ir.Constant
	exprArgs  []ir.Value
}

func newVerifier(m *ir.Module, layout Analyses) *verifier {
	return &verifier{
		module: m, funcs: m.CurrentFuncs(), layout: layout,
		attrs: map[*ir.AttrSet]attrSummary{}, seenTypes: map[*ir.Type]bool{}, seenCallees: map[*ir.Function]bool{},
		ranges: map[*ir.MDNode]*ir.Type{},
		tags:   map[*ir.MDNode]bool{}, scopeLists: map[*ir.MDNode]bool{}, seenNodes: map[*ir.MDNode]bool{},
		debug: debugMemory{
			scopes:      scopes{table: &m.Metadata, subprograms: map[*ir.MDNode]*ir.MDNode{}},
			expressions: map[string]expression{}, variableBits: map[*ir.MDNode]uint64{},
		},
	}
}

func (v *verifier) verify(g ir.Global) (debugFault, fault error) {
	v.f, v.block, v.inst, v.hasDebugInfo = nil, nil, nil, false
	if err := v.checkGlobal(g); err != nil {
		return nil, v.locate(g, err)
	}
	if v.f != nil {
		if err := v.checkDebugInfo(v.f); err != nil {
			return v.locate(g, err), nil
		}
	}
	return nil, nil
}

// locate gives err the place at which the check of g stopped.
func (v *verifier) locate(g ir.Global, err error) *ir.Error {
	pos, message := g.Sym().Pos, err.Error()
	switch {
	case v.inst != nil && v.inst.Pos != ir.NoPos && v.module.Source.Text != "":
		return v.module.Source.ErrorAt(v.inst.Pos, message)
	case v.block != nil:
		// What a pass made has no text to point at, so the message has to say where it is.
		message += fmt.Sprintf(" (in block %s of %s)", v.block.Ref(), g.Sym().Ref())
		pos = cmp.Or(v.block.Pos, pos)
	case pos == ir.NoPos:
		message += " (in " + g.Sym().Ref() + ")"
	}
	fault := v.module.Source.ErrorAt(pos, message)
	if text := show(v.inst); text != "" {
		fault.Excerpt = "  " + text
	}
	return fault
}

// show returns the text of inst, or "" if it is too broken to print: the printer trusts what the verifier checks.
func show(inst *ir.Inst) (text string) {
	if inst == nil {
		return ""
	}
	defer func() { _ = recover() }()
	return ir.Printable(strings.Join(strings.Fields(irtext.FormatInst(inst)), " "))
}
