// Package convert rewrites a module for another LLVM release.
package convert

import (
	"fmt"

	"github.com/gopt/gopt/convert/internal/attributes"
	"github.com/gopt/gopt/convert/internal/bytetypes"
	"github.com/gopt/gopt/convert/internal/constants"
	"github.com/gopt/gopt/convert/internal/debug"
	"github.com/gopt/gopt/convert/internal/instructions"
	"github.com/gopt/gopt/convert/internal/intrinsics"
	"github.com/gopt/gopt/convert/internal/job"
	"github.com/gopt/gopt/convert/internal/layout"
	"github.com/gopt/gopt/convert/internal/llvm23"
	"github.com/gopt/gopt/convert/internal/metadata"
	"github.com/gopt/gopt/convert/internal/pointers"
	"github.com/gopt/gopt/convert/internal/spelling"
	"github.com/gopt/gopt/convert/internal/symbols"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// steps run in this order. Each may write what a later one lowers further.
var steps = []func(*job.Job){
	// Read what only the input's own form tells: its release, and what its pointees imply.
	layout.FindOrigin,
	spelling.Modernize,

	// Pointers become opaque first and typed last, so that few steps need casts.
	pointers.Up,

	// From here on there is nothing that only LLVM 23 has.
	llvm23.DropDereferenceable,
	bytetypes.Lower,
	llvm23.Lower,

	// Code, from large to small. An atomic may become an intrinsic, that instructions with a freeze, and any step before
	// the last of these may write poison.
	instructions.Atomics,
	intrinsics.Convert,
	constants.Expressions,
	instructions.Convert,
	constants.Spell,

	// What describes the code. Metadata goes before attributes, since it asks for noundef.
	symbols.Convert,
	metadata.Convert,
	attributes.Convert,
	layout.Convert,
	debug.Convert,

	pointers.Down,

	// Spellings that no other step needs to read.
	llvm23.Raise,
	spelling.Lower,
}

// ForPasses has passes write for a release, before [To] converts the rest. It spells out what old IR leaves to its
// pointers' types, such as the type of byval, and drops what passes would take to mean more in that release.
func ForPasses(m *ir.Module, release int) {
	j := job.New(m, release)
	if j.From < ir.DefaultLLVM {
		spelling.Clarify(j)
	}
	llvm23.DropDereferenceable(j)
}

// To rewrites a valid module so that an LLVM release, from [feature.Oldest] to [feature.Newest], reads its text and
// gives it the same meaning. The notes say what was lost on the way, such as debug info that the release can't hold.
//
// What the release can't express is an error, which joins an [*ir.Error] for each of the first few causes. m is then
// half converted, and of no use.
func To(m *ir.Module, release int) (notes []string, err error) {
	if release < feature.Oldest || release > feature.Newest {
		return nil, fmt.Errorf("the LLVM release must be from %d to %d, not %d", feature.Oldest, feature.Newest, release)
	}
	return run(job.New(m, release))
}

// Back is [To] for the module's own release, after passes have written what that lacks. It keeps the intrinsics that no
// known release has: they came with the input, whose compiler may be older than those, or a vendor's.
func Back(m *ir.Module) (notes []string, err error) {
	j := job.New(m, m.Dialect.Release())
	j.KeepsUnknown = true
	return run(j)
}

func run(j *job.Job) (notes []string, err error) {
	for _, step := range steps {
		step(j)
		if err := j.Err(); err != nil {
			return nil, err
		}
	}
	return j.Notes(), nil
}
