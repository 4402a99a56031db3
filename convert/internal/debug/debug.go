// Package debug converts debug info: records and the calls that stand for them, nodes, and expressions.
//
// It refuses nothing, since debug info doesn't change what a program does. But it must leave nothing that the release
// dislikes, for which LLVM would drop all debug info, and nothing that makes a debugger show a wrong value. So a
// variable that can't be located is optimised out, and a type that can't be described is incomplete.
package debug

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irutil"
)

type converter struct {
	*job.Job
	addressBits  uint64 // the width of DWARF's stack, or 0 if that is unknown
	dropsSources bool   // the text that files embed

	mutex  sync.Mutex
	losses map[string]bool
}

// Convert rewrites the module's debug info for the job's release.
func Convert(j *job.Job) {
	c := &converter{Job: j, losses: map[string]bool{}}
	if layout, err := irutil.LayoutOf(j.Module); err == nil {
		if bits, ok := layout.PointerBits(0); ok {
			c.addressBits = uint64(bits)
		}
	}
	c.convertRecords()
	c.convertGlobals()
	c.convertFlags()
	c.convertNodes()
	if len(c.losses) > 0 {
		j.Notef("debug info that LLVM %d can't hold was dropped: %s",
			j.Release, strings.Join(slices.Sorted(maps.Keys(c.losses)), ", "))
	}
}

func (c *converter) has(form feature.DebugForm) bool { return form.Row().In(c.Release) }

// lacks reports whether a name has a row, and the release is outside it.
func (c *converter) lacks(kind *feature.Kind, name string) bool {
	_, isMissing := c.Missing(kind, name)
	return isMissing
}

// lose adds to the note on what went.
func (c *converter) lose(what string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.losses[what] = true
}

const lostLocations = "the locations of some variables"

// convertGlobals takes the !dbg from the globals that can't keep it. A variable that its unit still lists is then
// optimised out.
func (c *converter) convertGlobals() {
	isLost := func(a ir.Attachment) bool {
		if a.Kind != "dbg" {
			return false
		}
		_, ok := c.expression(a.Node.NodeField("expr"))
		return !ok || c.isLeftOut(a.Node)
	}
	for _, v := range c.Module.Vars {
		if slices.ContainsFunc(v.Attachments, isLost) {
			v.Attachments = slices.DeleteFunc(slices.Clone(v.Attachments), isLost)
		}
	}
	if c.has(feature.DeclaredSubprograms) {
		return
	}
	for _, f := range c.Module.Funcs {
		if f.IsDeclaration() {
			f.Attachments = f.Attachments.Without("dbg")
		}
	}
}

// convertFlags converts the module flags that concern debug info.
func (c *converter) convertFlags() {
	newest := int64(4)
	switch {
	case c.has(feature.Dwarf6):
		newest = 6
	case c.has(feature.Dwarf5):
		newest = 5
	}
	for _, named := range c.Module.NamedMetadata {
		if named.Name != "llvm.module.flags" {
			continue
		}
		for _, flag := range named.Nodes {
			if version, _ := flag.IntOperand(2); flag.Operand(1) == ir.MDString("Dwarf Version") && version > newest {
				fields := slices.Collect(flag.Fields())
				fields[2].Value = &ir.MDValue{Value: ir.NewInt(flag.ConstOperand(2).Type(), newest)}
				flag.SetFields("", fields)
				c.Notef("the DWARF version is %d, since LLVM %d doesn't write version %d properly", newest, c.Release, version)
			}
		}
		named.Nodes = slices.DeleteFunc(named.Nodes, func(flag *ir.MDNode) bool {
			return flag.Operand(1) == ir.MDString("debug-info-assignment-tracking") && !c.has(feature.DbgAssign)
		})
	}
}
