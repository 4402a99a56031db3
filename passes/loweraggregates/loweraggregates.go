// Package loweraggregates keeps large arrays and structs in memory. Package aggregate, which abi uses too, does the work
// and says why it is sound.
package loweraggregates

import (
	"github.com/gopt/gopt/internal/transform/aggregate"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is lower-aggregates.
var Pass = pass.Pass{
	Name:    "lower-aggregates",
	Summary: "turn large array and struct values into memcpy, memmove and memset",
	Params:  []pass.Param{{Name: "max-members", Summary: "the most scalars that a value may have and stay (64)", Takes: pass.Number}},
	New: func(params []string) (pass.Runner, error) {
		maxMembers := pass.NumberOf(params, "max-members", aggregate.MaxMembers)
		return pass.Runner{Module: func(ctx *pass.Context) error {
			aggregate.Lower(ctx, uint64(max(maxMembers, 0)))
			return nil
		}}, nil
	},
}
