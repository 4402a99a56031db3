package simplifycfg

import (
	"math"
	"slices"

	"github.com/gopt/gopt/internal/analysis/intfact"
	"github.com/gopt/gopt/internal/analysis/known"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes/pass"
)

var (
	prunedSwitch   = &pass.Event{Name: "PrunedSwitch", Counts: "switches with needless cases or defaults"}
	switchToBranch = &pass.Event{Name: "SwitchToBranch", Counts: "switches turned into branches"}
)

// simplifySwitch is for a switch with at least two different targets.
func (s *simplifier) simplifySwitch(inst *ir.Inst) bool {
	if s.foldImplied(inst) || s.mergeDispatch(inst) {
		return true
	}
	s.arms = appendArms(s.arms[:0], inst)
	return s.branchOnSelect(inst, s.arms) || s.pruneCases(inst, s.arms) || s.makeRange(inst, s.arms) ||
		s.replaceByValues(inst, s.arms)
}

// branchOnSelect turns a switch on a choice of two constants into a branch on its condition.
func (s *simplifier) branchOnSelect(inst *ir.Inst, arms []arm) bool {
	choice := ir.DefBy(inst.Args[0], ir.OpSelect)
	if choice == nil {
		return false
	}
	then, otherwise := transform.EdgeFor(inst, choice.Args[1]), transform.EdgeFor(inst, choice.Args[2])
	if then < 0 || otherwise < 0 {
		return false
	}
	s.ctx.Remarkf(switchToBranch, inst, "the switch is on one of two constants")
	if arms[then].to == arms[otherwise].to {
		transform.JumpTo(s.e, inst, arms[then].to)
	} else {
		s.setBranch(inst, choice.Args[0], arms[then], arms[otherwise])
	}
	return true
}

// pruneCases removes the cases that can't be taken or that go to the default, and a default that can't be taken.
func (s *simplifier) pruneCases(inst *ir.Inst, arms []arm) bool {
	operand := inst.Args[0]
	isTracked, excluded := known.IsTracked(operand.Type()), s.excludedByPred(inst)
	var possible intfact.Fact
	if isTracked {
		possible = known.Of(operand)
	}
	kept, covered, feedsDefault := arms[:1], uint64(0), false
	for _, a := range arms[1:] {
		if isTracked && !possible.Contains(a.value) {
			continue
		}
		switch covered++; {
		case a.to == arms[0].to:
			arms[0].weight += a.weight
			feedsDefault = true
		case !transform.IsDeadEnd(a.to) && (excluded == nil || !hasCase(excluded, a.value)):
			kept = append(kept, a)
		}
	}
	switch {
	case isTracked && covered > 0 && possible.Count() == covered && !feedsDefault && !transform.IsDeadEnd(kept[0].to):
		end := s.newBlock("default.unreachable", inst.Parent)
		s.e.Builder(ir.AtEnd(end)).Unreachable()
		kept[0] = arm{to: end}
	case len(kept) > 1 && transform.IsDeadEnd(kept[0].to) && !hasOtherTarget(kept[1:], kept[1].to):
		kept = kept[1:2]
	case len(kept) == 3 && transform.IsDeadEnd(kept[0].to):
		kept = []arm{{to: kept[2].to, weight: kept[2].weight}, kept[1]}
	case len(kept) == len(arms) && len(kept) > 2:
		return false
	}
	s.ctx.Remarkf(prunedSwitch, inst, "left the switch only the ways that it needs")
	s.setDispatch(inst, operand, kept)
	return true
}

func hasOtherTarget(arms []arm, to *ir.Block) bool {
	return slices.ContainsFunc(arms, func(a arm) bool { return a.to != to })
}

// excludedByPred returns the arms of a dispatch on the same value whose default is the only way to a switch, or nil.
func (s *simplifier) excludedByPred(inst *ir.Inst) []arm {
	b := inst.Parent
	if pred := s.e.SolePred(b); pred != nil && !s.ranks.IsHeader(b) {
		if last := pred.Terminator(); dispatchedOn(last) == inst.Args[0] && len(last.Blocks) <= maxMergedCases {
			if arms := appendArms(nil, last); arms[0].to == b {
				return arms
			}
		}
	}
	return nil
}

// span returns the least value of some cases, as signed, and how far above it the greatest is.
func span(cases []arm) (least int64, width uint64, ok bool) {
	least, greatest := int64(math.MaxInt64), int64(math.MinInt64)
	for _, a := range cases {
		value, _ := a.value.Int64()
		least, greatest = min(least, value), max(greatest, value)
	}
	return least, uint64(greatest - least), cases[0].value.Type().Bits() <= 64
}

// offsetFrom returns how far an integer is above a constant.
func offsetFrom(b ir.Builder, v ir.Value, least int64) ir.Value {
	if least == 0 {
		return v
	}
	return b.Add(v, ir.NewInt(v.Type(), -least))
}

// makeRange turns a switch with two targets, one of which gets a run of consecutive values, into a comparison.
func (s *simplifier) makeRange(inst *ir.Inst, arms []arm) bool {
	if !s.makesRanges {
		return false
	}
	cases, rest := arms[1:], arms[0]
	if !transform.IsDeadEnd(rest.to) {
		return !hasOtherTarget(cases, cases[0].to) && s.setRange(inst, cases, rest)
	}
	var groups [2][]arm
	for _, a := range cases {
		switch {
		case a.to == cases[0].to:
			groups[0] = append(groups[0], a)
		case groups[1] == nil || a.to == groups[1][0].to:
			groups[1] = append(groups[1], a)
		default:
			return false
		}
	}
	for i, group := range groups {
		if others := groups[1-i]; s.setRange(inst, group, arm{to: others[0].to, weight: totalWeight(others)}) {
			return true
		}
	}
	return false
}

func (s *simplifier) setRange(inst *ir.Inst, cases []arm, rest arm) bool {
	least, width, ok := span(cases)
	if !ok || width != uint64(len(cases)-1) {
		return false
	}
	s.ctx.Remarkf(switchToBranch, inst, "the switch tests one range")
	s.setBranch(inst, inRange(s.e.Builder(ir.Before(inst)), inst.Args[0], least, width), arm{to: cases[0].to, weight: totalWeight(cases)}, rest)
	return true
}

// inRange returns whether an integer is at most width above least. Some value of its type must not be.
func inRange(b ir.Builder, v ir.Value, least int64, width uint64) ir.Value {
	if width == 0 {
		return b.ICmp(ir.EQ, v, ir.NewInt(v.Type(), least))
	}
	return b.ICmp(ir.ULT, offsetFrom(b, v, least), ir.NewInt(v.Type(), int64(width+1)))
}
