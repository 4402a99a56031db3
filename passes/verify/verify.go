// Package verify checks the IR at one place in a pipeline. It changes nothing.
package verify

import (
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/passes/pass"
)

// Pass is verify.
var Pass = pass.Pass{
	Name:     "verify",
	Summary:  "check that the IR is valid",
	Required: true,
	New: func([]string) (pass.Runner, error) {
		return pass.Runner{Module: func(ctx *pass.Context) error { return irutil.Verify(ctx.Module) }}, nil
	},
}
