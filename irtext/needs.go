package irtext

import (
	"strings"

	"github.com/gopt/gopt/feature"
	"github.com/gopt/gopt/ir"
)

// releaseNeeded dates the parts of a module that the reader takes by shape. Only old modules pay for it.
func releaseNeeded(m *ir.Module) (release int) {
	for _, f := range m.Funcs {
		if ir.IsIntrinsicName(f.Name) {
			release = max(release, intrinsicRelease(f.Name))
		}
	}
	return release
}

// intrinsicRelease tries ever shorter names, since type suffixes may have dots of their own.
func intrinsicRelease(name string) int {
	for _, find := range []func(string) (feature.Intrinsic, bool){feature.GeneralIntrinsic, feature.TargetIntrinsic} {
		for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '.') {
			if in, ok := find(name[:end]); ok {
				return in.Forms[0].Came
			}
		}
	}
	return 0
}
