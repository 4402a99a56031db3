// Package symbols converts calling conventions, comdats and the other properties of globals.
package symbols

import (
	"slices"
	"strings"

	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/base/triple"
	"github.com/gopt/gopt/ir"
)

// Convert rewrites what the release spells in another way, and refuses what it lacks.
func Convert(j *job.Job) {
	m := j.Module
	if len(m.Summary) > 0 { // its fields change with each release, and it describes the module as it was
		m.Summary = nil
		j.Notef("the ThinLTO summary is dropped; opt -module-summary makes a new one")
	}
	convertKernels(j)
	convertComdats(j)
	for g := range m.Globals() {
		s := g.Sym()
		require(j, s.Partition != "", s.Pos, feature.Partitions)
	}
	for _, v := range m.Vars {
		v.Properties = slices.DeleteFunc(v.Properties, func(text string) bool { return !keepsProperty(j, text, v.Pos) })
	}
	for _, alias := range m.Aliases {
		require(j, alias.Linkage == ir.AvailableExternally, alias.Pos, feature.AvailableAliases)
	}
	for _, f := range m.Funcs {
		checkConventions(j, f)
	}
}

// require refuses a feature that is used, if the release lacks it.
func require(j *job.Job, isUsed bool, pos ir.Pos, row feature.Row) {
	if isUsed && !row.In(j.Release) {
		j.Lacks(pos, row.Name, row)
	}
}

func checkConventions(j *job.Job, f *ir.Function) {
	checkConvention(j, f.CallingConv, f.Pos)
	for inst := range f.Insts() {
		if inst.Call != nil {
			checkConvention(j, inst.Call.CallingConv, job.Place(inst))
		}
	}
}

// conventionName returns the keyword of a calling convention that came or went, however it is written.
func conventionName(text string) string {
	for _, c := range [...]struct{ number, name string }{
		{"cc12", "webkit_jscc"}, {"cc18", "tailcc"}, {"cc19", "cfguard_checkcc"}, {"cc20", "swifttailcc"},
		{"cc21", "preserve_nonecc"}, {"cc81", "hhvmcc"}, {"cc82", "hhvm_ccc"}, {"cc97", "aarch64_vector_pcs"},
		{"cc98", "aarch64_sve_vector_pcs"}, {"cc100", "amdgpu_gfx"}, {"cc107", "graalcc"}, {"cc110", "riscv_vector_cc"},
	} {
		if text == c.number {
			return c.name
		}
	}
	name, _, _ := strings.Cut(text, "(")
	return name
}

func checkConvention(j *job.Job, text string, pos ir.Pos) {
	if text == "" {
		return
	}
	if row, isMissing := j.Missing(&feature.CallingConventions, conventionName(text)); isMissing {
		j.Lacks(pos, "the calling convention "+row.Name, row)
	}
}

// keepsProperty takes a text such as code_model "large".
func keepsProperty(j *job.Job, text string, pos ir.Pos) bool {
	name, _, _ := strings.Cut(text, " ")
	switch row, ok := feature.VariableProperties.Find(name); {
	case ok && row.In(j.Release), !ok && j.Release == feature.Newest:
		return true
	case !ok:
		j.Refusef(pos, "LLVM %d has no property %s of variables", j.Release, name)
	case row.Remedy == feature.Refuse:
		j.Lacks(pos, name+" on a variable", row)
	}
	return false
}

// convertComdats respells the comdats that the linker never merges. Under the old name only COFF had them. Elsewhere
// they just tie sections together for garbage collection, so their members can do without.
func convertComdats(j *job.Job) {
	m := j.Module
	dissolved := map[*ir.Comdat]bool{}
	for _, c := range m.Comdats {
		switch isModern := feature.NoDeduplicate.In(j.Release); {
		case isModern && c.Selection == "noduplicates":
			c.Selection = "nodeduplicate"
		case !isModern && c.Selection == "nodeduplicate":
			c.Selection = "noduplicates"
			dissolved[c] = m.Triple != "" && !triple.Parse(m.Triple).IsWindows()
		}
	}
	if len(dissolved) == 0 {
		return
	}
	m.Comdats = slices.DeleteFunc(m.Comdats, func(c *ir.Comdat) bool { return dissolved[c] })
	for g := range m.Globals() {
		if s := g.Sym(); dissolved[s.Comdat] {
			s.Comdat = nil
		}
	}
}
