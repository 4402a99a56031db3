package convention

import "github.com/gopt/gopt/irutil"

// nvptx is the convention of NVIDIA's GPUs. Kernels have the same rules as device functions, and no parameter changes
// its place, so !nvvm.annotations stays true.
type nvptx struct{}

func nvptxConventions() map[string]Convention {
	return map[string]Convention{"": nvptx{}, "ptx_device": nvptx{}, "ptx_kernel": nvptx{}}
}

func (nvptx) Classify(layout *irutil.Layout, sig Signature) (Passing, []Passing) {
	s := shapes{layout}
	args := make([]Passing, len(sig.Args))
	for i, arg := range sig.Args {
		switch t := arg.Type; {
		case i >= sig.Fixed:
			args[i] = s.flattened(t)
		case t.IsAggregate() || isWiderThanI128(t):
			args[i] = s.byVal(t, 1)
		default:
			args[i] = direct(t)
		}
	}
	if t := sig.Result.Type; t.IsAggregate() {
		return s.whole(t), args
	}
	return direct(sig.Result.Type), args
}
