package eval

import (
	"slices"
	"sync"

	"github.com/gopt/gopt/ir"
)

// intrinsic says how to fold the calls to one intrinsic.
type intrinsic struct {
	id    ir.Intrinsic
	fold  folder
	needs floatEnvironment
}

// folder returns the value of type t that a call has for these arguments, or nil. The types match the signature.
type folder func(c call, t *ir.Type, args []ir.Constant) ir.Constant

// floatEnvironment says in which floating-point environments a fold is right.
type floatEnvironment uint8

const (
	anyEnvironment     floatEnvironment = iota
	defaultEnvironment                  // so the call stays in strictfp code
)

// call is a call to an intrinsic that is being folded.
type call struct {
	Evaluator
	environment
	inst *ir.Inst
}

// intrinsics is built on first use, to keep start-up short.
var intrinsics = sync.OnceValue(func() *[ir.NumIntrinsics]intrinsic {
	var table [ir.NumIntrinsics]intrinsic
	for _, entry := range slices.Concat(integerIntrinsics(), floatIntrinsics(), constrainedIntrinsics(),
		vectorIntrinsics(), targetIntrinsics(), markerIntrinsics()) {
		table[entry.id] = entry
	}
	return &table
})

// Intrinsic returns the intrinsic that inst calls, if the evaluator can fold it and the call is plain: no invoke,
// bundles, musttail or wrong calling convention. Otherwise it returns [ir.NotIntrinsic].
func Intrinsic(inst *ir.Inst) ir.Intrinsic {
	id := inst.Intrinsic()
	if !id.IsKnown() || inst.Op != ir.OpCall || len(inst.Call.Bundles) > 0 || inst.Flags.Has(ir.MustTail) ||
		inst.Call.CallingConv != inst.CalledFunc().CallingConv {
		return ir.NotIntrinsic
	}
	return intrinsics()[id].id
}

// Extremum returns how the result of an integer minimum or maximum compares with each operand, if inst is one.
func Extremum(inst *ir.Inst) (ir.Predicate, bool) {
	switch Intrinsic(inst) {
	case ir.IntrSMin:
		return ir.SLE, true
	case ir.IntrSMax:
		return ir.SGE, true
	case ir.IntrUMin:
		return ir.ULE, true
	case ir.IntrUMax:
		return ir.UGE, true
	}
	return 0, false
}

func mayFoldCall(inst *ir.Inst) bool { return Intrinsic(inst).IsKnown() || mayFoldLibCall(inst) }

func (e Evaluator) call(inst *ir.Inst, args []ir.Constant) ir.Constant {
	entry := &intrinsics()[Intrinsic(inst)]
	if entry.fold == nil {
		if !mayFoldLibCall(inst) {
			return nil
		}
		return e.libCall(inst, args)
	}
	c := call{Evaluator: e, inst: inst}
	if inst.CallIs(ir.NoBuiltin) || entry.needs == defaultEnvironment && c.isInStrictCode() {
		return nil
	}
	args = args[:len(inst.CallArgs())]
	if entry.id.IsConstrained() {
		c.environment = environmentOf(inst)
		args = args[:slices.Index(inst.Elem.Params(), ir.MetadataType)]
	}
	return entry.fold(c, inst.Typ, args)
}

func (c call) isInStrictCode() bool { return c.inst.CallIs(ir.StrictFP) || c.isStrict() }

// eachLane applies a folder of scalars to each lane. A poison operand makes its lane poison.
func eachLane(scalar folder) folder {
	return func(c call, t *ir.Type, args []ir.Constant) ir.Constant {
		return c.lanewise(t, args, func(t *ir.Type, lane []ir.Constant) ir.Constant {
			switch {
			case !anyPoison(lane):
				return scalar(c, t, lane)
			case c.keepsExceptions:
				return nil
			}
			return ir.Poison(t)
		})
	}
}

// fields folds an intrinsic that returns a struct, with one folder for each field.
func fields(folders ...folder) folder {
	return func(c call, t *ir.Type, args []ir.Constant) ir.Constant {
		members := make([]ir.Constant, len(folders))
		for i, fold := range folders {
			if members[i] = fold(c, t.Fields()[i], args); members[i] == nil {
				return nil
			}
		}
		return c.aggregate(t, members)
	}
}

func markerIntrinsics() []intrinsic {
	return []intrinsic{
		{ir.IntrIsConstant, foldIsConstant, anyEnvironment},
		{ir.IntrLaunderInvariantGroup, foldInvariantGroup, anyEnvironment},
		{ir.IntrStripInvariantGroup, foldInvariantGroup, anyEnvironment},
	}
}

// foldIsConstant never gives false: that is for the code generator to say, when all optimization is over.
func foldIsConstant(_ call, _ *ir.Type, args []ir.Constant) ir.Constant {
	const maxParts = 1 << 12
	pending := []ir.Constant{args[0]}
	for i := 0; i < len(pending); i++ {
		switch pending[i].(type) {
		case ir.Global, *ir.ConstBlockAddress, *ir.ConstWrapper:
			return nil
		}
		parts := ir.Parts(pending[i])
		if len(pending)+len(parts) > maxParts {
			return nil
		}
		pending = append(pending, parts...)
	}
	return ir.True
}

// foldInvariantGroup folds the pointers that no access can go through.
func foldInvariantGroup(c call, t *ir.Type, args []ir.Constant) ir.Constant {
	_, isNull := args[0].(*ir.ConstZero)
	if isUndef(args[0]) || isPoison(args[0]) || isNull && !c.NullIsValid(t.AddrSpace()) {
		return args[0]
	}
	return nil
}
