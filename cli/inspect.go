package cli

import (
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/passes"
	"github.com/gopt/gopt/passes/pass"
)

// inspector carries out the options that show what the passes do.
type inspector struct {
	options
	stderr  io.Writer
	dumps   dumper
	remarks remarkWriter
	tally   *tally
	runs    int // of a pass on a function, for -opt-bisect-limit
}

// watcher returns nil if no option needs one.
func (in *inspector) watcher() *passes.Watcher {
	if !in.isWatched {
		return nil
	}
	w := &passes.Watcher{WantsRemarks: in.wantsRemarks, Before: in.before, After: in.after}
	w.Scope = func(level []*ir.Function) { in.dumps.level = level }
	if in.isBisecting {
		w.Admit = in.admit
	}
	return w
}

func (in *inspector) admit(passName string, f *ir.Function) bool {
	in.runs++
	isAdmitted, verb := in.bisectLimit < 0 || in.runs <= in.bisectLimit, "running"
	if !isAdmitted {
		verb = "NOT running"
	}
	fmt.Fprintf(in.stderr, "BISECT: %s pass (%d) %s on %s\n", verb, in.runs, passName, unitName(f))
	return isAdmitted
}

// unitName names a function as opt does, without its @, or the module for nil.
func unitName(f *ir.Function) string {
	if f == nil {
		return "[module]"
	}
	return f.Ref()[1:]
}

func (in *inspector) wantsRemarks(passName string, missed bool) bool {
	return in.stats || in.remarks.shows(passName, missed) || in.remarks.saves(passName)
}

func (in *inspector) before(passName string) {
	if in.printBeforeAll || slices.Contains(in.printBefore, passName) {
		in.dumps.dump("Before", passName)
	}
	if in.printChanged != "" {
		in.dumps.remember()
	}
}

func (in *inspector) after(passName string, took time.Duration, remarks []pass.Remark) {
	in.tally.addTime(passName, took)
	in.tally.count(remarks)
	in.remarks.write(remarks)
	if in.printAfterAll || slices.Contains(in.printAfter, passName) {
		in.dumps.dump("After", passName)
	}
	if in.printChanged != "" {
		in.dumps.showChanges(passName)
	}
}
