package convention

import "github.com/gopt/gopt/irutil"

// checker is a convention that can't lower every signature.
type checker interface {
	check(layout *irutil.Layout, s Signature) error
}

// Check refuses a signature that the convention can't lower.
func Check(c Convention, layout *irutil.Layout, s Signature) error {
	if partial, ok := c.(checker); ok {
		return partial.check(layout, s)
	}
	return nil
}
