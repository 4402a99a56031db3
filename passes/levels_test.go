package passes_test

import (
	"testing"

	"github.com/gopt/gopt/internal/testing/irtest"
)

// Most passes of -O2 run after function-attrs, and must keep its attributes true.
func TestO2RefinesPrograms(t *testing.T) {
	irtest.CheckRandomPrograms(t, 80, runPipeline("default<O2>"))
}
