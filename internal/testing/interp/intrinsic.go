package interp

import (
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/gopt/gopt/ir"
)

// numbers are one lane of an integer intrinsic's operands, their width, and that of its result.
type numbers struct {
	x, y, z   word
	w, result int
}

type integerRule func(numbers) scalar

func extreme(signed bool, sign int) integerRule {
	return func(n numbers) scalar {
		if order(n.w, signed, n.x, n.y) == sign {
			return scalar{bits: n.x}
		}
		return scalar{bits: n.y}
	}
}

func threeWay(signed bool) integerRule {
	return func(n numbers) scalar {
		return scalar{bits: small(uint64(order(n.w, signed, n.x, n.y))).sext(64).trunc(n.result)}
	}
}

func saturating(op ir.Opcode, signed bool) integerRule {
	return func(n numbers) scalar {
		exact, least := exactly(op, n.w, signed, n.x, n.y), word{}
		if signed {
			least = signBit(n.w)
		}
		switch {
		case fits(exact, n.w, signed):
			return scalar{bits: wrapped(exact, n.w)}
		case exact.Sign() < 0:
			return scalar{bits: least}
		}
		return scalar{bits: least.not().trunc(n.w)}
	}
}

// reversed reverses the order of groups of so many bits.
func reversed(group int) integerRule {
	return func(n numbers) (s scalar) {
		for i := 0; i < n.w; i += group {
			s.bits = s.bits.shl(group).or(n.x.shr(i).trunc(group))
		}
		return s
	}
}

// funnel shifts x:y left, and returns the upper half.
func (n numbers) funnel(amount int) scalar {
	return scalar{bits: n.x.shl(amount).or(n.y.shr(n.w - amount)).trunc(n.w)}
}

func (n numbers) funnelAmount() int {
	return int(arithmetic(ir.OpURem, 0, maxWidth, n.z, small(uint64(n.w))).bits.lo)
}

func leadingZeros(n numbers) scalar {
	return poisonIf(n.x.isZero() && !n.y.isZero(), small(uint64(n.w-n.x.number(n.w, false).BitLen())))
}

var integerIntrinsics = map[string]integerRule{
	"umin": extreme(false, -1), "umax": extreme(false, 1), "smin": extreme(true, -1), "smax": extreme(true, 1),
	"ucmp": threeWay(false), "scmp": threeWay(true),
	"uadd.sat": saturating(ir.OpAdd, false), "sadd.sat": saturating(ir.OpAdd, true),
	"usub.sat": saturating(ir.OpSub, false), "ssub.sat": saturating(ir.OpSub, true),
	"bswap": reversed(8), "bitreverse": reversed(1),
	"fshl":  func(n numbers) scalar { return n.funnel(n.funnelAmount()) },
	"fshr":  func(n numbers) scalar { return n.funnel(n.w - n.funnelAmount()) },
	"ctpop": func(n numbers) scalar { return integer(uint64(bits.OnesCount64(n.x.hi) + bits.OnesCount64(n.x.lo))) },
	"ctlz":  leadingZeros,
	"cttz": func(n numbers) scalar {
		n.x = reversed(1)(n).bits
		return leadingZeros(n)
	},
	"abs": func(n numbers) scalar {
		exact := n.x.number(n.w, true)
		return poisonIf(n.x == signBit(n.w) && !n.y.isZero(), wrapped(exact.Abs(exact), n.w))
	},
}

var checkedOperators = map[string]ir.Opcode{
	"add.with.overflow": ir.OpAdd, "sub.with.overflow": ir.OpSub, "mul.with.overflow": ir.OpMul,
}

var floatIntrinsics = map[string]func(float64) float64{
	"sqrt": math.Sqrt, "floor": math.Floor, "ceil": math.Ceil, "trunc": math.Trunc, "round": math.Round,
}

// intrinsic runs a call to the function whose name is llvm. and then name.
func (m *machine) intrinsic(call *ir.Inst, name string, args []value) value {
	for dot := len(name); dot > 0; dot = strings.LastIndexByte(name, '.') { // shed the type suffixes
		name = name[:dot]
		if result, ok := m.pureIntrinsic(call, name, args); ok {
			return result
		}
		if m.effectIntrinsic(call, name, args) {
			return nil
		}
	}
	refuse(call.CalledFunc().Ref())
	return nil
}

func (m *machine) pureIntrinsic(call *ir.Inst, name string, args []value) (result value, ok bool) {
	if name == "stacksave" {
		return value{integer(uint64(len(m.top.caller.allocas)))}, true
	}
	if len(args) == 0 || call.Typ == ir.Void {
		return nil, false
	}
	w, to, lanes := widthOf(call.Args[0].Type()), widthOf(call.Typ), len(args[0])
	onIntegers := func(to int, rule integerRule) value {
		return laneWise(lanes, args, func(in operands) scalar {
			mayPoison := (name == "abs" || name == "ctlz" || name == "cttz") && !in[1].bits.isZero()
			return m.onNumbers(to, mayPoison, in, func(x, y, z word) scalar { return rule(numbers{x, y, z, w, to}) })
		})
	}
	if rule := integerIntrinsics[name]; rule != nil {
		return onIntegers(to, rule), true
	}
	if op, ok := checkedOperators[name[1:]]; ok {
		return slices.Concat(
			onIntegers(w, func(n numbers) scalar { return arithmetic(op, 0, w, n.x, n.y) }),
			onIntegers(1, func(n numbers) scalar { return truth(overflows(op, w, name[0] == 's', n.x, n.y)) })), true
	}
	if f := floatIntrinsics[name]; f != nil {
		return laneWise(lanes, args, func(in operands) scalar {
			return m.onFloats(&call.Operation, w, in, func(x, _ float64) scalar { return scalar{bits: fromFloat(w, f(x))} })
		}), true
	}
	if operator, ok := strings.CutPrefix(name, "vector.reduce."); ok {
		return m.reduce(operator, call.Typ, args[0])
	}
	switch name {
	case "expect", "ssa.copy":
		return args[0], true
	case "fabs", "copysign":
		return laneWise(lanes, args, func(in operands) scalar {
			magnitude := bitwise(ir.OpAnd, 0, in[0], scalar{bits: ones(w - 1)})
			sign := bitwise(ir.OpAnd, 0, m.fastMath(call.Flags, w, in[1]), scalar{bits: signBit(w)})
			return m.fastMath(call.Flags, w, bitwise(ir.OpOr, 0, magnitude, sign))
		}), true
	}
	return nil, false
}

var reducingOperators = map[string]ir.Opcode{"add": ir.OpAdd, "mul": ir.OpMul, "and": ir.OpAnd, "or": ir.OpOr, "xor": ir.OpXor}

func (m *machine) reduce(operator string, t *ir.Type, vector value) (result value, ok bool) {
	op, ok := reducingOperators[operator]
	if !ok {
		return nil, false
	}
	total := vector[0]
	for _, lane := range vector[1:] {
		total = m.computeLane(&ir.Operation{Op: op, Typ: t}, t.Bits(), operands{total, lane})
	}
	return value{total}, true
}

// effectIntrinsic runs an intrinsic without a result, and reports whether it knows it.
func (m *machine) effectIntrinsic(call *ir.Inst, name string, args []value) bool {
	switch name {
	case "assume": // bundles are not checked
		if defined(args[0], "an assumption").isZero() {
			undefined("an assumption is false")
		}
	case "experimental.noalias.scope.decl":
		m.top.caller.declareScope(call.Args[0].(*ir.MDNode).Operand(0))
	case "lifetime.start", "lifetime.end":
		if from := args[len(args)-1][0].from; from != nil {
			from.object.forget()
			if from.object.stage = dormant; name == "lifetime.start" {
				from.object.stage = alive
			}
		}
	case "memset", "memcpy", "memmove":
		m.transfer(name, args[0][0], args[1][0], defined(args[2], "a length").lo, !args[3][0].bits.isZero())
	case "stackrestore":
		for _, o := range m.top.caller.allocas[defined(args[0], "a saved stack").lo:] {
			o.stage = freed
		}
	case "trap":
		m.neverReturn(exited)
	default:
		return name == "donothing" || name == "sideeffect"
	}
	return true
}

// transfer runs memset, whose source is a byte, memcpy or memmove.
func (m *machine) transfer(name string, to, source scalar, size uint64, volatile bool) {
	if size == 0 {
		return
	}
	if name == "memset" {
		cells := m.access(to, size, 1, write)
		for i := range cells {
			cells[i] = cellOf(source, 0)
		}
	} else {
		cells := m.access(source, size, 1, read)
		copy(m.access(to, size, 1, write), cells)
		if a, b := to.bits.lo, source.bits.lo; name == "memcpy" && a != b && max(a, b)-min(a, b) < size {
			undefined("memcpy from %v overlaps %v", source, to)
		}
	}
	if volatile {
		m.observeVolatile(to, size, nil, write)
	}
}
