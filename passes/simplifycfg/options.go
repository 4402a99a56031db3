package simplifycfg

import (
	"strings"

	"github.com/gopt/gopt/passes/pass"
)

type options struct {
	speculates, combinesBranches, makesRanges, makesLookups, hoists, sinks bool

	mayAddGlobals bool // no other function is being worked on
	bonus         int  // how many instructions beside its condition a branch may bring into its predecessor
}

// switches lists opt's parameters, each of which has an opposite with no- in front.
var switches = []struct {
	name, summary string
	field         func(*options) *bool // nil if the parameter is only accepted
}{
	{"speculate-blocks", "turn small diamonds and triangles into selects (default)", func(o *options) *bool { return &o.speculates }},
	{"simplify-cond-branch", "combine and decide conditional branches (default)", func(o *options) *bool { return &o.combinesBranches }},
	{"switch-range-to-icmp", "turn a switch on one range into a comparison (default)", func(o *options) *bool { return &o.makesRanges }},
	{"switch-to-lookup", "turn a switch that picks constants into arithmetic or a table", func(o *options) *bool { return &o.makesLookups }},
	{"hoist-common-insts", "hoist what both successors of a branch start with", func(o *options) *bool { return &o.hoists }},
	{"sink-common-insts", "sink what all predecessors of a block end with", func(o *options) *bool { return &o.sinks }},
	{name: "keep-loops"},
	{name: "forward-switch-cond"},
	{name: "switch-to-arithmetic"},
	{name: "hoist-loads-stores-with-cond-faulting"},
	{name: "speculate-unpredictables"},
}

const bonusParam = "bonus-inst-threshold"

func params() (list []pass.Param) {
	const ignored = "accepted for opt's pipelines; no effect"
	for _, s := range switches {
		on, off := s.summary, "turn "+s.name+" off"
		if s.field == nil {
			on, off = ignored, ignored
		}
		list = append(list, pass.Param{Name: s.name, Summary: on}, pass.Param{Name: "no-" + s.name, Summary: off})
	}
	return append(list, pass.Param{
		Name: bonusParam, Takes: pass.Number, Summary: "instructions to speculate for combining two branches (default 1)",
	})
}

func optionsOf(params []string) options {
	o := options{speculates: true, combinesBranches: true, makesRanges: true, bonus: pass.NumberOf(params, bonusParam, 1)}
	for _, param := range params {
		name, isOff := strings.CutPrefix(param, "no-")
		for _, s := range switches {
			if s.name == name && s.field != nil {
				*s.field(&o) = !isOff
			}
		}
	}
	return o
}
