package irtest

import (
	"cmp"
	"context"
	"errors"

	"github.com/gopt/gopt/internal/reduce"
	"github.com/gopt/gopt/internal/testing/interp"
)

// shrink drops what a failure doesn't need.
func (s suite) shrink(text string, failure error, transform Transform) (string, error) {
	m, err := parse(text)
	if err != nil {
		return text, failure
	}
	// With one job, the last candidate to pass is the result. An error of the reducer only leaves that longer.
	shorter, _ := reduce.Module(context.Background(), m, reduce.Options{Test: func(_ context.Context, text string) (bool, error) {
		_, err := s.checkText(text, transform)
		stillFails := err != nil && !errors.Is(err, errBadInput) &&
			(!errors.Is(err, interp.ErrUnsupported) || errors.Is(failure, interp.ErrUnsupported))
		if stillFails {
			failure = err
		}
		return stillFails, nil
	}})
	return cmp.Or(shorter, text), failure
}
