package flags

import (
	"fmt"
	"strings"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/passes/pass"
)

// added holds an event for each flag, by its keyword.
var added = func() map[string]*pass.Event {
	events := map[string]*pass.Event{}
	for flag := ir.InBounds; ir.ValueFlags.Has(flag); flag <<= 1 {
		events[flag.String()] = &pass.Event{Name: flag.String(), Counts: flag.String() + " flags added"}
	}
	return events
}()

var (
	tooNew    = &pass.Event{Name: "TooNew", Counts: "instructions whose proved flags the dialect lacks", Missed: true}
	notProved = &pass.Event{Name: "NotProved", Counts: "instructions that may wrap or leave their object", Missed: true}
)

// reason says why a flag holds. Its text is worked out only for a remark.
type reason uint8

const (
	byFacts reason = iota
	byRelation
	byExtent
	byForwardStep
	byUses
	byUndemandedSign
	byAttribute
	byRequest
)

func (p *prover) explain(inst *ir.Inst, why reason) string {
	switch why {
	case byRelation:
		return fmt.Sprintf("%s and %s are related by a condition, or by how they are computed",
			irtext.FormatValue(inst.Args[0]), irtext.FormatValue(inst.Args[1]))
	case byExtent:
		if e := p.known.Extents.Operand(inst, 0); e.InBounds {
			return fmt.Sprintf("%s has %d bytes of its object after it, and %s",
				irtext.FormatValue(inst.Args[0]), e.After, p.known.Describe(inst))
		}
		return "every index is 0"
	case byForwardStep:
		return "no index is negative, and the address doesn't wrap as a signed sum"
	case byUses:
		return "every use turns such a value into poison"
	case byUndemandedSign:
		return "no use can tell the sign of a zero"
	case byAttribute:
		return "the function's attributes promise it"
	case byRequest:
		return "it was asked for"
	}
	return p.known.Describe(inst)
}

// remarkOnFlags tells of the flags that were proved, be they added or too new for the dialect.
func (p *prover) remarkOnFlags(inst *ir.Inst, proved, addable ir.Flags, why reason) {
	for flag := ir.InBounds; flag <= addable; flag <<= 1 {
		if event := added[flag.String()]; addable.Has(flag) && p.Wants(event) {
			p.Remarkf(event, inst, "%v: %s", flag, p.explain(inst, why))
		}
	}
	if late := proved &^ p.Module.Dialect.ValueFlags(inst.Op); late != 0 && p.Wants(tooNew) {
		p.misses[inst] = miss{tooNew, fmt.Sprintf(
			"not added: %v needs LLVM %d, and the module is for LLVM %d; -llvm-version=%[2]d allows it",
			late, ir.FirstRelease(inst.Op, late), p.Module.Dialect.Version)}
	}
}

// miss is a refusal that waits for the end, since a second look at the function may overturn it.
type miss struct {
	event   *pass.Event
	message string
}

// noteUnproved records the instructions for which the lack of a flag costs most.
func (p *prover) noteUnproved(inst *ir.Inst) {
	var wanted ir.Flags
	switch inst.Op {
	case ir.OpAdd, ir.OpSub, ir.OpMul, ir.OpShl:
		wanted = ir.NUW | ir.NSW
	case ir.OpGetElementPtr:
		wanted = ir.InBounds
	}
	if wanted != 0 && inst.Flags&wanted == 0 {
		names := strings.ReplaceAll(wanted.String(), " ", " or ")
		p.misses[inst] = miss{notProved, fmt.Sprintf("no %s: %s", names, p.known.Describe(inst))}
	}
}
