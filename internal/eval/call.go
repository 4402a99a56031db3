package eval

import (
	"strings"
	"sync"

	"github.com/gopt/gopt/ir"
)

// intrinsic is an entry of the table of intrinsics.
type intrinsic struct {
	name      string // without "llvm." and type suffixes
	signature signature
	fold      folder
	traits    traits
}

// folder returns the value of type t that a call has for these arguments, or nil. The types match the signature.
type folder func(c call, t *ir.Type, args []ir.Constant) ir.Constant

type traits uint8

const (
	assumesDefaultEnvironment traits = 1 << iota // so it stays in strictfp code
	isConstrained                                // its metadata arguments describe the environment
	mayTrap
	wasExperimental // older releases put "experimental." before the name
)

// call is a call to an intrinsic that is being folded.
type call struct {
	Evaluator
	environment
	inst *ir.Inst
}

// intrinsics is built on first use, to keep start-up short.
var intrinsics = sync.OnceValue(func() map[string]*intrinsic {
	table := map[string]*intrinsic{}
	for _, family := range [][]intrinsic{
		integerIntrinsics(), floatIntrinsics(), constrainedIntrinsics(), vectorIntrinsics(), targetIntrinsics(),
		markerIntrinsics(),
	} {
		for i := range family {
			entry := &family[i]
			table[entry.name] = entry
			if entry.traits&wasExperimental != 0 {
				table["experimental."+entry.name] = entry
			}
		}
	}
	return table
})

const intrinsicPrefix = "llvm."

// intrinsicOf returns the entry for a plain call to a known intrinsic with a valid signature, or nil.
func intrinsicOf(inst *ir.Inst) *intrinsic {
	if inst.Op != ir.OpCall {
		return nil
	}
	callee := inst.CalledFunc()
	if callee == nil || !strings.HasPrefix(callee.Name, intrinsicPrefix) || !callee.IsDeclaration() ||
		len(inst.Call.Bundles) > 0 || inst.Flags.Has(ir.MustTail) || inst.Call.CallingConv != callee.CallingConv {
		return nil
	}
	entry := intrinsics()[withoutTypeSuffixes(callee.Name[len(intrinsicPrefix):])]
	if entry == nil || !entry.signature.matches(callee.ValueType) {
		return nil
	}
	return entry
}

// IntrinsicName returns the name, without "llvm." and type suffixes, of the intrinsic that inst calls. It is empty
// unless the evaluator knows the intrinsic, the signature is valid, and the call has no bundles and isn't musttail.
func IntrinsicName(inst *ir.Inst) string {
	if entry := intrinsicOf(inst); entry != nil {
		return entry.name
	}
	return ""
}

var extremumOrders = map[string]ir.Predicate{"smin": ir.SLE, "smax": ir.SGE, "umin": ir.ULE, "umax": ir.UGE}

// Extremum returns how the result of an integer minimum or maximum compares with each operand, if inst is one.
func Extremum(inst *ir.Inst) (ir.Predicate, bool) {
	if !inst.Typ.Scalar().IsInt() {
		return 0, false
	}
	pred, ok := extremumOrders[IntrinsicName(inst)]
	return pred, ok
}

// IsPureIntrinsic reports whether inst calls a known intrinsic and can be removed when its result is unused.
func IsPureIntrinsic(inst *ir.Inst) bool {
	entry := intrinsicOf(inst)
	if entry == nil || entry.traits&mayTrap != 0 {
		return false
	}
	return entry.traits&isConstrained == 0 || !environmentOf(inst).keepsExceptions
}

func mayFoldCall(inst *ir.Inst) bool { return intrinsicOf(inst) != nil || mayFoldLibCall(inst) }

func (e Evaluator) call(inst *ir.Inst, args []ir.Constant) ir.Constant {
	entry := intrinsicOf(inst)
	if entry == nil {
		if !mayFoldLibCall(inst) {
			return nil
		}
		return e.libCall(inst, args)
	}
	c := call{Evaluator: e, inst: inst}
	if inst.HasFuncAttr("nobuiltin") || entry.traits&assumesDefaultEnvironment != 0 && c.isInStrictCode() {
		return nil
	}
	args = args[:len(inst.CallArgs())]
	if entry.traits&isConstrained != 0 {
		c.environment = environmentOf(inst)
		args = args[:len(args)-strings.Count(string(entry.signature), "m")]
	}
	return entry.fold(c, inst.Typ, args)
}

func (c call) isInStrictCode() bool { return c.inst.HasFuncAttr("strictfp") || c.isStrict() }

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
		{"is.constant", "b:t", foldIsConstant, 0},
		{"launder.invariant.group", "p:p", foldInvariantGroup, 0},
		{"strip.invariant.group", "p:p", foldInvariantGroup, 0},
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
