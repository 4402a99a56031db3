// Package sccp folds what ranges, known bits and conditions decide, and picks cheaper operations where they allow.
//
// It is sound because each fact holds for every value that its use can see, unless that is poison. An operation is
// exchanged only for one that agrees with it on all those values, and is no more often poison or undefined.
package sccp

import (
	"github.com/gopt/gopt/internal/transform/sparse"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is sccp.
var Pass = pass.Pass{
	Name:    "sccp",
	Summary: "fold and weaken operations by constants, ranges and conditions",
	New:     pass.Editing(run),
}

// Correlated is correlated-propagation. One solver does the work of both of LLVM's passes.
var Correlated = pass.Pass{Name: "correlated-propagation", Summary: "the same as sccp", New: Pass.New}

func run(ctx *pass.Context, e *irutil.Editor) error {
	if sparse.MayGain(e.Func()) {
		r := refiner{Folder: sparse.Folder{Context: ctx, Editor: e}}
		r.Run(r.refine)
		r.applyRewrites()
	}
	return nil
}
