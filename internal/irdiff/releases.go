package irdiff

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gopt/gopt/convert"
	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/internal/transform"
	"github.com/gopt/gopt/ir"
	"github.com/gopt/gopt/irtext"
	"github.com/gopt/gopt/irutil"
)

// bringTogether converts the older module if the two would otherwise differ on most lines.
func bringTogether(a, b *ir.Module) (_, _ *ir.Module, notes []string) {
	if release, ok := releaseToMeet(a, b); ok {
		a, notes = converted(a, b, release)
	} else if release, ok := releaseToMeet(b, a); ok {
		b, notes = converted(b, a, release)
	}
	return a, b, notes
}

// releaseToMeet returns the release to convert older to, if any. Different dates are not reason enough: a date is
// only a lower bound, so one nneg sets two modules of one compiler apart.
func releaseToMeet(older, newer *ir.Module) (int, bool) {
	release := newer.Dialect.Release()
	if older.Dialect.TypedPointers && !newer.Dialect.TypedPointers && namesPointer(older) {
		return max(release, feature.OpaquePointers.Row().Came), true
	}
	return release, older.Dialect.Release() < release && slices.ContainsFunc(older.Funcs, func(f *ir.Function) bool {
		if !ir.IsIntrinsicName(f.Name) {
			return false
		}
		other := newer.Func(f.Name)
		return other != nil && len(other.Params) != len(f.Params)
	})
}

// namesPointer reports whether a text has a * outside strings and comments. One without pointers counts as typed.
func namesPointer(m *ir.Module) bool {
	return regexp.MustCompile(`\A(?:[^";*]+|"[^"]*"|;[^\n]*\n)*\*`).MatchString(m.Source.Text)
}

// converted returns m as it was read if it can't be converted.
func converted(m, newer *ir.Module, release int) (*ir.Module, []string) {
	name := ir.Printable(m.Source.Name)
	refusal := func(err error) []string {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		return []string{fmt.Sprintf("%s is compared as written, since it can't be converted to LLVM %d: %s", name, release, cause)}
	}
	if err := irutil.Verify(m); err != nil {
		return m, refusal(err)
	}
	original, layout := irtext.FormatModule(m), m.DataLayout
	losses, err := convert.To(m, release)
	if err != nil {
		if intact, parseErr := irtext.ParseString(m.Source.Name, original); parseErr == nil {
			m = intact
		}
		return m, refusal(err)
	}
	if layout == newer.DataLayout {
		m.DataLayout = layout
	}
	adoptIntrinsicAttrs(m, newer)
	if irutil.Verify(newer) == nil {
		for _, f := range newer.Funcs { // opt leaves these casts when it reads typed pointers, and conversion doesn't
			transform.DropIdleCasts(f)
		}
	}
	notes := []string{fmt.Sprintf("%s is from an older release: it is compared and shown as converted to LLVM %d", name, release)}
	for _, loss := range losses {
		notes = append(notes, name+": "+loss)
	}
	return m, notes
}

// adoptIntrinsicAttrs does what the newer release would on reading m: each has its own attributes for an intrinsic.
func adoptIntrinsicAttrs(m, newer *ir.Module) {
	for _, f := range m.Funcs {
		other := newer.Func(f.Name)
		if ir.IsIntrinsicName(f.Name) && other != nil && other.ValueType.String() == f.ValueType.String() {
			f.FuncAttrs, f.ResultAttrs = other.FuncAttrs, other.ResultAttrs
			for i, param := range f.Params {
				param.Attrs = other.Params[i].Attrs
			}
		}
	}
}
