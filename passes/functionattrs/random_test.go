package functionattrs_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
)

// The interpreter takes a broken attribute for undefined behaviour, which the original didn't have.
func TestAttributesHoldInRandomPrograms(t *testing.T) {
	for _, pipeline := range []string{"function-attrs", "mem2reg,function-attrs"} {
		t.Run(pipeline, func(t *testing.T) {
			irtest.CheckRandomPrograms(t, 120, func(m *ir.Module) error { return passes.Run(m, pipeline) })
		})
	}
}
