package cli

import (
	"fmt"

	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/internal/cmdline"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
	"github.com/gopt/gopt/llirpass"
)

const defaultReader = "gopt"

var readers = map[string]func(name string, data []byte) (*ir.Module, error){
	defaultReader: irtext.Parse,
	"llir":        llirpass.Parse,
}

func (c command) verifyInput(m *ir.Module) error {
	warning, err := irutil.VerifyInput(m)
	if warning != nil {
		place := ir.Printable(warning.File)
		if warning.Line > 0 {
			place += fmt.Sprintf(":%d:%d", warning.Line, warning.Column)
		}
		fmt.Fprintf(c.stderr, "%s: warning: dropping all debug info: %s\n", place, warning.Message)
	}
	return err
}

// load returns the verified input, for the target that the options name.
func (c command) load(o options, totals *tally) (m *ir.Module, err error) {
	err = totals.time("(read)", func() error {
		name, data, err := cmdline.ReadSized(o.input, c.stdin, prepareHeap)
		if err == nil {
			m, err = readers[o.reader](name, data)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if o.triple != "" {
		m.Triple = triple.Normalize(o.triple)
	}
	if o.dataLayout != "" {
		m.DataLayout = o.dataLayout
	}
	if err := totals.time("(verify)", func() error { return c.verifyInput(m) }); err != nil {
		return nil, err
	}
	if o.stripDebug {
		irutil.StripDebugInfo(m)
	}
	return m, nil
}
